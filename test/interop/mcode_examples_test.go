//go:build interop

package interop_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

// The examples and the commands find mcode and its data from the environment alone.
func TestMcodeExamplesAndCommands(t *testing.T) {
	bin := testenv.Build(t, "./core/mcode/examples/...", "./cmd/minimax-bridge")
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		r.provider.Script(mock.Reply{Times: 100, Text: []string{"Hello ", "there."}, Usage: pricing.Tokens{Input: 100, Output: 20}})
		run := func(program string, args ...string) (string, error) {
			cmd := exec.CommandContext(t.Context(), filepath.Join(bin, program), args...)
			cmd.Dir, cmd.Env = r.Work, append([]string{"MINIMAX_API_HOST=" + r.provider.URL + "/v1"}, r.Env...)
			output, err := cmd.CombinedOutput()
			return string(output), err
		}
		expect := func(pattern, program string, args ...string) string {
			output, err := run(program, args...)
			require.NoError(t, err, output)
			assert.Regexp(t, pattern, output)
			return output
		}
		expect(`^Hello there\.\nsucceeded in`, "quickstart")
		expect(`(?s)status: started.*assistant: Hello there\..*done\nresult: Hello there\.`, "streaming")
		expect(`same session: true`, "session")
		expect(`^Hello there\.\nstopped: end_turn`, "acp")
		expect(`(?s)^version: `+r.Version+`.*default model: `+mcodeModel+`.*tasks: 0\n$`, "state")
		found := expect(`(?s)360 tokens in 3 calls.*found: mvs_`, "store")
		expect(`default agent is mavis\nHello there\.`, "managers", regexp.MustCompile(`mvs_\w+`).FindString(found), "Again.")
		if output, err := run("readonly"); r.Version == mcodeOld {
			assert.Error(t, err)
			assert.Contains(t, output, "needs mcode 0.9.3 or later")
		} else {
			assert.Equal(t, "Hello there.\n", output)
		}
		expect(`model +ok +from custom_provider:mock`, "minimax-bridge", "mcode", "doctor")
		expect(`mavis +idle +Pick a number`, "minimax-bridge", "mcode", "sessions", "list")
	})
}
