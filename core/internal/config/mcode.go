package config

import "cmp"

// McodeBinary returns MCODE_PATH, which names the mcode to run when PATH should not.
func (c *Config) McodeBinary() string { return c.env.McodeBinary() }

// McodeDataDir returns the folder in which MiniMax Code keeps its settings, plugins and sessions.
// Unlike the SDK's default, it heeds the .env files.
func (c *Config) McodeDataDir() string { return c.env.McodeDataDir() }

// PluginDataDir returns the folder that the plugin's host lets us write in. Outside a plugin it is the state folder.
func (c *Config) PluginDataDir() string { return cmp.Or(c.env.Path("PLUGIN_DATA"), c.StateDir) }
