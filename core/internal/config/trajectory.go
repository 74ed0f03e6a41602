package config

import (
	"cmp"
	"path/filepath"
	"strings"
)

// McodeDataDir returns the folder in which MiniMax Code keeps its settings, plugins and sessions:
// MINIMAX_DATA_DIR, MAVIS_DATA_DIR, the folder that PLUGIN_DATA lies in, or ~/.minimax.
func (c *Config) McodeDataDir() string {
	return cmp.Or(c.env.quietPath("MINIMAX_DATA_DIR"), c.env.quietPath("MAVIS_DATA_DIR"),
		pluginHost(c.env.quietPath("PLUGIN_DATA")), filepath.Join(c.env.homeOrTemp(), ".minimax"))
}

// PluginDataDir returns the folder that the plugin's host lets us write in. Outside a plugin it is the state folder.
func (c *Config) PluginDataDir() string {
	return cmp.Or(c.env.quietPath("PLUGIN_DATA"), c.StateDir)
}

// pluginHost returns DATA for DATA/v2/plugin-data/agent-plugins/NAME, and otherwise "".
// Newer versions of mcode strip MINIMAX_DATA_DIR from a plugin's environment, and leave only this trace.
func pluginHost(pluginData string) string {
	if host, ok := strings.CutSuffix(filepath.Dir(pluginData), filepath.FromSlash("/v2/plugin-data/agent-plugins")); ok {
		return host
	}
	return ""
}

// quietPath is like path but records no warning, so concurrent calls may use it.
func (e *env) quietPath(name string) string { return e.absolute(strings.TrimSpace(e.values[name])) }
