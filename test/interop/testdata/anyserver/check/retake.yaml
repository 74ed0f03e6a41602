env: {PACKAGES: $PACKAGES, MINIMAX_API_KEY: replay, DO_NOT_TRACK: "1"}
timeout: 2m
upstreams:
  minimax: {url: https://api.minimax.io, env: MINIMAX_API_HOST}
