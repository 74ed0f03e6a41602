version: 2
provenance:
  kind: synthetic
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/coding_plan/search
      headers: {Content-Type: [application/json], Retake-Upstream: [minimax]}
      body: '{"q":"Go testscript package"}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: |
        {"organic": [{"title": "testscript", "link": "https://example.com/testscript", "snippet": "Tests as scripts.", "date": "2026-05-01"}], "related_searches": [{"query": "txtar format"}], "base_resp": {"status_code": 0, "status_msg": "success"}}
