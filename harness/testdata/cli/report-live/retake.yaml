# The scenarios here use their own proxy as the upstream of a live run.
upstreams: {api: {url: 'http://127.0.0.1:1/v1', env: API_URL}}
