//go:build bench && linux

package bench_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestAThousandOfEachVerb(t *testing.T) {
	const answer = `mcp answer elicitation '{"action":"decline"}'` + "\n"
	retake, _ := binaries(t)
	start := "mcp start " + filepath.Join(testenv.Build(t, "./harness/testdata/library"), "library") + "\n"
	for _, v := range []struct{ verb, before, steps string }{
		{"`mcp request`", "", "mcp request resources/read uri=book://a\njson contents.0.text == Once\n"},
		{"`mcp answer`", strings.Repeat(answer, 1000), "mcp request prompts/get name=greet\njson messages.# == 1\n"},
		{"`mcp notifications`", "", "mcp call shelve\nmcp notifications -wait\n"},
		{"`ask` with a call, and `called`", "", "reply tool shelve\nreply text Done\nask -model m Go\ncalled shelve\n"},
		{"`judge`", "", "reply tool retake_grade pass:=true\njudge -model m Fine\n"},
	} {
		dir := plant(t, map[string]string{
			"scenarios/retake.yaml": "upstreams: {api: {url: 'https://api.retake.test'}}",
			"scenarios/a.txtar":     v.before + start + strings.Repeat(v.steps, 1000),
		})
		ours := measure(t, command{args: []string{retake, "eval"}, dir: dir, runs: 3})
		require.Contains(t, ours.stdout, "1 passed, 0 failed")
		report("1,000 times "+v.verb, ours, "", sample{}, "")
	}
}
