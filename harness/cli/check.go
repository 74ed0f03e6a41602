package cli

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/conformance"
	"github.com/retake-harness/retake/internal/jsonenc"
)

func checkCommand() *cobra.Command {
	opts := conformance.Options{Header: http.Header{}}
	var asJSON bool
	var headers []string
	cmd := &cobra.Command{
		Use:   "check (-- COMMAND… | --url URL)",
		Short: "Check that a server keeps to the protocol",
		Long: "Check starts the server a few times, in this folder and environment, or connects to its URL,\n" +
			"and tries it against the MCP specification.\n" +
			"A broken MUST fails; a broken SHOULD is a warning.\n" +
			"No tool that may change or cost anything is called, unless --call names it.",
		Example: `  retake check -- node server.js
  retake check --json --timeout 30s -- uv run server.py
  retake check --call 'draw {"shape": "circle"}' -- node server.js
  retake check --url http://127.0.0.1:3000/mcp --header "Authorization: Bearer $TOKEN"`,
		Args: func(cmd *cobra.Command, command []string) error { return needsOneServer(cmd, command, opts.URL) },
		RunE: func(cmd *cobra.Command, command []string) error {
			if opts.Timeout <= 0 {
				return errors.New("--timeout must be above zero")
			}
			if err := addHeaders(opts.Header, headers); err != nil {
				return err
			}
			opts.Command = command
			if !asJSON {
				opts.OnFinding = printFinding
			}
			findings, err := conformance.Check(cmd.Context(), opts)
			if err != nil {
				return err
			}
			count := map[conformance.Status]int{}
			for _, finding := range findings {
				count[finding.Status]++
			}
			if asJSON {
				err = jsonenc.Write(os.Stdout, findings)
			} else {
				fmt.Printf("\n%d passed, %d failed, %d warned, %d skipped\n",
					count[conformance.Passed], count[conformance.Failed],
					count[conformance.Warned], count[conformance.Skipped])
			}
			if count[conformance.Failed] > 0 {
				return errFailed
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // the flags after the command are the server's
	flags.DurationVar(&opts.Timeout, "timeout", 10*time.Second, "the deadline of each check, with the server's start")
	flags.BoolVar(&asJSON, "json", false, "print the findings as a JSON array")
	flags.StringVar(&opts.URL, "url", "", "check the streamable HTTP server at this `URL`")
	flags.StringArrayVar(&headers, "header", nil, "send this `'Name: value'` to the URL (repeatable)")
	flags.Func("call", "also call `'TOOL [JSON]'`, whatever it may change (repeatable)", func(text string) error {
		call, err := conformance.ParseCall(text)
		opts.Calls = append(opts.Calls, call)
		return err
	})
	return cmd
}

// addHeaders repeats no line in its error, since one may hold a key.
func addHeaders(header http.Header, lines []string) error {
	for _, line := range lines {
		name, value, found := strings.Cut(line, ":")
		if !found || name == "" || strings.Contains(name, " ") {
			return errors.New("write --header as 'Name: value'")
		}
		header.Add(name, strings.TrimSpace(value))
	}
	return nil
}

func needsOneServer(cmd *cobra.Command, command []string, address string) error {
	if address == "" {
		if cmd.Flags().Changed("header") {
			return errors.New("--header needs --url")
		}
		return needsCommand(cmd, command)
	}
	if len(command) > 0 {
		return errors.New("give a command or --url, not both")
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return errors.New("write --url as http://HOST/PATH or https://HOST/PATH")
	}
	return nil
}

func needsCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("give the command that starts the server: retake %s -- node server.js", cmd.Name())
	}
	return nil
}

var statusLabels = map[conformance.Status]string{
	conformance.Passed:  "ok",
	conformance.Failed:  "FAIL",
	conformance.Warned:  "WARN",
	conformance.Skipped: "skip",
}

func printFinding(f conformance.Finding) {
	fmt.Printf("%-4s  %-15s  %-6s  %s\n", statusLabels[f.Status], f.Check, f.Level, f.Rule)
	for line := range strings.Lines(f.Detail) {
		fmt.Println("       ", strings.TrimSuffix(line, "\n"))
	}
}
