package mutate_test

// A mutation replaces the one occurrence of old in the product's source. It names no
// file and ignores spacing, so it still applies after the code is moved or wrapped.
type mutation struct {
	name, old, new string
	catchers       string // a regular expression for the names of the scenarios or tests that must catch it
}

// coreMutations must be caught by the scenarios.
//
// A broken sandbox really runs its scenario's commands. So each of its mutations names one
// scenario, whose targets are its own scratch files, and none loosens the network namespace
// or the limits on signals: for those rules, only the refusal or the opt-in is broken.
var coreMutations = []mutation{
	{"price of input", `"MiniMax-M2.5", "input": 0.30`, `"MiniMax-M2.5", "input": 0.31`, "costs/price-"},
	{"price of cache reads", `"cacheRead": 0.015`, `"cacheRead": 0.016`, "costs/price-"},
	{"long-context threshold", `"aboveTokens": 512000`, `"aboveTokens": 512001`, "costs/long-context"},
	{"cached tokens billed twice", "times(used.Input-read-written)", "times(used.Input-written)", "costs/cache"},
	{"unknown price is zero", "\t\treturn nil\n\t}\n\tread :=", "\t\treturn new(USD)\n\t}\n\tread :=", "costs/unknown-price"},

	{"Paperclip: files without access", `case h.cfg.Access == config.NoAccess:`, `case false:`, "paperclip/access"},
	{"Paperclip: writes on another's issue", `&& (h.checkedOut || h.reviewing)`, ``, "paperclip/access"},
	{"Paperclip: writes in planning mode", `&& !onlyWords`, `&& (true || onlyWords)`, "paperclip/planning"},
	{"Paperclip: changes go unreported", `digest == h.bench.link.Reported`, `true`, "paperclip/fix"},
	{"Paperclip: a binary file with a key is sent", `!utf8.Valid(data) && !bytes.Equal(masked, data)`,
		`false && utf8.Valid(data)`, "paperclip/workspace-guards"},
	{"Paperclip: an unread document is replaced", `case !seen(latest):`, `case false:`, "paperclip/attachments"},
	{"Paperclip: code stays in the comment", `case part.code == "":`, `case true:`, "paperclip/backslashes"},
	{"Paperclip: answers go untold", `quote(answerTo(question, answers[i]))`, `""`,
		"paperclip/questions"},
	{"Paperclip: a reviewer checks out", `|| h.reviewing || h.isConversation()`, ``, "paperclip/review"},
	{"Paperclip: a handover is a cancellation", `h.gaveAway = true`, ``, "paperclip/handover"},
	{"Paperclip: an own edit is someone else's", `h.issue.Title = updated.Title`, ``, "paperclip/reassign"},
	{"Paperclip: ids in place of names", `jsonenc.Text(colleague.Name)`, `jsonenc.Text(colleague.ID)`,
		"paperclip/wake-data"},
	{"Paperclip: apps are dropped", `append(tools, h.apps.Tools...)`, `tools`, "paperclip/apps"},
	{"Paperclip: an interrupted run's cost is lost", `h.centsDue(*spend.Cost + left)`, `h.centsDue(*spend.Cost)`,
		"paperclip/restart"},
	{"Paperclip: an orphan works on", `os.Getppid() == parent`, `parent > 0`, "paperclip/orphan"},

	{"path-outside", ` || !strings.HasPrefix(rest, separator)`, ` || rest == ""`, "sandbox/path-outside"},
	{"git-write", `{".git", GitWrite},`, ``, "sandbox/git-write"},
	{"git-write in upper case", `strings.ToLower(name), ". ~")`, `name, ". ~")`, "sandbox/git-write"},
	{"settings-write", `{".mcp.json", SettingsWrite},`, ``, "sandbox/settings-write"},
	{"settings-write through a link", `g.links[target] = entry.Name()`, `_ = target`, "sandbox/settings-write"},
	{"secret-read", `{".env.*", SecretRead}, `, ``, "sandbox/secret-read"},
	{"secrets by their endings", `{"*.tfvars", SecretRead}, `, ``, "sandbox/secret-kinds"},
	{"a changed .env counts as committed", `tracked && (stores(content) ||`, `tracked && (true ||`, "sandbox/committed"},
	{"secrets in git's history", `inDiffOf = s.secretInHeader(line)`, ``, "sandbox/committed"},
	{"secret files are text to git", `"GIT_CONFIG_COUNT=1"`, `"GIT_CONFIG_COUNT=0"`, "sandbox/committed"},
	{"a copied credential is shown", `values = append(values, credentialsIn(cmp.Or(asText(readStart(path)), folderText(path)))...)
	}
	return longestFirst`, `_ = path
	}
	return longestFirst`, "sandbox/copied-credentials"},
	{"folders are remembered across rules", `Question: strings.Join(s.lifted, ",")`, `Question: ""`, "sandbox/remembered"},
	{"a changed folder is not read again", ` || f.Stamp != stampOf(at.Path)`, ``, "sandbox/remembered"},
	{"a line of a key", `if redact.MayHoldKeyLine(output) {`, `if false {`, "sandbox/secret-kinds"},
	{"private-url", `|| IsPublic(address.Addr())`, `|| IsPublic(address.Addr()) || address.Addr().IsLoopback()`, "web/image-url"},
	{"command-list", `"git status|diff|`, `"git stash|status|diff|`, "sandbox/command-list"},
	{"command-chain", `len(file.Stmts) > 1 || `, ``, "sandbox/command-chain"},
	{"command-substitution", `case *syntax.CmdSubst, `, `case `, "sandbox/command-substitution"},
	{"command-redirect", `case to == "/dev/null" && writes && from == "1":`, `case writes && from == "1":`, "sandbox/command-redirect"},
	{"command-env", `|LD_.*|`, `|`, "sandbox/command-env"},
	{"write-outside", `s.home(), s.tmp(), s.cache.tools()),`, `s.home(), s.tmp(), s.cache.tools(), s.dir+"/../outside"),`, "sandbox/write-outside"},
	{"hard links lead outside", `f.stat.Nlink > 1 ||`, `f.stat.Nlink > 2 ||`, "sandbox/hard-links"},
	{"resources", `threads > l.Processes`, `threads > 4*l.Processes`, "sandbox/resources"},
	{"a write to a stand-in is dropped in silence", `outcome.Overwritten = written`, `_ = written`, "sandbox/mounts-level"},
	{"conflict", `s.old.Ctim.Nano() > m.began`, `false`, "sandbox/mounts-level"},
	{"read-outside", `toolchains, granted),`, `toolchains, granted, []string{s.opts.Home}),`, "sandbox/read-outside"},
	{"network refusal is silent", `case a.host.IsValid() && c.offline() &&`, `case false && c.offline() &&`, "sandbox/network"},
	{"env-secrets", `|LANGUAGE|`, `|LANGUAGE|AWS_\w+|`, "sandbox/env-secrets"},
	{"orphans go unreported", `s.note(rules.Orphans.Refuse(`, `_ = (rules.Orphans.Refuse(`, "sandbox/orphans"},
	{"unconfined", `if s.level == None {`, `if false {`, "sandbox/unconfined"},
	{"a cloned .env may set anything", `delete(values, name)`, ``, "config/env-files"},
	{"any HTTP token will do", `want[:]) == 1`, `want[:]) >= 0`, "http/token"},
	{"any user will do", `owner == strconv.Itoa(os.Geteuid())`, `owner != strconv.Itoa(-os.Getpid())`, "http/other-user"},
	{"any web origin will do", `case crossOrigin(r):`, `case false:`, "http/guards"},

	{"a compaction is free", `byModel := m.Role == RoleAssistant || m.Role == RoleCompaction`, `byModel := m.Role == RoleAssistant`, "trajectory/lifetime"},
	{"a second system prompt is dropped in silence", `in.SystemPrompt != "" && in.SystemPrompt != thread.System`, `false`, "chat/restart"},
	{"talk replaces a file", `bare && talks`, `false`, "generate/"},
	{"a comment replaces code", `if elides && `, `if false && elides && `, "generate/replaced"},
	{"a hunk quotes a key", `slices.Concat(d.keyLines, secrets)`, `slices.Concat(secrets)`, "sandbox/secrets-in-diffs"},
	{"the repository's .env is not masked", `paths := SecretFilesAbove(s.dir)`, `var paths []string`, "sandbox/secrets-above"},
	{"a killed request is free", `if r.status.Asking {`, `if false {`, "agent/killed-in-request"},
	{"audio replaces text", `err == nil && old.Size() > 0`, `err == nil && old.Size() < 0`, "media/files-kept"},
	{"stale content replaces a file", `case seen.Digest != journal.DigestOf(before):`, `case false:`, "agent/stale"},
	{"unread lines are replaced", `case !seen.Whole:`, `case false:`, "agent/unseen"},
	{"a notice is written back", `if isNew || mayHideSecret {`, `if false && (isNew || mayHideSecret) {`, "agent/unseen"},
	{"tracked files in ignored folders", ` || i.tracked()[target] {`, ` {`, "agent/ignored"},
	{"a dead command's new files are forgotten", `trail, _ := os.Open(trailPath)`, `trail, _ := os.Open(trailPath + "-")`, "agent/killed"},
	{"someone else's write is the command's", `Step: s.number, Mixed: mixed}`, `Step: s.number}`, "agent/save-during"},
	{"a file behind a link", ` || j.behindLink(target)`, ``, "agent/undo-odd"},
	{"objects that later commits need", `&& !now.sameContent(left[target]) {`, `&& false {`, "agent/undo-and-git"},
	{"undo drops others' lines", `return j.merge(s, now)`, `return s.before, nil`, "agent/parallel-edits"},
	{"redo does nothing", `j.reverse(changes, redoMark,`, `j.reverse(changes[:0], redoMark,`, "agent/changes-and-undo"},
	{"unsaved", `j.opts.SaveLimit == 0 ||`, `j.opts.SaveLimit != 0 ||`, "sandbox/unsaved"},
	{"contents are stored twice", ` || s.borrow(digest, size)`, ``, "agent/large-files"},
	{"protected files go unsaved", `w.Sandbox.Level() != sandbox.Off`, `true`, "agent/undo-unconfined"},
	{"git's settings are all shared", `"user": {"name", "email"},`, `"user": {"name", "email"}, "http": {"extraHeader"},`, "sandbox/git-settings"},
	{"tasks outgrow their bound", `keep.Bytes > 0 &&`, `keep.Bytes < 0 &&`, "agent/task-bounds"},
	{"tasks never expire", `age >= keep.Age ||`, `keep.All ||`, "agent/task-bounds"},
	{"tasks of format 1 expire", `exempt := status.Kept && !keep.All`, `exempt := false`, "agent/format-1"},
	{"the whole repository is readable", `[]string{repo.Data}, repo.Root`, `[]string{repo.Data, repo.Root}, repo.Root`, "sandbox/monorepo"},

	{"a shell runs unconfined", `case Level(s.opts.Mode) == Off:`, `case false:`, "sandbox/shell-unconfined"},
	{"a pipe hides a failed check", `command.script = printed(file)`, ``, "sandbox/shell-files"},
	{"a script's git shows secrets", `for _, call := range command.calls {
		if err := s.refuseSecrets`, `for _, call := range command.calls[:min(1, len(command.calls))] {
		if err := s.refuseSecrets`, "sandbox/shell-secrets"},
	{"git stages in the user's index", `if bash == "" || git == ""`, `if found || git == ""`, "habits/pnpm-shell"},
	{"a folder takes its secrets along", `return w.guard.CheckPath(entry, true)`, `return nil`, "agent/delete-and-move"},
	{"talk is a success", `(s.failedTrial || standsBy)`, `(standsBy || true)`, "agent/nudge"},
	{"a check that cannot start is paid for", `cause := s.obstacle(result); cause != ""`, `cause := s.obstacle(result); false`, "agent/verify-cannot"},
	{"a background task ends with its call", `		unlinkRequest()
		answers`, `		answers`, "agent/background"},
	{"background tasks die with the server", `	s.lifetime.end()`, ``, "agent/background-ends"},
	{"the history is left to overflow", `	r.makeRoom()`, ``, "agent/history-shortened"},
	{"instructions are read from outside the repository", `inRepository && dir != repo.Root {`, `inRepository && repo.Root != "" && dir != "/" {`, "agent/briefing"},
	{"a failed video is billed", `case job.Failed():
		charge.Cost = new(pricing.USD)`, `case job.Failed():
		_ = new(pricing.USD)`, "media/video-saved"},

	{"settings' keys in a command's output", `line, redact.Secrets(line))`, `line, line)`, "sandbox/keys-"},
	{"key in telemetry", `limit+margin), l.Key)`, `limit+margin))`, "telemetry/|server/key-"},
	{"key in a command's output", `redact.Lines(output, s.ownKey)`, `redact.Lines(output)`, "server/key-"},
	{"key in a task's summary", `redact.Tokens(result.Summary, cfg.API.Key)`, `redact.Tokens(result.Summary)`, "server/key-"},
	{"key in a tool's error", `redact.Tokens(err.Error(), s.config.API.Key)`, `redact.Tokens(err.Error())`, "server/key-"},
	{"secrets in a trajectory", `redact.Secrets(excerpt(text), c.secrets...)`, `excerpt(text)`, "trajectory/privacy"},

	{"iteration limit", `r.Iterations >= limits.Iterations`, `r.Iterations > limits.Iterations`, "agent/iteration-limit"},
	{"cost limit", `r.cost += *cost`, `r.cost = *cost`, "agent/cost-limit"},
	{"token limit counts the cache", `r.freshInput += used.Input - used.Cached`, `r.freshInput += used.Input`, "agent/token-limit"},
	{"default iterations", `"MINIMAX_MAX_ITERATIONS", 25`, `"MINIMAX_MAX_ITERATIONS", 26`, "agent/default-iterations"},
	{"size of a request", `maxMessageBytes = 32 << 20`, `maxMessageBytes = 64 << 20`, "http/guards"},
}
