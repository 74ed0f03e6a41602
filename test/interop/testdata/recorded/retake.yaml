# Nothing here says what varies: record learns that.
cassettes: cassettes
timeout: 2m
env: {PACKAGES: $PACKAGES}
upstreams:
  model: {url: 'https://model.test', env: MODEL_URL, key_env: MODEL_KEY}
