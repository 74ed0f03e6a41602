package finder

import (
	"bytes"
	"encoding/gob"
	"os"
	"slices"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// A Memory carries what is known of a tree from one process to the next. It only saves time, so it never fails.
type Memory struct {
	File     string // empty for no memory
	Root     Root   // not a private one, since a file's mode changes without its folder's stamp
	Question string // what [Finder.Wanted] depends on, apart from the program itself
}

// A heading says what a saved tree is an answer to.
type heading struct {
	Program  stamp
	Root     Root
	Question string
}

func (m Memory) heading() heading { return heading{programStamp(), m.Root, m.Question} }

type saved struct {
	Heading heading
	Top     folder
}

// Load takes over what [Finder.Save] has written, unless the tree is known already.
func (f *Finder) Load(m Memory) {
	if f.trees[m.Root] != nil {
		return
	}
	content, err := os.ReadFile(m.File)
	if err != nil {
		return
	}
	var s saved
	if gob.NewDecoder(bytes.NewReader(content)).Decode(&s) == nil && s.Heading == m.heading() {
		f.tree(m.Root).top = s.Top
	}
}

// Save writes what is known of the tree, if that has grown and its stamps can be trusted for so long.
func (f *Finder) Save(m Memory) {
	t := f.trees[m.Root]
	if m.File == "" || t == nil || !t.learned.Load() {
		return
	}
	if !keepsTimes(m.Root.Path) || t.top.leaves(stampOf(m.Root.Path).Device) {
		return
	}
	var content bytes.Buffer
	if gob.NewEncoder(&content).Encode(saved{m.heading(), t.top}) == nil {
		_ = atomicfile.Copy(m.File, &content)
	}
}

// leaves reports whether a remembered folder in f lies on another device.
func (f folder) leaves(device uint64) bool {
	elsewhere := f.Stamp != stamp{} && f.Stamp.Device != device
	return elsewhere || slices.ContainsFunc(f.Folders, func(below folder) bool { return below.leaves(device) })
}
