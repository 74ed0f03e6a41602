package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// A Change is what a task did to one file.
type Change struct {
	Path    string `json:"path"`
	Status  string `json:"status"` // added, modified or deleted
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Diff    string `json:"-"` // unified, or one line that says why there is none
}

// Only returns the part of the journal that concerns one file or folder.
func (j *Journal) Only(name string) (*Journal, error) {
	part := *j
	part.Entries = maps.Clone(j.Entries)
	maps.DeleteFunc(part.Entries, func(target string, _ *Entry) bool {
		return name != "." && target != name && !strings.HasPrefix(target, name+"/")
	})
	if len(part.Entries) == 0 {
		return nil, fmt.Errorf("the task changed nothing at %s; give a path as filesChanged has it", name)
	}
	return &part, nil
}

// Changes lists the files that differ from before the task, in order.
func (j *Journal) Changes() []Change {
	changes := []Change{}
	for _, target := range slices.Sorted(maps.Keys(j.Entries)) {
		if entry := j.Entries[target]; entry.listed() {
			changes = append(changes, j.describe(target, entry))
		}
	}
	return changes
}

func (j *Journal) describe(target string, entry *Entry) Change {
	change, oldName, newName := Change{Path: target, Status: "modified"}, "a/"+target, "b/"+target
	if entry.lostFolder() {
		return Change{Path: target, Status: "deleted", Diff: fmt.Sprintf("Ignored folder %s was deleted\n", target)}
	}
	if !entry.Before.isFile() {
		change.Status, oldName = "added", "/dev/null"
	} else if !entry.After.isFile() {
		change.Status, newName = "deleted", "/dev/null"
	}
	before, errBefore := j.content(entry.Before)
	after, errAfter := j.content(entry.After)
	switch {
	case errBefore != nil || errAfter != nil:
		change.Diff = fmt.Sprintf("File %s was %s; its content was not saved\n", target, change.Status)
	case IsBinary(before) || IsBinary(after):
		change.Diff = fmt.Sprintf("Binary file %s was %s\n", target, change.Status)
	case bytes.Equal(before, after) && change.Status == "modified":
		change.Diff = fmt.Sprintf("File %s changed mode from %s to %s\n", target, entry.Before.Mode, entry.After.Mode)
	case bytes.Equal(before, after):
		change.Diff = fmt.Sprintf("Empty file %s was %s\n", target, change.Status)
	default:
		hunks := Hunks(before, after)
		change.Diff = fmt.Sprintf("--- %s\n+++ %s\n%s", oldName, newName, hunks)
		change.Added, change.Removed = bytes.Count(hunks, []byte("\n+")), bytes.Count(hunks, []byte("\n-"))
	}
	return change
}

// Hunks returns a unified diff without its header.
func Hunks(before, after []byte) []byte {
	_, hunks, _ := bytes.Cut(diff.Diff("a", before, "b", after), []byte("+++ b\n"))
	return hunks
}

var errUnsaved = errors.New("its earlier content was too large to save, or the saved copy is gone")

func (j *Journal) content(version *Version) ([]byte, error) {
	if !version.isFile() {
		return nil, nil
	}
	content, err := os.ReadFile(filepath.Join(j.blobs, version.Digest))
	if digest := sha256.Sum256(content); err != nil || hex.EncodeToString(digest[:]) != version.Digest {
		return nil, errUnsaved
	}
	return content, nil
}
