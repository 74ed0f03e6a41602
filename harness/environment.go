package harness

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"
)

// setUp fills the work folder and gives the scenario an environment of its own.
func (s *scenario) setUp(env *testscript.Env) (err error) {
	home, temp := filepath.Join(s.root, "home"), filepath.Join(s.root, "tmp")
	if err := errors.Join(os.Mkdir(home, 0o755), os.Rename(filepath.Join(env.WorkDir, ".tmp"), temp)); err != nil {
		return err
	}
	if s.goldens, err = s.script.extract(env.WorkDir, home); err != nil {
		return err
	}
	s.scrubber.AddPlace("work", env.WorkDir)
	s.scrubber.AddPlace("home", home)
	s.scrubber.AddPlace("tmp", temp)
	s.environment = map[string]string{
		"WORK": env.WorkDir, "HOME": home, "USERPROFILE": home, "TMPDIR": temp, "TMP": temp,
		"SUITE": s.suite.dir, "BIN": s.suite.bin,
		"PATH": s.suite.bin + string(os.PathListSeparator) + os.Getenv("PATH"),
	}
	for _, name := range []string{"GOCOVERDIR", "GORACE", "SYSTEMROOT", "PATHEXT"} {
		if value := os.Getenv(name); value != "" {
			s.environment[name] = value
		}
	}
	addresses, err := s.proxyVariables()
	if err != nil {
		return err
	}
	given := maps.Clone(s.environment)
	maps.Copy(given, addresses)
	given["$"] = "$"
	for name, value := range s.suite.Env {
		s.environment[name] = os.Expand(value, func(name string) string {
			if value, ok := given[name]; ok {
				return value
			}
			return cmp.Or(s.standIns[name], os.Getenv(name))
		})
	}
	s.giveKeys()
	if s.fault.Kind != "" {
		maps.Copy(s.environment, s.suite.Faults.Env)
		s.plantKeys()
	}
	maps.Copy(s.environment, addresses) // last, so that nothing in env bypasses the proxy
	for name, value := range s.environment {
		env.Setenv(name, value)
	}
	env.Setenv(hashVariable, "#")
	return nil
}

// environ lists the environment of a process that the scenario starts.
func (s *scenario) environ() []string {
	list := []string{"PWD=" + s.ts.MkAbs(".")}
	for name, value := range s.environment {
		list = append(list, name+"="+value)
	}
	return list
}
