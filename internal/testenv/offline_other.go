//go:build !linux

package testenv

import "testing"

// Offline skips the test: only Linux can give it a network of its own.
func Offline(t *testing.T) bool {
	t.Helper()
	t.Skip("needs a Linux network namespace")
	return false
}
