package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Commands have a private home, so toolchains must be told where in the user's they keep what they have fetched.

// downloads lists those folders. None holds a credential.
func (s *Sandbox) downloads() []string {
	folders := []string{
		s.goModules(),
		s.toolHome("RUSTUP_HOME", ".rustup"),
		filepath.Join(s.opts.Home, ".local", "lib"),
		s.corepackHome(),
	}
	for _, name := range cargoShared {
		folders = append(folders, filepath.Join(s.cargoHome(), name))
	}
	for _, name := range pnpmShared {
		folders = append(folders, filepath.Join(s.pnpmHome(), name))
	}
	return append(folders, s.javaDownloads()...)
}

// toolHome returns the folder that a variable names, or else its default in the user's home.
func (s *Sandbox) toolHome(variable, inHome string) string {
	return cmp.Or(s.getenv(variable), filepath.Join(s.opts.Home, inHome))
}

// appFolder returns a folder that macOS keeps in the user's Library, and other systems where an XDG variable says.
func (s *Sandbox) appFolder(variable, inHome, inLibrary string) string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(s.opts.Home, "Library", inLibrary)
	}
	return s.toolHome(variable, inHome)
}

// readGoSettings returns what "go env -w" has saved.
func (s *Sandbox) readGoSettings() map[string]string {
	configHome := s.appFolder("XDG_CONFIG_HOME", ".config", "Application Support")
	saved, _ := os.ReadFile(filepath.Join(configHome, "go", "env"))
	settings := map[string]string{}
	for line := range strings.Lines(string(saved)) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			settings[name] = value
		}
	}
	return settings
}

func (s *Sandbox) goSetting(name string) string { return cmp.Or(s.getenv(name), s.goSettings()[name]) }

func (s *Sandbox) goModules() string {
	first, _, _ := strings.Cut(s.goSetting("GOPATH"), string(os.PathListSeparator))
	goPath := cmp.Or(first, filepath.Join(s.opts.Home, "go"))
	return cmp.Or(s.goSetting("GOMODCACHE"), filepath.Join(goPath, "pkg", "mod"))
}

func (s *Sandbox) goBuildCache() string {
	return cmp.Or(s.goSetting("GOCACHE"), filepath.Join(s.appFolder("XDG_CACHE_HOME", ".cache", "Caches"), "go-build"))
}

// corepackHome holds the versions of pnpm and yarn that projects pin.
func (s *Sandbox) corepackHome() string {
	cacheHome := s.toolHome("XDG_CACHE_HOME", ".cache")
	return cmp.Or(s.getenv("COREPACK_HOME"), filepath.Join(cacheHome, "node", "corepack"))
}

// What commands see of the homes of cargo and pnpm. Cargo's also holds credentials.
var (
	cargoShared = []string{"registry", "git", "config.toml"}
	pnpmShared  = []string{".tools", "package-manager-store", "store/v11/links"}
)

func (s *Sandbox) cargoHome() string { return s.toolHome("CARGO_HOME", ".cargo") }

func (s *Sandbox) pnpmHome() string {
	return cmp.Or(s.getenv("PNPM_HOME"), filepath.Join(s.appFolder("XDG_DATA_HOME", ".local/share", ""), "pnpm"))
}

func (s *Sandbox) privateCargoHome() string { return s.mirror("cargo", s.cargoHome(), cargoShared) }
func (s *Sandbox) privatePnpmHome() string  { return s.mirror("pnpm", s.pnpmHome(), pnpmShared) }

// mirror returns a folder where a tool can take its locks, with links to the named parts of the user's.
func (s *Sandbox) mirror(name, users string, parts []string) string {
	// Commands can write the cache, so a link planted there must not lead this process outside.
	if tools, err := os.OpenRoot(s.cache.tools()); err == nil {
		defer tools.Close()
		for _, part := range parts {
			if shared := filepath.Join(users, part); exists(shared) {
				_ = tools.MkdirAll(filepath.Dir(filepath.Join(name, part)), 0o700)
				_ = tools.Symlink(shared, filepath.Join(name, part)) // already there after the first task
			}
		}
	}
	return filepath.Join(s.cache.tools(), name)
}
