package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake"
	"github.com/retake-harness/retake/internal/janitor"
)

// runBundled runs the embedded suite, or the named parts of it, against the installed minimax-bridge.
func (f *evalFlags) runBundled(cmd *cobra.Command, parts []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	bridge, err := exec.LookPath("minimax-bridge")
	if err != nil {
		if bridge, err = exec.LookPath(filepath.Join(filepath.Dir(self), "minimax-bridge")); err != nil {
			return errors.New("--bundled needs minimax-bridge on PATH, or beside retake")
		}
		if err := os.Setenv("PATH", filepath.Dir(bridge)+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
			return err
		}
	}
	dir, err := os.MkdirTemp("", "retake-bundle-")
	if err != nil {
		return err
	}
	if !f.KeepWork {
		release := janitor.Guard(janitor.Litter{Dir: dir})
		defer release()
		defer os.RemoveAll(dir)
	}
	suite, err := retake.Unpack(dir)
	if err != nil {
		return err
	}
	paths := []string{suite}
	if len(parts) > 0 {
		paths = nil
	}
	for _, part := range parts {
		paths = append(paths, filepath.Join(suite, part))
	}
	fmt.Println("Testing", bridge)
	return f.run(cmd, paths)
}
