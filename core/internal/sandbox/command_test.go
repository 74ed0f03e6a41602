package sandbox

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/testenv"
)

// policy maps command lines to the rule that refuses them, or to "" if none does.
var policy = map[string]string{
	"npm test 2>&1": "", `grep -E "a\|b" f`: "", "grep -rn retrieval f": "", "ls 2>/dev/null": "", "git diff": "", "git --no-pager log": "",
	"gofmt -l .": "", "go mod tidy": "", "python3 -m pytest": "", "CI=1 npm test": "", "mkdir x": "", "go test ./... \\\n -run 'A|B$'": "",
	".venv/bin/python -m pytest": "", "./node_modules/.bin/vitest run": "", "echo a;": "", "ls # why": "", "g++ a.cc": "", "zig test": "", "./gradlew check": "", `grep "end$" f`: "",
	"python x.py": "", "python3.12 -c 1": "", "mypy .": "", "uv run pytest": "", "pnpm --filter web build": "", "yarn lint": "",
	"go run .": "", "go generate ./...": "", "sed -n 1,5p f": "", "rg x": "", "git -C sub diff": "", "npm --prefix=web test": "",
	"npm -w web run build": "", "api/.venv/bin/pytest": "", "cargo --offline run": "", "./mvnw test": "", "git --version": "",

	"git -C sub push": "command-list", "git -C diff": "command-list", "pnpm -r add x": "command-list", "yarn": "command-list",
	"npm --prefix test install": "command-list", "uv sync": "command-list", "sh --version": "command-list", "my.venv/bin/ls": "command-list",
	"uname -s": "command-list", "npm install": "command-list", "npm testx": "command-list", "./node x": "command-list", "sudo ls": "command-list",
	"git push": "command-list", "git -c core.pager=x log": "command-list", "python3 -m pip install x": "command-list", "eval ls": "command-list",
	"gg a.cc": "command-list", "zig testing": "command-list", "'ls x'": "command-list", "l? x": "command-list",

	"ls && ls": "command-chain", "ls || ls": "command-chain", "ls; ls": "command-chain", "ls | wc": "command-chain", "ls &": "command-chain",
	"ls\nls": "command-chain", "(ls)": "command-chain", "{ ls; }": "command-chain", "! ls": "command-chain", "for a in b; do ls; done": "command-chain",

	"echo $(ls)": "command-substitution", "echo `ls`": "command-substitution", "A=$(ls) ls": "command-substitution", "echo $((1))": "command-substitution",
	"echo $KEY": "env-secrets", `echo "${KEY}"`: "env-secrets",
	"ls > f": "command-redirect", "ls >> f": "command-redirect", "ls 2> /dev/tty": "command-redirect", "cat <<E\nx\nE": "command-redirect", "ls >&3": "command-redirect",
	"PATH=. ls": "command-env", "DYLD_INSERT_LIBRARIES=x ls": "command-env",
}

func unconfined() *Sandbox {
	return New("/nowhere", Options{Mode: "off", Allowed: []string{"g++", "zig (test|run)", "./gradlew"}})
}

func TestPolicy(t *testing.T) {
	for line, want := range policy {
		_, err := unconfined().Parse(line, ".")
		if want == "" {
			assert.NoError(t, err, line)
		} else {
			assert.ErrorContains(t, err, "["+want+"]", line)
		}
	}
}

func TestRefusalsSayWhatToDoInstead(t *testing.T) {
	for line, advice := range map[string]string{
		"cd a && cd ../b && CI=1 go test ./... || true": `with {"command":"CI=1 go test ./...","cwd":"b"}.`,
		"(cd a; make) 2>&1 | grep -i error | head":      `with {"command":"make","cwd":"a"}.`,
		"go vet; rm -r out":                             `{"command":"go vet"}; then for rm -r, use delete_file`,
		"cd pkg && rm x.js":                             "rm x.js (whose paths are below pkg/), use delete_file",
		"cd pkg && export CI=1 && npm test":             `with {"command":"CI=1 npm test","cwd":"pkg"}.`,
		"echo 5 | node a.js":                            "a pipe into a program",
		"cd /etc && ls":                                 "/etc is outside it",
		"ls && echo $HOME":                              "write out the values in echo $HOME",
		"for f in *; do cat $f; done":                   "python3 -c",
		"go test > log; cat log":                        "for go test, run it without the redirection",
		"echo x >> f":                                   "use edit_file",
		"cat > f <<E\n$x\nE":                            "use write_file",
		"node x.js < in.txt":                            "name the file as an argument",
		"git stash":                                     "git show HEAD:PATH",
		"timeout 5 go test":                             "timeout_ms",
		"uname":                                         "may begin with: python|",
	} {
		_, err := unconfined().Parse(line, ".")
		assert.ErrorContains(t, err, advice, line)
	}
}

func TestOnlyWhatHidesAVerdictIsTakenFromACheck(t *testing.T) {
	for line, want := range map[string]string{
		"cd a && npm test 2>&1 | tail -5 | cat":  "cd a && ({ ({ npm test 2>&1; }); })",
		"make | tee log && grep ok log":          "( set -o pipefail make | tee log ) && grep ok log",
		"! grep -r old . | grep -q .":            "",
		"test $(ls | head -1) = a":               "",
		"ls | head -1 > f; { ls | head; } | cmp": "",
	} {
		file, err := parseSyntax(line)
		require.NoError(t, err)
		if assert.Equal(t, want != "", keepVerdicts(file.Stmts), line) && want != "" {
			assert.Equal(t, want, strings.Join(strings.Fields(printed(file)), " "))
		}
	}
}

// Whatever a script holds, finding its programs neither fails nor runs any of it.
func FuzzParseScript(f *testing.F) {
	for line := range policy {
		f.Add(line)
	}
	f.Add("diff <(ls) ${a:=b} $((1/0)) @(x) ~root {1..3}; $cmd")
	box := New("/nowhere", Options{Commands: Shell, Environ: os.Environ()})
	f.Fuzz(func(t *testing.T, line string) {
		if command, err := box.Parse(line, "."); err == nil {
			require.Equal(t, line, command.script)
			require.Len(t, command.Programs(), len(command.calls))
		}
	})
}

func FuzzParse(f *testing.F) {
	for line := range policy {
		f.Add(line)
	}
	box := New("/nowhere", Options{Mode: "off"})
	programs := map[string]bool{}
	for _, entry := range builtIn {
		for name := range strings.SplitSeq(strings.Fields(entry)[0], "|") {
			programs[path.Base(name)] = true
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		command, err := box.Parse(line, ".")
		if err != nil {
			return
		}
		require.True(t, programs[strings.TrimRight(path.Base(command.String()), ".0123456789")], "%q runs %q", line, command)
		for _, pair := range command.env {
			require.NotRegexp(t, `^(PATH|LD_\w*)=`, pair)
		}
		if !strings.ContainsAny(line, `'"\#`) {
			require.NotRegexp(t, "[|`]|&&|\\$\\(", line)
		}
	})
}

func TestToolchainsOnPathDoNotOpenTheHome(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	at := func(name string) string { return filepath.Join(root, name) }
	for _, name := range []string{"home/bin", "home/lib", "home/.local/bin", "home/.local/lib", "home/.cargo/bin", "home/.nvm/v22/bin", "home/.nvm/v22/include/node", "home/conda-meta", "work/bin", "work/conda-meta", "other/bin", "other/lib", "work/proj"} {
		require.NoError(t, os.MkdirAll(at(name), 0o755))
	}
	folders := []string{at("home"), at("home/bin"), at("home/.local/bin"), at("home/.cargo/bin"), at("home/.nvm/v22/bin"), at("work/bin"), at("other/bin"), "."}
	box := New(at("work/proj"), Options{Mode: "off", Home: at("home"), Environ: []string{"PATH=" + strings.Join(folders, string(os.PathListSeparator))}})
	assert.ElementsMatch(t,
		[]string{at("home/bin"), at("home/.local/bin"), at("home/.local/lib"), at("home/.cargo/bin"), at("home/.nvm/v22/bin"), at("home/.nvm/v22"), at("work/bin"), at("other/bin")},
		box.toolchains())
}

func TestAGitFileCannotOpenAnotherFolder(t *testing.T) {
	dir, victim := t.TempDir(), t.TempDir()
	require.NoError(t, errors.Join(
		os.WriteFile(filepath.Join(dir, ".git"), []byte("gitdir: "+victim), 0o644),
		os.WriteFile(filepath.Join(victim, "HEAD"), []byte("ref: refs/heads/main"), 0o644)))
	assert.Empty(t, New(dir, Options{Mode: "off"}).repository().parts)
}

func TestSeatbeltProfile(t *testing.T) {
	profile := jail.SeatbeltProfile(jail.Spec{Dir: `/p/a"b.c`, Lifted: rules.Lifted{"settings-write"}}, []jail.Secret{{Path: "/p/prod.env"}}, "/")
	assert.Contains(t, profile, "(deny default)")
	assert.Contains(t, profile, `(subpath "/p/a\"b.c")`)
	assert.Contains(t, profile, `(deny file-write* (regex "^/p/a\"b\\.c/(.*/)?\\.[gG][iI][tT](/|$)"))`)
	assert.Contains(t, profile, `(deny file-read-data file-write* (subpath "/p/prod.env"))`)
	assert.Contains(t, profile, `(allow file-read* (literal "/xcrun_db"))`)
	assert.NotContains(t, profile, "[cC][lL][aA]")
	assert.NotContains(t, profile, "(allow network*")
}

func TestCaptureKeepsBothEnds(t *testing.T) {
	var output capture
	_, _ = output.Write([]byte("start"))
	for range 20 {
		_, _ = output.Write(make([]byte, 1<<20))
	}
	_, _ = output.Write([]byte("end"))
	assert.Equal(t, "start\n[12582920 bytes of output were not kept]\nend", strings.ReplaceAll(output.String(), "\x00", ""))
}

func TestEveryRuleIsDocumented(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "sandbox.md"))
	require.NoError(t, err)
	for _, rule := range rules.All() {
		assert.Contains(t, string(page), "| `"+rule.ID+"` |")
	}
}
