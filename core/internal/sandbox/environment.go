package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// harmless matches the variables that tell toolchains where and how to build, and hold no secret.
var harmless = lazyregexp.New(`(?i)^(PATH|PATHEXT|SYSTEMROOT|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|` +
	`TERM|COLORTERM|NO_COLOR|FORCE_COLOR|COLUMNS|LINES|CI|` +
	`CC|CXX|CMAKE_(PREFIX_PATH|GENERATOR|BUILD_TYPE)|(C|CXX|CPP|LD|RUST|GO)FLAGS|LD_LIBRARY_PATH|PKG_CONFIG_PATH|` +
	`SDKROOT|DEVELOPER_DIR|JAVA_HOME|GO(ROOT|OS|ARCH|AMD64|ARM64|EXPERIMENT|TOOLCHAIN|PRIVATE)|CGO_\w+|` +
	`NODE_PATH|VOLTA_HOME|ASDF_(DATA_)?DIR|` +
	`VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|PYTHONPATH|RUSTUP_TOOLCHAIN)$`)

// environment returns what commands get: private folders, offline toolchains and nothing secret.
// Of two values for one name, the later counts.
func (s *Sandbox) environment() []string {
	tools := s.cache.tools()
	env := []string{
		"HOME=" + s.home(), "USERPROFILE=" + s.home(), "TMPDIR=" + s.tmp(), "TMP=" + s.tmp(),
		"XDG_CACHE_HOME=" + tools,
		"GOCACHE=" + filepath.Join(tools, "go-build"), "GOMODCACHE=" + s.goModules(),
		"npm_config_cache=" + filepath.Join(tools, "npm"), "npm_config_update_notifier=false",
		"COREPACK_HOME=" + s.corepackHome(), "PNPM_HOME=" + s.privatePnpmHome(),
		"PYTHONDONTWRITEBYTECODE=1", "PYTHONUSERBASE=" + filepath.Join(s.opts.Home, ".local"),
		"CARGO_HOME=" + s.privateCargoHome(), "RUSTUP_HOME=" + s.toolHome("RUSTUP_HOME", ".rustup"),
		"GIT_OPTIONAL_LOCKS=0", "GIT_PAGER=cat", "GIT_DISCOVERY_ACROSS_FILESYSTEM=1",
	}
	env = append(env, s.javaEnvironment()...)
	// What "go env -w" has saved decides whether the user's cached results apply.
	for name, value := range s.goSettings() {
		if harmless().MatchString(name) {
			env = append(env, name+"="+value)
		}
	}
	if s.opts.Lifted.Enforces(rules.Network) {
		env = append(env,
			"GOPROXY=off", "GONOSUMDB=*",
			"npm_config_offline=true", "COREPACK_ENABLE_NETWORK=0", "CARGO_NET_OFFLINE=true",
			"UV_OFFLINE=1", "UV_NO_SYNC=1",
			"pnpm_config_verify_deps_before_run=false", // it would begin an install that cannot finish
		)
	}
	for _, pair := range s.opts.Environ {
		name, _, _ := strings.Cut(pair, "=")
		if harmless().MatchString(name) || slices.Contains(s.opts.PassEnv, name) {
			env = append(env, pair)
		}
	}
	return env
}

// environmentIn returns the variables that depend on the folder in which a command runs.
func (s *Sandbox) environmentIn(cwd string) []string {
	dirs := s.searchPath(cwd)
	if s.opts.Commands == Shell {
		dirs = slices.Insert(dirs, 0, s.ownPrograms())
	}
	env := []string{"PWD=" + s.folder(cwd), "PATH=" + strings.Join(dirs, string(os.PathListSeparator))}
	if venv := s.virtualEnv(cwd); venv != "" {
		env = append(env, "VIRTUAL_ENV="+venv)
	}
	return env
}

// searchPath is the server's PATH. The project's Python environment leads it, as if that were activated,
// and the project's Node tools follow it.
func (s *Sandbox) searchPath(cwd string) []string {
	dirs := filepath.SplitList(s.getenv("PATH"))
	if venv := s.virtualEnv(cwd); venv != "" {
		dirs = slices.Insert(dirs, 0, filepath.Join(venv, "bin"))
	}
	for dir := range s.upFrom(cwd) {
		if tools := filepath.Join(dir, "node_modules", ".bin"); exists(tools) {
			dirs = append(dirs, tools)
		}
	}
	return dirs
}

// getenv reads a variable of the server's environment.
func (s *Sandbox) getenv(name string) string {
	for _, pair := range s.opts.Environ {
		if key, value, _ := strings.Cut(pair, "="); strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// projectPrograms are the folders from which an allowed program may be named by its path.
var projectPrograms = []string{"node_modules/.bin", ".venv/bin", "venv/bin"}

// lookPath finds a program as a command in cwd would. It returns "" if there is none.
func (s *Sandbox) lookPath(name, cwd string) string {
	switch {
	case filepath.IsAbs(name):
		return findProgram([]string{filepath.Dir(name)}, filepath.Base(name))
	case strings.ContainsAny(name, `/\`):
		return findProgram([]string{s.folder(cwd)}, name)
	}
	return findProgram(s.searchPath(cwd), name)
}

func findProgram(dirs []string, name string) string {
	for _, dir := range dirs {
		if program, err := exec.LookPath(filepath.Join(dir, name)); err == nil && filepath.IsAbs(dir) {
			return program
		}
	}
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
