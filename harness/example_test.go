package harness_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness"
)

// Run returns a report, for a program that wants more than pass or fail.
// Within a Go test, [harness.Test] takes the same options.
func ExampleRun() {
	report, err := harness.Run(context.Background(), harness.Options{Paths: []string{"testdata/example"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, scenario := range report.Scenarios {
		fmt.Println(scenario.Name, scenario.Status, "after calling", scenario.Calls[0].Tool)
	}
	// Output: echo passed after calling echo
}

// A verb and a condition of your own, for a scenario with these lines:
//
//	sorted fruit.txt
//	! sorted queue.txt
//	[nightly] sorted million-lines.txt
func ExampleVerb() {
	sorted := harness.Verb{
		Usage: "sorted FILE",
		Check: true,
		Run: func(step harness.Step, args []string) error {
			if len(args) != 1 {
				return harness.ErrUsage
			}
			text, err := step.Read(args[0])
			if err != nil {
				return err
			}
			if !slices.IsSorted(slices.Collect(strings.Lines(text))) {
				return &harness.Mismatch{Message: args[0] + " is out of order", Expected: "sorted lines", Actual: text}
			}
			return nil
		},
	}
	nightly := func() (bool, error) { return os.Getenv("SUITE_SIZE") == "nightly", nil }

	report, err := harness.Run(context.Background(), harness.Options{
		Paths:      []string{"testdata/own"},
		Verbs:      map[string]harness.Verb{"sorted": sorted},
		Conditions: map[string]harness.Condition{"nightly": nightly},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Scenarios[0].Status, "with", report.Scenarios[0].Checks, "checks")
	// Output: passed with 2 checks
}
