// Package mcodetest gives the SDK's tests a stand-in for mcode, and what the real one printed.
package mcodetest

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

// StandIn returns a client whose mcode is a shell script. Its data folder, empty at first, is also its $HOME.
func StandIn(t *testing.T, script string) mcode.Client {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	home, binary := t.TempDir(), filepath.Join(t.TempDir(), "mcode")
	// Another process writes it: a descriptor of ours could leak into a parallel test's fork, and block its exec.
	testenv.Run(t, home, nil, "sh", "-c", `printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod 755 "$0"`, binary, script)
	return mcode.Client{Binary: binary, DataDir: home, Env: []string{"HOME=" + home, "PATH=/usr/bin:/bin"}}
}

// Read returns a file's text.
func Read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

// Captures runs a test on the folder captured from each real version, with its expected figures.
func Captures(t *testing.T, test func(t *testing.T, dir string, expected gjson.Result)) {
	t.Helper()
	for _, version := range []string{"0.1.0", "0.9.3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			dir := testenv.Shared(t, "data/mcode/"+version)
			test(t, dir, gjson.Parse(Read(t, dir, "expected.json")))
		})
	}
}

// JSONEq checks that a value encodes as want, where an absent field counts as null.
func JSONEq(t *testing.T, want gjson.Result, got any) {
	t.Helper()
	encoded, err := jsonenc.Marshal(got)
	require.NoError(t, err)
	assert.JSONEq(t, cmp.Or(want.Raw, "null"), string(encoded))
}
