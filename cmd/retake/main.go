// Retake tests an MCP server or agent as a real process, with its HTTP calls
// recorded once and replayed offline.
package main

import (
	"github.com/retake-harness/retake/cassettes"
	"github.com/retake-harness/retake/harness/cli"
	"github.com/retake-harness/retake/scenarios"
)

func main() {
	cli.Main(cli.Options{
		Bundle: &cli.Bundle{Program: "minimax-bridge", Scenarios: scenarios.FS, Cassettes: cassettes.FS},
	})
}
