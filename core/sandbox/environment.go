package sandbox

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/rules"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// harmless matches the variables that tell toolchains where and how to build, and hold no secret.
var harmless = lazyregexp.New(`(?i)^(PATH|PATHEXT|SYSTEMROOT|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|CC|CXX|(C|CXX|CPP|LD|RUST|GO)FLAGS|LD_LIBRARY_PATH|PKG_CONFIG_PATH|` +
	`SDKROOT|DEVELOPER_DIR|JAVA_HOME|GO(ROOT|OS|ARCH|EXPERIMENT|TOOLCHAIN|PRIVATE)|CGO_\w+|NODE_PATH|VOLTA_HOME|ASDF_(DATA_)?DIR|` +
	`VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|PYTHONPATH|RUSTUP_TOOLCHAIN)$`)

// environment returns what commands get: private folders, offline toolchains and nothing secret.
// Of two values for one name, the later counts.
func (s *Sandbox) environment() []string {
	home := filepath.Join(s.temp, "home")
	env := []string{
		"HOME=" + home, "USERPROFILE=" + home, "TMPDIR=" + s.temp, "TMP=" + s.temp, "PWD=" + s.dir, "XDG_CACHE_HOME=" + s.cache,
		"TERM=dumb", "NO_COLOR=1",
		"GOCACHE=" + filepath.Join(s.cache, "go-build"), "GOMODCACHE=" + s.goModules(), "GOTOOLCHAIN=local",
		"npm_config_cache=" + filepath.Join(s.cache, "npm"), "npm_config_update_notifier=false",
		"PYTHONDONTWRITEBYTECODE=1", "PYTHONUSERBASE=" + filepath.Join(s.opts.Home, ".local"),
		"CARGO_HOME=" + s.privateCargoHome(), "RUSTUP_HOME=" + s.toolHome("RUSTUP_HOME", ".rustup"),
		"GIT_OPTIONAL_LOCKS=0", "GIT_PAGER=cat",
	}
	if s.opts.Lifted.Enforces(rules.Network) {
		env = append(env, "GOPROXY=off", "GOSUMDB=off", "npm_config_offline=true", "CARGO_NET_OFFLINE=true")
	}
	for _, pair := range s.opts.Environ {
		if name, _, _ := strings.Cut(pair, "="); harmless().MatchString(name) || slices.Contains(s.opts.PassEnv, name) {
			env = append(env, pair)
		}
	}
	return env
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

func (s *Sandbox) toolHome(variable, inHome string) string {
	return cmp.Or(s.getenv(variable), filepath.Join(s.opts.Home, inHome))
}

// goModules finds the user's module cache as the go command would.
func (s *Sandbox) goModules() string {
	setting := func(name string) string {
		for _, dir := range []string{s.toolHome("XDG_CONFIG_HOME", ".config"), filepath.Join(s.opts.Home, "Library", "Application Support")} {
			saved, _ := os.ReadFile(filepath.Join(dir, "go", "env"))
			if _, rest, ok := strings.Cut("\n"+string(saved), "\n"+name+"="); ok && s.getenv(name) == "" {
				value, _, _ := strings.Cut(rest, "\n")
				return value
			}
		}
		return s.getenv(name)
	}
	first, _, _ := strings.Cut(setting("GOPATH"), string(os.PathListSeparator))
	return cmp.Or(setting("GOMODCACHE"), filepath.Join(cmp.Or(first, filepath.Join(s.opts.Home, "go")), "pkg", "mod"))
}

// cargoShared is what commands see of the user's cargo home, which also holds credentials.
var cargoShared = []string{"registry", "git", "config.toml"}

// privateCargoHome returns a folder where cargo can take its locks, with links to the user's downloads.
func (s *Sandbox) privateCargoHome() string {
	// Commands can write the cache, so a link planted there must not lead this process outside.
	if cache, err := os.OpenRoot(s.cache); err == nil {
		defer cache.Close()
		for _, name := range cargoShared {
			if shared := filepath.Join(s.toolHome("CARGO_HOME", ".cargo"), name); exists(shared) {
				_ = cache.Mkdir("cargo", 0o700)
				_ = cache.Symlink(shared, filepath.Join("cargo", name)) // already there after the first task
			}
		}
	}
	return filepath.Join(s.cache, "cargo")
}

var projectPrograms = []string{"node_modules/.bin", ".venv/bin", "venv/bin"}

// lookPath finds a program on the server's PATH, then among the project's own. It returns "" if there is none.
func (s *Sandbox) lookPath(name string) string {
	dirs := append(filepath.SplitList(s.getenv("PATH")), filepath.Join(s.dir, "node_modules", ".bin"))
	if filepath.IsAbs(name) {
		dirs, name = []string{filepath.Dir(name)}, filepath.Base(name)
	} else if strings.ContainsAny(name, `/\`) {
		dirs = []string{s.dir}
	} else if strings.HasPrefix(name, "py") || name == "ruff" || name == "black" {
		dirs = slices.Insert(dirs, 0, filepath.Join(s.dir, ".venv", "bin"), filepath.Join(s.dir, "venv", "bin"))
	}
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
