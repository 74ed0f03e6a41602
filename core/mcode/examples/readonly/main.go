// Readonly lets the agent read the folder but not change it.
// No permission policy does that: "off" turns the checks off.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/retake-harness/retake/core/mcode"
)

func main() {
	result, err := mcode.Run(context.Background(), "Describe this project.", mcode.Options{ReadOnly: true})
	if err != nil {
		log.Fatal(err) // mcode.ErrUnsupported, if the run could not be confined
	}
	fmt.Println(result.Answer)
}
