version: 2
provenance:
  kind: live
  host: 127.0.0.1:18731
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: GET
      url: http://127.0.0.1:18731/botmaps-4417-of-the-suite/map?appid=replay&nonce=24684
      headers: {Retake-Upstream: [api]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"ok": true}'
