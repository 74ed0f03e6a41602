package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/sessions"
	"github.com/retake-harness/retake/core/trajectory"
)

func (t *trajectoryApp) export() *cobra.Command {
	query := &trajectory.Query{Detail: trajectory.Full, Whole: true}
	return t.reading(&cobra.Command{
		Use:     "export [SESSION]",
		Short:   "Print a session as Markdown",
		Example: "  minimax-bridge trajectory export mvs_1a2b --detail-level local > session.md",
	}, query, func(_ *cobra.Command, _ *config.Config, session *trajectory.Trajectory) error {
		_, err := fmt.Print(sessions.Markdown(session))
		return err
	})
}
