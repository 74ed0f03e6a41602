package cli

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/internal/janitor"
)

// A Bundle is a suite within the binary, which "eval --bundled" runs against an installed program.
type Bundle struct {
	Program              string // looked for on PATH, and then beside this binary
	Scenarios, Cassettes fs.FS
}

// runBundled runs the bundle, or the named parts of it.
func (f *evalFlags) runBundled(cmd *cobra.Command, bundle *Bundle, parts []string) error {
	program, err := bundle.putOnPath()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "retake-bundle-")
	if err != nil {
		return err
	}
	if !f.KeepWork {
		release := janitor.GuardDir(dir)
		defer release()
		defer os.RemoveAll(dir)
	}
	suite, err := bundle.unpack(dir)
	if err != nil {
		return err
	}
	f.bundle = suite
	if len(parts) == 0 {
		parts = []string{"."}
	}
	var paths []string
	for _, part := range parts {
		path := filepath.Join(suite, part)
		if _, err := os.Stat(path); err != nil {
			path += ".txtar" // as reports name a scenario
		}
		if _, err := os.Stat(path); err != nil {
			const advice = "name a folder such as sandbox, or a scenario such as chat/two-turns"
			return fmt.Errorf("the bundled suite has no %s; %s", part, advice)
		}
		paths = append(paths, path)
	}
	fmt.Println("Testing", program)
	return f.run(cmd, paths)
}

// putOnPath makes sure that scenarios find the program, and returns where it is.
func (b *Bundle) putOnPath() (string, error) {
	if program, err := exec.LookPath(b.Program); err == nil {
		return program, nil
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := exec.LookPath(filepath.Join(filepath.Dir(self), b.Program))
	if err != nil {
		return "", fmt.Errorf("--bundled needs %s on PATH, or beside retake", b.Program)
	}
	return program, os.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// unpack writes the suite into dir, without its build steps, and returns the folder of its scenarios.
func (b *Bundle) unpack(dir string) (string, error) {
	suite := filepath.Join(dir, "scenarios")
	if err := os.CopyFS(suite, b.Scenarios); err != nil {
		return "", err
	}
	if err := os.CopyFS(filepath.Join(dir, "cassettes"), b.Cassettes); err != nil {
		return "", err
	}
	buildStep := regexp.MustCompile(`(?m)^build:.*\n`)
	return suite, filepath.WalkDir(suite, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "retake.yaml" {
			return err
		}
		settings, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(path, buildStep.ReplaceAll(settings, nil), 0o644)
	})
}
