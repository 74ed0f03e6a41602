build: go build -trimpath -o "$BIN/" ../../../../cmd/minimax-bridge
env: {MINIMAX_API_KEY: replay, SDK: $SDK}
upstreams:
  minimax: {url: https://api.minimax.io, env: MINIMAX_API_HOST}
