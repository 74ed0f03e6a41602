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
      body: '{"max_completion_tokens":65536,"model":"MiniMax-M2.7","stream":true,"stream_options":{"include_usage":true},"messages":[{"role":"system","content":"You write complete, working python. Answer with exactly one fenced code block that holds the whole file, and nothing outside it. Leave no placeholders. If the file itself contains a fence, make yours longer."},{"role":"user","content":"Context:\nPython 3.12, with type hints.\n\nTask:\nA function add(a, b) that returns the sum."}]}'
    response:
      code: 200
      headers: {Content-Type: [text/event-stream]}
      body: |+
        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>\nA small typed function will do.\n</think>\n\n```python\ndef add(a: float, b: float) -> float:\n    return a + b\n```\n"}}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop"}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[],"usage":{"prompt_tokens":96,"completion_tokens":71,"total_tokens":167,"prompt_tokens_details":{"cached_tokens":0}}}

        data: [DONE]

