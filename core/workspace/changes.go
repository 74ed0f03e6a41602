package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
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
		if entry := j.Entries[target]; !entry.Before.equal(entry.After) {
			changes = append(changes, j.describe(target, entry))
		}
	}
	return changes
}

func (j *Journal) describe(target string, entry *Entry) Change {
	change, oldName, newName := Change{Path: target, Status: "modified"}, "a/"+target, "b/"+target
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

// A Conflict is a file that an undo left as it is.
type Conflict struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Undo puts back every file that nobody has changed since the task did, and names the others.
func (j *Journal) Undo() (restored []string, conflicts []Conflict) {
	restored, conflicts = []string{}, []Conflict{}
	// In reverse order, a folder that the task made is empty by the time its turn comes.
	// A second pass serves the files whose parent was a file or a link until then.
	var again []string
	for _, target := range slices.Backward(slices.Sorted(maps.Keys(j.Entries))) {
		entry := j.Entries[target]
		if entry.Before.equal(entry.After) {
			if entry.Before == nil && !j.behindLink(target) && !j.snapshot(target, false).isFile() {
				_ = j.files.root.Remove(target) // fails unless empty
			}
		} else if j.restore(target, entry) == nil {
			restored = append(restored, target)
		} else {
			again = append(again, target)
		}
	}
	for _, target := range slices.Backward(again) {
		if err := j.restore(target, j.Entries[target]); err != nil {
			conflicts = append(conflicts, Conflict{target, cause(err).Error()})
		} else {
			restored = append(restored, target)
		}
	}
	slices.Sort(restored)
	return restored, conflicts
}

func (j *Journal) restore(target string, entry *Entry) error {
	if err := j.files.guard.CheckPath(target, true); err != nil {
		return err
	}
	now := j.snapshot(target, false)
	switch {
	case now.equal(entry.Before):
		return nil
	case !now.equal(entry.After) || j.behindLink(target):
		return errors.New("it was changed after the task")
	case entry.Mixed:
		return errors.New("it may also hold changes that are not the task's")
	case !entry.Before.isFile():
		return j.files.root.Remove(target)
	}
	content, err := j.content(entry.Before)
	if err != nil {
		return err
	}
	isLink := entry.Before.Mode&fs.ModeSymlink != 0
	if now != nil && (isLink || now.Mode.IsDir()) {
		if err := j.files.root.Remove(target); err != nil {
			return err
		}
	}
	if isLink {
		return errors.Join(j.files.root.MkdirAll(path.Dir(target), 0o777), j.files.root.Symlink(string(content), target))
	}
	return j.files.swap(target, content, entry.Before.Mode)
}
