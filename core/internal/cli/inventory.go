package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/paperclip"
	"github.com/retake-harness/retake/internal/pricing"
)

// inventoryCommand gives the scenario suite its coverage lists, so that they cannot fall behind the code.
func inventoryCommand(*app) *cobra.Command {
	lists := map[string]func() []string{
		"rules": rules.IDs, "inner-tools": task.ToolNames, "paperclip-tools": paperclip.ToolNames,
		"prices": func() []string { return pricing.Default().Figures() },
	}
	return &cobra.Command{
		Use:       "inventory rules|inner-tools|paperclip-tools|prices",
		Short:     "List what the scenarios must cover",
		Hidden:    true,
		ValidArgs: []string{"rules", "inner-tools", "paperclip-tools", "prices"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		Run:       func(_ *cobra.Command, args []string) { fmt.Println(strings.Join(lists[args[0]](), "\n")) },
	}
}
