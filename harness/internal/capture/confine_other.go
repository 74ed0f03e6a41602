//go:build !linux

package capture

import (
	"errors"
	"os/exec"
)

var errNeedsLinux = errors.New("that needs Linux")

func prepareConfinement(*exec.Cmd) error { return errNeedsLinux }

func confine(string) error { return errNeedsLinux }
