package sandbox

import (
	"bytes"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// builtIn lists how an allowed command may begin. The list keeps an agent to its job;
// it is confinement that makes these safe, since several of them run any code.
var builtIn = []string{
	"python|python3|pytest|mypy|pyright|ruff|black|isort|flake8|pylint|coverage|tox",
	"uv|poetry run", "pip list|show|freeze",
	"node|npx|tsc|tsx|eslint|prettier|biome|jest|vitest|mocha", "pnpm|yarn|bun|deno",
	"npm test|t|run|run-script|exec|ci|ls",
	"go test|build|run|generate|vet|fmt|fix|list|doc|tool|env|version|mod|work",
	"gofmt|goimports|golangci-lint|staticcheck",
	"cargo test|nextest|build|run|check|clippy|fmt|doc|tree|metadata", "rustc|rustfmt",
	"java|javac|mvn|gradle|./mvnw|./gradlew",
	"make|cmake|ctest|ninja|meson|cc|c++|gcc|g++|clang|clang++|clang-format",
	"git status|diff|log|show|blame|grep|ls-files|ls-tree|rev-parse",
	"cat|ls|find|grep|rg|sed|awk|head|tail|wc|sort|diff|jq|stat|which|echo|pwd|mkdir|touch|cp|chmod",
}

// leadingOptions may stand between a program and its subcommand. A final = marks one that takes a value.
var leadingOptions = map[string][]string{
	"git":    {"--no-pager", "-P", "-C="},
	"go":     {"-C="},
	"cargo":  {"--offline", "--locked", "--frozen", "-q", "--quiet"},
	"npm":    {"--prefix=", "-C=", "-w=", "--workspace=", "--workspaces", "-ws", "-s", "--silent"},
	"pnpm":   {"-C=", "--dir=", "-F=", "--filter=", "-r", "--recursive", "-w", "--workspace-root", "-s", "--silent"},
	"yarn":   {"--cwd=", "-s", "--silent"},
	"uv":     {"--directory=", "--project=", "--offline", "-q", "--quiet"},
	"poetry": {"-C=", "--directory="},
}

// listedCommands says how an allowed command may begin, with "|" between alternatives.
func (s *Sandbox) listedCommands() string {
	return strings.Join(slices.Concat(builtIn, s.opts.Allowed), "; ")
}

// listed reports whether the command list admits args, which run in cwd.
// The user's entries are words, such as "g++", or regular expressions that match whole words.
func (s *Sandbox) listed(args []string, cwd string) bool {
	for _, args := range [][]string{args, s.essentials(args, cwd)} {
		begins := func(entry string) bool { return beginsWithWords(args, entry) }
		matches := func(entry string) bool { return beginsWithPattern(args, entry) }
		if slices.ContainsFunc(s.opts.Allowed, begins) || slices.ContainsFunc(s.opts.Allowed, matches) {
			return true
		}
	}
	essentials := s.essentials(args, cwd)
	begins := func(entry string) bool { return beginsWithWords(essentials, entry) }
	asksVersion := len(essentials) == 2 && essentials[1] == "--version" && isBuiltInProgram(essentials[0])
	builtHere := s.isBuiltHere(args[0], cwd)
	return (slices.ContainsFunc(builtIn, begins) || asksVersion || builtHere) && !installs(essentials)
}

func isBuiltInProgram(name string) bool {
	return slices.ContainsFunc(builtIn, func(entry string) bool {
		return beginsWithWords([]string{name}, strings.Fields(entry)[0])
	})
}

// essentials returns args without the program's folder and version, and without the options before its subcommand.
// The folder stays unless the program is one of the project's installed tools, or the one on PATH.
func (s *Sandbox) essentials(args []string, cwd string) []string {
	program, rest := args[0], args[1:]
	dir, name := path.Split(program)
	installed := func(folder string) bool { return strings.HasSuffix("/"+path.Clean(dir), "/"+folder) }
	if dir != "" && (slices.ContainsFunc(projectPrograms, installed) || s.lookPath(name, cwd) == program) {
		program = name
	}
	if minor, ok := strings.CutPrefix(program, "python3."); ok && strings.Trim(minor, "0123456789") == "" {
		program = "python3"
	}
	for options := leadingOptions[program]; len(rest) > 0; {
		option, _, hasValue := strings.Cut(rest[0], "=")
		takesValue := slices.Contains(options, option+"=")
		switch {
		case takesValue && !hasValue:
			rest = rest[min(2, len(rest)):]
		case takesValue || slices.Contains(options, rest[0]):
			rest = rest[1:]
		default:
			return append([]string{program}, rest...)
		}
	}
	return []string{program}
}

// isBuiltHere reports whether name is the path of a compiled program in the working directory, as a C project's
// tests are.
func (s *Sandbox) isBuiltHere(name, cwd string) bool {
	if !strings.Contains(name, "/") {
		return false
	}
	program, err := filepath.EvalSymlinks(s.lookPath(name, cwd))
	if err != nil || !s.inDir(program) {
		return false
	}
	start := readStart(program)
	const elf, machO = "\x7fELF", "\xcf\xfa\xed\xfe"
	return bytes.HasPrefix(start, []byte(elf)) || bytes.HasPrefix(start, []byte(machO))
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
