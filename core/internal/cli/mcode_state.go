package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/inspect"
	"github.com/retake-harness/retake/internal/buildinfo"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
)

type mcodeDiagnosis struct {
	OK      bool            `json:"ok"`
	Version string          `json:"version,omitempty"`
	Checks  []inspect.Check `json:"checks"`
}

func (d mcodeDiagnosis) failed() bool { return !d.OK }

func (m *mcodeApp) doctor() *cobra.Command {
	table := mcodeTable("CHECK\tSTATE\tDETAIL", func(c inspect.Check) []any { return []any{c.Name, c.Level, c.Detail} })
	return mcodeLeaf(m, "doctor", "Check that mcode is installed and ready", "doctor",
		func(ctx context.Context, _ []string) (mcodeDiagnosis, error) {
			state := inspect.Read(ctx, m.client)
			checks := state.Checks()
			broken := slices.ContainsFunc(checks, func(c inspect.Check) bool { return c.Level == inspect.Fail })
			return mcodeDiagnosis{!broken, state.Version, checks}, mcode.Interrupted(ctx)
		}, func(d mcodeDiagnosis) { table(d.Checks) })
}

type mcodeInfo struct {
	SDKVersion string `json:"sdkVersion"`
	inspect.State
}

func (i mcodeInfo) failed() bool { return i.Version == "" }

func (m *mcodeApp) info() *cobra.Command {
	return mcodeLeaf(m, "info", "Sum up mcode's state, with keys masked", "info --json",
		func(ctx context.Context, _ []string) (mcodeInfo, error) {
			state := inspect.Read(ctx, m.client)
			if m.prices != pricing.Default() { // which are the ones that inspect has
				state.Stats, _ = mcodeStored(m, readStats)(ctx, nil) // a failure is among the state's problems
			}
			return mcodeInfo{buildinfo.Version(), state}, mcode.Interrupted(ctx)
		}, func(i mcodeInfo) {
			provider, _ := i.Active()
			fields := []any{
				"SDK", i.SDKVersion,
				"mcode", i.Version,
				"Program", i.Binary,
				"Data", i.DataDir,
				"Account", i.Account.Status,
				"Provider", provider.ID,
				"Model", i.DefaultModel(),
				"Plugins", len(i.Plugins),
				"MCP servers", len(i.MCPServers),
				"Sessions", i.Stats.Total,
				"Active sessions", len(i.ActiveSessions),
				"Running tasks", len(i.BackgroundTasks),
			}
			for _, problem := range i.Problems {
				fields = append(fields, "Could not read", problem.Name+": "+problem.Detail)
			}
			mcodeFields(fields...)
		})
}

func (m *mcodeApp) login() *cobra.Command {
	var region string
	var noBrowser bool
	const examples = "login\n  minimax-bridge mcode login --region global"
	cmd := mcodeLeaf(m, "login", "Show the sign-in, or with a flag run mcode login", examples,
		func(ctx context.Context, _ []string) (mcode.Account, error) {
			if region != "" || noBrowser {
				opts := mcode.LoginOptions{Region: region, NoBrowser: noBrowser, Input: os.Stdin, Output: os.Stderr}
				if err := m.client.Login(ctx, opts); err != nil {
					return mcode.Account{}, err
				}
			}
			return m.client.Account()
		}, func(a mcode.Account) {
			mcodeFields("Signed in", a.SignedIn, "Status", a.Status, "User", a.Name+" "+a.Email, "Region", a.Region)
			if !a.SignedIn {
				fmt.Println("\nTo sign in, add --region global or --region cn.")
			}
		})
	cmd.Flags().StringVar(&region, "region", "", "sign in to this `region`: global or cn")
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "sign in, printing the address rather than opening it")
	return cmd
}

func (m *mcodeApp) replay() *cobra.Command {
	return mcodeLeaf(m, "replay FILE", "Read a saved stream of either dialect; - is stdin", "replay run.jsonl --json",
		func(_ context.Context, args []string) (result *mcode.Result, err error) {
			signal.Reset() // a wait for stdin would not notice the context, and there is nothing to clean up
			file := os.Stdin
			if args[0] != "-" {
				if file, err = os.Open(args[0]); err != nil {
					return nil, err
				}
				defer file.Close()
			}
			for event, err := range mcode.ParseStream(file) {
				if err != nil {
					return nil, fmt.Errorf("%s: %w", args[0], err)
				}
				if event.Result != nil {
					result = event.Result
				} else if !m.json {
					fmt.Printf("%-16s %s\n", mcodeCell(event.Type), mcodeCell(mcodeGist(event)))
				}
			}
			if result == nil {
				const hint = "the run was cut short, or this is not the output of mcode exec"
				return nil, fmt.Errorf("%s holds no result: %s", args[0], hint)
			}
			return result, nil
		}, mcodeShowResult)
}

// mcodeGist sums up an event for one line of a replay.
func mcodeGist(event mcode.Event) string {
	parts := []string{event.Status, event.Text}
	if event.Thinking != "" {
		parts = append(parts, "(thinking)")
	}
	for _, call := range event.ToolCalls {
		parts = append(parts, fmt.Sprintf("[%s %s]", call.Name, call.Status))
	}
	if event.Failure != nil {
		parts = append(parts, event.Failure.Message)
	}
	return strings.Join(parts, " ")
}

func mcodeShowResult(r *mcode.Result) {
	fields := []any{"Status", r.Status, "Session", r.SessionID, "Duration", fmt.Sprint(r.DurationMS, " ms")}
	if r.Model != nil {
		fields = append(fields, "Model", r.Model)
	}
	if r.Usage != nil {
		fields = append(fields, "Tokens", r.Usage.TotalTokens)
	}
	if r.Failure != nil {
		fields = append(fields, "Error", r.Failure.Message)
	}
	fmt.Println()
	mcodeFields(fields...)
	if answer := r.Answer.String(); answer != "" {
		fmt.Printf("\n%s\n", clip.Printable(answer))
	}
}
