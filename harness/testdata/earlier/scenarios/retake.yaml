# A suite as the first release took it. Its cassettes hold made-up keys, and came from a test server on loopback.
env:
  API_KEY: replay
  SHOP_PASSWORD: $SHOP_PASSWORD
  MAPS_KEY: maps-4417-of-the-suite
normalize:
  - {pattern: 'nonce=\d+', replace: nonce=N}
upstreams:
  api: {url: 'http://127.0.0.1:18731', env: API_URL, key_env: API_KEY, key_header: X-Api-Key}
