package scenario

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/evals"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
)

// models has the verbs ask, judge and called.
type models struct {
	suite    *suite.Suite
	rival    string // if set, the model that ask takes in place of its own
	shell    *script.Shell
	deadline *deadline
	launcher *launcher
	traffic  *traffic
	servers  *servers
	recorder *recorder

	connections *http.Transport
	calls       int          // how many tools ask has run
	firstChoice int          // the first exchange that called looks at
	afterAsk    int          // the first that is not of the last ask
	offered     []evals.Tool // by that
}

const (
	askUsage   = "ask -model NAME[@UPSTREAM] [-on SERVER] [-system TEXT] [-turns N] [-dry] PROMPT"
	judgeUsage = "judge -model NAME[@UPSTREAM] RUBRIC"
)

func (m *models) ask(_ bool, args []string) error {
	var name, only string
	var q evals.Question
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) {
		f.StringVar(&name, "model", "", "")
		f.StringVar(&only, "on", "", "")
		f.StringVar(&q.System, "system", "", "")
		f.IntVar(&q.Turns, "turns", 10, "")
		f.BoolVar(&q.Dry, "dry", false, "")
	})
	if err != nil || len(args) != 1 || name == "" || q.Turns < 1 {
		return cmp.Or(err, script.ErrUsage)
	}
	model, err := m.reach(cmp.Or(m.rival, name))
	if err != nil {
		return err
	}
	if q.Prompt, err = m.shell.Text(args[0]); err != nil {
		return err
	}
	if q.System, err = m.shell.Text(q.System); err != nil {
		return err
	}
	if err := m.offer(&q, only); err != nil {
		return err
	}
	m.firstChoice = m.traffic.proxy.ExchangeCount()
	var answer string
	err = m.consult(model, func() (err error) {
		answer, err = model.Ask(m.deadline.ctx, q)
		return err
	})
	m.afterAsk, m.offered = m.traffic.proxy.ExchangeCount(), q.Tools
	m.shell.PrintAnswer(answer)
	return err
}

// consult refuses an answer that an update has taken from another question, since that answer is what is tested.
func (m *models) consult(model evals.Model, ask func() error) error {
	before := m.traffic.proxy.Unasked()
	if err := ask(); err != nil {
		return fmt.Errorf("ask %s: %w", model.Name, err)
	}
	if m.traffic.proxy.Unasked() > before {
		return fmt.Errorf("the request has changed, and only %s can say what it makes of that; use: retake record %s",
			model.Name, ShellWord(m.traffic.file.Path))
	}
	return nil
}

// offer gives the question the instructions and the tools of one server, or of all.
func (m *models) offer(q *evals.Question, only string) error {
	running := m.servers.byName
	if len(running) == 0 || only != "" && running[only] == nil {
		return fmt.Errorf("%s is not running; use mcp start or mcp connect first", cmp.Or(only, "a server"))
	}
	for _, name := range slices.Sorted(maps.Keys(running)) {
		srv := running[name]
		if only != "" && name != only {
			continue
		}
		if err := srv.RefreshTools(m.deadline.ctx); err != nil {
			return err
		}
		q.System = strings.TrimSpace(q.System + "\n\n" + srv.instructions)
		for _, tool := range srv.ToolNames() {
			definition := srv.Definition(tool)
			q.Tools = append(q.Tools, evals.Tool{
				Name: tool, Description: definition.Get("description").Str,
				Schema: json.RawMessage(definition.Get("inputSchema").Raw),
				Run:    func(arguments json.RawMessage) (string, error) { return m.run(srv, tool, arguments) },
			})
		}
	}
	return nil
}

func (m *models) run(srv *server, tool string, arguments json.RawMessage) (string, error) {
	m.calls++
	c := &call{server: srv, arguments: arguments, line: m.shell.Line().Number}
	c.Call = srv.Call(m.deadline.ctx, tool, arguments, fmt.Sprint("ask-", m.calls))
	output, failed, err := m.servers.settle(c)
	if failed {
		output = "Error: " + output
	}
	return output, err
}

// reach returns a model behind the proxy. A name may hold an @ of its own.
func (m *models) reach(name string) (evals.Model, error) {
	upstreams := slices.Sorted(maps.Keys(m.suite.Upstreams))
	at := strings.LastIndexByte(name, '@')
	var upstream string
	switch {
	case at > 0 && slices.Contains(upstreams, name[at+1:]):
		name, upstream = name[:at], name[at+1:]
	case len(upstreams) == 0:
		return evals.Model{}, errNoUpstream
	case len(upstreams) > 1:
		return evals.Model{}, fmt.Errorf("say which upstream has the model, as in %s@%s; there are %s",
			name, upstreams[0], strings.Join(upstreams, ", "))
	default:
		upstream = upstreams[0]
	}
	base, err := m.traffic.proxy.OpenAddress(upstream)
	if err != nil {
		return evals.Model{}, err
	}
	if strings.Count(base, "/") == 2 { // it has no path
		base += "/v1"
	}
	model := evals.Model{
		Name: name, BaseURL: base, Key: m.shell.Getenv(m.suite.Upstreams[upstream].KeyEnv), Connections: m.web(),
	}
	if m.traffic.mode.ReachesUpstream() {
		model.Pause = 2 * time.Second
	}
	return model, nil
}

// web reaches the proxy from within the scenario's network, where its address holds.
func (m *models) web() *http.Transport {
	if m.connections == nil {
		m.connections = &http.Transport{DialContext: m.launcher.dial}
		m.deadline.onEnd(m.connections.CloseIdleConnections)
	}
	return m.connections
}

func (m *models) judge(neg bool, args []string) error {
	var name string
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) { f.StringVar(&name, "model", "", "") })
	if err != nil || len(args) != 1 || name == "" {
		return cmp.Or(err, script.ErrUsage)
	}
	model, modelErr := m.reach(name)
	rubric, rubricErr := m.shell.Text(args[0])
	text, textErr := m.shell.Read("stdout")
	if err := errors.Join(modelErr, rubricErr, textErr); err != nil {
		return err
	}
	if strings.TrimSpace(rubric) == "" || strings.TrimSpace(text) == "" {
		return errors.New("there is nothing to grade: the rubric or stdout is empty")
	}
	var grade evals.Grade
	err = m.consult(model, func() (err error) {
		grade, err = model.Judge(m.deadline.ctx, rubric, text)
		return err
	})
	if err != nil {
		return err
	}
	m.recorder.noteGrade(model.Name, grade.Reason)
	if grade.Pass != neg {
		return nil
	}
	verdict := map[bool]string{true: "passed", false: "failed"}[grade.Pass]
	message := fmt.Sprintf("%s %s it: %s", model.Name, verdict, grade.Reason)
	return &check.Mismatch{Message: message, Expected: rubric, Actual: text}
}
