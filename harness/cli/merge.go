package cli

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/reports"
)

func mergeCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:   "merge REPORT…",
		Short: "Make one report of the shards of a run",
		Long: "Merge unites the shards' scenarios and coverage, and judges the whole as eval would.\n" +
			"A REPORT is a report.json, or a folder to search for them. A missing or repeated shard is an error.",
		Example: `  retake eval --shard 1/2 --out shards/1
  retake eval --shard 2/2 --out shards/2
  retake merge shards --require-coverage`,
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("name the reports to merge, or a folder that holds them")
			}
			var terminal *reports.Terminal
			var opening errgroup.Group // a baseline takes as long to read as the parts
			opening.Go(func() (err error) {
				terminal, err = out.open()
				return err
			})
			parts, err := reports.Collect(paths, filepath.Join(out.dir, reports.JSONFile))
			if err := cmp.Or(opening.Wait(), err); err != nil {
				return err
			}
			merged, err := reports.Merge(parts)
			if err != nil {
				return err
			}
			for _, s := range merged.Scenarios {
				if s.Status == reports.Failed {
					terminal.Scenario(s)
				}
			}
			return out.finish(terminal, merged)
		},
	}
	out.define(cmd)
	return cmd
}
