package capture

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/textfile"
)

// A stage is a temporary suite, in which a draft is rehearsed.
type stage struct {
	dir      string
	unsealed bool          // the user allows rehearsals that cannot be confined
	timeout  time.Duration // 0 means the suite's
}

func (s *stage) cassettePath(d *draft) string {
	return filepath.Join(s.dir, "cassettes", d.name+cassette.Ext)
}

// setCassette saves the draft's recording, in place of one that has learned anything.
func (s *stage) setCassette(d *draft) error {
	return d.recording.cassette(d.standIns).Save(s.cassettePath(d))
}

// probe rehearses without checks, and with the named variables. Their values reach no file, since most are
// none of the server's business. A rehearsal that ran and failed returns its outcome and an error.
func (s *stage) probe(d *draft, mode harness.Mode, variables []string) (*outcome, error) {
	job := rehearsal{Mode: mode, Variables: map[string]string{}}
	for _, name := range variables {
		job.Variables[name] = d.variables[name]
	}
	additions, _ := d.additions(variables, false)
	observing := slices.Repeat([]checks{{lines: []string{observeVerb}}}, len(d.outputs))
	return s.rehearse(d, job, additions, d.script(nil, observing))
}

// verify rehearses the scenario as it will be written.
func (s *stage) verify(d *draft) error {
	additions, variables := d.additions(d.needed, true)
	job := rehearsal{Mode: harness.Replay, Variables: map[string]string{}}
	_, err := s.rehearse(d, job, additions, d.script(variables, d.checks(nil)))
	return err
}

func (s *stage) rehearse(d *draft, job rehearsal, additions []addition, script string) (*outcome, error) {
	settings, err := stageSettings(d, additions)
	if err != nil {
		return nil, err
	}
	job.Dir, job.Timeout = s.dir, s.timeout
	job.Variables["SUITE"] = d.suite.Dir
	err = errors.Join(
		os.WriteFile(filepath.Join(s.dir, suite.File), settings, 0o600),
		os.WriteFile(filepath.Join(s.dir, "rehearsal.txtar"), []byte(prepareVerb+"\n"+script), 0o600),
	)
	if err != nil {
		return nil, err
	}
	job.Confined = true
	result, err := job.start()
	if err != nil && s.unsealed {
		job.Confined = false
		result, err = job.start()
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errNotRehearsed, err)
	case result.Failure != "":
		return result, errors.New(result.Failure)
	}
	return result, nil
}

var errNotRehearsed = errors.New("a replay cannot be kept from real hosts and files here")

// stageSettings are the suite's, but for those that reach outside or run a command.
func stageSettings(d *draft, additions []addition) ([]byte, error) {
	text, _ := textfile.Read(d.settingsPath()) // a new suite has none
	extended, err := extend(string(text), additions)
	if err != nil {
		return nil, err
	}
	var settings suite.Settings
	if err := yaml.Unmarshal([]byte(extended), &settings); err != nil {
		return nil, err
	}
	inSuite := strings.NewReplacer("$$", "$$", "${SUITE}", d.suite.Dir, "$SUITE", d.suite.Dir)
	for name, value := range settings.Env {
		settings.Env[name] = inSuite.Replace(value)
	}
	return yaml.Marshal(suite.Settings{
		Env: settings.Env, Upstreams: settings.Upstreams, Cassettes: "cassettes", Timeout: settings.Timeout,
		Normalize: settings.Normalize, Ignore: settings.Ignore,
		Secrets: settings.Secrets, KeepHeaders: settings.KeepHeaders,
	})
}

// start runs the rehearsal in a process of its own, which has none of the user's variables.
func (r rehearsal) start() (*outcome, error) {
	var input, output bytes.Buffer
	if err := gob.NewEncoder(&input).Encode(r); err != nil {
		return nil, err
	}
	cmd := rehearser.Command()
	cmd.Stdin, cmd.Stdout = &input, &output
	cmd.Env = []string{"TMPDIR=" + r.Dir, "TMP=" + r.Dir}
	for _, name := range []string{"PATH", "PATHEXT", "SYSTEMROOT", "GORACE"} {
		cmd.Env = append(cmd.Env, name+"="+os.Getenv(name))
	}
	if r.Confined {
		if err := prepareConfinement(cmd); err != nil {
			return nil, err
		}
	}
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	var result outcome
	if err := gob.NewDecoder(&output).Decode(&result); err != nil {
		return nil, err
	}
	if result.Unconfined != "" {
		return nil, errors.New(result.Unconfined)
	}
	return &result, nil
}
