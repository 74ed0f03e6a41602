build: go build -trimpath -o "$BIN/" ../cmd/minimax-bridge
env:
  PAPERCLIP_API_KEY: ""
  MINIMAX_RETRY_DELAY_MS: "1"
conditions:
  confined: MINIMAX_SANDBOX=auto minimax-bridge sandbox
  confined-on-linux: MINIMAX_SANDBOX=auto minimax-bridge sandbox | grep -E 'namespaces|landlock' && command -v bash
  observed: MINIMAX_SANDBOX=auto minimax-bridge sandbox | grep -E 'namespaces|landlock|mounts'
  brokered: MINIMAX_SANDBOX=auto minimax-bridge sandbox | grep -E 'namespaces|landlock'
  landlock: MINIMAX_SANDBOX=landlock minimax-bridge sandbox | grep landlock
  mounts: MINIMAX_SANDBOX=mounts minimax-bridge sandbox | grep mounts
  paperclip: test -n "$RETAKE_PAPERCLIP" # make record-paperclip has a server ready
coverage:
  - name: inner tools
    list: minimax-bridge inventory inner-tools
    # A call comes back in the next request once it has run; the last shows as the task's reason.
    seen: ['"function":\{"name":"(\w+)","arguments"', '"reason":"(task_\w+)"']
    when: confined
  - name: Paperclip tools
    list: minimax-bridge inventory paperclip-tools
    seen: ['"function":\{"name":"(\w+)","arguments"']
  - name: sandbox rules
    list: minimax-bridge inventory rules | grep -vx conflict
    seen: ['sandbox violation \[([a-z-]+)\]']
    when: confined-on-linux
  - name: rules of the mounts level
    items: [conflict]
    seen: ['sandbox violation \[([a-z-]+)\]']
    when: mounts
  - name: prices
    list: minimax-bridge inventory prices
    metered: true
faults:
  env: {MINIMAX_IDLE_TIMEOUT_MS: "400"}
  error: '"success": ?false|"exitCode": ?1|Paperclip (answered HTTP|gave no usable answer)|are missing: |transport error'
upstreams:
  minimax:
    url: https://api.minimax.io
    env: MINIMAX_API_HOST
    key_env: MINIMAX_API_KEY
  paperclip:
    url: http://127.0.0.1:3100
    env: PAPERCLIP_API_URL
    key_env: PAPERCLIP_API_KEY
    stand_in: token-of-the-run # which the scenarios hand over in a wake
