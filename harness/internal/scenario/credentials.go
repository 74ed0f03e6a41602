package scenario

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
)

// credentials keeps the user's secrets from the program under test, which gets stand-ins, and out of what is stored.
type credentials struct {
	suite    *suite.Suite
	shell    *script.Shell
	scrubber *secret.Scrubber
	standIns map[string]string // what the program gets for each of the user's credential variables
	markers  map[string]bool   // in a run with a fault: the keys that it got, which must show nowhere
}

// newCredentials makes the scenario's scrubber, and tells it of the user's variables that the suite draws on.
func newCredentials(s *suite.Suite, parsed *script.Script, shell *script.Shell) *credentials {
	scrubber := s.NewScrubber()
	if parsed != nil {
		scrubber.Script = parsed.Text()
	}
	standIns := map[string]string{}
	variables := s.Credentials()
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		standIns[name] = scrubber.AddVariable(variables[name])
	}
	return &credentials{suite: s, shell: shell, scrubber: scrubber, standIns: standIns}
}

// noteVariables tells the scrubber of the credentials that the suite or the scenario has spelled out.
func (c *credentials) noteVariables() {
	variables := c.shell.Variables()
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		value := variables[name]
		if c.standIns[name] != "" || c.suite.HoldsCredential(name, value) {
			c.scrubber.AddLiteral(name, value)
		} else if strings.Contains(value, "@") {
			c.scrubber.AddLiteral(name, passwordIn(value))
		}
	}
}

func passwordIn(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	password, _ := parsed.User.Password()
	return password
}

// markKeys makes sure that the keys among the variables can be told from any other text, so that a leak is found.
// A stand-in that the suite chose may be an ordinary word, and gets a random ending.
func (c *credentials) markKeys(variables map[string]string) {
	c.markers = map[string]bool{}
	for name, standIn := range c.standIns {
		switch {
		case standIn == secret.StandIn(name):
			c.markers[standIn] = true
		case variables[name] == standIn:
			variables[name] = c.scrubber.AddVariable(secret.Variable{Name: name, StandIn: standIn + "-" + rand.Text()})
			c.markers[variables[name]] = true
		}
	}
}

// spellKeys writes the keys in a part of a request as the running step does: by their
// variable if it expands one, or else as the suite gives them, which by default is "replay".
func (c *credentials) spellKeys(text string) string {
	for name, standIn := range c.standIns {
		given := cmp.Or(c.shell.Getenv(name), standIn)
		isKey := given == standIn || c.markers[given]
		holdsKey := func(variable string) bool { return strings.Contains(c.shell.Getenv(variable), given) }
		if !isKey || slices.ContainsFunc(c.shell.Line().Variables, holdsKey) {
			continue
		}
		spelled := standIn
		if standIn == secret.StandIn(name) {
			spelled = suite.DefaultKey
		}
		text = strings.ReplaceAll(text, given, spelled)
	}
	return text
}

// hints says how the stand-ins may have caused a failure.
func (c *credentials) hints() []string {
	unsent := strings.Join(c.scrubber.Unsent(), ", ")
	if unsent == "" {
		return nil
	}
	return []string{fmt.Sprintf("the program got a stand-in for %s, and sent it to no upstream; "+
		"if it needs the real value, as for a database, add to retake.yaml: secrets: {reveal: [%[1]s]}", unsent)}
}
