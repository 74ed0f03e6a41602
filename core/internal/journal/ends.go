package journal

import (
	"io"
	"io/fs"
)

// A File is what a file or a link held at one moment.
type File struct {
	Mode    fs.FileMode
	Content []byte // or a link's target
	Unknown bool   // the content is too large, or was not saved and has changed since
	Ignored bool
}

// Ends returns the files that the task changed, by path: as it found them, and as its last run left them.
// A nil one did not exist then.
func (j *Journal) Ends(maxBytes int64) (before, after map[string]*File) {
	before, after = map[string]*File{}, map[string]*File{}
	all := histories(j.steps[:j.lastRunEnd()], undoneMark)
	for _, h := range all {
		if h.first().isFile() || h.final().isFile() {
			before[h.path], before[h.origin] = nil, nil
			after[h.path], after[h.origin] = nil, nil
		}
	}
	for _, h := range all {
		if h.first().isFile() {
			before[h.origin] = j.fileOf(h, h.first(), maxBytes)
		}
		if h.final().isFile() {
			after[h.path] = j.fileOf(h, h.final(), maxBytes)
		}
	}
	return before, after
}

func (j *Journal) fileOf(h *history, v *Version, maxBytes int64) *File {
	file := &File{Mode: v.Mode, Unknown: true, Ignored: h.ignored != ""}
	if v.Size > maxBytes {
		return file
	}
	content, err := j.store.open(v)
	// A file that was only moved, or only given another mode, is not saved.
	for _, place := range []string{h.path, h.origin} {
		if err != nil && j.look(place).sameContent(v) {
			content, err = j.read(place, v)
		}
	}
	if err != nil {
		return file
	}
	defer content.Close()
	file.Content, err = io.ReadAll(content)
	file.Unknown = err != nil
	return file
}
