//go:build !linux

package launcher

// Prestart does nothing here; see its Linux version.
func Prestart() {}
