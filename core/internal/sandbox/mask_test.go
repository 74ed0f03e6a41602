//go:build unix

package sandbox

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/redact"
)

func TestWhatIsHiddenFromACommand(t *testing.T) {
	m := newMachine(t, "proj/.env: A=1", "proj/empty.env", "proj/.npmrc: save-exact=true\n", "proj/web/.npmrc: a=1\n_authToken=x\n",
		"proj/.ssh/.env: B=2", "proj/.envrc -> outside/keys", "outside/keys: C=3", "proj/dangling.env -> nowhere",
		"proj/api/.env/pyvenv.cfg", "proj/.aws -> proj", "proj/.git/", "proj/.claude -> outside", "proj/sub/.mcp.json")
	require.NoError(t, syscall.Mkfifo(m.at("proj/piped.env"), 0o600))
	guarded := m.box("proj", Options{}).secrets.find()
	standIns := map[string]string{}
	for _, secret := range guarded.Secrets {
		standIns[m.short([]string{secret.Path})] = string(secret.StandIn)
	}
	assert.Equal(t, map[string]string{
		"proj/.env": "\n\n\n", "proj/empty.env": "", "proj/web/.npmrc": "a=1\n" + strings.Repeat("\n", 13),
		"proj/.ssh": "", "outside/keys": "", "proj/piped.env": "",
	}, standIns)
	assert.Equal(t, "proj/.git proj/sub/.mcp.json", m.short(guarded.ReadOnly))
}

func TestWhatIsMaskedInACommandsOutput(t *testing.T) {
	keyLine := strings.Repeat("Qk9EWQ", 11)[:64]
	key := "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
	m := newMachine(t,
		"proj/.env: PORT=80\nMODE=production\nDB_PASSWORD=swordfish # old\nURL=https://x.test/a1\nBLANK=\n# a long comment\nbare-s3cret\nshort\n",
		"proj/.yarnrc.yml: npmAuthToken: y4rn-token\nnodeLinker: pnp\n", "proj/link.env -> outside/keys", "outside/keys: A=outside-value",
		"proj/.mcp.json: {\n  \"API_KEY\": \"mcp-k3y-value\"\n\n}", "proj/keys/a: "+strings.Replace(key, "%s", keyLine, 1),
		"proj/wide.env: \xff\xfeA\x00=\x00W\x001\x00d\x00e\x00r\x00T\x00o\x00k\x00",
		"proj/node_modules/fixture: "+strings.Replace(key, "%s", "X"+keyLine[1:], 1))
	s := m.box("proj", Options{})
	for output, want := range map[string]string{
		"PORT=80 PORT=8080 80":                                  "PORT=# PORT=8080 80",
		"production swordfish BLANK=":                           "production # BLANK=",
		"see https://x.test/a1":                                 "see #",
		"bare-s3cret short":                                     "# short",
		"# a long comment":                                      "# a long comment",
		"y4rn-token nodeLinker: pnp":                            "# nodeLinker: pnp",
		"outside-value":                                         "outside-value",
		`3: "API_KEY": "mcp-k3y-value"`:                         `3: "API_KEY": "#"`,
		"W1derTok \x00W\x001\x00d\x00e\x00r\x00T\x00o\x00k\x00": "# #",
		keyLine + " X" + keyLine[1:]:                            "# X" + keyLine[1:],
	} {
		var refusals jail.Refusals
		assert.Equal(t, want, strings.ReplaceAll(s.secrets.mask(script(t, "cat"), output, &refusals), redact.Mask, "#"))
	}
	assert.Equal(t, "red plain", stripEscapes("\x1b[31mred\x1b[0m plain"))
}

func TestWhatGitPrintsOfASecretFile(t *testing.T) {
	s := newMachine(t).box("proj", Options{}).secrets
	const header, plain = "diff --git a/.env b/.env\n", "diff --git a/x b/x\n@@ -1 +1 @@ f\n+text\nBinary files differ\n--- a/x\n"
	for _, c := range []struct{ line, output, want, withheld string }{
		{"git diff", header + "index 1..2\n--- a/.env\n+++ b/.env\n@@ -1 +1 @@ A=1\n+B=2\n\n+C=3\n" + plain,
			header + "index 1..2\n--- a/.env\n+++ b/.env\n@@ # @@\n" + plain, ".env"},
		{"git log -p", header + "Binary files differ\ncommit 1\ntext\n", "", ".env"},
		{"cat log", header + "+B=2\n\ntext\n", header + "\ntext\n", ""},
		{"git grep a", "HEAD:.env:A=1\n.env-2-B\nx:1:.env:c\nHEAD:x:.env:c\nerror: .env: denied\nplain\n",
			"HEAD:.env:#\n.env:#\nx:1:.env:c\nHEAD:x:.env:c\nerror: .env: denied\nplain\n", "HEAD:.env .env"},
		{"git grep -z a", "prod.env\x00A=1\n", "prod.env:#\n", "prod.env"},
		{"git status", ".env: modified\n", "", ""},
		{"ls | xargs git cat-file -p", "API_KEY=abc\nNAME=abc\n", "API_KEY=#\nNAME=abc\n", ""},
		{"echo git", "API_KEY=abc\n", "", ""},
		{"cat log", plain + "API_KEY=abc\n", "", ""},
	} {
		var withheld []string
		got := s.maskHistory(script(t, c.line), c.output, func(path string) { withheld = append(withheld, path) })
		if c.want == "" {
			c.want = c.output
		}
		assert.Equal(t, c.want, strings.ReplaceAll(got, redact.Mask, "#"), c.line)
		assert.Equal(t, c.withheld, strings.Join(withheld, " "), c.line)
	}
	for line, refused := range map[string]bool{
		"git show HEAD:.env": true, "git blame .env": true, "git log .env": false, "git grep a HEAD:.env": false,
		"git diff -- ':!x:.env'": false, "git diff -- ':^x:.env'": false, "git diff -- ':(exclude):.env'": false, "git log --format=a:.env": false,
	} {
		_, err := unconfined().Parse(line, ".")
		assert.Equal(t, refused, err != nil, line)
	}
}

func TestWhatTheKernelRefusedIsNamed(t *testing.T) {
	m := newMachine(t, "outside/notes", "granted/a", "proj/.env", "proj/a", "home/go/")
	require.NoError(t, os.Chmod(m.at("outside/notes"), 0o644))
	s := m.box("proj", Options{Read: []string{m.at("granted")}})
	named := func(level Level, outcome jail.Outcome, line, output string) (ids []string) {
		s.level = level
		outcome.Refusals = slices.Clone(outcome.Refusals)
		for _, refusal := range s.explain(outcome, s.spec, script(t, line), strings.ReplaceAll(output, "ROOT", m.root)) {
			ids = append(ids, refusal.Rule.ID)
		}
		return ids
	}
	failed := jail.Outcome{ExitCode: 1}
	const unreadable, unwritable = "cat: ROOT/outside/notes: Permission denied", "ROOT/granted/a: cannot create ROOT/outside/new: Permission denied"
	for output, want := range map[string][2]string{ // with the broker, and at mounts
		unreadable:                                  {"read-outside", "read-outside"},
		unwritable:                                  {"", "write-outside"},
		"cannot write ROOT/outside/notes: EROFS":    {"", "write-outside"},
		"cat: .env: Permission denied":              {"secret-read", "secret-read"},
		"cat: ROOT/outside/none: No such file":      {"", ""},
		"cat: ROOT/granted/a: Permission denied":    {"", ""},
		"cannot create /dev/x ROOT/no/such: ENOENT": {"", ""},
		"connect: Network is unreachable":           {"", "network"},
		"see ROOT/outside/notes":                    {"", ""},
	} {
		for i, level := range []Level{Namespaces, Mounts} {
			assert.Equal(t, want[i], strings.Join(named(level, failed, "cat", output), " "), "%s at %s", output, level)
		}
	}
	assert.Empty(t, named(Off, failed, "cat", unreadable))
	assert.Empty(t, named(Namespaces, jail.Outcome{}, "cat", unreadable))
	assert.Len(t, named(Namespaces, jail.Outcome{}, "cat; true", unreadable), 1)
	assert.Len(t, named(Namespaces, failed, "cd ../outside; cat", "cat: notes: Permission denied"), 1)
	assert.Len(t, named(Namespaces, failed, "A=1", "cat: ../outside/notes: Permission denied"), 1)
	assert.Empty(t, named(Namespaces, failed, "cat", unreadable+strings.Repeat("\n", 70_000)))

	// After a success, what toolchains meet as a matter of course is left out.
	for refusal, want := range map[error][2]bool{ // whether it is named at namespaces, and at landlock
		jail.WriteOutside(m.at("outside/__pycache__/a")):  {},
		jail.WriteOutside(m.at("home/.cargo/registry/a")): {},
		jail.WriteOutside(m.at("home/go/pkg")):            {},
		jail.WriteOutside(m.at("home/go")):                {true, true},
		jail.WriteOutside(m.at("outside/new")):            {true, true},
		jail.ReadOutside(m.at("outside/notes")):           {},
		rules.Network.Refuse("no"):                        {true, false},
	} {
		var met jail.Outcome
		met.Refusals.Add(refusal)
		assert.Equal(t, want, [2]bool{named(Namespaces, met, "cat", "") != nil, named(Landlock, met, "cat", "") != nil}, refusal)
		met.ExitCode = 1
		assert.Len(t, named(Landlock, met, "cat", ""), 1)
	}
}
