package mcode

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
)

// LoginOptions configure [Client.Login].
type LoginOptions struct {
	Region    string    // "global" or "cn"
	NoBrowser bool      // print the address rather than open it; not in 0.1
	Input     io.Reader // mcode's stdin
	Output    io.Writer // gets mcode's instructions
}

// Login runs `mcode login`, which needs a person.
func (c Client) Login(ctx context.Context, opts LoginOptions) error {
	args := arguments{"login"}
	args.flag("--region", opts.Region)
	args.toggle("--no-browser", opts.NoBrowser)
	cmd, err := c.Command(args...)
	if err != nil {
		return err
	}
	// It stays in our process group: it may use the terminal, and its browser must outlive it.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = opts.Input, opts.Output, opts.Output
	if _, isFile := opts.Input.(*os.File); opts.Input != nil && !isFile {
		cmd.Stdin = nil // or Wait would wait for the end of Input, even after mcode has gone
		stdin, err := cmd.StdinPipe()
		if err != nil {
			return errors.Join(ErrConnection, err)
		}
		go func() {
			defer stdin.Close()
			_, _ = io.Copy(stdin, opts.Input) // mcode's exit code says whether it had enough
		}()
	}
	if err := cmd.Start(); err != nil {
		return errors.Join(ErrConnection, err)
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()
	if cmd.Wait() != nil {
		failure := &ProcessError{ExitCode: cmd.ProcessState.ExitCode(), Stderr: "the sign-in did not complete"}
		return cmp.Or[error](Interrupted(ctx), failure)
	}
	return nil
}
