upstreams:
  api: {url: 'https://api.retake.test/v1', env: API_URL}
prices: prices.json
