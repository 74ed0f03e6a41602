// Quickstart runs one prompt and prints the answer as it arrives.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/retake-harness/retake/core/mcode"
)

func main() {
	for event, err := range mcode.Query(context.Background(), "Say hello in five words.", mcode.Options{}) {
		switch {
		case err != nil:
			log.Fatal(err)
		case event.Kind == mcode.KindDelta:
			fmt.Print(event.Text)
		case event.Kind == mcode.KindResult:
			fmt.Printf("\n%s in %d ms\n", event.Result.Status, event.Result.DurationMS)
		}
	}
}
