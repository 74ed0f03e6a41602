version: 2
provenance:
  kind: live
  host: 127.0.0.1:18731
  date: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: http://127.0.0.1:18731/login
      headers: {Content-Type: [application/x-www-form-urlencoded], Retake-Upstream: [api]}
      body: 'password=%2A%2A%2AREDACTED%2A%2A%2A&user=sam'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"access_token": "***REDACTED***", "user": "sam"}'
  - id: 1
    request:
      method: GET
      url: http://127.0.0.1:18731/files?key=%2A%2A%2AREDACTED%2A%2A%2A
      headers: {Retake-Upstream: [api]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"ok": true}'
  - id: 2
    request:
      method: POST
      url: http://127.0.0.1:18731/files
      headers: {Content-Type: [application/json], Retake-Upstream: [api]}
      body: '{"api_key":"***REDACTED***","file":"${retake.work}/a"}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"ok": true}'
