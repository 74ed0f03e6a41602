package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Build compiles main packages, named from the module's root, and returns the folder that holds them.
func Build(t testing.TB, packages ...string) string {
	t.Helper()
	bin := t.TempDir()
	Run(t, Root(t), nil, append(buildInto(bin), packages...)...)
	return bin
}

// MustBuild is [Build] for a TestMain. The packages are named from the current folder.
func MustBuild(bin string, packages ...string) { mustBuild(bin, nil, packages) }

// MustBuildPlain leaves the race detector out, which would change a program's memory and slow its start fivefold.
func MustBuildPlain(bin string, packages ...string) {
	mustBuild(bin, []string{"CGO_ENABLED=0"}, append([]string{"-race=false", "-gcflags=all=-dwarf=false"}, packages...))
}

func mustBuild(bin string, env, args []string) {
	command := append(buildInto(bin), args...)
	build := exec.Command(command[0], command[1:]...)
	build.Env = append(os.Environ(), env...)
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
}

func buildInto(bin string) []string {
	return []string{"go", "build", "-trimpath", "-o", bin + string(filepath.Separator)}
}
