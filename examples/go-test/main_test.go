package main

import (
	"testing"

	"github.com/retake-harness/retake/harness"
)

func TestScenarios(t *testing.T) {
	harness.Test(t, harness.Options{Paths: []string{"scenarios"}})
}
