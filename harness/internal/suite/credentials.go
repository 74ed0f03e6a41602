package suite

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/secret"
)

// DefaultKey is how a suite may spell a key's stand-in, in env or in a request check.
const DefaultKey = "replay"

// Credentials returns, by name, the user's variables that the suite draws on:
// each upstream's key, and each credential that env passes on.
func (s *Suite) Credentials() map[string]secret.Variable {
	variables := map[string]secret.Variable{}
	for target, value := range s.Env {
		for _, name := range references(value) {
			// In TOKEN: $FOO, the name on the left says that FOO is a credential.
			isWhole := strings.Trim(value, "${}") == name
			renamed := isWhole && s.Secrets.IsVariable(target) && !s.Secrets.Excludes(name)
			if (renamed || s.Secrets.IsVariable(name)) && !isFile(os.Getenv(name)) {
				variables[name] = secret.Variable{Name: name, Real: os.Getenv(name)}
			}
		}
	}
	for _, upstream := range slices.Sorted(maps.Keys(s.Upstreams)) {
		declared := cmp.Or(s.Upstreams[upstream], &Upstream{})
		name := declared.KeyEnv
		if name == "" {
			continue
		}
		key := variables[name]
		key.Name = name
		key.Real = os.Getenv(name)
		key.Upstreams = append(key.Upstreams, upstream)
		key.StandIn = cmp.Or(key.StandIn, declared.StandIn)
		if given := s.Env[name]; given != DefaultKey && !strings.Contains(given, "$") {
			key.StandIn = cmp.Or(key.StandIn, given)
		}
		variables[name] = key
	}
	return variables
}

// HoldsCredential reports whether a variable's name says that its value is a credential.
func (s *Suite) HoldsCredential(name, value string) bool {
	return s.Secrets.IsVariable(name) && !isFile(value)
}

// SetKeys puts its stand-in in each upstream's key variable, unless env builds on that variable or leaves it empty.
func (s *Suite) SetKeys(variables, standIns map[string]string) {
	for _, declared := range s.Upstreams {
		name := declared.KeyEnv
		switch value, set := s.Env[name]; {
		case name == "" || slices.Contains(references(value), name):
		case set && value == "":
			delete(variables, name)
		default:
			variables[name] = standIns[name]
		}
	}
}

// references lists the variables that a value of env expands.
func references(value string) []string {
	var names []string
	os.Expand(value, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// isFile tells a variable that says where a credential lies from one that holds it.
func isFile(value string) bool {
	if !filepath.IsAbs(value) {
		return false
	}
	_, err := os.Stat(value)
	return err == nil
}

// NewScrubber returns one with the suite's settings, that knows no secret yet.
func (s *Suite) NewScrubber() *secret.Scrubber {
	scrubber := &secret.Scrubber{Settings: s.Secrets, KeepHeaders: s.KeepHeaders}
	for _, replacement := range s.Rules.Normalize {
		scrubber.Varying = append(scrubber.Varying, replacement.Pattern)
	}
	return scrubber
}
