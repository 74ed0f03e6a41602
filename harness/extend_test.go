package harness_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

var ownVerbs = map[string]harness.Verb{
	"same": {Usage: "same A B", Check: true, Run: func(_ harness.Step, args []string) error {
		switch {
		case len(args) != 2:
			return harness.ErrUsage
		case args[0] != args[1]:
			return fmt.Errorf("same: %w", &harness.Mismatch{Message: "they differ", Expected: args[0], Actual: args[1]})
		}
		return nil
	}},
	"where": {Run: func(step harness.Step, _ []string) error {
		step.Setenv("HERE", step.Path("."))
		step.Print(step.Getenv("HERE"), "")
		return nil
	}},
	"leak": {Run: func(harness.Step, []string) error { return errors.New("refused " + os.Getenv("API_KEY")) }},
	"hang": {Run: func(step harness.Step, _ []string) error {
		<-step.Context().Done()
		return step.Context().Err()
	}},
	"crash": {Check: true, Run: func(harness.Step, []string) error { panic("out of cheese") }},
	"skips": {Check: true, Run: func(harness.Step, []string) error {
		runtime.Goexit() // as testing.T's Skip does
		return nil
	}},
	"both": {Check: true, Run: func(harness.Step, []string) error {
		return errors.Join(errors.New("no database"), &harness.Mismatch{})
	}},
	"bare": {Check: true, Run: func(harness.Step, []string) error { return &harness.Mismatch{} }},
	"none": {Check: true, Run: func(harness.Step, []string) error { return (*harness.Mismatch)(nil) }},
	"get": {Run: func(step harness.Step, args []string) error {
		client := http.Client{Transport: &http.Transport{DialContext: step.Dial, DisableKeepAlives: true}}
		response, err := client.Get(args[0])
		if err != nil {
			return err
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		step.Print(string(body), "")
		return err
	}},
}

func TestOwnVerbsShareTheScenariosState(t *testing.T) {
	p := newProject(t, "mkdir sub\ncd sub\nwhere\nstdout sub$\nsame $HERE $WORK${/}sub\n! same a 'a b'\n")
	assert.Equal(t, 3, p.mustPass(harness.Options{Verbs: ownVerbs}).Checks)
}

func TestOwnVerbsReachTheScenariosServers(t *testing.T) {
	testenv.Need(t, "python3")
	newProject(t, `exec python3 -u -m http.server --bind 127.0.0.1 0 &
watch PORT 'port (\d+)'
get http://127.0.0.1:$PORT/page
stdout ^served$
-- page --
served
`).mustPass(harness.Options{Verbs: ownVerbs})
}

func TestOwnVerbsThatMustFail(t *testing.T) {
	const key = "sk-the-users-real-key-0123456789"
	t.Setenv("API_KEY", key)
	for script, explains := range map[string]string{
		"same a b":              `a.txtar:1: same: they differ\n  > same a b\n  expected: a\n  actual:   b`,
		"! same a a":            "the check holds",
		"! same a":              "usage: same A B",
		"! crash":               `(?s)a.txtar:1: panic: out of cheese.*extend_test.go:\d+`,
		"skips":                 "a.txtar:1: it did not return",
		"! both":                "no database",
		"bare":                  "a.txtar:1: the check does not hold",
		"! none":                "a nil .Mismatch",
		"[brokn] same a a":      "sealed, broken, panics or",
		"where\n[panics] where": `a.txtar:2: bad condition "panics": panic: no key`,
		"! where":               "cannot follow !; usage: where",
		"where":                 "checks nothing",
		"timeout 50ms\nhang":    "a.txtar:2: timed out after 50ms",
		"leak":                  `refused \$\{retake.secret.API_KEY\}|refused \*`,
		"sane a a":              `unknown command "sane"; .* same, `,
		"[broken] same a a\n":   `a.txtar:1: bad condition "broken": no database`,
	} {
		broken := func() (bool, error) { return false, errors.New("no database") }
		panics := func() (bool, error) { panic("no key") }
		result := newProject(t, script).run(harness.Options{
			Verbs: ownVerbs, Conditions: map[string]harness.Condition{"broken": broken, "panics": panics},
		})
		require.Equal(t, reports.Failed, result.Status, script)
		assert.Regexp(t, explains, result.Explain())
		assert.NotContains(t, result.Explain(), key)
	}
}

func TestAnOwnVerbCleansUpAfterAFailure(t *testing.T) {
	var closed []string
	open := harness.Verb{Run: func(step harness.Step, args []string) error {
		step.Cleanup(func() { closed = append(closed, args[0]) })
		return nil
	}}
	newProject(t, "open a\nopen b\nexists none\nopen c").run(harness.Options{Verbs: map[string]harness.Verb{"open": open}})
	assert.Equal(t, []string{"b", "a"}, closed)
}

func TestAnOwnConditionIsAskedOnce(t *testing.T) {
	p := newProject(t, "[sunny] same a a\n[!sunny] same a b\n")
	p.write("scenarios/b.txtar", p.read("scenarios/a.txtar"))
	var asked atomic.Int64
	sunny := func() (bool, error) { return asked.Add(1) == 1, nil }
	report := p.report(harness.Options{Verbs: ownVerbs, Conditions: map[string]harness.Condition{"sunny": sunny}})
	assert.Equal(t, 2, report.Summary.Passed)
	assert.EqualValues(t, 1, asked.Load())
}

func TestOptionsThatAreRefused(t *testing.T) {
	p := newProject(t, "exists .")
	p.write("scenarios/retake.yaml", "conditions: {docker: 'true'}")
	verb := func(name string) harness.Options {
		return harness.Options{Verbs: map[string]harness.Verb{name: ownVerbs["same"]}}
	}
	condition := func(name string) harness.Options {
		return harness.Options{Conditions: map[string]harness.Condition{name: func() (bool, error) { return true, nil }}}
	}
	for message, opts := range map[string]harness.Options{
		`"json" is built in`:         verb("json"),
		`"cp" is built in`:           verb("cp"),
		`"two words" needs`:          verb("two words"),
		`"empty" needs a Run`:        {Verbs: map[string]harness.Verb{"empty": {}}},
		`"linux" is built in`:        condition("linux"),
		`"sealed" is built in`:       condition("sealed"),
		`"docker" is in retake.yaml`: condition("docker"),
		`unknown mode "Record"`:      {Mode: "Record"},
		`unknown fault "503"`:        {Faults: &harness.Faults{Kind: "503"}},
	} {
		opts.Paths = []string{filepath.Join(p.dir, "scenarios")}
		_, err := harness.Run(t.Context(), opts)
		assert.ErrorContains(t, err, message)
	}
}
