package mutate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A mutation replaces the one occurrence of old in a file under core.
type mutation struct {
	name, file, old, new string
	scenarios            string // a regular expression for the names of those that must catch it
}

// A broken sandbox really runs its scenario's commands. So each of its mutations names one
// scenario, whose targets are its own scratch files, and none loosens the network namespace
// or the limits on signals: for those rules, only the refusal or the opt-in is broken.
var mutations = []mutation{
	{"price of input", "pricing/prices.json", `"MiniMax-M2.5", "input": 0.30`, `"MiniMax-M2.5", "input": 0.31`, "books/price-"},
	{"price of cache reads", "pricing/prices.json", `"cacheRead": 0.015`, `"cacheRead": 0.016`, "books/price-"},
	{"long-context threshold", "pricing/prices.json", `"aboveTokens": 512000`, `"aboveTokens": 512001`, "books/long-context"},
	{"cached tokens billed twice", "pricing/pricing.go", "times(used.Input-read-written)", "times(used.Input-written)", "books/cache"},
	{"unknown price is zero", "pricing/pricing.go", "\t\treturn nil\n\t}\n\tread :=", "\t\treturn new(USD)\n\t}\n\tread :=", "books/unknown-price"},

	{"path-outside", "rules/paths.go", ` || !strings.HasPrefix(rest, separator)`, ` || rest == ""`, "sandbox/path-outside"},
	{"git-write", "rules/paths.go", `{".git", GitWrite},`, ``, "sandbox/git-write"},
	{"git-write in upper case", "rules/paths.go", `strings.ToLower(name)`, `name`, "sandbox/git-write"},
	{"settings-write", "rules/paths.go", `{".mcp.json", SettingsWrite},`, ``, "sandbox/settings-write"},
	{"settings-write through a link", "rules/guard.go", `g.links[target] = entry.Name()`, `_ = target`, "sandbox/settings-write"},
	{"secret-read", "rules/paths.go", `{".env.*", SecretRead}, `, ``, "sandbox/secret-read"},
	{"secrets by their endings", "rules/paths.go", `{"*.tfvars", SecretRead}, `, ``, "sandbox/secret-kinds"},
	{"a changed .env counts as committed", "internal/repository/repository.go", `tracked && (stores(content) ||`, `tracked && (true ||`, "sandbox/committed"},
	{"secrets in git's history", "sandbox/git.go", `inDiffOf = s.secretInHeader(line)`, ``, "sandbox/committed"},
	{"secret files are text to git", "sandbox/git.go", `"GIT_CONFIG_COUNT=1"`, `"GIT_CONFIG_COUNT=0"`, "sandbox/committed"},
	{"a line of a key", "sandbox/mask.go", `if redact.MayHoldKeyLine(output) {`, `if false {`, "sandbox/secret-kinds"},
	{"private-url", "internal/fetch/fetch.go", `|| IsPublic(address.Addr())`, `|| IsPublic(address.Addr()) || address.Addr().IsLoopback()`, "web/image-url"},
	{"command-list", "sandbox/allow.go", `"git status|diff|`, `"git stash|status|diff|`, "sandbox/command-list"},
	{"command-chain", "sandbox/command.go", `len(file.Stmts) > 1 || `, ``, "sandbox/command-chain"},
	{"command-substitution", "sandbox/command.go", `case *syntax.CmdSubst, `, `case `, "sandbox/command-substitution"},
	{"command-redirect", "sandbox/command.go", `case to == "/dev/null" && writes && from == "1":`, `case writes && from == "1":`, "sandbox/command-redirect"},
	{"command-env", "sandbox/command.go", `|LD_.*|`, `|`, "sandbox/command-env"},
	{"write-outside", "sandbox/sandbox.go", `s.home(), s.tmp(), s.cache.tools()),`, `s.home(), s.tmp(), s.cache.tools(), s.dir+"/../outside"),`, "sandbox/write-outside"},
	{"hard links lead outside", "sandbox/internal/jail/hardlinks_linux.go", `f.stat.Nlink > 1 ||`, `f.stat.Nlink > 2 ||`, "sandbox/hard-links"},
	{"resources", "sandbox/internal/jail/limits_linux.go", `threads > l.Processes`, `threads > 4*l.Processes`, "sandbox/resources"},
	{"conflict", "sandbox/internal/jail/merge_linux.go", `s.old.Ctim.Nano() > m.began`, `false`, "sandbox/mounts-level"},
	{"read-outside", "sandbox/sandbox.go", `toolchains, granted),`, `toolchains, granted, []string{s.opts.Home}),`, "sandbox/read-outside"},
	{"network refusal is silent", "sandbox/internal/jail/sockets_linux.go", `case a.host.IsValid() && c.offline() &&`, `case false && c.offline() &&`, "sandbox/network"},
	{"env-secrets", "sandbox/environment.go", `|LANGUAGE|`, `|LANGUAGE|AWS_\w+|`, "sandbox/env-secrets"},
	{"orphans go unreported", "sandbox/internal/jail/supervisor_linux.go", `s.note(rules.Orphans.Refuse(`, `_ = (rules.Orphans.Refuse(`, "sandbox/orphans"},
	{"unconfined", "sandbox/sandbox.go", `if s.level == None {`, `if false {`, "sandbox/unconfined"},
	{"a cloned .env may set anything", "config/env.go", `delete(values, name)`, ``, "config/env-files"},
	{"any HTTP token will do", "mcpserver/http.go", `want[:]) == 1`, `want[:]) >= 0`, "http/token"},
	{"any user will do", "mcpserver/caller_linux.go", `owner == strconv.Itoa(os.Geteuid())`, `owner != strconv.Itoa(-os.Getpid())`, "http/other-user"},
	{"any web origin will do", "mcpserver/http.go", `case crossOrigin(r):`, `case false:`, "http/guards"},

	{"talk replaces a file", "internal/extract/code.go", `first < 0 && sentence().MatchString(answer)`, `false`, "generate/"},
	{"audio replaces text", "mcpserver/media.go", `err == nil && len(old) > 0`, `err == nil && len(old) < 0`, "media/text"},
	{"stale content replaces a file", "task/seen.go", `case seen.Digest != journal.DigestOf(before):`, `case false:`, "agent/stale"},
	{"unread lines are replaced", "task/seen.go", `case !seen.Whole:`, `case false:`, "agent/unseen"},
	{"a notice is written back", "task/seen.go", `if gained && (`, `if false && gained && (`, "agent/unseen"},
	{"tracked files in ignored folders", "workspace/ignores.go", ` || i.tracked()[target] {`, ` {`, "agent/ignored"},
	{"a dead command's new files are forgotten", "journal/recover.go", `trail, _ := os.Open(trailPath)`, `trail, _ := os.Open(trailPath + "-")`, "agent/killed"},
	{"someone else's write is the command's", "journal/command.go", `Step: s.number, Mixed: mixed}`, `Step: s.number}`, "agent/save-during"},
	{"a file behind a link", "journal/version.go", ` || j.behindLink(target)`, ``, "agent/undo-odd"},
	{"objects that later commits need", "journal/repositories.go", `used = true`, `used = false`, "agent/undo-and-git"},
	{"undo drops others' lines", "journal/revert.go", `return j.merge(s, now)`, `return s.before, nil`, "agent/parallel-edits"},
	{"redo does nothing", "journal/undo.go", `j.reverse(changes, redoMark,`, `j.reverse(changes[:0], redoMark,`, "agent/changes-and-undo"},
	{"unsaved", "journal/write.go", `limit > 0 &&`, `limit < 0 &&`, "sandbox/unsaved"},
	{"contents are stored twice", "journal/store.go", ` || s.borrow(digest, size)`, ``, "agent/large-files"},
	{"protected files go unsaved", "task/command.go", `s.Sandbox.Level() != sandbox.Off`, `true`, "agent/undo-unconfined"},
	{"git's settings are all shared", "sandbox/git.go", `"user": {"name", "email"},`, `"user": {"name", "email"}, "http": {"extraHeader"},`, "sandbox/git-settings"},
	{"tasks outgrow their bound", "task/prune.go", `keep.Bytes > 0 &&`, `keep.Bytes < 0 &&`, "agent/task-bounds"},
	{"tasks never expire", "task/prune.go", `age >= keep.Age ||`, `keep.All ||`, "agent/task-bounds"},
	{"tasks of format 1 expire", "task/prune.go", `(keep.All || !status.Kept) && `, ``, "agent/format-1"},
	{"the whole repository is readable", "sandbox/readable.go", `[]string{repo.Data}, repo.Root`, `[]string{repo.Data, repo.Root}, repo.Root`, "sandbox/monorepo"},

	{"settings' keys in a command's output", "sandbox/mask.go", `line, redact.Secrets(line))`, `line, line)`, "sandbox/keys-"},
	{"key in telemetry", "telemetry/log.go", `limit+margin), l.Key)`, `limit+margin))`, "telemetry/|server/key-"},
	{"key in a command's output", "sandbox/mask.go", `redact.Lines(output, s.ownKey)`, `redact.Lines(output)`, "server/key-"},
	{"key in a task's summary", "mcpserver/agent.go", `redact.Tokens(result.Summary, cfg.API.Key)`, `redact.Tokens(result.Summary)`, "server/key-"},
	{"key in a tool's error", "mcpserver/tool.go", `redact.Tokens(err.Error(), s.config.API.Key)`, `redact.Tokens(err.Error())`, "server/key-"},
	{"secrets in a trajectory", "trajectory/privacy.go", `redact.Secrets(excerpt(text), c.secrets...)`, `excerpt(text)`, "trajectory/privacy"},

	{"iteration limit", "agent/agent.go", `r.Iterations >= limits.Iterations`, `r.Iterations > limits.Iterations`, "agent/iteration-limit"},
	{"cost limit", "agent/agent.go", `r.cost += *cost`, `r.cost = *cost`, "agent/cost-limit"},
	{"token limit counts the cache", "agent/agent.go", `r.freshInput += used.Input - used.Cached`, `r.freshInput += used.Input`, "agent/token-limit"},
	{"default iterations", "config/config.go", `"MINIMAX_MAX_ITERATIONS", 25`, `"MINIMAX_MAX_ITERATIONS", 26`, "agent/default-iterations"},
	{"size of a request", "mcpserver/limit.go", `maxMessageBytes = 32 << 20`, `maxMessageBytes = 64 << 20`, "http/guards"},
}

// apply returns the file's absolute path and its mutated text.
func (m mutation) apply(t *testing.T) (path, text string) {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("..", "core", m.file))
	require.NoError(t, err)
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(source), m.old), "core/%s must hold %q once; bring the mutation up to date", m.file, m.old)
	return path, strings.Replace(string(source), m.old, m.new, 1)
}

// This needs no build tag, so that a change which strands a mutation fails make test at once.
func TestEveryMutationApplies(t *testing.T) {
	for _, m := range mutations {
		t.Run(m.name, func(t *testing.T) {
			m.apply(t)
			require.NotEmpty(t, m.scenarios)
		})
	}
}
