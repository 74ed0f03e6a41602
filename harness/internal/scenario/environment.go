package scenario

import (
	"cmp"
	"maps"
	"os"

	"github.com/retake-harness/retake/harness/internal/script"
)

// inherited are the only variables of the user's that a scenario gets unasked, beside PATH.
var inherited = []string{"GOCOVERDIR", "GORACE", "SYSTEMROOT", "PATHEXT"}

// environment returns the variables that the scenario starts with.
func (s *scenario) environment(folders script.Folders) map[string]string {
	scrubber := s.credentials.scrubber
	scrubber.AddPlace("work", folders.Work)
	scrubber.AddPlace("home", folders.Home)
	scrubber.AddPlace("tmp", folders.Temp)
	variables := map[string]string{
		"WORK": folders.Work,
		"HOME": folders.Home, "USERPROFILE": folders.Home,
		"TMPDIR": folders.Temp, "TMP": folders.Temp,
		"SUITE": s.Suite.Dir,
		"BIN":   s.Suite.Bin(),
		"PATH":  s.Suite.Bin() + string(os.PathListSeparator) + os.Getenv("PATH"),
	}
	for _, name := range inherited {
		if value := os.Getenv(name); value != "" {
			variables[name] = value
		}
	}
	addresses := s.launcher.link.Variables()

	// A value in env may build on the variables above and on the user's, but not on another in env.
	given := maps.Clone(variables)
	maps.Copy(given, addresses)
	given["$"] = "$"
	lookUp := func(name string) string {
		if value, ok := given[name]; ok {
			return value
		}
		return cmp.Or(s.credentials.standIns[name], os.Getenv(name))
	}
	for name, value := range s.Suite.Env {
		variables[name] = os.Expand(value, lookUp)
	}
	s.Suite.SetKeys(variables, s.credentials.standIns)
	if s.faulted() {
		maps.Copy(variables, s.Suite.Faults.Env)
		s.credentials.markKeys(variables)
	}
	maps.Copy(variables, addresses) // last, so that nothing in env bypasses the proxy
	return variables
}
