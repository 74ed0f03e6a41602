package harness_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// TestMain puts the test subject and retake itself on PATH, which scenarios inherit.
func TestMain(m *testing.M) {
	bin, err := os.MkdirTemp("", "retake-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	testenv.MustBuild(bin, "../cmd/retake")
	testenv.MustBuildPlain(bin, "./testdata/subject", "./testdata/library", "./testdata/puppet")
	if err := os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
		panic(err)
	}
	m.Run()
}

const suiteYAML = `env: {API_KEY: replay}
upstreams:
  api: {url: 'http://127.0.0.1:1/v1', env: API_URL, key_env: API_KEY}
`

// A project is a folder with scenarios/ and cassettes/.
type project struct {
	*testing.T
	dir string
}

// newProject makes a project with one scenario.
func newProject(t *testing.T, scenario string) project {
	t.Helper()
	p := project{t, t.TempDir()}
	p.write("scenarios/retake.yaml", suiteYAML)
	p.write("scenarios/a.txtar", scenario)
	return p
}

func (p project) write(name, content string) {
	p.Helper()
	path := filepath.Join(p.dir, name)
	require.NoError(p, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(p, os.WriteFile(path, []byte(content), 0o644))
}

func (p project) read(name string) string {
	p.Helper()
	content, err := os.ReadFile(filepath.Join(p.dir, name))
	require.NoError(p, err)
	return string(content)
}

func (p project) report(opts harness.Options) *reports.Report {
	p.Helper()
	opts.Paths = []string{filepath.Join(p.dir, "scenarios")}
	report, err := harness.Run(p.Context(), opts)
	require.NoError(p, err)
	return report
}

// run returns the result of the project's first scenario.
func (p project) run(opts harness.Options) *reports.Scenario {
	p.Helper()
	return p.report(opts).Scenarios[0]
}

func (p project) mustPass(opts harness.Options) *reports.Scenario {
	p.Helper()
	result := p.run(opts)
	require.Equal(p, reports.Passed, result.Status, result.Explain()+result.SkipReason)
	return result
}
