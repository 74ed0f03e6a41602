package harness

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/harness/internal/secret"
)

// defaultKey is how a suite may spell a key's stand-in, in env or in a request check.
const defaultKey = "replay"

// learnCredentials makes the scenario's scrubber, and tells it of the user's variables that the suite draws on.
func (s *scenario) learnCredentials() {
	s.scrubber = &secret.Scrubber{Settings: s.suite.Secrets, KeepHeaders: s.suite.KeepHeaders}
	if s.script != nil {
		s.scrubber.Script = string(txtar.Format(s.script.archive))
	}
	for _, replacement := range s.suite.rules.Normalize {
		s.scrubber.Varying = append(s.scrubber.Varying, replacement.Pattern)
	}
	s.standIns = map[string]string{}
	variables := s.suite.credentials()
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		s.standIns[name] = s.scrubber.AddVariable(variables[name])
	}
}

// credentials returns each upstream's key, and each credential that env passes on.
func (s *suite) credentials() map[string]secret.Variable {
	variables := map[string]secret.Variable{}
	for target, value := range s.Env {
		for _, name := range references(value) {
			isWhole := strings.Trim(value, "${}") == name
			named := s.Secrets.IsVariable(name) || isWhole && s.Secrets.IsVariable(target) && !s.Secrets.Excludes(name)
			if named && !isFile(os.Getenv(name)) {
				variables[name] = secret.Variable{Name: name, Real: os.Getenv(name)}
			}
		}
	}
	for _, upstream := range slices.Sorted(maps.Keys(s.Upstreams)) {
		declared := s.Upstreams[upstream]
		name := declared.KeyEnv
		if name == "" {
			continue
		}
		key := variables[name]
		key.Name, key.Real, key.Upstreams = name, os.Getenv(name), append(key.Upstreams, upstream)
		key.StandIn = cmp.Or(key.StandIn, declared.StandIn)
		if given := s.Env[name]; given != defaultKey && !strings.Contains(given, "$") {
			key.StandIn = cmp.Or(key.StandIn, given)
		}
		variables[name] = key
	}
	return variables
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

// giveKeys puts its stand-in in each upstream's key variable, unless env builds on that variable or leaves it empty.
func (s *scenario) giveKeys() {
	for _, declared := range s.suite.Upstreams {
		name := declared.KeyEnv
		switch value, set := s.suite.Env[name]; {
		case name == "" || slices.Contains(references(value), name):
		case set && value == "":
			delete(s.environment, name)
		default:
			s.environment[name] = s.standIns[name]
		}
	}
}

// noteCredentials tells the scrubber of the credentials that the suite or the scenario has spelled out.
func (s *scenario) noteCredentials() {
	for _, name := range slices.Sorted(maps.Keys(s.environment)) {
		value := s.environment[name]
		if s.standIns[name] != "" || s.suite.Secrets.IsVariable(name) && !isFile(value) {
			s.scrubber.AddLiteral(name, value)
		} else if strings.Contains(value, "@") {
			s.scrubber.AddLiteral(name, passwordIn(value))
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

// hints says how the stand-ins may have caused a failure.
func (s *scenario) hints() []string {
	hints := slices.Clip(s.proxy.Hints())
	if names := strings.Join(s.scrubber.Unsent(), ", "); names != "" && len(hints) == 0 {
		hints = append(hints, fmt.Sprintf("the subject got a stand-in for %s, and sent it to no upstream; "+
			"if it needs the real value, as for a database, add to retake.yaml: secrets: {reveal: [%[1]s]}", names))
	}
	return hints
}

// identifiers are the fields of a result by which reports are compared and merged. They hold nothing of a run's.
var identifiers = []string{"Name", "File", "Of", "Updated", "Status", "Source", "Fault", "Provenance"}

// maskResult is the last check of what every report is made from. It reaches each text, also
// one that was shown before its secret became known, and one in a field that is yet to be added.
func (s *scenario) maskResult() {
	s.noteCredentials()
	s.maskAll(reflect.ValueOf(s.result))
}

func (s *scenario) maskAll(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(s.scrubber.Mask(v.String()))
	case reflect.Pointer:
		s.maskAll(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			s.maskAll(v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !slices.Contains(identifiers, field.Name) {
				s.maskAll(value)
			}
		}
	}
}
