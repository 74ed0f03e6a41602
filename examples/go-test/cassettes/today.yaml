version: 2
provenance:
  kind: synthetic
interactions:
  - id: 0
    request:
      method: GET
      url: https://api.weather.example/today?city=S%C3%A3o+Paulo
      headers: {Retake-Upstream: [weather]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"city": "São Paulo", "celsius": 27}'
