// Package scaffold writes a first suite from a server's tool list.
//
// The harness itself reads the list and tries each scenario, so the server
// runs exactly as it will under retake eval.
package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/redact"
	"github.com/retake-harness/retake/reports"
)

// Options say which server to write a suite for.
type Options struct {
	Command  []string // run in the current folder
	Dir      string   // must be empty or absent
	Env      []string // NAME=VALUE, or NAME to pass on the user's variable without storing it
	Protocol string   // if not the harness's default
}

// A Suite is what [Write] wrote.
type Suite struct {
	Scenarios []*Scenario
	LeftOut   []string // tools whose names no script can hold
}

// callTime is what a tool may take beyond the server's start and still be called by a new suite.
const callTime = 5 * time.Second

// Write makes the suite. It writes nothing unless the server lists its tools, and replaces no file.
func Write(ctx context.Context, opts Options) (*Suite, error) {
	entries, err := os.ReadDir(opts.Dir)
	if len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty, and init overwrites nothing; name a new folder with --dir", opts.Dir)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	project, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(opts.Command, breaksALine) || holdsKey(strings.Join(opts.Command, " ")) {
		return nil, errors.New("the command is stored in the scenarios, so it cannot hold a line break or a key; " +
			"put it in a script, or pass the key with --env NAME")
	}
	suite, startTime, err := opts.survey(ctx, Word(project))
	if err != nil {
		return nil, err
	}
	if err := opts.skipFailing(ctx, Word(project), suite.Scenarios, callTime+4*startTime); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(opts.Dir, 0o755); err != nil {
		return nil, err
	}
	return suite, opts.save(opts.Dir, fromSuite(opts.Dir, project), suite.Scenarios)
}

func breaksALine(arg string) bool { return strings.ContainsFunc(arg, unicode.IsControl) }

// holdsKey reports whether text has a well-known kind of key, or a password that does not look made up.
func holdsKey(text string) bool {
	return text != redact.Tokens(text, redact.RandomLabelled(text)...)
}

// fromSuite returns the word by which a scenario in dir finds the project, wherever the two are moved.
func fromSuite(dir, project string) string {
	if filepath.IsLocal(dir) {
		resolved, _ := filepath.EvalSymlinks(dir)
		back, err := filepath.Rel(dir, ".")
		if err == nil && resolved == filepath.Clean(dir) { // from behind a link, ".." leads elsewhere
			return "$SUITE/" + filepath.ToSlash(back)
		}
	}
	return Word(project)
}

// skipFailing tries the scenarios, and leaves those that fail for the user to finish.
func (o Options) skipFailing(ctx context.Context, project string, scenarios []*Scenario, limit time.Duration) error {
	var passedOn []string // the reason is stored, and may quote them
	for _, name := range o.Env {
		passedOn = append(passedOn, os.Getenv(name))
	}
	run := harness.Options{Timeout: min(limit.Round(time.Second), 25*time.Second)}
	return o.try(ctx, project, scenarios, run, func(result *reports.Scenario) error {
		if failure := result.Failure; failure != nil {
			at := slices.IndexFunc(scenarios, func(s *Scenario) bool { return s.Name == result.Name })
			why := failure.Message
			if gjson.Get(failure.Actual, "isError").Bool() {
				why = cmp.Or(gjson.Get(failure.Actual, "content.0.text").Str, why)
			}
			scenarios[at].Skip = OneLine("failed when tried: " + redact.Secrets(why, passedOn...))
		}
		return nil
	})
}

// try runs scenarios in a temporary suite, and passes each result to inspect.
func (o Options) try(
	ctx context.Context, project string, scenarios []*Scenario,
	run harness.Options, inspect func(*reports.Scenario) error,
) error {
	dir, err := os.MkdirTemp("", "retake-init-")
	if err != nil {
		return err
	}
	release := janitor.GuardDir(dir)
	defer release()
	defer os.RemoveAll(dir)
	if err := o.save(dir, project, scenarios); err != nil {
		return err
	}
	run.Paths = []string{dir}
	report, err := harness.Run(ctx, run)
	if err := cmp.Or(context.Cause(ctx), err); err != nil {
		return err
	}
	for _, result := range report.Scenarios {
		if err := inspect(result); err != nil {
			return err
		}
	}
	return nil
}

// save writes the suite's files into dir. project is the script's word for the folder in which the server starts.
func (o Options) save(dir, project string, scenarios []*Scenario) error {
	settings, err := o.settings()
	if err != nil {
		return err
	}
	var words []string
	if o.Protocol != "" {
		words = []string{"-protocol", Word(o.Protocol)}
	}
	for _, arg := range o.Command {
		words = append(words, Word(arg))
	}
	start := "cd " + project + "\nmcp start " + strings.Join(words, " ") + "\ncd $WORK\n"
	if err := errors.Join(Create(filepath.Join(dir, suite.File), settings), AddSchema(dir)); err != nil {
		return err
	}
	for _, s := range scenarios {
		if err := Create(filepath.Join(dir, s.Name+".txtar"), s.text(start)); err != nil {
			return err
		}
	}
	return nil
}

// settings returns the text of retake.yaml.
func (o Options) settings() (string, error) {
	env := map[string]string{}
	for _, variable := range o.Env {
		name, value, given := strings.Cut(variable, "=")
		switch {
		case !given:
			value = "${" + name + "}"
		case holdsKey(variable):
			const message = "the value of %s looks like a key, and would be stored; export it and pass --env %[1]s"
			return "", fmt.Errorf(message, name)
		default:
			value = strings.ReplaceAll(value, "$", "$$")
		}
		env[name] = value
	}
	encoded, err := yaml.Marshal(map[string]map[string]string{"env": env})
	return SettingsHead + string(encoded) + settingsTail, err
}

// The comments around the variables in a new retake.yaml.
const (
	SettingsHead = suite.SchemaLine +
		"# The server gets PATH, an empty HOME and these variables. ${NAME} passes on one of yours.\n"
	settingsTail = `
# To compile the server once before each run:
# build: go build -o "$BIN/" ..

# To record the API that it calls, declare that here, add "cassette NAME" to a scenario and run retake record:
# upstreams:
#   api: {url: 'https://api.example.com', env: API_URL, key_env: API_KEY}
`
)

// AddSchema writes the schema that [SettingsHead] names.
func AddSchema(dir string) error {
	return os.WriteFile(filepath.Join(dir, suite.SchemaFile), []byte(suite.Schema), 0o644)
}

// Create writes a new file, and fails if there is one.
func Create(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
