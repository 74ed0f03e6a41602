package capture

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
)

// A launch is how the client started the server, with references in place of credentials.
type launch struct {
	command   []string
	variables map[string]string // those that a scenario could give it
}

var (
	variableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	// ofTheMachine matches the variables that a scenario has its own of, or that lead into the user's login session.
	ofTheMachine = regexp.MustCompile(`(?i)^(_|PATH|PATHEXT|SYSTEMROOT|HOME|USERPROFILE|(OLD)?PWD|TMPDIR|TE?MP|SHLVL|` +
		`WORK|SUITE|BIN|XDG_\w+|DBUS_\w+|SSH_\w+|(WAYLAND_)?DISPLAY|RETAKE_\w+)$`)
	// switchValue is that of a setting, even in a variable that is named like a credential.
	switchValue = regexp.MustCompile(`(?i)^(|\d{1,3}|true|false|yes|no|on|off|none)$`)
	flagName    = regexp.MustCompile(`^--?([A-Za-z][\w-]*)(=|$)`)
)

// newLaunch puts the credentials of the command and the environment in the vault: those that a name
// gives away, and then those that show only by their look or by their use in the session.
func newLaunch(command, environ []string, v *vault, show func(*secret.Scrubber)) launch {
	l := launch{command: slices.Clone(command), variables: map[string]string{}}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		if variableName.MatchString(name) && !ofTheMachine.MatchString(name) && !network.Sets(name) {
			l.variables[name] = value
		}
	}
	// Of two variables with one value, the credential is named after the one that the suite knows.
	declared := v.suite.Credentials()
	names := slices.Concat(slices.Sorted(maps.Keys(declared)), slices.Sorted(maps.Keys(l.variables)))
	for _, name := range names {
		value := strings.TrimSpace(l.variables[name])
		named := declared[name].Name != "" || v.suite.HoldsCredential(name, value)
		if named && !switchValue.MatchString(value) && !reference.MatchString(value) {
			l.variables[name] = v.add(name, value)
		}
	}
	for i, arg := range l.command {
		name, value := flagOf(command, i)
		if name != "" && v.suite.HoldsCredential(name, value) && !switchValue.MatchString(value) && !exists(value) {
			l.command[i] = strings.TrimSuffix(arg, value) + v.add(name, value)
		}
	}

	finder := v.newScrubber()
	show(finder)
	extract := func(place, text string) string {
		if reference.MatchString(text) || v.suite.Secrets.Excludes(place) || exists(text) {
			return text
		}
		return v.extract(finder, place, text)
	}
	for _, name := range slices.Sorted(maps.Keys(l.variables)) {
		l.variables[name] = extract(name, l.variables[name])
	}
	for i, arg := range l.command {
		name, _ := flagOf(command, i)
		l.command[i] = extract(cmp.Or(name, "ARGUMENT"), arg)
	}
	for _, upstream := range v.suite.Upstreams {
		if upstream != nil {
			delete(l.variables, upstream.Env) // the proxy's address goes there
		}
	}
	return l
}

// flagOf returns the value that an argument gives to a flag, if it does, and that flag as a variable's name.
func flagOf(command []string, i int) (name, value string) {
	match := flagName.FindStringSubmatch(command[i])
	switch {
	case match != nil:
		value = command[i][len(match[0]):]
	case i > 0 && !strings.Contains(command[i-1], "="):
		match, value = flagName.FindStringSubmatch(command[i-1]), command[i]
	}
	if match == nil {
		return "", ""
	}
	return strings.ToUpper(strings.ReplaceAll(match[1], "-", "_")), value
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// anchorCommand names its files so that they are found from a scenario's own folder.
func (l launch) anchorCommand(suiteDir string) {
	for i, arg := range l.command {
		info, err := os.Stat(arg)
		if err != nil {
			continue
		}
		// A bare word may be a program on PATH, a subcommand or a module, whatever else has its name.
		bare := filepath.Base(arg) == arg && arg != "." && arg != ".."
		if !bare || i > 0 && !info.IsDir() && filepath.Ext(arg) != "" {
			l.command[i] = anchor(arg, suiteDir)
		}
	}
}

// anchor returns a path from $SUITE if the two belong to one project, which may then move, and else from the root.
func anchor(path, suiteDir string) string {
	path, _ = filepath.Abs(path)
	project := filepath.Dir(suiteDir)
	home, _ := os.UserHomeDir()
	if cwd, _ := os.Getwd(); suite.Within(cwd, suiteDir) && !suite.Within(cwd, home) {
		project = cwd
	}
	resolved, _ := filepath.EvalSymlinks(suiteDir) // from behind a link, ".." leads elsewhere
	relative, err := filepath.Rel(suiteDir, path)
	if err != nil || !suite.Within(project, path) || resolved != suiteDir {
		return path
	}
	return variableReference("SUITE") + "/" + filepath.ToSlash(relative)
}
