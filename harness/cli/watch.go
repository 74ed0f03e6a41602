package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/harness/internal/watch"
	"github.com/retake-harness/retake/reports"
)

// runAndWatch runs the scenarios, and then those that each change affects, until it is interrupted.
func (f *evalFlags) runAndWatch(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		paths = []string{"scenarios"}
	}
	roots := []string{absolute(".")}
	for _, path := range paths {
		if path = absolute(path); !suite.Within(roots[0], path) {
			roots = append(roots, filepath.Dir(suite.Root(path))) // its cassettes lie beside the suite
		}
	}
	watcher := watch.New(roots, []string{absolute(f.dir)})
	users := cassetteUsers{}
	for next := paths; ; {
		report, err := f.evaluate(cmd, next)
		if err != nil && !errors.Is(err, errFailed) {
			fmt.Fprintln(os.Stderr, "retake:", err) // the next change may mend it
		}
		users.note(report)
		fmt.Println("Watching for changes. Stop with Ctrl-C.")
		changed, err := watcher.Next(cmd.Context())
		if err != nil {
			return nil //nolint:nilerr // an interrupt is how it ends
		}
		fmt.Printf("\nChanged: %q (%d in all)\n", suite.ShortPath(changed[0]), len(changed))
		next = users.affected(append(changed, failedFiles(report)...), paths)
	}
}

// failedFiles are run again with any change, so that no report passes while one of them still fails.
func failedFiles(report *reports.Report) (paths []string) {
	if report == nil {
		return nil
	}
	for _, s := range report.Scenarios {
		if s.Status == reports.Failed {
			paths = append(paths, absolute(s.File))
		}
	}
	return paths
}

// cassetteUsers has the files of the scenarios that have used each cassette, by its absolute path.
type cassetteUsers map[string]map[string]bool

func (u cassetteUsers) note(report *reports.Report) {
	if report == nil {
		return
	}
	for _, s := range report.Scenarios {
		for _, cassette := range s.Cassettes {
			path := absolute(cassette.File)
			if u[path] == nil {
				u[path] = map[string]bool{}
			}
			u[path][s.File] = true
		}
	}
}

// affected returns the scenarios to run again. Any file but a scenario or a cassette may be a part of the program.
func (u cassetteUsers) affected(changed, all []string) []string {
	files := map[string]bool{}
	for _, path := range changed {
		chosen := slices.ContainsFunc(all, func(root string) bool { return suite.Within(absolute(root), path) })
		switch {
		case u[path] != nil:
			maps.Copy(files, u[path])
		case chosen && strings.EqualFold(filepath.Ext(path), ".txtar"):
			files[suite.ShortPath(path)] = true
		default:
			return all
		}
	}
	for file := range files {
		if _, err := os.Stat(file); err != nil {
			return all // the report is to lose it
		}
	}
	return slices.Sorted(maps.Keys(files))
}

func absolute(path string) string {
	path, _ = filepath.Abs(path) // without a current folder, the run fails too
	return path
}
