// Package startup is what surrounds every command of minimax-bridge, and the one command that runs before main.
package startup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"

	"github.com/retake-harness/retake/core/internal/config"
)

// ErrFailed ends a command whose output has already said what failed.
var ErrFailed = errors.New("failed")

// Main runs a command until it ends or a signal cancels it, and exits with its status.
func Main(command func(context.Context) error) {
	run(func() error { return command(interruptible()) })
}

// interruptible returns the context that a signal cancels. Until its first call, a signal kills the process.
var interruptible = sync.OnceValue(func() context.Context {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A client that goes away must not kill the server before its session is logged.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return ctx
})

func run(command func() error) {
	// Start-up alone nearly fills the smallest heap, and a short session is over before a collection would pay.
	debug.SetGCPercent(200)
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	err := command()
	if err == nil {
		os.Exit(0)
	}
	if !errors.Is(err, ErrFailed) && !errors.Is(err, syscall.EPIPE) {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", err)
	}
	os.Exit(1)
}

// Config loads the settings and prints their warnings.
func Config(envFile string) (*config.Config, error) {
	cfg, err := config.Load(envFile)
	if err != nil {
		return nil, err
	}
	for _, warning := range cfg.Warnings {
		fmt.Fprintln(os.Stderr, "minimax-bridge:", warning)
	}
	return cfg, nil
}
