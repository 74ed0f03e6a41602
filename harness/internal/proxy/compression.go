package proxy

import (
	"bufio"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

func encodingOf(header http.Header) string { return strings.ToLower(header.Get("Content-Encoding")) }

// decompressorOf returns what undoes a message's Content-Encoding, or nil.
func decompressorOf(header http.Header) func(io.Reader) (io.Reader, error) {
	switch encodingOf(header) {
	case "gzip", "x-gzip":
		return func(body io.Reader) (io.Reader, error) { return gzip.NewReader(body) }
	case "deflate":
		return func(body io.Reader) (io.Reader, error) { return zlib.NewReader(body) }
	case "br":
		return func(body io.Reader) (io.Reader, error) { return brotli.NewReader(body), nil }
	case "zstd":
		// With no goroutines of its own, the reader need not be closed.
		return func(body io.Reader) (io.Reader, error) { return zstd.NewReader(body, zstd.WithDecoderConcurrency(1)) }
	}
	return nil
}

// Plain returns a request's body without any Content-Encoding that is known, which it takes out of the header.
func Plain(body io.Reader, header http.Header) (io.Reader, error) {
	decompress := decompressorOf(header)
	if decompress == nil {
		return body, nil
	}
	header.Del("Content-Encoding")
	return decompress(body)
}

// decompressed undoes an encoding that the upstream applied unasked, and takes it out of the header.
func decompressed(response *http.Response) (io.Reader, error) {
	encoding, decompress := encodingOf(response.Header), decompressorOf(response.Header)
	if encoding == "" || encoding == "identity" {
		return response.Body, nil
	}
	body := bufio.NewReader(response.Body)
	if start, _ := body.Peek(1); len(start) == 0 {
		return body, nil
	}
	if decompress == nil {
		return nil, fmt.Errorf("its Content-Encoding is %s, though none was asked for; script it with reply", encoding)
	}
	response.Header.Del("Content-Encoding")
	return decompress(body)
}
