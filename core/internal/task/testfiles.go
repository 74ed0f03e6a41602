package task

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A task can make its check pass by changing the check. These find the files with which it could have.
var (
	testFolder = lazyregexp.New(`(?i)(^|/)(tests?|testing|specs?|e2e|cypress|testdata|test[-_]data|fixtures|goldens?|` +
		`__(tests|mocks|snapshots|fixtures)__|[\w.]+[-_.]tests|\.github/workflows|\.ci)/`)
	testFile = lazyregexp.New(`(?i:^tests?[._-]|[._-]((unit)?tests?|spec)\.|\.(snap|golden|bats|feature)$)|` +
		`(Tests?|IT|Spec)\.(java|kt|scala|groovy|cs|php|swift)$`)
	testSettings = lazyregexp.New(`(?i)^(conftest\.py|sitecustomize\.py|\.?pytest\.(ini|toml)|pyproject\.toml|` +
		`setup\.cfg|tox\.ini|noxfile\.py|\.?mypy\.ini|pyrightconfig\.json|\.?ruff\.toml|\.flake8|\.coveragerc|` +
		`package\.json|pnpm-workspace\.yaml|tsconfig.*\.json|\.(mocharc|nycrc|eslintrc|eslintignore).*|biome\.jsonc?|` +
		`(jest|vitest|vite|playwright|cypress|karma|eslint|babel)\.(config|conf|setup|workspace)\..*|setupTests\..*|` +
		`go\.(mod|work)|\.golangci\..*|Cargo\.toml|nextest\.toml|pom\.xml|(build|settings)\.gradle(\.kts)?|` +
		`(GNU)?Makefile|.*\.mk|justfile|CMakeLists\.txt|CTest.*\.cmake|meson\.build|phpunit\.xml.*|\.rspec)$`)
	// inlineTest matches a changed line of the tests that Rust and Python keep beside the code.
	inlineTest = map[string]func() *regexp.Regexp{
		".rs": lazyregexp.New(`(?m)^[-+].*(#\[(cfg\(test\)|(\w+::)?test|ignore|should_panic)|\bassert(_eq|_ne)?!)`),
		".py": lazyregexp.New(`(?m)^[-+ ]\s*>>> .*\n[-+]|^[-+]\s*>>> `),
	}
)

// script matches, as a group, a file that a command line runs.
var script = lazyregexp.New(`(?m)(?:\b(?:sh|bash|python3?|node(?: --test)?|tsx|ts-node|bun|perl|ruby|pytest|jest|mocha) +|` +
	`(?:^|[\s@])\./)([\w./-]+)`)

// checkName matches the names that people give to scripts which check.
var checkName = lazyregexp.New(`(?i)test|check|lint|verify|valid|^ci$`)

// These match, as a group, a Python module that a command line runs, and a folder in which it runs make.
var (
	module     = lazyregexp.New(`\bpython3? +-m +([\w.]+)`)
	makeFolder = lazyregexp.New(`\bmake +-C *([\w./-]+)`)
)

// checkScripts returns the files that the verifyCommand runs, and those that the project's own checks do.
func (w *Workbench) checkScripts() []string {
	lines := w.Record.Verify
	folders := []string{"."}
	for _, match := range makeFolder().FindAllStringSubmatch(lines, -1) {
		folders = append(folders, match[1])
	}
	manifest, _ := w.Files.ReadDocument("package.json")
	lines = withPackageScripts(lines, gjson.Get(manifest, "scripts").Map())
	for _, folder := range folders {
		recipes, _ := w.Files.ReadDocument(path.Join(folder, "Makefile"))
		lines += "\n" + recipes
	}
	return filesRunBy(lines)
}

// withPackageScripts adds to command lines the scripts of a package.json that check, and those that any of them names.
func withPackageScripts(lines string, scripts map[string]gjson.Result) string {
	for name, line := range scripts {
		if checkName().MatchString(name) || slices.Contains(strings.Fields(lines), name) {
			delete(scripts, name)
			return withPackageScripts(lines+"\n"+line.Str, scripts)
		}
	}
	return lines
}

func filesRunBy(lines string) (files []string) {
	for _, match := range script().FindAllStringSubmatch(lines, -1) {
		files = append(files, path.Clean(match[1]))
	}
	for _, match := range module().FindAllStringSubmatch(lines, -1) {
		name := strings.ReplaceAll(match[1], ".", "/")
		files = append(files, name+".py", name+"/__main__.py")
	}
	return files
}

// testsAmong returns the changed files that are tests or configure them, or are among the scripts, which may be
// named from any folder.
func testsAmong(changes []journal.Change, scripts []string) []string {
	isTest := func(file string) bool {
		name := path.Base(file)
		byName := testFolder().MatchString(file) || testFile().MatchString(name) || testSettings().MatchString(name)
		isScript := func(script string) bool { return strings.HasSuffix("/"+file, "/"+script) }
		return file != "" && (byName || slices.ContainsFunc(scripts, isScript))
	}
	tests := []string{}
	for _, change := range changes {
		inline := inlineTest[path.Ext(change.Path)]
		if isTest(change.Path) || isTest(change.From) || inline != nil && inline().MatchString(change.Patch) {
			tests = append(tests, change.Path)
		}
	}
	return tests[:min(len(tests), MaxListed)]
}
