// Package inspect answers all the state queries about an installation of mcode at once,
// and says what keeps it from working.
package inspect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/redact"
)

// programTimeout bounds the wait for all of mcode's answers together.
const programTimeout = 30 * time.Second

// State is what could be read. Secrets are masked.
type State struct {
	Binary  string         `json:"binary"`  // empty if mcode was not found
	Version string         `json:"version"` // empty if it could not be run
	DataDir string         `json:"dataDir"`
	Account mcode.Account  `json:"account"`
	Config  map[string]any `json:"config"`
	mcode.ProviderList
	Plugins         []mcode.Plugin    `json:"plugins"`
	MCPServers      []mcode.MCPServer `json:"mcpServers"`
	Stats           store.Stats       `json:"sessions"`
	ActiveSessions  []store.Session   `json:"activeSessions"`
	BackgroundTasks []store.Task      `json:"backgroundTasks"` // those that have not ended

	Problems []Check `json:"problems,omitempty"` // the parts that could not be read
}

// A Level is how a check came out.
type Level string

// The levels.
const (
	OK   Level = "ok"
	Warn Level = "warn"
	Fail Level = "fail"
)

// A Check is a finding about one part of the installation.
type Check struct {
	Name   string `json:"name"` // program, config, account, mcp, database, model or plugins
	Level  Level  `json:"level"`
	Detail string `json:"detail"`
}

// Read gathers the state. A part that fails goes into Problems, and does not stop the rest.
func Read(ctx context.Context, client mcode.Client) State {
	s := State{DataDir: client.Dir(), ActiveSessions: []store.Session{}, BackgroundTasks: []store.Task{}}
	var err error
	s.Binary, err = client.Find()
	s.note("program", Fail, err)
	if err == nil {
		s.readProgram(ctx, client)
	}
	s.Config, err = client.Config()
	s.note("config", Fail, err)
	s.Account, err = client.Account()
	s.note("account", Warn, err)
	s.MCPServers, err = client.MCPServers().List()
	s.note("mcp", Fail, err)
	if err := s.readStore(ctx, client); errors.Is(err, store.ErrNoDatabase) {
		s.note("database", Warn, err)
	} else {
		s.note("database", Fail, err)
	}
	return s
}

// note records err, if there is one, as a problem with the named part. [State.Checks] must know the name.
func (s *State) note(name string, level Level, err error) {
	if err != nil {
		s.Problems = append(s.Problems, Check{name, level, err.Error()})
	}
}

func (s *State) readProgram(ctx context.Context, client mcode.Client) {
	ctx, cancel := context.WithTimeout(ctx, programTimeout)
	defer cancel()
	var err error
	s.Version, err = client.Version(ctx)
	if err != nil {
		s.note("program", Fail, err)
		return
	}
	s.ProviderList, err = client.Providers().List(ctx)
	s.note("model", Warn, err)
	s.Plugins, err = client.Plugins().List(ctx, mcode.PluginFilter{})
	s.note("plugins", Warn, err)
}

func (s *State) readStore(ctx context.Context, client mcode.Client) error {
	db, err := store.Open(ctx, store.Options{Client: client})
	if err != nil {
		return err
	}
	defer db.Close()
	if s.Stats, err = db.Stats(ctx); err != nil {
		return err
	}
	if s.ActiveSessions, err = db.Active(ctx); err != nil {
		return err
	}
	s.BackgroundTasks, err = db.RunningTasks(ctx)
	for i := range s.ActiveSessions {
		session := &s.ActiveSessions[i]
		session.Title, session.Error = redact.Secrets(session.Title), redact.Secrets(session.Error)
	}
	for i, task := range s.BackgroundTasks {
		s.BackgroundTasks[i].Description = redact.Secrets(task.Description)
	}
	return err
}

// DefaultModel returns the model that the config names, if it does.
func (s State) DefaultModel() string {
	model, _ := s.Config["defaultModel"].(string)
	return model
}

// Checks returns a finding for each part.
func (s State) Checks() []Check {
	model := Check{"model", Warn, "none is ready: run `mcode login`, or `mcode provider add --use`"}
	if provider, ok := s.Active(); ok && (provider.HasAPIKey || s.Account.SignedIn) {
		model = Check{"model", OK, "from " + provider.ID}
	}
	checks := []Check{
		{"program", OK, s.Binary + ", version " + s.Version},
		{"config", OK, s.DataDir},
		{"account", OK, s.Account.Status},
		{"mcp", OK, fmt.Sprint(len(s.MCPServers), " configured")},
		{"database", OK, fmt.Sprint(s.Stats.Total, " sessions")},
	}
	if s.Version != "" { // otherwise mcode could not be asked
		checks = append(checks, model, Check{"plugins", OK, fmt.Sprint(len(s.Plugins), " installed")})
	}
	for _, problem := range s.Problems {
		i := slices.IndexFunc(checks, func(c Check) bool { return c.Name == problem.Name })
		checks[i] = problem
	}
	return checks
}
