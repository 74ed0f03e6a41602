package config

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Mcode says where MiniMax Code is and how to run it.
type Mcode struct {
	Binary   string   // MCODE_PATH, if set
	Path     []string // the folders of PATH
	Installs []string // where installers put mcode, whether or not PATH knows
	DataDir  string
	Environ  []string // for mcode's process; it leads to DataDir
}

// McodeFrom reads an environment, or the process's own if that is nil, and no .env file.
// dataDir, if not empty, overrides the environment's.
func McodeFrom(environ []string, dataDir string) Mcode {
	if environ == nil {
		environ = os.Environ()
	}
	e := &env{values: map[string]string{}}
	for _, pair := range environ {
		name, value, _ := strings.Cut(pair, "=")
		if runtime.GOOS == "windows" {
			name = strings.ToUpper(name)
		}
		e.values[name] = value
	}
	if e.home = cmp.Or(e.values["HOME"], e.values["USERPROFILE"]); e.home == "" {
		e.home, _ = os.UserHomeDir()
	}
	m := Mcode{
		Binary:  e.quietPath("MCODE_PATH"),
		Path:    filepath.SplitList(e.values["PATH"]),
		DataDir: cmp.Or(e.absolute(dataDir), (&Config{env: e}).McodeDataDir()),
		Environ: slices.Clone(environ),
	}
	for _, dir := range []string{".minimax-code/bin", ".local/bin", ".npm-global/bin", ".volta/bin", ".bun/bin", ".local/share/pnpm", "AppData/Roaming/npm"} {
		m.Installs = append(m.Installs, filepath.Join(e.home, dir))
	}
	m.Installs = append(m.Installs, "/opt/homebrew/bin", "/usr/local/bin")
	// mcode treats a folder that it was told of differently from its default.
	if m.DataDir != filepath.Join(e.home, ".minimax") || e.values["MINIMAX_DATA_DIR"]+e.values["MAVIS_DATA_DIR"] != "" {
		m.Environ = append(m.Environ, "MINIMAX_DATA_DIR="+m.DataDir, "MAVIS_DATA_DIR="+m.DataDir)
	}
	return m
}

// McodeBinary returns MCODE_PATH, which names the mcode to run when PATH should not.
func (c *Config) McodeBinary() string { return c.env.quietPath("MCODE_PATH") }
