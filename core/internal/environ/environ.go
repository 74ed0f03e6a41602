// Package environ reads an environment, and finds the folders that it implies.
//
// It is the part of the settings that the MiniMax Code SDK shares with package config.
// Every program that uses the SDK links it, so it imports only the standard library.
package environ

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// An Env is a set of variables and the home folder that goes with them.
// Its methods change nothing, so they may be called concurrently.
type Env struct {
	Values map[string]string
	Home   string // empty if there is none
}

// Current returns a copy of this process's environment.
func Current() Env {
	home, _ := os.UserHomeDir()
	return Env{Values: parse(os.Environ(), false), Home: home}
}

// parse reads NAME=value pairs. Of two with one name the last wins, as it does for a child process.
func parse(pairs []string, upperNames bool) map[string]string {
	values := map[string]string{}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		if upperNames {
			name = strings.ToUpper(name)
		}
		values[name] = value
	}
	return values
}

// HomeOrTemp returns Home, or without one a folder for this user among the temporary files.
// That keeps logs out of the current folder.
func (e Env) HomeOrTemp() string {
	if e.Home == "" {
		return filepath.Join(os.TempDir(), "minimax-bridge-"+strconv.Itoa(os.Getuid()))
	}
	return e.Home
}

// Absolute makes a path absolute, and leaves an empty one empty.
// It also expands "~", which no shell has done for a value in a JSON configuration.
func (e Env) Absolute(path string) string {
	if path == "" {
		return ""
	}
	if path == "~" || strings.HasPrefix(path, "~/") {
		path = e.HomeOrTemp() + path[1:]
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// Path returns the absolute path that a variable gives, or "" if it is unset or blank.
func (e Env) Path(name string) string { return e.Absolute(strings.TrimSpace(e.Values[name])) }
