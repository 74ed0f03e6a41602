package suite

import (
	"cmp"
	"os"
	"path/filepath"
)

// Governing returns the suite among whose cassettes a file lies, as [LoadRules] does, or nil. It looks for one in
// each folder above the file and in those beside that, nearest first, and then in ./scenarios.
func Governing(cassette string) (*Suite, error) {
	cassette, err := filepath.Abs(cassette)
	if err != nil {
		return nil, err
	}
	var candidates []string
	for dir := filepath.Dir(cassette); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		candidates = append(candidates, dir, filepath.Join(dir, "scenarios"))
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			candidates = append(candidates, filepath.Join(dir, entry.Name()))
		}
	}
	usual, _ := filepath.Abs("scenarios")
	for _, dir := range append(candidates, usual) {
		if _, err := os.Stat(filepath.Join(dir, File)); err != nil {
			continue
		}
		s := &Suite{Dir: dir}
		_ = s.decode() // a fault matters only in the suite that governs
		if Within(s.path(cmp.Or(s.Cassettes, defaultCassettes)), cassette) {
			return LoadRules(dir)
		}
	}
	return nil, nil
}

// Within reports whether path is dir or lies below it, by their names alone.
func Within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
