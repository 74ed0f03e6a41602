package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/regression"
	"github.com/retake-harness/retake/core/internal/sessions"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/clip"
)

func (t *trajectoryApp) export() *cobra.Command {
	var format, output string
	query := &trajectory.Query{Detail: trajectory.Full, Whole: true}
	cmd := t.reading(&cobra.Command{
		Use:   "export [SESSION]",
		Short: "Write a session as Markdown, or a task as a regression test",
		Long: `Write a session as Markdown or, with --format scenario, one of our own tasks as a test for retake.

A scenario holds the project's text files as the task found them, and its cassette the model's replies.
It fails if the agent sends the model anything else, or ends in another way or with other files.
To make it, retake runs the task's commands again, in a sandbox and on a copy. No model is called.

` + scenarioLimits,
		Example: `  minimax-bridge trajectory export mvs_1a2b --detail-level local > session.md
  minimax-bridge trajectory export TASK_ID --format scenario --output scenarios`,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case format == "markdown":
			case format != "scenario":
				return fmt.Errorf("there is no format %q; choose markdown or scenario", format)
			case cmd.Flags().Changed("detail-level"):
				return errors.New("a scenario needs all that the task did, so it has no --detail-level")
			case len(cmd.Flags().Args()) == 0 && query.SessionID == "" && t.source == sessions.All:
				t.source = trajectory.OriginTasks
			}
			return nil
		},
	}, query, func(cmd *cobra.Command, cfg *config.Config, session *trajectory.Trajectory) error {
		if format == "scenario" {
			return exportScenario(cmd, cfg, session.Session, cmp.Or(output, "scenarios"))
		}
		if output != "" {
			return writeExport(output, sessions.Markdown(session))
		}
		_, err := fmt.Print(sessions.Markdown(session))
		return err
	})
	cmd.Flags().StringVar(&format, "format", "markdown", "markdown or scenario")
	cmd.Flags().StringVarP(&output, "output", "o", "",
		"the `path` of the Markdown file (default stdout), or of the scenario's folder (default scenarios)")
	return cmd
}

// writeExport writes a private file, which may take the place of an earlier export, but of nothing else.
func writeExport(path, markdown string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, _ := os.ReadFile(path); !bytes.HasPrefix(old, []byte(sessions.MarkdownStart)) {
			return fmt.Errorf("%s exists and is not an export; choose another name", path)
		}
		if err := os.Chmod(path, 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(path, []byte(markdown), 0o600)
}

const scenarioLimits = `A scenario does not hold binary or secret files, ignored files that the task did not touch, git's history,
anything outside the project, or requests that were retried. It does hold the project's other files.
Secrets are found by their shape or label, so read it before you share it.`

func exportScenario(cmd *cobra.Command, cfg *config.Config, session trajectory.Session, dir string) error {
	if session.Origin != trajectory.OriginTasks {
		const format = "%s is a session of %s, and only our own tasks can be replayed; " +
			"trajectory list --source tasks shows those"
		return fmt.Errorf(format, session.ID, session.Origin)
	}
	export, err := regression.Write(cmd.Context(), regression.Options{
		Tasks:       storedTasks(cfg),
		ID:          session.ID,
		Dir:         dir,
		Lifted:      cfg.Lifted,
		MaxSearches: cfg.Agent.MaxWebSearches,
		Home:        cfg.Home,
		Key:         cfg.API.Key,
		Environ:     cfg.Sandbox.Environ,
	})
	if err != nil {
		return err
	}
	for _, file := range []string{export.Suite, export.Scenario, export.Cassette} {
		if file != "" {
			fmt.Println("Wrote", clip.Printable(file))
		}
	}
	fmt.Printf("It passes. To run it: retake eval %s\n\n", clip.Printable(export.Scenario))
	for _, limit := range export.Limits {
		fmt.Println(clip.Printable(limit))
	}
	_, err = fmt.Println(scenarioLimits)
	return err
}
