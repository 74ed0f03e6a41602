build: go build -trimpath -o $BIN/ ../cmd/minimax-bridge
env:
  MINIMAX_API_KEY: replay
  MINIMAX_RETRY_DELAY_MS: "1"
conditions:
  confined: MINIMAX_SANDBOX=auto minimax-bridge sandbox
upstreams:
  minimax:
    url: https://api.minimax.io
    env: MINIMAX_API_HOST
    key_env: MINIMAX_API_KEY
