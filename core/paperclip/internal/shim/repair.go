package shim

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// workerRepair mends the worker in which Paperclip's pages run an adapter's parser. To shut the parser in, that
// assigns to two globals which have no setter, and so it dies as it starts. These lines hide them as was meant.
var workerRepair = strings.NewReplacer(
	"\nself.caches = _undefined;\n", "\nObject.defineProperty(self, 'caches', { value: _undefined });\n",
	"\nself.indexedDB = _undefined;\n", "\nObject.defineProperty(self, 'indexedDB', { value: _undefined });\n",
)

// pageFolders are where Paperclip's built scripts lie, from its package, or a folder that it was installed into.
var pageFolders = []string{"node_modules/@paperclipai/server/ui-dist", "../@paperclipai/server/ui-dist", "ui/dist"}

// RepairCards lets the Paperclip in dir run adapters' parsers, and returns the files that it has changed.
func RepairCards(dir string) (changed []string, err error) {
	for _, folder := range pageFolders {
		assets := filepath.Join(dir, folder, "assets")
		entries, err := os.ReadDir(assets)
		if err != nil {
			continue
		}
		for _, entry := range entries {
			path := filepath.Join(assets, entry.Name())
			if repaired, err := repair(path); err != nil {
				return changed, err
			} else if repaired {
				changed = append(changed, path)
			}
		}
		return changed, nil
	}
	return nil, fmt.Errorf("%s has no Paperclip; give the folder whose node_modules holds @paperclipai", dir)
}

func repair(path string) (bool, error) {
	if filepath.Ext(path) != ".js" {
		return false, nil
	}
	script, err := os.ReadFile(path)
	repaired := workerRepair.Replace(string(script))
	if err != nil || repaired == string(script) {
		return false, err
	}
	// Replacing the file also leaves alone a package manager's store, to which it may be linked.
	return true, atomicfile.Write(path, []byte(repaired), 0o644)
}
