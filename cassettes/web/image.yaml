version: 2
retake: 2
provenance:
  kind: synthetic
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/coding_plan/vlm
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Mm-Api-Source: [Minimax-MCP], Retake-Upstream: [minimax]}
      body: '{"prompt":"What colour is this?","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC"}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"content":"The image is plain red.","base_resp":{"status_code":0,"status_msg":"success"}}'
