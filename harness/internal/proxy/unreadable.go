package proxy

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
)

// A request that cannot be read is answered with an error, which a program may swallow. So it is a problem too.

// refuseUnreadable answers a request whose body cannot be read. A program that has hung up has taken it back.
func (p *Proxy) refuseUnreadable(w http.ResponseWriter, r *http.Request, err error) {
	if r.Context().Err() == nil {
		problem := fmt.Sprintf("the body of a request (%s %s) cannot be read: %v; it must fit its Content-Encoding and "+
			"Transfer-Encoding, and have at most %d MiB", r.Method, r.URL.Path, err, MaxBodyBytes>>20)
		p.note(p.opts.Scrubber.Mask(problem))
	}
	http.Error(w, "retake: "+err.Error(), http.StatusBadRequest)
}

// A watchedListener notes the requests that [http.Server] refuses by itself, of which it tells no handler.
type watchedListener struct {
	net.Listener
	proxy *Proxy
}

func (l watchedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return watchedConn{conn, l.proxy}, nil
}

type watchedConn struct {
	net.Conn
	proxy *Proxy
}

// refusalHeaders are all that follow the status of such a refusal. A handler's response has a length or chunks.
const refusalHeaders = "Content-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"

func (c watchedConn) Write(data []byte) (int, error) {
	if response, isStart := bytes.CutPrefix(data, []byte("HTTP/1.1 ")); isStart {
		status, headers, _ := bytes.Cut(response, []byte("\r\n"))
		if bytes.HasPrefix(headers, []byte(refusalHeaders)) {
			c.proxy.note(fmt.Sprintf("the program sent a request that is not valid HTTP/1, and got %s; "+
				"look for a %% or a space that is not escaped in its path, or a broken header", status))
		}
	}
	return c.Conn.Write(data)
}
