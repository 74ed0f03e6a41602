// State prints what mcode is, and what it is doing. Each part is also a method of its own, such as Client.Version.
package main

import (
	"context"
	"fmt"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/inspect"
)

func main() {
	state := inspect.Read(context.Background(), mcode.Client{})
	fmt.Println("version:", state.Version)
	fmt.Println("account:", state.Account.Status)
	fmt.Println("default model:", state.Config["defaultModel"])
	fmt.Println("providers:", len(state.Providers))
	fmt.Println("plugins:", len(state.Plugins))
	fmt.Println("active sessions:", len(state.ActiveSessions))
	fmt.Println("background tasks:", len(state.BackgroundTasks))
	for _, problem := range state.Problems {
		fmt.Printf("could not read %s: %s\n", problem.Name, problem.Detail)
	}
}
