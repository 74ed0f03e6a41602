// Managers lists plugins, MCP servers, agents and cron tasks.
// Given a session's id and a prompt, it also continues that session.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/store"
)

func main() {
	if err := manage(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func manage(ctx context.Context, args []string) error {
	var client mcode.Client
	db, err := store.Open(ctx, store.Options{Client: client})
	if err != nil {
		return err
	}
	defer db.Close()
	plugins, pluginErr := client.Plugins().List(ctx, mcode.PluginFilter{})
	servers, serverErr := client.MCPServers().List()
	agent, agentErr := db.Agents().Default(ctx)
	tasks, cronErr := db.Cron().List(ctx)
	if err := errors.Join(pluginErr, serverErr, agentErr, cronErr); err != nil {
		return err
	}
	fmt.Printf("%d plugins, %d MCP servers, %d cron tasks; the default agent is %s\n",
		len(plugins), len(servers), len(tasks), agent.Name)
	if len(args) != 2 {
		return nil
	}
	for event, err := range db.Send(ctx, args[0], args[1], mcode.Options{}) {
		if err != nil {
			return err
		}
		if event.Result != nil {
			fmt.Println(event.Result.Answer)
		}
	}
	return nil
}
