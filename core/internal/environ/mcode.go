package environ

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// defaultDataDir is mcode's data folder, within the home folder.
const defaultDataDir = ".minimax"

// Mcode says where MiniMax Code is and how to run it.
type Mcode struct {
	Binary   string   // MCODE_PATH, if set
	Path     []string // the folders of PATH
	Installs []string // where installers put mcode, whether or not PATH knows
	DataDir  string   // absolute
	Environ  []string // for mcode's process; it leads to DataDir
}

// McodeFrom reads NAME=value pairs, or the process's own environment if they are nil, and no .env file.
// dataDir, if not empty, overrides the environment's.
func McodeFrom(pairs []string, dataDir string) Mcode {
	if pairs == nil {
		pairs = os.Environ()
	}
	e := Env{Values: parse(pairs, runtime.GOOS == "windows")}
	e.Home = cmp.Or(e.Values["HOME"], e.Values["USERPROFILE"])
	if e.Home == "" {
		e.Home, _ = os.UserHomeDir()
	}
	m := Mcode{
		Binary:   e.McodeBinary(),
		Path:     filepath.SplitList(e.Values["PATH"]),
		Installs: installFolders(e.Home),
		DataDir:  cmp.Or(e.Absolute(dataDir), e.McodeDataDir()),
		Environ:  slices.Clone(pairs),
	}
	// mcode treats a folder that it was told of differently from its default, so it is told only if need be.
	named := e.Values["MINIMAX_DATA_DIR"] != "" || e.Values["MAVIS_DATA_DIR"] != ""
	if named || m.DataDir != filepath.Join(e.Home, defaultDataDir) {
		m.Environ = append(m.Environ, "MINIMAX_DATA_DIR="+m.DataDir, "MAVIS_DATA_DIR="+m.DataDir)
	}
	return m
}

func installFolders(home string) []string {
	inHome := []string{
		".minimax-code/bin", ".local/bin", ".npm-global/bin", ".volta/bin", ".bun/bin",
		".local/share/pnpm", "AppData/Roaming/npm",
	}
	var folders []string
	for _, dir := range inHome {
		folders = append(folders, filepath.Join(home, dir))
	}
	return append(folders, "/opt/homebrew/bin", "/usr/local/bin")
}

// McodeBinary returns MCODE_PATH, which names the mcode to run when PATH should not.
func (e Env) McodeBinary() string { return e.Path("MCODE_PATH") }

// McodeDataDir returns the folder in which MiniMax Code keeps its settings, plugins and sessions:
// MINIMAX_DATA_DIR, MAVIS_DATA_DIR, the folder that PLUGIN_DATA lies in, or ~/.minimax.
func (e Env) McodeDataDir() string {
	return cmp.Or(
		e.Path("MINIMAX_DATA_DIR"),
		e.Path("MAVIS_DATA_DIR"),
		pluginHost(e.Path("PLUGIN_DATA")),
		filepath.Join(e.HomeOrTemp(), defaultDataDir),
	)
}

// pluginHost returns DATA for DATA/v2/plugin-data/agent-plugins/NAME, and otherwise "".
// Newer versions of mcode strip MINIMAX_DATA_DIR from a plugin's environment, and leave only this trace.
func pluginHost(pluginData string) string {
	suffix := filepath.FromSlash("/v2/plugin-data/agent-plugins")
	if host, ok := strings.CutSuffix(filepath.Dir(pluginData), suffix); ok {
		return host
	}
	return ""
}
