build: go build -o "$BIN/" ..
upstreams:
  weather: {url: 'https://api.weather.example', env: WEATHER_URL}
