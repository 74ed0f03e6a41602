env: {PACKAGES: $PACKAGES, TIDES_KEY: replay}
upstreams:
  tides: {url: 'https://api.tides.test', key_env: TIDES_KEY, ca_file: upstream.pem}
