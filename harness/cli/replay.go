package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/replay"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
)

func replayCommand() *cobra.Command {
	opts := replay.Options{OnMiss: func(explanation string) { fmt.Fprintln(os.Stderr, "retake:", explanation) }}
	var variables []string
	cmd := &cobra.Command{
		Use:   "replay CASSETTE [-- COMMAND…]",
		Short: "Serve a cassette to any program, on loopback",
		Long: "Replay prints a URL and answers there from the cassette, " +
			"until it is interrupted or the command ends.\n" +
			"The ignore, normalize and secrets settings of the cassette's suite apply.\n" +
			"It exits with 1 if a request missed, an entry was left unused or the command failed.",
		Example: `  retake replay cassettes/chat/two-turns.yaml --listen 8080
  retake replay cassettes/ask.yaml --env OPENAI_BASE_URL=/v1 -- python3 ask.py`,
		RunE: func(cmd *cobra.Command, args []string) error {
			cassettes := cmd.ArgsLenAtDash()
			if cassettes < 0 { // there is no --
				cassettes = len(args)
			}
			if cassettes != 1 {
				return errors.New("name one cassette, and put any command after --: " +
					"retake replay CASSETTE [-- COMMAND…]")
			}
			opts.Cassette = args[0]
			server, err := replay.Start(opts)
			if err != nil {
				return err
			}
			if command := args[1:]; len(command) > 0 {
				err = runWithAddress(cmd.Context(), command, variables, server.URL)
			} else {
				fmt.Println(server.URL)
				<-cmd.Context().Done()
			}
			closeErr := server.Close()
			if err := errors.Join(err, closeErr); err != nil {
				fmt.Fprintln(os.Stderr, "retake:", err)
				return errFailed
			}
			played := server.Cassette
			fmt.Fprintf(os.Stderr, "retake: replayed all %d entries (%s)\n",
				len(played.Entries), played.Provenance.Kind)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&opts.Listen, "listen", "127.0.0.1:0", "listen at this port or loopback `HOST:PORT`")
	flags.StringArrayVar(&variables, "env", []string{"RETAKE_URL"},
		"give the command the URL in the variable `NAME[=PATH]`, followed by PATH")
	flags.Func("ignore", "ignore text in requests that matches this `regexp`", func(expr string) error {
		pattern, err := regexp.Compile(expr)
		opts.Rules.Normalize = append(opts.Rules.Normalize, match.Replacement{Pattern: pattern, With: "IGNORED"})
		return err
	})
	flags.Func("ignore-path", "ignore this `part` of requests: a JSON path, :query.NAME or :header.NAME",
		func(text string) error {
			path, err := match.ParsePath(text)
			opts.Rules.Ignore = append(opts.Rules.Ignore, path)
			return err
		})
	return cmd
}

// runWithAddress runs a command on our terminal, with url in each of the variables.
func runWithAddress(ctx context.Context, command, variables []string, url string) error {
	child := exec.CommandContext(ctx, command[0], command[1:]...)
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	child.Cancel = func() error { return child.Process.Signal(syscall.SIGTERM) }
	child.WaitDelay = 5 * time.Second
	child.Env = os.Environ()
	for _, variable := range variables {
		name, path, _ := strings.Cut(variable, "=")
		child.Env = append(child.Env, name+"="+url+path)
	}
	// The command shares our process group, so the janitor knows its descendants by a mark in their environment.
	mark := process.NewMark()
	child.Env = append(child.Env, mark)
	release := janitor.GuardProcesses(process.Remains{Mark: mark})
	defer release()
	if err := child.Run(); err != nil {
		return fmt.Errorf("%s: %w", command[0], err)
	}
	return nil
}
