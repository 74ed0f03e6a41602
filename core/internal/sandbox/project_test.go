//go:build unix

package sandbox

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A machine is a folder that holds a user's home and a project, proj.
type machine struct {
	*testing.T
	root string
}

// newMachine makes each entry: "FOLDER/", "LINK -> TARGET", "FILE: CONTENT" or "FILE". Files are executable.
func newMachine(t *testing.T, entries ...string) machine {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	m := machine{t, root}
	for _, entry := range append(entries, "home/", "proj/") {
		name, content, _ := strings.Cut(entry, ": ")
		name, target, isLink := strings.Cut(name, " -> ")
		require.NoError(t, os.MkdirAll(filepath.Dir(m.root+"/"+name), 0o755))
		switch {
		case isLink:
			require.NoError(t, os.Symlink(m.at(target), m.at(name)))
		case !strings.HasSuffix(name, "/"):
			require.NoError(t, os.WriteFile(m.at(name), []byte(content), 0o755))
		}
	}
	return m
}

func (m machine) at(name string) string { return filepath.Join(m.root, name) }

// short names each path from the machine's root.
func (m machine) short(paths []string) string {
	return strings.ReplaceAll(strings.Join(paths, " "), m.root+"/", "")
}

// box returns a prepared sandbox for a folder, unconfined, with the given folders on PATH.
func (m machine) box(dir string, opts Options, path ...string) *Sandbox {
	for i := range path {
		path[i] = m.at(path[i])
	}
	opts.Mode, opts.Home = "off", m.at("home")
	opts.Environ = append(opts.Environ, "PATH="+strings.Join(path, ":"))
	s := New(m.at(dir), opts)
	m.Cleanup(s.Close)
	require.NoError(m, s.prepare())
	return s
}

// script parses a line as a shell's.
func script(t *testing.T, line string) *Command {
	command, err := New("/nowhere", Options{Commands: Shell, Environ: os.Environ()}).Parse(line, ".")
	require.NoError(t, err)
	return command
}
