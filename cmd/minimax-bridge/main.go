// Minimax-bridge hands coding work to MiniMax. With no arguments it serves MCP on stdio.
package main

import "github.com/retake-harness/retake/core"

func main() { core.Main() }
