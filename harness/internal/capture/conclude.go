package capture

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// conclude says what the user must know, given how the rehearsals ended.
func (d *draft) conclude(err error) {
	switch {
	case errors.Is(err, errNotRehearsed):
		d.skip = "it has not been replayed, so its checks may hold what varies\n" + err.Error() +
			"; to replay all the same, capture with --unsealed"
	case err != nil:
		d.skip = "it does not replay: " + d.scrubber.Mask(err.Error())
	}
	program := filepath.Base(d.command[0])
	if d.skip != "" && (isFetcher(program) || program == "docker" || program == "podman") {
		d.notes = append(d.notes, "A scenario has no network and an empty HOME: install the server, "+
			"and capture it without "+program+".")
	}
	if paths := d.realPaths(); len(paths) > 0 {
		d.notes = append(d.notes, "It names files of yours, which retake eval does not protect: "+
			d.scrubber.Mask(strings.Join(paths, ", ")))
	}
	if strings.Contains(d.argumentText(), "${retake.sent.") {
		d.notes = append(d.notes, "An argument held a secret. To record again, give it from a variable under env.")
	}
}

// realPaths lists the user's files and folders that the scenario names, but for the server's own program.
func (d *draft) realPaths() (paths []string) {
	resolve := strings.NewReplacer(variableReference("SUITE"), d.suite.Dir)
	for _, arg := range d.command {
		if info, err := os.Stat(resolve.Replace(arg)); err == nil && info.IsDir() {
			paths = append(paths, resolve.Replace(arg))
		}
	}
	for _, name := range d.needed {
		paths = append(paths, d.variables[name])
	}
	for _, s := range calls(d.steps) {
		for _, l := range leavesOf("", "", s.params.Get("arguments")) {
			paths = append(paths, l.Str)
		}
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		folder := filepath.Dir(path)
		return !filepath.IsAbs(path) || !exists(path) && (folder == filepath.Dir(folder) || !exists(folder))
	})
	if d.startIn != "" {
		paths = append(paths, resolve.Replace(d.startIn))
	}
	return slices.Compact(slices.Sorted(slices.Values(transform(paths, filepath.Clean))))
}
