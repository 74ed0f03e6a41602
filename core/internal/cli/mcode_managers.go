package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
)

func (m *mcodeApp) plugins() *cobra.Command {
	table := mcodeTable("PLUGIN\tVERSION\tINSTALLED\tENABLED\tDESCRIPTION", func(p mcode.Plugin) []any {
		return []any{p.ID, p.Version, p.Installed, p.Enabled, p.Description}
	})
	var filter mcode.PluginFilter
	list := mcodeLeaf(m, "list", "List installed plugins", "plugins list --available",
		func(ctx context.Context, _ []string) ([]mcode.Plugin, error) {
			return m.client.Plugins().List(ctx, filter)
		}, table)
	list.Flags().BoolVar(&filter.Available, "available", false, "add those on offer")
	list.Flags().StringVar(&filter.Marketplace, "marketplace", "", "only those of this `marketplace`")
	type action func(mcode.Plugins, context.Context, string) (mcode.Plugin, error)
	change := func(verb, short string, do action) *cobra.Command {
		return mcodeLeaf(m, verb+" PLUGIN[@MARKETPLACE]", short, "plugins "+verb+" notes@official",
			func(ctx context.Context, args []string) (mcode.Plugin, error) {
				return do(m.client.Plugins(), ctx, args[0])
			},
			func(p mcode.Plugin) { table([]mcode.Plugin{p}) })
	}
	return mcodeGroup("plugins", "Manage mcode's plugins", list,
		change("add", "Install a plugin", mcode.Plugins.Add),
		change("remove", "Uninstall a plugin", mcode.Plugins.Remove),
		change("enable", "Turn a plugin on", mcode.Plugins.Enable),
		change("disable", "Turn a plugin off", mcode.Plugins.Disable),
		mcodeLeaf(m, "marketplace", "List the sources of plugins", "plugins marketplace",
			func(ctx context.Context, _ []string) ([]mcode.Marketplace, error) {
				return m.client.Plugins().Marketplaces(ctx)
			},
			mcodeTable("NAME\tKIND\tPATH", func(s mcode.Marketplace) []any { return []any{s.Name, s.Kind, s.Path} })))
}

func (m *mcodeApp) providers() *cobra.Command {
	var model string
	test := mcodeLeaf(m, "test ID", "Send a provider a request; fails if that does",
		"providers test custom_provider:local",
		func(ctx context.Context, args []string) (mcode.ProviderTest, error) {
			return m.client.Providers().Test(ctx, args[0], model)
		},
		func(t mcode.ProviderTest) { mcodeFields("State", t.Status.State) })
	test.Flags().StringVar(&model, "model", "", "test this `model`")
	return mcodeGroup("providers", "List and test mcode's model providers",
		mcodeLeaf(m, "list", "List providers", "providers list",
			func(ctx context.Context, _ []string) (mcode.ProviderList, error) {
				return m.client.Providers().List(ctx)
			},
			func(list mcode.ProviderList) {
				active, _ := list.Active()
				mcodeTable("PROVIDER\tACTIVE\tKEY\tMODELS\tURL", func(p mcode.Provider) []any {
					return []any{p.ID, p.ID == active.ID, p.HasAPIKey, len(p.Models), p.BaseURL}
				})(list.Providers)
			}), test)
}

func (m *mcodeApp) agents() *cobra.Command {
	show := func(a store.Agent) {
		mcodeFields(
			"Name", a.Name,
			"Role", a.Role,
			"Source", a.Source,
			"Default", a.Default,
			"Main session", a.MainSessionID,
			"Created", a.CreatedAt,
		)
	}
	return mcodeGroup("agents", "Read mcode's agents",
		mcodeLeaf(m, "list", "List agents", "agents list",
			mcodeStored(m, func(ctx context.Context, db *store.Store, _ []string) ([]store.Agent, error) {
				return db.Agents().List(ctx)
			}),
			mcodeTable("NAME\tROLE\tSOURCE\tDEFAULT", func(a store.Agent) []any {
				return []any{a.Name, a.Role, a.Source, a.Default}
			})),
		mcodeLeaf(m, "get NAME", "Show an agent", "agents get explore",
			mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) (store.Agent, error) {
				return db.Agents().Get(ctx, args[0])
			}), show),
		mcodeLeaf(m, "default", "Show the default agent", "agents default",
			mcodeStored(m, func(ctx context.Context, db *store.Store, _ []string) (store.Agent, error) {
				return db.Agents().Default(ctx)
			}), show))
}

func (m *mcodeApp) cron() *cobra.Command {
	schedule := func(t store.CronTask) string {
		return cmp.Or(t.Expression, "once at "+mcodeCell(t.RunAt)) + " " + t.Timezone
	}
	var limit uint32
	runs := mcodeLeaf(m, "runs ID", "List a task's runs, the newest first", "cron runs cron_7f --limit 10",
		mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) ([]store.CronRun, error) {
			id, err := db.Cron().Resolve(ctx, args[0])
			if err != nil {
				return nil, err
			}
			return db.Cron().Runs(ctx, id, int(limit))
		}), mcodeTable("RUN\tWHEN\tTRIGGER\tSTATUS\tSESSION\tERROR", func(r store.CronRun) []any {
			return []any{r.ID, r.CreatedAt, r.Trigger, r.Status, r.SessionID, r.Error}
		}))
	runs.Flags().Uint32Var(&limit, "limit", 0, "at most `N` (default all)")
	return mcodeGroup("cron", "Read mcode's scheduled tasks",
		mcodeLeaf(m, "list", "List tasks", "cron list",
			mcodeStored(m, func(ctx context.Context, db *store.Store, _ []string) ([]store.CronTask, error) {
				return db.Cron().List(ctx)
			}),
			mcodeTable("ID\tNAME\tSCHEDULE\tSTATE\tNEXT", func(t store.CronTask) []any {
				return []any{t.ID, t.Name, schedule(t), t.State, t.NextRunAt}
			})),
		mcodeLeaf(m, "get ID", "Show a task", "cron get cron_7f",
			mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) (store.CronTask, error) {
				id, err := db.Cron().Resolve(ctx, args[0])
				if err != nil {
					return store.CronTask{}, err
				}
				return db.Cron().Get(ctx, id)
			}),
			func(t store.CronTask) {
				mcodeFields(
					"ID", t.ID,
					"Name", t.Name,
					"Agent", t.Agent,
					"Schedule", schedule(t),
					"State", t.State,
					"Next", t.NextRunAt,
					"Runs", t.RunCount,
					"Session", t.SessionID,
					"Prompt", t.Prompt,
				)
			}), runs)
}

func (m *mcodeApp) mcp() *cobra.Command {
	target := func(s mcode.MCPServer) string { return cmp.Or(s.URL, s.Command+" "+strings.Join(s.Args, " ")) }
	return mcodeGroup("mcp", "Read mcode's MCP servers, with secrets masked",
		mcodeLeaf(m, "list", "List servers", "mcp list",
			func(context.Context, []string) ([]mcode.MCPServer, error) { return m.client.MCPServers().List() },
			mcodeTable("NAME\tTYPE\tENABLED\tRUNS", func(s mcode.MCPServer) []any {
				return []any{s.Name, s.Type, s.Enabled, target(s)}
			})),
		mcodeLeaf(m, "get NAME", "Show a server", "mcp get github",
			func(_ context.Context, args []string) (mcode.MCPServer, error) {
				return m.client.MCPServers().Get(args[0])
			},
			func(s mcode.MCPServer) {
				mcodeFields(
					"Name", s.Name,
					"Type", s.Type,
					"Enabled", s.Enabled,
					"Runs", target(s),
					"Environment", mcodePairs(s.Env),
					"Headers", mcodePairs(s.Headers),
				)
			}))
}
