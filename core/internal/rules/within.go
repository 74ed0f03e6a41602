package rules

import (
	"path/filepath"
	"slices"
	"strings"
)

// Within reports whether path is dir or lies below it, and returns it relative to dir, with slashes.
// Both must be clean, absolute and without links.
func Within(dir, path string) (string, bool) {
	const separator = string(filepath.Separator)
	if path == dir {
		return ".", true
	}
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, separator))
	if !ok || dir == "" || !strings.HasPrefix(rest, separator) {
		return "", false
	}
	return filepath.ToSlash(rest[1:]), true
}

// IsWithin is [Within] for a caller that does not need the relative path.
func IsWithin(dir, path string) bool {
	_, inside := Within(dir, path)
	return inside
}

// WithinAny reports whether path is one of the folders or lies below one, on the terms of [Within].
func WithinAny(folders []string, path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return IsWithin(folder, path) })
}
