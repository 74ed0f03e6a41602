package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/internal/clip"
)

func (m *mcodeApp) sessions() *cobra.Command {
	return mcodeGroup("sessions", "Read mcode's sessions; nothing here changes them",
		m.listSessions(), m.showSession(), m.sessionMessages(), m.searchSessions(), m.sessionStats())
}

func (m *mcodeApp) listSessions() *cobra.Command {
	var filter store.Filter
	var limit uint32
	cmd := mcodeLeaf(m, "list", "List sessions, the last updated first", "sessions list --status idle --limit 10",
		mcodeStored(m, func(ctx context.Context, db *store.Store, _ []string) ([]store.Session, error) {
			filter.Status = strings.ToLower(filter.Status)
			if !slices.Contains([]string{"", "idle", "started", "aborted", "error"}, filter.Status) {
				return nil, fmt.Errorf("there is no status %q; choose idle, started, aborted or error", filter.Status)
			}
			filter.Limit = int(limit)
			return db.List(ctx, filter)
		}), mcodeTable("ID\tUPDATED\tAGENT\tSTATUS\tTITLE", func(s store.Session) []any {
			if s.Archived {
				s.Status += " (archived)"
			}
			return []any{s.ID, s.UpdatedAt, s.Agent, s.Status, clip.Head(s.Title, 100)}
		}))
	cmd.Flags().StringVar(&filter.Agent, "agent", "", "only this `agent`'s")
	cmd.Flags().StringVar(&filter.Status, "status", "",
		"only those with this `status`: idle, started, aborted or error")
	cmd.Flags().BoolVar(&filter.IncludeArchived, "archived", false, "include archived sessions")
	cmd.Flags().Uint32Var(&limit, "limit", 0, "at most `N` (default all)")
	return cmd
}

type mcodeSession struct {
	store.Session
	Usage  store.Usage   `json:"usage"`
	Assets []store.Asset `json:"assets"`
	Tasks  []store.Task  `json:"backgroundTasks"`
}

func (m *mcodeApp) showSession() *cobra.Command {
	return mcodeLeaf(m, "show ID", "Show a session with its usage, assets and tasks", "sessions show mvs_1a32",
		mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) (s mcodeSession, err error) {
			id, err := db.Resolve(ctx, args[0])
			if err != nil {
				return s, err
			}
			var errs [4]error
			s.Session, errs[3] = db.Get(ctx, id)
			s.Usage, errs[0] = db.Usage(ctx, id)
			s.Assets, errs[1] = db.Assets(ctx, id)
			s.Tasks, errs[2] = db.BackgroundTasks(ctx, id)
			return s, errors.Join(errs[:]...)
		}), func(s mcodeSession) {
			fields := []any{
				"ID", s.ID,
				"Title", s.Title,
				"Agent", s.Agent,
				"Status", s.Status,
				"Error", s.Error,
				"Archived", s.Archived,
				"Model", s.Model,
				"Workspace", s.Workspace,
				"Parent", s.ParentID,
				"Created", s.CreatedAt,
				"Updated", s.UpdatedAt,
				"Tokens", mcodeTokens(s.Usage.Tokens),
				"Cost", mcodeCost(s.Usage.Tokens),
			}
			for _, asset := range s.Assets {
				fields = append(fields, "Asset", asset.Path)
			}
			for _, task := range s.Tasks {
				fields = append(fields, "Task", fmt.Sprintf("%s %s: %s", task.Kind, task.Status, task.Description))
			}
			mcodeFields(fields...)
		})
}

func mcodeTokens(t store.Tokens) string {
	const format = "%d in %s (%d in, of which %d cached; %d out)"
	return fmt.Sprintf(format, t.Total, usage.Count(int(t.Calls), "call"), t.Input, t.CacheRead, t.Output)
}

func mcodeCost(t store.Tokens) string {
	return usage.Totals{Cost: t.Known(), Unpriced: int(t.Unpriced), Unmetered: int(t.Unmetered)}.Dollars(4)
}

func (m *mcodeApp) sessionMessages() *cobra.Command {
	var opts store.MessageOptions
	var limit uint32
	cmd := mcodeLeaf(m, "messages ID", "Print a session's transcript", "sessions messages mvs_1a32 --limit 5 --newest",
		mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) ([]store.Message, error) {
			opts.Limit = int(limit)
			id, err := db.Resolve(ctx, args[0])
			if err != nil {
				return nil, err
			}
			return db.Messages(ctx, id, opts)
		}), func(messages []store.Message) {
			for _, message := range messages {
				fmt.Println(clip.Printable(mcodeMessage(message)))
			}
		})
	cmd.Flags().Uint32Var(&limit, "limit", 0, "only the first `N` (default all)")
	cmd.Flags().BoolVar(&opts.Newest, "newest", false, "make --limit keep the last ones")
	cmd.Flags().BoolVar(&opts.IncludeThinking, "include-thinking", false, "include the model's thinking")
	return cmd
}

func mcodeMessage(message store.Message) string {
	heading := fmt.Sprintf("[%s] %s %s", message.Role, mcodeCell(message.CreatedAt), message.Kind)
	lines := []string{strings.TrimSpace(heading)}
	if message.Thinking != "" {
		lines = append(lines, "(thinking) "+message.Thinking)
	}
	if message.Text != "" {
		lines = append(lines, message.Text)
	}
	for _, file := range message.Attachments {
		lines = append(lines, "(attached) "+file.Name)
	}
	for _, call := range message.ToolCalls {
		lines = append(lines, fmt.Sprintf("(%s %s) %s", call.Name, call.Status, clip.Head(string(call.Input), 200)))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\n", "\n  ")
}

func (m *mcodeApp) searchSessions() *cobra.Command {
	var opts store.SearchOptions
	var limit uint32
	cmd := mcodeLeaf(m, "search TEXT", "Find text in titles, messages, tool arguments and errors",
		"sessions search 'device flow'",
		mcodeStored(m, func(ctx context.Context, db *store.Store, args []string) ([]store.Hit, error) {
			opts.Limit = int(limit)
			return db.Search(ctx, args[0], opts)
		}), mcodeTable("SESSION\tWHEN\tIN\tTEXT", func(h store.Hit) []any {
			place := h.Tool + " " + h.In
			if h.In == store.InText {
				place = h.Role
			}
			return []any{h.SessionID, h.At, place, h.Snippet}
		}))
	cmd.Flags().StringVar((*string)(&opts.Scope), "scope", "all", "`where` to look: all, titles or messages")
	cmd.Flags().BoolVar(&opts.IncludeArchived, "archived", false, "include archived sessions")
	cmd.Flags().Uint32Var(&limit, "limit", 50, "at most `N` hits")
	return cmd
}

func readStats(ctx context.Context, db *store.Store, _ []string) (store.Stats, error) {
	return db.Stats(ctx)
}

func (m *mcodeApp) sessionStats() *cobra.Command {
	return mcodeLeaf(m, "stats", "Count sessions, messages and tokens", "sessions stats",
		mcodeStored(m, readStats),
		func(s store.Stats) {
			mcodeFields(
				"Sessions", s.Total,
				"Archived", s.Archived,
				"By status", mcodePairs(s.ByStatus),
				"By agent", mcodePairs(s.ByAgent),
				"Messages", s.Messages,
				"Tokens", mcodeTokens(s.Usage),
				"Cost", mcodeCost(s.Usage),
			)
		})
}
