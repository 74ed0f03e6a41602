// Package scenarios holds the suite of minimax-bridge, so that an installed retake can run it.
package scenarios

import "embed"

// FS holds the files of this folder.
//
//go:embed retake.yaml */*
var FS embed.FS
