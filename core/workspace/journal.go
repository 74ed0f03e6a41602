package workspace

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"sync"
	"time"
)

// maxJournalBytes bounds the file content that one run of a task saves.
const maxJournalBytes = 1 << 30

// A Version is what stood at a path at one moment. A nil one means that nothing did.
type Version struct {
	Mode    fs.FileMode `json:"mode"`
	Digest  string      `json:"digest,omitempty"` // of the content, or of a link's target; empty if not read
	Size    int64       `json:"size,omitempty"`
	ModTime time.Time   `json:"modTime,omitzero"`
}

func (v *Version) isFile() bool { return v != nil && !v.Mode.IsDir() }

func (v *Version) equal(other *Version) bool {
	if !v.isFile() || !other.isFile() {
		return v.isFile() == other.isFile()
	}
	return v.Mode == other.Mode && v.Digest == other.Digest && (v.Digest != "" || v.Size == other.Size && v.ModTime.Equal(other.ModTime))
}

// An Entry is a path as it was before a task first changed it, and after it last did.
type Entry struct {
	Before  *Version `json:"before"`
	After   *Version `json:"after"`
	Mixed   bool     `json:"mixed,omitempty"`   // someone else changed it between two of the task's changes
	Ignored bool     `json:"ignored,omitempty"` // a command changed it, and the ignore files cover it
}

// listed reports whether the change is one to tell of. Of ignored files, only a loss is.
func (e *Entry) listed() bool {
	if e.Ignored {
		return e.Before != nil && e.After == nil
	}
	return !e.Before.equal(e.After)
}

func (e *Entry) lostFolder() bool { return e.Ignored && e.listed() && !e.Before.isFile() }

// Entries holds a task's entries by their paths in the workspace.
type Entries map[string]*Entry

// MarshalJSON quotes each path as Go does, since a file's name need not be UTF-8.
func (e Entries) MarshalJSON() ([]byte, error) {
	quoted := make(map[string]*Entry, len(e))
	for target, entry := range e {
		quoted[strconv.Quote(target)] = entry
	}
	return json.Marshal(quoted)
}

// UnmarshalJSON is the inverse of [Entries.MarshalJSON].
func (e *Entries) UnmarshalJSON(data []byte) error {
	var quoted map[string]*Entry
	err := json.Unmarshal(data, &quoted)
	*e = make(Entries, len(quoted))
	for name, entry := range quoted {
		target, unquoteErr := strconv.Unquote(name)
		(*e)[target], err = entry, cmp.Or(err, unquoteErr)
	}
	return err
}

// A Journal records what a task changes, so that it can be shown and undone.
// Its methods are not for concurrent use.
type Journal struct {
	Entries Entries

	files   *Workspace
	blobs   string // a folder of file contents, named by digest
	pending map[string]bool
	folders map[string]folderRules
	tracked func() map[string]bool
	saved   int64
}

// Track starts a journal, or continues one with its entries. It records every later write through w.
func (w *Workspace) Track(blobs string, entries Entries) *Journal {
	w.journal = &Journal{
		Entries: entries, files: w, blobs: blobs, pending: map[string]bool{},
		folders: map[string]folderRules{}, tracked: sync.OnceValue(w.trackedByGit),
	}
	return w.journal
}

// preserve saves what is at target, which is about to change, and notes the parents that are to be made.
func (j *Journal) preserve(target string) {
	if target == "." || j.pending[target] {
		return
	}
	j.pending[target] = true
	entry := j.Entries[target]
	switch now := j.snapshot(target, true); {
	case entry == nil || entry.Before.equal(entry.After) && now.isFile():
		j.Entries[target] = &Entry{Before: now, After: now}
	case !now.equal(entry.After):
		entry.Mixed = true
	}
	j.preserve(path.Dir(target))
}

// Settle records the outcome of the changes that were announced since it was last called.
func (j *Journal) Settle() {
	for target := range j.pending {
		entry := j.Entries[target]
		entry.After = j.snapshot(target, !entry.Ignored)
		if entry.Before.equal(entry.After) && (entry.Before == nil) == (entry.After == nil) {
			delete(j.Entries, target)
		}
	}
	clear(j.pending)
}

// snapshot describes what is at target now and, if asked, saves its content.
func (j *Journal) snapshot(target string, save bool) *Version {
	info, err := j.files.root.Lstat(target)
	if err != nil || j.behindLink(target) {
		return nil
	}
	if info.IsDir() {
		return &Version{Mode: info.Mode()}
	}
	version := &Version{Mode: info.Mode(), Size: info.Size(), ModTime: info.ModTime().UTC()}
	var content []byte
	if info.Mode()&fs.ModeSymlink != 0 {
		var destination string
		destination, err = j.files.root.Readlink(target)
		content = []byte(destination)
	} else {
		content, err = j.files.readAll(target)
	}
	if err == nil {
		digest := sha256.Sum256(content)
		version.Digest = hex.EncodeToString(digest[:])
		if save {
			j.store(version.Digest, content)
		}
	}
	return version
}

// behindLink reports whether a folder above target has become a link, so that the path names another file.
func (j *Journal) behindLink(target string) bool {
	parent := j.files.Abs(path.Dir(target))
	resolved, err := follow(parent, 0)
	return err == nil && resolved != parent
}

// store saves content if it can. What it could not is found missing, and named, by an undo.
func (j *Journal) store(digest string, content []byte) {
	blob := filepath.Join(j.blobs, digest)
	if info, err := os.Stat(blob); err == nil && info.Size() == int64(len(content)) {
		return
	}
	if j.saved += int64(len(content)); j.saved <= maxJournalBytes && os.MkdirAll(j.blobs, 0o700) == nil {
		_ = os.WriteFile(blob, content, 0o600)
	}
}

// Compact deletes the saved contents that no entry needs.
func (j *Journal) Compact() {
	needed := map[string]bool{}
	for _, entry := range j.Entries {
		for _, version := range []*Version{entry.Before, entry.After} {
			if version != nil {
				needed[version.Digest] = true
			}
		}
	}
	blobs, _ := os.ReadDir(j.blobs)
	for _, blob := range blobs {
		if !needed[blob.Name()] {
			_ = os.Remove(filepath.Join(j.blobs, blob.Name()))
		}
	}
}
