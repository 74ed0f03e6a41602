// Package socketpair connects a program to a helper process, on Linux.
package socketpair
