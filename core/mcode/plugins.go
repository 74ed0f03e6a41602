package mcode

import (
	"context"
	"slices"
)

// Plugins manages plugins through `mcode plugin`. A plugin is named as name@marketplace, or name.
type Plugins struct{ client Client }

// Plugins returns the manager of mcode's plugins.
func (c Client) Plugins() Plugins { return Plugins{c} }

// A Plugin is installed, or on offer in a marketplace.
type Plugin struct {
	ID           string   `json:"pluginId"`
	Name         string   `json:"name"`
	DisplayName  string   `json:"displayName,omitempty"`
	Description  string   `json:"description,omitempty"`
	Marketplace  string   `json:"marketplaceName"`
	Version      string   `json:"version"`
	Installed    bool     `json:"installed"`
	Enabled      bool     `json:"enabled"`
	Capabilities struct { // how many of each it brings
		Apps       int `json:"appCount"`
		MCPServers int `json:"mcpServerCount"`
		Skills     int `json:"skillCount"`
	} `json:"capabilities"`
}

// A PluginFilter chooses plugins. The zero value means all that are installed.
type PluginFilter struct {
	Available   bool   // add those on offer, which needs the network
	Marketplace string // only those of this one; empty means any
}

// A Marketplace is a source of plugins.
type Marketplace struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	Path string `json:"path,omitempty"`
}

// List returns the plugins, installed ones first.
func (p Plugins) List(ctx context.Context, filter PluginFilter) ([]Plugin, error) {
	args := arguments{"plugin", "list"}
	args.toggle("--available", filter.Available)
	args.flag("--marketplace", filter.Marketplace)
	lists, err := outputJSON[struct{ Installed, Available []Plugin }](ctx, p.client, args...)
	return append([]Plugin{}, slices.Concat(lists.Installed, lists.Available)...), err
}

// Add installs a plugin from a marketplace. A local one is instead copied into the data folder's plugins.
func (p Plugins) Add(ctx context.Context, name string) (Plugin, error) {
	return p.change(ctx, "add", name)
}

// Remove uninstalls a plugin.
func (p Plugins) Remove(ctx context.Context, name string) (Plugin, error) {
	return p.change(ctx, "remove", name)
}

// Enable turns a plugin on.
func (p Plugins) Enable(ctx context.Context, name string) (Plugin, error) {
	return p.change(ctx, "enable", name)
}

// Disable turns a plugin off.
func (p Plugins) Disable(ctx context.Context, name string) (Plugin, error) {
	return p.change(ctx, "disable", name)
}

func (p Plugins) change(ctx context.Context, verb, name string) (Plugin, error) {
	if err := checkName("plugin name", name); err != nil {
		return Plugin{}, err
	}
	return outputJSON[Plugin](ctx, p.client, "plugin", verb, name)
}

// Marketplaces lists the sources of plugins. The public build of 0.9.3 refuses this.
func (p Plugins) Marketplaces(ctx context.Context) ([]Marketplace, error) {
	return outputJSON[[]Marketplace](ctx, p.client, "plugin", "marketplace", "list")
}
