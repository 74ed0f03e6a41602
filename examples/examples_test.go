package examples_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestAnotherModuleRunsItsScenariosFromGoTest(t *testing.T) {
	output := testenv.Run(t, "go-test", []string{"GOWORK="}, "go", "test", "-count=1", "-vet=off", "-v", ".")
	assert.Contains(t, output, "--- PASS: TestScenarios/today")
	assert.Contains(t, output, "--- PASS: TestScenarios/outage")
}
