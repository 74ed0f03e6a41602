package gocache

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"io"
	"net"
	"time"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A Server answers the go command's cache requests.
type Server struct {
	listener net.Listener
	own      store
	users    store
}

// Serve listens on a Unix socket. Results go to the folder own, which commands
// must be able to read but not write. The user's cache is only read.
func Serve(socket, own, users string) (*Server, error) {
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	s := &Server{listener, store(own), store(users)}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go s.serve(conn)
		}
	}()
	return s, nil
}

// Close stops listening.
func (s *Server) Close() { _ = s.listener.Close() }

// The messages of the GOCACHEPROG protocol, each a line of JSON. A put's content follows it, in base64.
type (
	request struct {
		ID                 int64
		Command            string
		ActionID, OutputID []byte
		BodySize           int64
	}
	response struct {
		ID            int64
		Err           string    `json:",omitempty"`
		KnownCommands []string  `json:",omitempty"`
		Miss          bool      `json:",omitempty"`
		OutputID      []byte    `json:",omitempty"`
		Size          int64     `json:",omitempty"`
		Time          time.Time `json:",omitzero"`
		DiskPath      string    `json:",omitempty"`
	}
)

// maxMessageBytes bounds what a command can make the server hold. The largest archives are a tenth of it.
const maxMessageBytes = 1 << 30

// serve answers one go command until it hangs up. The server speaks first, with the commands that it knows.
func (s *Server) serve(conn net.Conn) {
	defer conn.Close()
	budget := &io.LimitedReader{R: bufio.NewReaderSize(conn, 64<<10)}
	decoder := json.NewDecoder(budget)
	answer := response{KnownCommands: []string{"get", "put", "close"}}
	for jsonenc.Write(conn, answer) == nil {
		budget.N = maxMessageBytes
		var r request
		var content []byte
		if err := decoder.Decode(&r); err != nil {
			return
		}
		if r.BodySize > 0 {
			if err := decoder.Decode(&content); err != nil {
				return
			}
		}
		var err error
		if answer, err = s.answer(r, content); err != nil {
			answer.Err = err.Error()
		}
		answer.ID = r.ID
	}
}

func (s *Server) answer(r request, content []byte) (response, error) {
	switch {
	case r.Command == "close":
		return response{}, nil
	case len(r.ActionID) != sha256.Size:
		return response{}, errors.New("an action's id is a SHA-256 hash")
	case r.Command == "put":
		// The name comes from the content, so one output cannot pass for another.
		output := sha256.Sum256(content)
		e := entry{output[:], int64(len(content)), time.Now()}
		err := s.own.put(r.ActionID, e, bytes.NewReader(content))
		return response{DiskPath: s.own.path(e.output, outputFile)}, err
	}
	e, found := s.get(r.ActionID)
	if !found {
		return response{Miss: true}, nil
	}
	return response{OutputID: e.output, Size: e.size, Time: e.made, DiskPath: s.own.path(e.output, outputFile)}, nil
}

// get looks in the command's own cache, and then in the user's. What it finds is in the former afterwards,
// since the go command opens the file itself.
func (s *Server) get(action []byte) (entry, bool) {
	if e, found := s.own.get(action); found {
		return e, true
	}
	e, found := s.users.get(action)
	if !found {
		return entry{}, false
	}
	err := s.own.borrow(s.users, action, e)
	return e, err == nil
}
