package mcode_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/retake-harness/retake/core/mcode"
)

func ExampleRun() {
	result, err := mcode.Run(context.Background(), "Count the TODOs.", mcode.Options{
		OutputSchema: `{"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}`,
	})
	if errors.Is(err, mcode.ErrConfig) {
		log.Fatal("run mcode login first")
	} else if err != nil {
		log.Fatal(err)
	}
	var answer struct{ N int }
	if err := result.Answer.Decode(&answer); err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.N)
}

func ExampleParseLine() {
	for _, line := range []string{
		`{"type":"delta","content":"Hello"}`,
		`{"type":"item.updated","item":{"id":"1","type":"agent_message","contentDelta":"Hello"}}`,
	} {
		event, err := mcode.ParseLine([]byte(line))
		fmt.Println(event.Kind, event.Text, err)
	}
	// Output:
	// delta Hello <nil>
	// delta Hello <nil>
}
