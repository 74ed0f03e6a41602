// Minimax-bridge hands coding work to MiniMax. With no arguments it serves MCP on stdio.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/core/config"
)

// errFailed ends a command whose output has already said what failed.
var errFailed = errors.New("failed")

// app holds the flags that all commands share.
type app struct {
	envFile string
}

func main() { os.Exit(run()) }

func run() int {
	// Start-up alone nearly fills the smallest heap, and a short session is over before a collection would pay.
	debug.SetGCPercent(200)
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	var a app
	root := rootCommand(&a)
	root.PersistentFlags().StringVar(&a.envFile, "env-file", "", "read settings from this .env `file`")
	root.AddCommand(
		initCommand(&a), doctorCommand(&a), modelsCommand(&a), inventoryCommand(&a),
		chatCommand(&a), generateCommand(&a), planCommand(&a),
		agentCommand(&a), changesCommand(&a), tasksCommand(&a), sandboxCommand(&a),
		savingsCommand(&a), digestCommand(&a), endSessionCommand(&a),
		trajectoryCommand(&a), mcodeCommand(&a), paperclipCommand(&a),
	)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A client that goes away must not kill the server before its books are closed.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errFailed) && !errors.Is(err, syscall.EPIPE) {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", err)
	}
	return 1
}

// config loads the settings and prints their warnings.
func (a *app) config() (*config.Config, error) {
	cfg, err := config.Load(a.envFile)
	if err != nil {
		return nil, err
	}
	for _, warning := range cfg.Warnings {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", warning)
	}
	return cfg, nil
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
