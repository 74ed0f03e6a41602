// Package core is the program minimax-bridge. Its four products lie below:
//
//   - mcpserver: the MCP server, whose tools hand work to MiniMax.
//   - trajectory: the reader of MiniMax Code's sessions.
//   - mcode: the Go SDK for MiniMax Code.
//   - paperclip: the adapter that runs MiniMax agents in Paperclip.
//
// The engine that they share is in internal. docs/architecture.md follows a task through it.
package core

import "github.com/retake-harness/retake/core/internal/cli"

// Main runs the command line in [os.Args], and exits.
func Main() { cli.Main() }
