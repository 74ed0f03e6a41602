package proxy

import (
	"crypto/tls"
	"io"
	"net/http"
)

// Certificate returns one for a host's name or address, for a caller that does its own interception.
func (a *Authority) Certificate(host string) (*tls.Certificate, error) {
	return a.certificate([]string{host})
}

// Storable treats a response that was seen elsewhere as one that is being recorded, and returns its plain body.
func Storable(response *http.Response) (io.Reader, error) {
	keepCookiesFresh(response.Header)
	return decompressed(response)
}
