package mcode

import (
	"cmp"
	"context"
	"errors"
	"io"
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
