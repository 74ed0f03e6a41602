# These need only bash and busybox. Those that expect a failure run retake itself, sealed within the seal.
build: go build -trimpath -o "$BIN/" ../../cmd/retake
timeout: 2m # enough for an emulated machine
upstreams:
  web: {url: 'http://web.retake.test'}
  told: {url: 'http://told.retake.test:8080/v1', env: TOLD_URL}
  four: {url: 'http://203.0.113.7:8081'}
  six: {url: 'http://[2001:db8::7]:8082'}
conditions:
  ipv6: test -e /proc/net/if_inet6
