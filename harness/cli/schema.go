package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/suite"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of retake.yaml, for an editor",
		Long: "Save the schema beside retake.yaml, and begin that file with this line, as init and capture do:\n\n  " +
			suite.SchemaLine,
		Example: "  retake schema > scenarios/" + suite.SchemaFile,
		Args:    cobra.NoArgs,
		Run:     func(*cobra.Command, []string) { fmt.Print(suite.Schema) },
	}
}
