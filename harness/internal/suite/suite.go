// Package suite reads a retake.yaml, and runs the commands in it.
package suite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"gopkg.in/yaml.v3"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/textfile"
)

// File is the name of a suite's settings.
const File = "retake.yaml"

const (
	defaultTimeout   = 30 * time.Second
	defaultCassettes = "../cassettes"
)

// A Suite is a folder of scenarios and its settings, checked and resolved.
type Suite struct {
	Settings
	Dir     string // absolute
	Proxied []proxy.Upstream
	Rules   match.Rules
	Prices  *pricing.Table

	AllowedHosts, AllowedSockets []string // the two kinds of entry in Allow

	buildOnce  sync.Once
	bin        string                 // set by a build that succeeded
	conditions map[string]func() bool // set by the build

	usersOnce sync.Once
	users     map[string][]string // by the name of a cassette
}

// Settings are the content of retake.yaml, which docs/scenarios.md describes. Paths are relative to that file.
type Settings struct {
	BuildCommand string               `yaml:"build"`
	Env          map[string]string    `yaml:"env"`
	Upstreams    map[string]*Upstream `yaml:"upstreams"`
	Allow        []string             `yaml:"allow"`
	Conditions   map[string]string    `yaml:"conditions"`
	Cassettes    string               `yaml:"cassettes"`
	Timeout      time.Duration        `yaml:"timeout"`
	PricesFile   string               `yaml:"prices"`
	Coverage     []*coverage.Group    `yaml:"coverage"`
	Faults       Faults               `yaml:"faults"`
	Normalize    []Normalize          `yaml:"normalize"`
	Ignore       []string             `yaml:"ignore"`
	Secrets      secret.Settings      `yaml:"secrets"`
	KeepHeaders  []string             `yaml:"keep_headers"`
}

// Faults are the settings of runs with an injected fault.
type Faults struct {
	Env   map[string]string `yaml:"env"`   // for these runs only, to shorten the program's timeouts
	Error string            `yaml:"error"` // matches a result that reports a failure without isError

	errorPattern *regexp.Regexp
}

// ReportsError reports whether a result that did not fail still says that something went wrong.
func (f Faults) ReportsError(result string) bool {
	return f.errorPattern != nil && f.errorPattern.MatchString(result)
}

// A Normalize is a replacement that is made in requests before they are compared.
type Normalize struct {
	Pattern string `yaml:"pattern"`
	Replace string `yaml:"replace"`
}

// Overrides are what a run sets in place of the suite's settings.
type Overrides struct {
	Timeout   time.Duration
	Upstreams map[string]string // URLs by name
	Mode      proxy.Mode        // an upstream's ca_file is read only if this reaches it
}

// Root returns the folder of the suite that governs the scenarios in dir:
// the nearest with a retake.yaml, else the nearest named "scenarios", else dir.
func Root(dir string) string {
	named := ""
	for at := dir; ; at = filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, File)); err == nil {
			return at
		}
		if named == "" && filepath.Base(at) == "scenarios" {
			named = at
		}
		if at == filepath.Dir(at) {
			return cmp.Or(named, dir)
		}
	}
}

// Load reads the suite in dir, which need not have a retake.yaml.
func Load(dir string, overrides Overrides) (*Suite, error) {
	s := &Suite{Dir: dir, Prices: pricing.All()}
	if err := s.load(overrides); err != nil {
		return nil, fmt.Errorf("%s: %w", s.file(), err)
	}
	return s, nil
}

// LoadRules is [Load] for a caller that runs no scenario. It resolves only the rules and the cassettes' folder.
func LoadRules(dir string) (*Suite, error) {
	s := &Suite{Dir: dir}
	if err := s.loadRules(); err != nil {
		return nil, fmt.Errorf("%s: %w", s.file(), err)
	}
	return s, nil
}

func (s *Suite) loadRules() error {
	if err := s.decode(); err != nil {
		return err
	}
	s.Cassettes = s.path(cmp.Or(s.Cassettes, defaultCassettes))
	return s.compile()
}

func (s *Suite) load(overrides Overrides) (err error) {
	if err := s.loadRules(); err != nil {
		return err
	}
	s.Timeout = cmp.Or(overrides.Timeout, s.Timeout, defaultTimeout)
	if s.Timeout < 0 {
		return fmt.Errorf("timeout %s is not above zero", s.Timeout)
	}
	if s.PricesFile != "" {
		if s.Prices, err = s.Prices.WithFile(s.path(s.PricesFile)); err != nil {
			return err
		}
	}
	if err := s.resolveUpstreams(overrides); err != nil {
		return err
	}
	return s.resolveAllow()
}

var (
	unknownField = regexp.MustCompile(`field (\S+) not found in type \w+\.\w+`)
	// unquotedPath matches a list of ignore with an item that YAML does not take for text.
	unquotedPath = regexp.MustCompile(`(?m)^ignore: *\[([^\]]*,)?\s*[:*]`)
)

func (s *Suite) decode() error {
	data, err := textfile.Read(filepath.Join(s.Dir, File))
	if errors.Is(err, os.ErrNotExist) {
		return s.refuseOtherSpelling()
	}
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	err = decoder.Decode(&s.Settings)
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err == nil:
		return refuseSecondDocument(decoder)
	case unquotedPath.Match(data):
		return fmt.Errorf("%w; put each path of ignore in quotes, as in ignore: [':query.nonce']", err)
	}
	const unknownKey = `unknown key "$1"; docs/scenarios.md lists the keys, all in lower case`
	return errors.New(unknownField.ReplaceAllString(err.Error(), unknownKey))
}

// refuseOtherSpelling keeps a suite from running without the settings that were meant for it.
func (s *Suite) refuseOtherSpelling() error {
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		if name := strings.ToLower(entry.Name()); name == File || name == "retake.yml" {
			return fmt.Errorf("there is no such file; rename %s to that", entry.Name())
		}
	}
	return nil
}

func refuseSecondDocument(decoder *yaml.Decoder) error {
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case document.Content[0].Tag != "!!null":
			return fmt.Errorf("line %d: this is a second document; remove the --- before it", document.Content[0].Line)
		}
	}
}

// compile checks the patterns of the settings.
func (s *Suite) compile() (err error) {
	for _, rule := range s.Normalize {
		pattern, err := regexp.Compile(rule.Pattern)
		if err != nil {
			return fmt.Errorf("normalize: %w", err)
		}
		s.Rules.Normalize = append(s.Rules.Normalize, match.Replacement{Pattern: pattern, With: rule.Replace})
	}
	for _, text := range s.Ignore {
		path, err := match.ParsePath(text)
		if err != nil {
			return fmt.Errorf("ignore: %w", err)
		}
		s.Rules.Ignore = append(s.Rules.Ignore, path)
	}
	for name, command := range s.Conditions {
		if _, err := syntax.NewParser().Parse(strings.NewReader(command), ""); err != nil {
			return fmt.Errorf("conditions: %s: %w", name, err)
		}
	}
	for _, pattern := range s.KeepHeaders {
		if err := secret.CheckHeaderPattern(pattern); err != nil {
			return fmt.Errorf("keep_headers: %w", err)
		}
	}
	for _, group := range s.Coverage {
		if err := group.Compile(s.Conditions); err != nil {
			return fmt.Errorf("coverage: %w", err)
		}
	}
	if s.Faults.Error != "" {
		if s.Faults.errorPattern, err = regexp.Compile(s.Faults.Error); err != nil {
			return fmt.Errorf("faults: %w", err)
		}
	}
	return nil
}

func (s *Suite) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.Dir, name)
}

// file names the suite's settings in a message.
func (s *Suite) file() string { return ShortPath(filepath.Join(s.Dir, File)) }

// ShortPath returns a path for a message: from the current folder, if that is shorter.
func ShortPath(path string) string {
	cwd, err := os.Getwd()
	if err != nil {
		return path
	}
	short, err := filepath.Rel(cwd, path)
	if err != nil || len(short) >= len(path) {
		return path
	}
	return filepath.ToSlash(short)
}
