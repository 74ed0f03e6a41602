version: 2
retake: 2
provenance:
  kind: synthetic
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/video_generation
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [minimax]}
      body: '{"model":"MiniMax-Hailuo-2.3","prompt":"A paper boat in the rain","duration":6,"resolution":"1080P","prompt_optimizer":true}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"task_id": "106916112212032", "base_resp": {"status_code": 0, "status_msg": "success"}}'
  - id: 1
    request:
      method: GET
      url: https://api.minimax.io/v1/query/video_generation?task_id=106916112212032
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Mm-Api-Source: [Minimax-MCP], Retake-Upstream: [minimax]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"task_id": "106916112212032", "status": "Preparing", "file_id": "", "base_resp": {"status_code": 0, "status_msg": "success"}}'
