package harness_test

import (
	"context"
	"fmt"
	"log"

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
