//go:build interop && linux

package interop_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

func everydayPrograms(t *testing.T) string {
	return filepath.Join(testenv.Conda(t, "everyday",
		"uv=0.12.21", "mypy=2.3.0", "poetry=2.5.1", "gradle=9.3.1", "maven=3.9.16", "openjdk=25.0.2", "ripgrep=15.2.0", "nodejs=22"), "bin")
}

func TestEverydayProgramsRunInBothCommandModes(t *testing.T) {
	testenv.Need(t, "gcc")
	path := []string{everydayPrograms(t), filepath.Dir(testenv.Need(t, "go"))}
	w := newWorkbenchOf(t, "testdata/everyday.txt", path, "cd python/api && uv sync -q --offline")
	for _, mode := range []string{"listed", "shell"} {
		w.env = append(w.env, "MINIMAX_COMMANDS="+mode)
		for _, level := range linuxLevels {
			w.passes(level, "python/api", "uv run python main.py", "in api")
			w.passes(level, "python/api", "poetry run python main.py", "in api")
			w.passes(level, "python/api", "mypy main.py", "Success")
			w.passes(level, "python", "api/.venv/bin/python api/main.py", "in api")
			w.passes(level, "c", "gcc -Wall sum.c -o sum", "^$")
			w.passes(level, "c", "./sum", "sum 5")
			w.passes(level, "go", "go run .", "sum 5")
			w.passes(level, ".", "rg -c Sum java/src/main", "Sum.java:1")
			w.passes(level, "go", "go generate ./...", "sum 5")
			w.passes(level, "node", "npm --prefix . run sum", "sum 5")
			w.passes(level, "java", "java src/main/java/Sum.java", "sum 5")
		}
	}
	w.passes("namespaces", "python", "cd api && source .venv/bin/activate && python main.py | tail -1", "in api")
}

// Maven and Gradle find what the user has fetched from a mirror, which is gone by then.
func TestJavaBuildsUseTheUsersDownloads(t *testing.T) {
	needDebian12(t)
	libraries := debian(t, "maven-repo", runtime.GOARCH, []string{"install", "--download-only"},
		"libmaven-resources-plugin-java", "libmaven-compiler-plugin-java", "libsurefire-java", "junit4")
	mirror := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(libraries, "usr/share/maven-repo"))))
	defer mirror.Close()
	settings := "<settings><mirrors><mirror><id>ours</id><mirrorOf>*</mirrorOf><url>" + mirror.URL + "</url></mirror></mirrors></settings>"
	w := newWorkbenchOf(t, "testdata/everyday.txt", []string{everydayPrograms(t)},
		"mkdir .m2; echo '"+settings+"' > .m2/settings.xml; echo "+mirror.URL+" > java/repository.txt")
	// Java's own idea of the home is the account's.
	w.unconfined("java", `export MAVEN_OPTS=-Duser.home=$HOME GRADLE_USER_HOME=$HOME/.gradle
		mvn -q test && gradle -q --no-daemon test && rm -r target build .gradle`)
	mirror.Close()

	const digest = "find ~/.m2 ~/.gradle -type f -exec cksum {} + | sort | cksum"
	before := w.unconfined("java", digest)
	for _, level := range linuxLevels {
		w.passes(level, "java", "mvn test", "Tests run: 1, Failures: 0")
	}
	w.passes("namespaces", "java", "gradle test", "adds PASSED")
	assert.Equal(t, before, w.unconfined("java", digest))
	output, err := w.confined("namespaces", "java", "cat "+filepath.Join(w.home, ".m2", "settings.xml"))
	assert.Error(t, err, output)
}

// These scenarios make do with npm where there is no pnpm.
func TestHabitsInARealPnpmWorkspace(t *testing.T) {
	programs := filepath.Join(testenv.NPM(t, "pnpm", "pnpm@10.18.0"), "node_modules", ".bin")
	t.Setenv("PATH", programs+string(os.PathListSeparator)+os.Getenv("PATH"))
	report, err := harness.Run(t.Context(), harness.Options{Paths: []string{filepath.Join(testenv.Root(t), "scenarios", "habits")}})
	require.NoError(t, err)
	require.Len(t, report.Scenarios, 4)
	for _, scenario := range report.Scenarios {
		assert.Equal(t, reports.Passed, scenario.Status, scenario.Explain())
	}
}
