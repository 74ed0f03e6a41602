package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// The kernel refuses some things by itself, and tells only the command. These find them in its complaints.
var (
	complaint = lazyregexp.New(`(?i)permission denied|no such file|not permitted|read-only file system|nonexistent|` +
		`not found|cannot find|does not exist|can't open|resource busy|EACCES|ENOENT|EROFS`)
	pathInText   = lazyregexp.New("'[^']*/[^']*'|\"[^\"]*/[^\"]*\"|[^\\s'\"`‘’:,()]+")
	writeRefused = lazyregexp.New(`(?i)read-only file system|EROFS|resource busy|creat|touch|chang|remov|mov|writ`)
	unreachable  = lazyregexp.New(`(?i)network is unreachable|ENETUNREACH|name resolution|EAI_AGAIN|` +
		`connection refused|ECONNREFUSED`)
)

// explain returns the refusals that the caller should hear of.
func (s *Sandbox) explain(outcome jail.Outcome, spec jail.Spec, command *Command, output string) []*rules.Refusal {
	refusals := outcome.Refusals
	if outcome.ExitCode == 0 {
		refusals = slices.DeleteFunc(refusals, s.isRoutine)
	}
	// A script's exit code is only that of its last program.
	succeeded := outcome.ExitCode == 0 && len(command.calls) <= 1
	if succeeded || s.level == Off {
		return refusals
	}
	// Failures come last, and the search is slow.
	const tailBytes = 64 << 10
	tail := output[max(0, len(output)-tailBytes):]
	if !s.level.brokered() && s.opts.Lifted.Enforces(rules.Network) && unreachable().MatchString(tail) {
		refusals.Add(rules.Network.Refuse("a command has only its own loopback, with the servers that it starts"))
	}
	s.explainPaths(tail, command.lastCwd(), spec, &refusals)
	return refusals
}

// isRoutine reports whether toolchains meet such a refusal as a matter of course, so that it matters only after a
// failure. They look for optional files, try sockets, and try to write to their own caches.
func (s *Sandbox) isRoutine(r *rules.Refusal) bool {
	switch r.Rule {
	case rules.Network:
		return s.level == Landlock
	case rules.WriteOutside:
		path, _, _ := strings.Cut(r.Reason, " is outside")
		inDownloads := rules.WithinAny(s.downloads(), path)
		makesModuleCache := rules.IsWithin(path, s.goModules()) && !exists(path)
		return strings.Contains(path, "/__pycache__") || inDownloads || makesModuleCache
	}
	return r.Rule == rules.ReadOutside
}

// explainPaths adds a refusal for each path that the output complains of, and that the command was not granted.
func (s *Sandbox) explainPaths(output, cwd string, spec jail.Spec, refusals *jail.Refusals) {
	readable, writable := jail.Existing(spec.Read), jail.Existing(spec.Write)
	guard := s.opts.Lifted.Guard(s.dir)
	for line := range strings.Lines(output) {
		if !complaint().MatchString(line) {
			continue
		}
		writes := writeRefused().MatchString(line)
		for _, word := range pathInText().FindAllString(line, -1) {
			path, found := locate(s.folder(cwd), strings.Trim(word, `'"`))
			inside, inDir := rules.Within(s.dir, path)
			switch {
			case path == "" || rules.WithinAny(writable, path) || rules.WithinAny([]string{"/proc", "/dev"}, path):
			case writes && s.level.brokered(): // the broker has named it
			case inDir:
				refusals.Add(guard.CheckPath(inside, writes))
			case writes && !isProgram(path):
				refusals.Add(jail.WriteOutside(path))
			case found && !rules.WithinAny(readable, path):
				refusals.Add(jail.ReadOutside(path))
			}
		}
	}
}

// locate returns where a word leads outside the sandbox, or "" if not even its folder is there.
func locate(cwd, word string) (path string, found bool) {
	if !filepath.IsAbs(word) {
		word = cwd + string(filepath.Separator) + word
	}
	if resolved, err := filepath.EvalSymlinks(word); err == nil {
		return resolved, true
	}
	dir, name := filepath.Split(word)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return filepath.Join(resolved, name), false
	}
	return "", false
}

// isProgram tells the name with which a program begins its complaint from what that is about.
func isProgram(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o111 != 0
}
