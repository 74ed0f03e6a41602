package network

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/harness/internal/worker"
)

// A Link is one scenario's part of the network: a proxy, and a place for the processes that it serves.
type Link struct {
	Proxy *proxy.Proxy

	network *Network
	suite   *suite.Suite
	dir     string // the scenario's, for files that its processes read
	worker  worker.Worker

	uncovered []string // the sockets that the suite allows

	mu      sync.Mutex
	started bool
	killed  bool
	killErr error
}

// Connect starts a proxy for the suite's upstreams, with the other options as given. The caller must close the link.
func (n *Network) Connect(s *suite.Suite, dir string, opts proxy.Options) (*Link, error) {
	w, err := n.workers.Get()
	if err != nil {
		return nil, fmt.Errorf("make a place for the scenario's processes: %w; try fewer --jobs", err)
	}
	uncovered := n.services(s.AllowedSockets)
	if len(uncovered) > 0 {
		if err := w.Uncover(uncovered); err != nil {
			w.Close()
			return nil, err
		}
	}
	opts.Upstreams = s.Proxied
	opts.Allow = s.AllowedHosts
	opts.Authority = n.authority
	opts.Sealed = w.Network()
	p, err := proxy.Start(opts)
	if err != nil {
		w.Close()
		return nil, err
	}
	return &Link{Proxy: p, network: n, suite: s, dir: dir, worker: w, uncovered: uncovered}, nil
}

// Start starts a process, unless [Link.KillAll] has been called.
func (l *Link) Start(cmd *worker.Cmd) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.killed {
		return errors.New("the scenario has ended")
	}
	l.started = true
	return l.worker.Start(cmd)
}

// KillAll ends every process and all their descendants. It may be called again, and from any goroutine.
func (l *Link) KillAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.started && !l.killed {
		l.killErr = l.worker.KillAll()
	}
	l.killed = true
}

// Close ends the processes and the proxy. Its error names the undeclared hosts that they reached for.
func (l *Link) Close() error {
	l.KillAll()
	l.Proxy.Close()
	if !l.network.Sealed() {
		refusals, _ := os.ReadFile(l.refusalsFile()) // there is no file until the first
		for address := range strings.FieldsSeq(string(refusals)) {
			l.Proxy.Refuse(address)
		}
	}
	undeclared := l.Proxy.Undeclared()
	if l.killErr != nil || len(l.uncovered) > 0 {
		l.worker.Close() // what still runs or is open there must not meet another scenario
		return errors.Join(undeclared, l.killErr)
	}
	l.network.workers.Put(l.worker)
	return undeclared
}
