// Package launcher starts a jail's supervisor. It imports so little that a program can use it before most other
// packages have been initialised, which the linter checks.
package launcher
