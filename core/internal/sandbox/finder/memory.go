package finder

import (
	"bytes"
	"encoding/gob"
	"os"
	"slices"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// A Memory carries what is known of some trees from one process to the next. It only saves time, so it never fails.
type Memory struct {
	File     string // empty for no memory
	Roots    []Root
	Question string // what [Finder.Wanted] depends on, apart from the program itself
}

// A heading says what the saved trees are an answer to.
type heading struct {
	Program  stamp
	Question string
}

func (m Memory) heading() heading { return heading{programStamp(), m.Question} }

type saved struct {
	Heading heading
	Tops    map[Root]folder
}

// Load takes over what [Finder.Save] has written, unless f has been used already.
func (f *Finder) Load(m Memory) {
	if f.trees != nil {
		return
	}
	content, err := os.ReadFile(m.File)
	if err != nil {
		return
	}
	var s saved
	if gob.NewDecoder(bytes.NewReader(content)).Decode(&s) != nil || s.Heading != m.heading() {
		return
	}
	for _, root := range m.Roots {
		f.tree(root).top = s.Tops[root]
	}
}

// Save writes the trees whose stamps can be trusted for so long, if more is known of one than was loaded.
func (f *Finder) Save(m Memory) {
	hasGrown := func(root Root) bool { return f.tree(root).learned.Load() && f.lasts(root) }
	if m.File == "" || !slices.ContainsFunc(m.Roots, hasGrown) {
		return
	}
	s := saved{m.heading(), map[Root]folder{}}
	for _, root := range m.Roots {
		if f.lasts(root) {
			s.Tops[root] = f.tree(root).top
		}
	}
	var content bytes.Buffer
	if gob.NewEncoder(&content).Encode(s) == nil {
		_ = atomicfile.Copy(m.File, &content)
	}
}

// lasts reports whether every change to a tree is sure to show in its stamps.
func (f *Finder) lasts(root Root) bool {
	return keepsTimes(root.Path) && !f.tree(root).top.leaves(stampOf(root.Path).Device)
}

// leaves reports whether a remembered folder in f lies on another device.
func (f folder) leaves(device uint64) bool {
	elsewhere := f.Stamp != stamp{} && f.Stamp.Device != device
	return elsewhere || slices.ContainsFunc(f.Folders, func(below folder) bool { return below.leaves(device) })
}
