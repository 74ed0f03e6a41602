version: 2
retake: 2
provenance:
  kind: synthetic
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/coding_plan/search
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Mm-Api-Source: [Minimax-MCP], Retake-Upstream: [minimax]}
      body: '{"q":"Go testscript package"}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: |
        {"organic": [{"title": "testscript", "link": "https://example.com/testscript", "snippet": "Tests as scripts.", "date": "2026-05-01"}], "related_searches": [{"query": "txtar format"}], "base_resp": {"status_code": 0, "status_msg": "success"}}
