env: {PACKAGES: $PACKAGES, DO_NOT_TRACK: "1"}
timeout: 2m
upstreams:
  model: {url: 'https://model.retake.test', env: MODEL_URL}
