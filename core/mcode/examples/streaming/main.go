// Streaming reacts to each kind of event, and gives up after two minutes.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/retake-harness/retake/core/mcode"
)

func main() {
	opts := mcode.Options{Timeout: 2 * time.Minute}
	for event, err := range mcode.Query(context.Background(), "What is in this folder?", opts) {
		if errors.Is(err, mcode.ErrTimeout) {
			log.Fatal("that took too long")
		} else if err != nil {
			log.Fatal(err)
		}
		switch event.Kind {
		case mcode.KindHeartbeat:
			fmt.Println("alive")
		case mcode.KindStatus:
			fmt.Println("status:", event.Status)
		case mcode.KindDelta:
			fmt.Printf("delta: %q, thinking: %q\n", event.Text, event.Thinking)
		case mcode.KindMessage:
			fmt.Printf("%s: %s\n", event.Role, event.Text)
			for _, call := range event.ToolCalls {
				fmt.Println("tool:", call.Name, call.Status)
			}
		case mcode.KindDone:
			fmt.Println("done")
		case mcode.KindError:
			fmt.Println("error:", event.Failure.Message)
		case mcode.KindResult:
			fmt.Println("result:", event.Result.Answer)
		case mcode.KindGeneric:
			fmt.Printf("other: %s\n", event.Raw)
		}
	}
}
