//go:build bench && linux

package bench_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/acpclient"
	"github.com/retake-harness/retake/core/mcode/inspect"
	"github.com/retake-harness/retake/core/mcode/store"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/testenv"
)

// goCall times a call in this process, which must count want things.
func goCall(s *site, want int, call func(context.Context) (int, error)) sample {
	s.Helper()
	started := time.Now()
	count, err := call(s.Context())
	wall := time.Since(started)
	require.NoError(s, err)
	require.Equal(s, want, count)
	return sample{wall: wall}
}

func lengthOf[T any](list []T, err error) (int, error) { return len(list), err }

// mcodeStandIn prints what the real one did, and its stream or updates from files in the project.
const mcodeStandIn = `#!/bin/sh
case $1 in
--version) echo 0.9.3;;
provider|plugin) cat "$CAPTURED/cli/$1-list.json";;
exec) cat >/dev/null; cat "$PROJECT/stream.jsonl";;
acp)
	read -r request; echo '{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":1}}'
	read -r request; cat "$PROJECT/updates.jsonl"; echo '{"jsonrpc":"2.0","id":2,"result":{}}'
	cat >/dev/null;;
esac
`

func installStandIn(s *site, captured string) {
	program := filepath.Join(s.dir, "mcode")
	s.write(program, mcodeStandIn)
	require.NoError(s, os.Chmod(program, 0o755))
	s.env = append(s.env, "MCODE_PATH="+program, "CAPTURED="+captured, "PROJECT="+s.dir)
}

func mcodeClient(s *site) mcode.Client {
	return mcode.Client{Env: append([]string{"PATH=/usr/bin:/bin"}, s.env...)}
}

func TestGrowthOfMcodeStreams(t *testing.T) {
	captured := testenv.Shared(t, "data/mcode/0.9.3")
	_, bridge := binaries(t)
	repeated := func(lines []string, count int) string {
		return strings.Join(slices.Repeat(lines, count/len(lines)+1)[:count], "")
	}
	growthOnSites(t, bridge, "events", 5000, func(s *site) {
		installStandIn(s, captured)
		events := slices.Collect(strings.Lines(s.read(captured, "exec/tools.jsonl")))
		s.write("stream.jsonl", repeated(events[:len(events)-1], s.size-1)+events[len(events)-1])
		var updates []string
		for _, message := range gjson.Get(s.read(captured, "acp/session.jsonl"), `..#(message.method=="session/update")#.message`).Array() {
			updates = append(updates, message.Raw+"\n")
		}
		s.write("updates.jsonl", repeated(updates, s.size))
	}, []siteStep{
		{"`mcode replay`", func(s *site) sample { return s.prints(s.cli("mcode", "replay", "stream.jsonl"), "succeeded", 1) }},
		{"`mcode.Query`", func(s *site) sample {
			return goCall(s, s.size, func(ctx context.Context) (count int, err error) {
				for _, err = range mcodeClient(s).Query(ctx, "Go on.", mcode.Options{}) {
					count++
				}
				return count, err
			})
		}},
		{"`acpclient.LoadSession`", func(s *site) sample {
			return goCall(s, s.size, func(ctx context.Context) (count int, err error) {
				onUpdate := func(context.Context, acp.SessionNotification) { count++ }
				conn, err := acpclient.Start(ctx, acpclient.Options{Client: mcodeClient(s), OnUpdate: onUpdate})
				require.NoError(s, err)
				err = errors.Join(conn.LoadSession(ctx, "mvs_1"), conn.Close())
				return count, err
			})
		}},
	})
}

// longSessionRows adds to a real database as many messages as n has rows, all in one session, with their usage. It adds
// as many commands and cron runs, and a hundredth as many agents and cron tasks.
const longSessionRows = `
CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM c WHERE i + 1 < %d) SELECT i FROM c;
CREATE TEMP TABLE originals AS SELECT row_number() OVER () - 1 AS k, role, data_json FROM local_runtime_message_rows;
CREATE INDEX temp.originals_k ON originals(k);
INSERT INTO local_runtime_sessions (session_id, record_json, updated_at_ms, created_at_ms, columnar_version, agent_name, status)
VALUES ('mvs_long', '{}', 1, 1, 3, 'mavis', 'idle');
INSERT INTO local_runtime_message_rows (session_id, msg_id, role, turn_id, created_at_ms, data_json)
SELECT 'mvs_long', 'msg_' || i, role, 'turn_' || (i / 10), i, data_json FROM n CROSS JOIN originals ON k = i %% (SELECT count(*) FROM originals);
INSERT INTO local_runtime_token_usage (session_id, agent_name, framework_type, turn_id, model, ts, input_tokens, output_tokens, reasoning_tokens, cache_read_tokens, cache_write_tokens)
SELECT 'mvs_long', 'mavis', 'pi-agent', 'turn_' || (i / 10), 'minimax/MiniMax-M3', i, 100, 20, 0, 0, 0 FROM n;
INSERT INTO local_runtime_background_tasks (task_id, owner_session_id, kind, status, created_at_ms, updated_at_ms, ended_at_ms, record_json)
SELECT 'bg_' || i, 'mvs_long', 'bash', 'succeeded', i, i, nullif(i, 0), (SELECT record_json FROM local_runtime_background_tasks LIMIT 1) FROM n;
DELETE FROM agents;
INSERT INTO agents (agent_name, agent_role, framework_type, created_at, updated_at) SELECT 'agent' || i, 0, 'pi-agent', i, i FROM n WHERE i %% 100 = 0;
INSERT INTO local_runtime_v2_cron_definitions (cron_id, scheduler_id, agent_name, name, prompt, created_at_ms, updated_at_ms)
SELECT 'cron' || i, 'job' || i, 'mavis', 'Check ' || i, 'Check the build.', i, i FROM n WHERE i %% 100 = 0;
INSERT INTO local_runtime_v2_cron_runs (run_id, cron_id, trigger_source, status, created_at_ms) SELECT 'run' || i, 'cron0', 'manual', 'pending', i FROM n;
PRAGMA journal_mode = WAL;`

func TestGrowthOfMcodeState(t *testing.T) {
	captured := testenv.Shared(t, "data/mcode/0.9.3")
	_, bridge := binaries(t)
	listing := func(share int, args string) siteStep {
		return siteStep{"`mcode " + args + "`", func(s *site) sample {
			return s.has(s.cli(strings.Fields("mcode --json "+args)...), "#", s.size/share)
		}}
	}
	stored := func(work string, call func(context.Context, *store.Store, *site) (int, error)) siteStep {
		return siteStep{work, func(s *site) sample {
			db, err := store.Open(s.Context(), store.Options{Client: mcodeClient(s), Writable: true})
			require.NoError(s, err)
			defer db.Close()
			return goCall(s, s.size, func(ctx context.Context) (int, error) { return call(ctx, db, s) })
		}}
	}
	growthOnSites(t, bridge, "messages, commands and cron runs", 5000, func(s *site) {
		installStandIn(s, captured)
		s.write(store.Path(s.state), "")
		db, err := sql.Open("sqlite", store.Path(s.state)+"?_pragma=journal_mode(off)&_pragma=synchronous(off)")
		require.NoError(s, err)
		_, err = db.Exec(s.read(captured, "runtime-state.sql") + fmt.Sprintf(longSessionRows, s.size))
		require.NoError(s, errors.Join(err, db.Close()))
		var servers []string
		for i := range s.size / 100 {
			servers = append(servers, fmt.Sprintf(`"s%d": {"command": "npx", "args": ["-y", "server", "--token", "t%[1]d"], "env": {"A": "1"}}`, i))
		}
		s.write(filepath.Join(s.state, "mcp.json"), `{"mcpServers": {`+strings.Join(servers, ",")+"}}")
	}, []siteStep{
		{"`mcode info`", func(s *site) sample {
			return s.has(s.cli("mcode", "--json", "info"), "backgroundTasks.#.id", `["bg_0"]`)
		}},
		{"`inspect.Read`", func(s *site) sample {
			return goCall(s, 1, func(ctx context.Context) (int, error) {
				return len(inspect.Read(ctx, mcodeClient(s)).BackgroundTasks), nil
			})
		}},
		listing(100, "agents list"), listing(100, "cron list"), listing(100, "mcp list"),
		listing(1, "cron runs cron0 --limit 0"), listing(1, "sessions messages mvs_long"),
		stored("`store.Usage`", func(ctx context.Context, db *store.Store, _ *site) (int, error) {
			usage, err := db.Usage(ctx, "mvs_long")
			return int(usage.Calls), err
		}),
		stored("`store.BackgroundTasks`", func(ctx context.Context, db *store.Store, _ *site) (int, error) {
			return lengthOf(db.BackgroundTasks(ctx, "mvs_long"))
		}),
		stored("`store.Tail` from the start", func(ctx context.Context, db *store.Store, s *site) (count int, err error) {
			for _, err = range db.Tail(ctx, "mvs_long", store.TailOptions{FromStart: true}) {
				if count++; count == s.size {
					break
				}
			}
			return count, err
		}),
		stored("`store.Rename`, `Archive` and `Delete`", func(ctx context.Context, db *store.Store, s *site) (int, error) {
			return s.size, errors.Join(db.Rename(ctx, "mvs_long", "Long"), db.Archive(ctx, "mvs_long"), db.Delete(ctx, "mvs_long"))
		}),
	})
}

func TestGrowthOfMcodeManagers(t *testing.T) {
	_, bridge := binaries(t)
	const plugin = `{"pluginId":"p№@local","name":"p№","version":"1.0.0","description":"Plugin №.","installed":true,"enabled":true}`
	const provider = `{"providerId":"custom_provider:p№","name":"P№","kind":"custom","enabled":true,"models":[{"modelId":"m№"}]}`
	listing := func(args, mark string) siteStep {
		return siteStep{"`mcode " + args + "`", func(s *site) sample {
			return s.prints(s.cli(strings.Fields("mcode "+args)...), mark, s.size)
		}}
	}
	growthOnSites(t, bridge, "plugins and providers", 100, func(s *site) {
		installStandIn(s, s.dir)
		list := func(item string) string {
			return joinEach(s.size, ",", func(i int) string { return strings.ReplaceAll(item, "№", strconv.Itoa(i)) })
		}
		s.write("cli/plugin-list.json", `{"installed":[`+list(plugin)+`],"available":[]}`)
		s.write("cli/provider-list.json", `{"providers":[`+list(provider)+`]}`)
	}, []siteStep{listing("plugins list", "@local"), listing("providers list", "custom_provider:")})
}

func TestGrowthOfTrajectories(t *testing.T) {
	_, bridge := binaries(t)
	responses := map[int]int{}
	growthOnSites(t, bridge, "megabytes of an mcode session", 2, func(s *site) {
		_, responses[s.size] = trajectorySession(s.T, s.state, "messages", 0, s.size*1e6)
	}, []siteStep{
		{"`trajectory get --all --detail-level local`", func(s *site) sample {
			return s.has(s.cli("trajectory", "get", "--all", "--detail-level", "local"), "events.#", 2*responses[s.size])
		}},
		{"`trajectory export --detail-level local`", func(s *site) sample {
			return s.prints(s.cli("trajectory", "export", "--detail-level", "local"), "Calls `read`", responses[s.size])
		}},
		{"`get_minimax_trajectory`", func(s *site) sample {
			return s.has(s.tool("get_minimax_trajectory", `{"detailLevel":"full"}`), "summary.lifetime.toolCalls", responses[s.size])
		}},
	})
	growthOnSites(t, bridge, "results, each with a new token", 100, func(*site) {}, []siteStep{
		{"`trajectory.Store.Assemble`", func(s *site) sample {
			var turn trajectory.Turn
			for i, text := range s.pieces(s.size, 20) {
				result := &trajectory.Message{Result: fmt.Sprintf("%s\naccess_token=Zq8x%08dKw3\n", text, i)}
				result.Role = trajectory.RoleToolResult
				turn.Messages = append(turn.Messages, result)
			}
			return goCall(s, s.size, func(context.Context) (int, error) {
				query := trajectory.Query{Detail: trajectory.Local, Whole: true}
				whole, err := trajectory.Store{}.Assemble(trajectory.Recording{Turns: []trajectory.Turn{turn}}, query)
				require.NoError(s, err)
				return len(whole.Events), nil
			})
		}},
	})
}
