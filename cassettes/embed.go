// Package cassettes holds the recordings that the suite of minimax-bridge replays.
package cassettes

import "embed"

// FS holds the files of this folder.
//
//go:embed */*
var FS embed.FS
