package sandbox

import (
	"regexp"
	"slices"
	"strings"
)

// builtIn lists how an allowed command may begin. The list keeps an agent to its job;
// it is confinement that makes these safe, since several of them run any code.
var builtIn = []string{
	"npm test|run|exec|ci|ls", "npx", "node", "tsc", "eslint", "prettier", "jest", "vitest",
	"pnpm test|run|exec", "pnpm -r|--recursive test|run|exec", "yarn test|run",
	"pytest", "python -m pytest|unittest", "python3 -m pytest|unittest", "ruff", "black",
	"go test|build|vet|fmt|list|doc|version", "go mod tidy|verify", "gofmt", "goimports",
	"cargo test|build|check|clippy|fmt", "rustfmt", "make", "cmake", "ctest",
	"git status|diff|log|show|blame|grep|ls-files|rev-parse",
	"cat", "ls", "find", "grep", "head", "tail", "wc", "echo", "diff", "pwd", "mkdir",
}

// Allowed lists how an allowed command may begin, with "|" between alternatives.
func (s *Sandbox) Allowed() []string { return slices.Concat(builtIn, s.opts.Commands) }

// allowed reports whether args begin with a built-in entry or one of the user's.
// The user's are words, such as "g++", or regular expressions that match whole words.
func allowed(args, extra []string) bool {
	if len(args) > 2 && args[0] == "git" && args[1] == "--no-pager" {
		args = slices.Concat(args[:1], args[2:])
	}
	begins := func(entry string) bool { return beginsWithWords(args, entry) }
	matches := func(entry string) bool { return beginsWithPattern(args, entry) }
	return slices.ContainsFunc(builtIn, begins) ||
		slices.ContainsFunc(extra, begins) ||
		slices.ContainsFunc(extra, matches)
}

func beginsWithWords(args []string, entry string) bool {
	words := strings.Fields(entry)
	if len(words) == 0 || len(args) < len(words) {
		return false
	}
	return slices.EqualFunc(words, args[:len(words)], func(word, arg string) bool {
		return slices.Contains(strings.Split(word, "|"), arg)
	})
}

func beginsWithPattern(args []string, entry string) bool {
	pattern, err := regexp.Compile(`^(?:` + entry + `)(?:\s|$)`)
	return err == nil && entry != "" && pattern.MatchString(strings.Join(args, " "))
}
