// Package mcode drives the MiniMax Code command line from Go.
//
// [Query] runs a prompt and yields its events, and [Run] returns just the result. A
// [Client] also reads mcode's state and manages its providers, plugins and MCP servers.
// Package acpclient holds a conversation over the Agent Client Protocol, and package
// store reads mcode's database; only store links SQLite.
package mcode

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/retake-harness/retake/core/internal/environ"
	"github.com/retake-harness/retake/core/mcode/internal/child"
	"github.com/retake-harness/retake/internal/clip"
)

// A Client names one installation of mcode. The zero value is the user's own.
// It holds no other state, so it may be copied and used concurrently.
type Client struct {
	// Binary is the program to run. If it is empty, [Client.Find] looks for one.
	Binary string
	// DataDir holds mcode's settings and sessions. The default is MINIMAX_DATA_DIR, or ~/.minimax.
	DataDir string
	// Env is mcode's whole environment, and the source of the defaults above. Nil means this process's.
	Env []string
}

func (c Client) host() environ.Mcode { return environ.McodeFrom(c.Env, c.DataDir) }

// Dir returns the data folder in use.
func (c Client) Dir() string { return c.host().DataDir }

// Find returns the program that the client runs: Binary, MCODE_PATH, mcode on PATH,
// or mcode in a folder that installers use. Otherwise the error is [ErrCLINotFound].
func (c Client) Find() (string, error) {
	host := c.host()
	named := cmp.Or(c.Binary, host.Binary)
	if named == "" {
		return search("mcode", append(host.Path, host.Installs...))
	}
	if filepath.Base(named) == named {
		return search(named, host.Path)
	}
	path, err := exec.LookPath(named)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrCLINotFound, err)
	}
	return filepath.Abs(path)
}

// FindInPath is like [Client.Find], but looks only on PATH.
func (c Client) FindInPath() (string, error) { return search("mcode", c.host().Path) }

func search(name string, dirs []string) (string, error) {
	for _, dir := range dirs {
		if !filepath.IsAbs(dir) {
			continue // a cloned repository must not supply the program
		}
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			return path, nil
		}
	}
	const remedy = "install it with `npm install -g @minimax-ai/code`, or set MCODE_PATH"
	return "", fmt.Errorf("%w on PATH; %s", ErrCLINotFound, remedy)
}

// Command returns mcode with the given arguments, not yet started, for what the SDK does not wrap.
func (c Client) Command(args ...string) (*exec.Cmd, error) {
	path, err := c.Find()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	cmd.Env = c.host().Environ
	return cmd, nil
}

// Version returns mcode's version, such as "0.9.3".
func (c Client) Version(ctx context.Context) (string, error) {
	output, err := c.output(ctx, "--version")
	if err != nil {
		return "", err
	}
	for word := range strings.FieldsSeq(output) {
		word = strings.TrimPrefix(word, "v")
		if strings.Contains(word, ".") && semver.IsValid("v"+word) {
			return word, nil
		}
	}
	printed := clip.Head(output, quoteSize)
	return "", fmt.Errorf("%w: --version printed %q, which is not a version", ErrConnection, printed)
}

func start(ctx context.Context, cmd *exec.Cmd) (*child.Process, error) {
	process, err := child.Start(ctx, cmd)
	if err != nil {
		return nil, cmp.Or(Interrupted(ctx), fmt.Errorf("%w: %w", ErrConnection, err))
	}
	return process, nil
}

// output runs mcode to its end and returns its stdout.
func (c Client) output(ctx context.Context, args ...string) (string, error) {
	cmd, err := c.Command(args...)
	if err != nil {
		return "", err
	}
	process, err := start(ctx, cmd)
	if err != nil {
		return "", err
	}
	defer process.Stop()
	stdout, err := readAll(process)
	if err != nil {
		return "", &StreamError{Err: err}
	}
	if code, stderr := process.Wait(); code != 0 {
		return stdout, cmp.Or[error](Interrupted(ctx), &ProcessError{ExitCode: code, Stderr: stderr})
	}
	return stdout, nil
}

// readAll fails for more than [MaxLineBytes], rather than return a part.
func readAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxLineBytes+1))
	if err == nil && len(data) > MaxLineBytes {
		return "", errTooLong
	}
	return string(data), err
}

// outputJSON runs mcode with --json and decodes what it prints.
func outputJSON[T any](ctx context.Context, c Client, args ...string) (T, error) {
	var value T
	output, err := c.output(ctx, append(args, "--json")...)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal([]byte(output), &value); err != nil {
		return value, &StreamError{Text: output, Err: err}
	}
	return value, nil
}
