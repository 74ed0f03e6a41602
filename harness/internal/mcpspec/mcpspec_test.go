package mcpspec_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// make interop puts the same results before the official client.
func TestToolResults(t *testing.T) {
	data, err := os.ReadFile("testdata/results.json")
	require.NoError(t, err)
	cases := gjson.ParseBytes(data).Array()
	require.NotEmpty(t, cases)
	for _, c := range cases {
		t.Run(c.Get("name").Str, func(t *testing.T) {
			err := mcpspec.ReadToolResult(c.Get("result")).Check(c, "2025-11-25")
			if fault := c.Get("fault").Str; fault == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, fault)
			}
		})
	}
}

func TestWhatDependsOnTheVersion(t *testing.T) {
	for _, c := range []struct{ result, validIn, invalidIn string }{
		{`{"content":[{"type":"audio","data":"","mimeType":"audio/wav"}]}`, "2025-03-26", "2024-11-05"},
		{`{"content":[{"type":"resource_link","uri":"a:b","name":"b"}]}`, "2025-06-18", "2025-03-26"},
		{`{"content":[],"structuredContent":[1]}`, "2026-07-28", "2025-11-25"},
		{`{"content":[],"resultType":"partial"}`, "2025-11-25", "2026-07-28"},
	} {
		assert.NoError(t, mcpspec.ReadToolResult(gjson.Parse(c.result)).Check(gjson.Result{}, c.validIn), c.result)
		assert.Error(t, mcpspec.ReadToolResult(gjson.Parse(c.result)).Check(gjson.Result{}, c.invalidIn), c.result)
	}
}

func TestWellFormed(t *testing.T) {
	for line, want := range map[string]bool{
		`{"jsonrpc":"2.0","id":1,"result":{}}` + "\r\n":             true,
		`{"jsonrpc":"2.0","method":"m"}`:                            true,
		`{"jsonrpc":"2.0","id":1,"error":{"code":1,"message":"m"}}`: true,
		`{"jsonrpc":"2.0","id":1,"error":"m"}`:                      false,
		`{"jsonrpc":"2.0","id":1,"result":{},"error":null}`:         false,
		`{"jsonrpc":"2.0","id":1,"result":null}`:                    false,
		`{"jsonrpc":"2.0","method":"` + "\xff" + `"}`:               false,
		`{"id":1,"result":{}}`:                                      false,
		`{"level":"info","msg":"ready"}`:                            false,
		`ready{"jsonrpc":"2.0","id":1,"result":{}}`:                 false,
		"\n": false,
	} {
		assert.Equal(t, want, mcpspec.WellFormed(line), line)
	}
	assert.False(t, mcpspec.WellFormed(`{"jsonrpc":"2.0","id":1,"result":{"a":`+strings.Repeat("[", 20<<20)))
}
