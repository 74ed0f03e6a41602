package capture

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/tap"
)

// traffic is what a tap reported.
type traffic struct {
	connections map[int]*connection
}

type connection struct {
	opened         tap.Event
	sent, received stream
	hungUp         bool
}

// A stream is one direction of a connection.
type stream struct {
	data    []byte
	starts  []int // of each piece
	moments []moment
}

func (s *stream) add(now moment, piece []byte) {
	if len(piece) > 0 {
		s.starts = append(s.starts, len(s.data))
		s.moments = append(s.moments, now)
		s.data = append(s.data, piece...)
	}
}

// reader also returns a function that tells when its next byte passed, or 0 if there is none.
func (s *stream) reader() (*bufio.Reader, func() moment) {
	source := bytes.NewReader(s.data)
	buffered := bufio.NewReader(source)
	return buffered, func() moment {
		offset := len(s.data) - source.Len() - buffered.Buffered()
		if offset == len(s.data) {
			return 0
		}
		next, _ := slices.BinarySearch(s.starts, offset+1)
		return s.moments[next-1]
	}
}

func (t *traffic) add(now moment, e tap.Event) {
	if t.connections == nil {
		t.connections = map[int]*connection{}
	}
	if t.connections[e.Connection] == nil {
		t.connections[e.Connection] = &connection{opened: e}
	}
	c := t.connections[e.Connection]
	c.sent.add(now, e.Sent)
	c.received.add(now, e.Received)
	c.hungUp = c.hungUp || e.HungUp
}

// An exchange is a request to a host and its response.
type exchange struct {
	cassette.Entry
	caFile          string
	began, answered moment // answered is 0 if no response began
}

// exchanges returns them in the order of their requests, and a note on each host whose traffic is not among them.
func (t *traffic) exchanges() (all []*exchange, notes []string) {
	for _, c := range t.connections {
		read, err := c.exchanges()
		all = append(all, read...)
		if err != nil {
			notes = append(notes, fmt.Sprintf("Traffic with %s is not recorded: %v.", c.opened.Origin, err))
		}
	}
	slices.SortStableFunc(all, func(a, b *exchange) int { return cmp.Compare(a.began, b.began) })
	slices.Sort(notes)
	return all, slices.Compact(notes)
}

func (c *connection) exchanges() (read []*exchange, err error) {
	origin, err := url.Parse(c.opened.Origin)
	if err != nil || c.opened.Unread != "" {
		return nil, cmp.Or(err, errors.New(c.opened.Unread))
	}
	requests, nextRequest := c.sent.reader()
	responses, nextResponse := c.received.reader()
	for nextRequest() != 0 {
		e := &exchange{caFile: c.opened.CAFile, began: nextRequest(), answered: nextResponse()}
		sent, err := http.ReadRequest(requests)
		if err == nil {
			e.Request, err = storableRequest(sent, origin)
		}
		if err != nil {
			return read, errors.New("a request is incomplete") // the error itself may quote a secret
		}
		if e.Response, err = c.readResponse(responses, sent); err != nil {
			return read, err
		}
		read = append(read, e)
	}
	return read, nil
}

func storableRequest(sent *http.Request, origin *url.URL) (r cassette.Request, err error) {
	defer sent.Body.Close() // which reads on to the next request
	plain, err := proxy.Plain(sent.Body, sent.Header)
	if err != nil {
		return r, err
	}
	body, err := io.ReadAll(io.LimitReader(plain, proxy.MaxBodyBytes))
	sent.Header.Del("Proxy-Authorization")
	sent.URL.Scheme, sent.URL.Host = origin.Scheme, origin.Host
	return cassette.Request{Method: sent.Method, URL: sent.URL, Header: sent.Header, Body: string(body)}, err
}

func (c *connection) readResponse(from *bufio.Reader, sent *http.Request) (cassette.Response, error) {
	unfinished := cassette.Open
	if c.hungUp {
		unfinished = cassette.Cut
	}
	response, err := http.ReadResponse(from, sent)
	if err != nil {
		return cassette.Response{End: unfinished}, nil // that is the outcome of the request
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusSwitchingProtocols:
		return cassette.Response{}, errors.New("it switches to another protocol, such as WebSocket")
	case response.StatusCode < http.StatusOK:
		return c.readResponse(from, sent)
	}
	plain, err := proxy.Storable(response)
	if err != nil {
		return cassette.Response{}, errors.New("a response is compressed in a way that cannot be undone")
	}
	body, err := io.ReadAll(io.LimitReader(plain, proxy.MaxBodyBytes))
	stored := cassette.Response{Status: response.StatusCode, Header: response.Header, Body: string(body)}
	if err != nil && !dialect.Ended(stored.Body) {
		stored.End = unfinished
	}
	return stored, nil
}
