// Session holds one conversation over three runs.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/retake-harness/retake/core/mcode"
)

func main() {
	first := ask("Pick a number from 1 to 9.", mcode.Options{})
	ask("Triple it.", mcode.Options{Continue: true})
	last := ask("Now subtract 1.", mcode.Options{SessionID: first.SessionID})
	fmt.Println("same session:", first.SessionID == last.SessionID)
}

func ask(prompt string, opts mcode.Options) *mcode.Result {
	result, err := mcode.Run(context.Background(), prompt, opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(prompt, result.Answer)
	return result
}
