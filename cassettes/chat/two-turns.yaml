version: 2
retake: 2
provenance:
  kind: synthetic
  edited: "2027-01-02"
interactions:
  - id: 0
    request:
      method: POST
      url: https://api.minimax.io/v1/chat/completions
      headers: {Accept: [text/event-stream], Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Cache-Control: [no-cache], Content-Type: [application/json], Retake-Upstream: [minimax]}
      body: '{"max_completion_tokens":65536,"model":"MiniMax-M2.7","stream":true,"stream_options":{"include_usage":true},"messages":[{"role":"user","content":"Name the smallest prime above 5."}]}'
    response:
      code: 200
      headers: {Content-Type: [text/event-stream]}
      body: |+
        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>The smallest prime above five is seven.</think>"}}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"7"}}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop"}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[],"usage":{"prompt_tokens":160,"completion_tokens":60,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":0}}}

        data: [DONE]

  - id: 1
    request:
      method: POST
      url: https://api.minimax.io/v1/chat/completions
      headers: {Accept: [text/event-stream], Authorization: ['Bearer ${retake.secret.MINIMAX_API_KEY}'], Cache-Control: [no-cache], Content-Type: [application/json], Retake-Upstream: [minimax]}
      body: '{"max_completion_tokens":65536,"model":"MiniMax-M2.7","stream":true,"stream_options":{"include_usage":true},"messages":[{"role":"user","content":"Name the smallest prime above 5."},{"role":"assistant","content":"<think>The smallest prime above five is seven.</think>7"},{"role":"user","content":"Double it."}]}'
    response:
      code: 200
      headers: {Content-Type: [text/event-stream]}
      body: |+
        data: {"id":"reply-2","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>Seven doubled.</think>"}}]}

        data: {"id":"reply-2","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"14"}}]}

        data: {"id":"reply-2","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop"}]}

        data: {"id":"reply-2","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[],"usage":{"prompt_tokens":240,"completion_tokens":100,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}}}

        data: [DONE]

