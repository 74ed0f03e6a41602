version: 2
retake: 2
provenance:
  kind: synthetic
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/music_generation
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [minimax]}
      body: '{"model":"music-3.0","prompt":"Slow folk, one guitar","lyrics":"[Verse] The kettle sings at seven","audio_setting":{"format":"mp3"}}'
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"data": {"audio": "49443304000000000000", "status": 2}, "base_resp": {"status_code": 0, "status_msg": "success"}}'
