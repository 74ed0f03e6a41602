package cli

import (
	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness"
)

func recordCommand(opts Options) *cobra.Command {
	var flags runFlags
	var synthetic, onlyNew bool
	cmd := &cobra.Command{
		Use:   "record [PATH…]",
		Short: "Record the scenarios' cassettes from the real upstream",
		Long: "Record runs each scenario that names a cassette against the suite's upstream, which may cost money.\n" +
			"A cassette is replaced only if its scenario passes, and passes again when replayed from it.\n" +
			"What differs between those runs, such as ids and times, is written into it as varying.",
		Example: `  MINIMAX_API_KEY=… retake record --run 'chat/'
  retake record --upstream minimax=https://api.minimax.cn
  retake record --update scenarios/create.txtar
  retake record --synthetic scenarios/new.txtar`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			switch {
			case synthetic:
				flags.Mode = harness.Synthesize
			case onlyNew:
				flags.Mode = harness.RecordNew
			default:
				flags.Mode = harness.Record
			}
			return flags.run(cmd, paths)
		},
	}
	flags.define(cmd, opts)
	cmd.Flags().BoolVar(&synthetic, "synthetic", false,
		"contact nothing: move each scenario's reply lines into its cassette")
	cmd.Flags().BoolVar(&onlyNew, "new", false, "replay the requests that the cassette has, and record only the others")
	cmd.Flags().BoolVar(&flags.UpdateGolden, "update", false, "also rewrite golden files from the new recording")
	cmd.MarkFlagsMutuallyExclusive("synthetic", "new")
	return cmd
}
