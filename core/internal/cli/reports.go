package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/redact"
)

// reportFlags are the flags that both reports take.
type reportFlags struct {
	month, from, to string
	asJSON          bool
}

func (f *reportFlags) define(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.month, "month", "", "only this month, as `YYYY-MM`")
	cmd.Flags().StringVar(&f.from, "from", "", "the first day, as `YYYY-MM-DD` in UTC")
	cmd.Flags().StringVar(&f.to, "to", "", "the last day, as `YYYY-MM-DD` in UTC")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
}

func (f *reportFlags) period() (usage.Period, error) { return usage.ParsePeriod(f.month, f.from, f.to) }

// printReport prints report as JSON, or else what text returns.
func printReport(asJSON bool, report any, text func() string) error {
	if asJSON {
		return printJSON(report)
	}
	_, err := fmt.Print(text())
	return err
}

func savingsCommand(a *app) *cobra.Command {
	var flags reportFlags
	var tokensPerCall uint32
	cmd := &cobra.Command{
		Use:   "savings",
		Short: "Report the tokens offloaded to MiniMax, and their cost",
		Example: `  minimax-bridge savings
  minimax-bridge savings --from 2026-12-01 --to 2026-12-15 --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			period, badPeriod := flags.period()
			cfg, err := a.config()
			if err = errors.Join(badPeriod, err); err != nil {
				return err
			}
			savings, err := cfg.UsageOptions().Savings(period, int64(tokensPerCall))
			if err != nil {
				return err
			}
			return printReport(flags.asJSON, savings, savings.Text)
		},
	}
	flags.define(cmd)
	cmd.Flags().Uint32Var(&tokensPerCall, "tokens-per-call", 0,
		"count a Sonnet call as `N` tokens, in place of the log's average")
	return cmd
}

func digestCommand(a *app) *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:   "digest",
		Short: "Sum up the successes, failures and retries of tool calls",
		Long: "Sum up the successes, failures and retries of tool calls. " +
			"The default period is this month and the last.",
		Example: `  minimax-bridge digest
  minimax-bridge digest --month 2026-12 --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			period, badPeriod := flags.period()
			cfg, err := a.config()
			if err = errors.Join(badPeriod, err); err != nil {
				return err
			}
			if period == (usage.Period{}) {
				now := time.Now().UTC()
				period.From = time.Date(now.Year(), now.Month()-1, 1, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			}
			digest, err := telemetry.ReadDigest(cfg.TelemetryDir, period, cfg.API.Key)
			if err != nil {
				return err
			}
			return printReport(flags.asJSON, digest, digest.Markdown)
		},
	}
	flags.define(cmd)
	return cmd
}

func endSessionCommand(a *app) *cobra.Command {
	var id, notes string
	cmd := &cobra.Command{
		Use:   "end-session",
		Short: "Record a session from the cost log, as a SessionEnd hook does",
		Long: "Record a session from the cost log, as a SessionEnd hook does. " +
			"A session that has a record already still has only one.",
		Example: `  minimax-bridge end-session
  minimax-bridge end-session --session-id 2026-12-01T09:30:00.000Z --notes 'reviews only'`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			cfg, err := a.config()
			if err != nil {
				return err
			}
			session, err := cfg.UsageOptions().EndSession(id, redact.Secrets(notes, cfg.API.Key))
			switch {
			case errors.Is(err, usage.ErrNoSession):
				_, err = fmt.Println("Nothing was recorded:", err)
			case err == nil:
				_, err = fmt.Println(session.Verdict(cfg.SessionTarget))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&id, "session-id", "",
		"the session's `id` in the cost log (default: that of the last record)")
	cmd.Flags().StringVar(&notes, "notes", "", "`text` to keep with the record")
	return cmd
}
