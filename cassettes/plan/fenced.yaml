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
      body: '{"max_completion_tokens":65536,"model":"MiniMax-M2.7","stream":true,"stream_options":{"include_usage":true},"messages":[{"role":"system","content":"You plan software changes. Answer with one JSON object of this shape, and nothing else:\n{\"steps\":[{\"order\":1,\"description\":\"…\",\"files\":[\"path\"],\"dependencies\":[]}],\"files\":[{\"path\":\"…\",\"action\":\"create|modify|delete\",\"description\":\"…\"}],\"dependencies\":[{\"name\":\"…\",\"version\":\"…\",\"reason\":\"…\"}],\"estimatedComplexity\":\"low|medium|high\",\"risks\":[\"…\"]}\nA step''s dependencies are the orders of the steps that must come first. The top-level dependencies are new packages."},{"role":"user","content":"Context:\nA Go HTTP server; its routes are in server.go.\n\nTask:\nAdd a /health endpoint."}]}'
    response:
      code: 200
      headers: {Content-Type: [text/event-stream]}
      body: |+
        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>\nOne handler and one test.\n</think>\n\n```json\n{\"steps\": [{\"order\": 1, \"description\": \"Register a handler for /health.\", \"files\": [\"server.go\"], \"dependencies\": []},\n           {\"order\": 2, \"description\": \"Test that it answers 200.\", \"files\": [\"server_test.go\"], \"dependencies\": [1]}],\n \"files\": [{\"path\": \"server.go\", \"action\": \"modify\", \"description\": \"The new route.\"},\n           {\"path\": \"server_test.go\", \"action\": \"create\", \"description\": \"Its test.\"}],\n \"dependencies\": [], \"estimatedComplexity\": \"low\", \"risks\": [\"A proxy may cache the answer.\"]}\n```\n"}}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop"}]}

        data: {"id":"reply-1","object":"chat.completion.chunk","model":"MiniMax-M2.7","choices":[],"usage":{"prompt_tokens":210,"completion_tokens":240,"total_tokens":450,"prompt_tokens_details":{"cached_tokens":0}}}

        data: [DONE]

