package mcode_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/mcode"
)

func TestAnExitCodeHasItsClass(t *testing.T) {
	for code, class := range map[int]error{
		2: mcode.ErrInvalid, 3: mcode.ErrConfig, 5: mcode.ErrBlocked, 6: mcode.ErrTimeout, 7: mcode.ErrStepLimit, 130: mcode.ErrAborted,
	} {
		assert.ErrorIs(t, &mcode.ProcessError{ExitCode: code}, class)
		assert.NotErrorIs(t, &mcode.ProcessError{ExitCode: 4}, class)
	}
	var missing *mcode.SessionNotFoundError
	assert.ErrorAs(t, &mcode.ProcessError{ExitCode: 4, Stderr: "Error: Session not found"}, &missing)
	misfit := &mcode.Result{Failure: &mcode.Failure{Code: "STRUCTURED_OUTPUT_INVALID"}}
	assert.ErrorIs(t, &mcode.ProcessError{ExitCode: 4, Result: misfit}, mcode.ErrSchema)
}

func TestTheTextOfAToolsOutput(t *testing.T) {
	call := mcode.ToolCall{Output: json.RawMessage(`{"content":[{"text":"a"},{"type":"image"},{"text":"b"}]}`)}
	assert.Equal(t, "a\nb", call.OutputText())
}
