version: 2
retake: 3
provenance:
  kind: synthetic
  host: []
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/t2a_v2
      headers: {Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Content-Type: [application/json], Retake-Upstream: [minimax]}
      json_spacing: compact
      body: |-
        {
          "model": "speech-2.8-hd",
          "text": "Good morning.",
          "voice_setting": {
            "voice_id": "English_expressive_narrator",
            "speed": 1
          },
          "audio_setting": {
            "format": "mp3"
          }
        }
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      json_spacing: spaced
      body: |-
        {
          "data": {
            "audio": "49443304000000000000",
            "status": 2
          },
          "extra_info": {
            "audio_format": "mp3",
            "usage_characters": 13
          },
          "base_resp": {
            "status_code": 0,
            "status_msg": "success"
          }
        }
