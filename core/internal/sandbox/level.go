package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
)

// A Level is how commands are confined.
type Level string

// The levels.
const (
	Namespaces Level = "namespaces" // Linux: a view of their own, Landlock and the broker
	Landlock   Level = "landlock"   // Linux without user namespaces: Landlock and the broker
	Mounts     Level = "mounts"     // Linux without a broker: a view, an overlay, and Landlock if there is any
	Seatbelt   Level = "seatbelt"   // macOS
	Off        Level = "off"        // the user chose no confinement
	None       Level = "none"       // none is available, so commands are refused
)

// Lacks says how the level falls short of [Namespaces] on this machine, in clauses.
func (l Level) Lacks() []string { return lacks(l) }

// brokered reports whether each write passes through the broker, which names the rule when it refuses one.
func (l Level) brokered() bool { return l == Namespaces || l == Landlock }

// candidates returns the levels that a mode allows, the best first.
func candidates(mode string) []Level {
	if level := Level(mode); level == Off || slices.Contains(platformLevels, level) {
		return []Level{level}
	}
	return platformLevels
}

// A choice is a level, with what kept the better ones from working.
type choice struct {
	level   Level
	missing error
}

// choose returns the first level at which try does not fail with [jail.ErrUnavailable], and try's error.
func choose(mode string, try func(Level) error) (choice, error) {
	var causes []string
	var missing error
	for _, level := range candidates(mode) {
		err := try(level)
		if !errors.Is(err, jail.ErrUnavailable) {
			return choice{level, missing}, err
		}
		if !slices.Contains(causes, err.Error()) {
			causes = append(causes, err.Error())
		}
		missing = errors.New(strings.Join(causes, "; "))
	}
	return choice{None, missing}, nil
}

// detected caches the results of [Detect] for the life of the process.
var detected struct {
	sync.Mutex
	byMode map[string]choice
}

// Detect returns the level that commands get on this machine. If that is not the best which the mode allows,
// the error says why. It finds out by running a program, since a kernel's version says little about what it permits.
func Detect(opts Options) (Level, error) {
	detected.Lock()
	defer detected.Unlock()
	if known, ok := detected.byMode[opts.Mode]; ok {
		return known.level, known.missing
	}
	ctx, cancel := context.WithTimeoutCause(context.Background(), time.Minute, errors.New("it took a minute"))
	defer cancel()
	chosen, err := choose(opts.Mode, func(level Level) error {
		if level == Off {
			return nil
		}
		return errors.Join(probe(ctx, level, opts), context.Cause(ctx))
	})
	if err != nil {
		return None, fmt.Errorf("try the %s level: %w", chosen.level, err) // this may pass, so it is not remembered
	}
	if detected.byMode == nil {
		detected.byMode = map[string]choice{}
	}
	detected.byMode[opts.Mode] = chosen
	return chosen.level, chosen.missing
}

// Level returns the level in force. Before the first command, it has to [Detect] it.
func (s *Sandbox) Level() Level {
	if s.level == "" {
		s.level, s.missing = Detect(s.opts)
	}
	return s.level
}

// SeesWrites reports whether [Sandbox.Run] announces each path before it is changed.
func (s *Sandbox) SeesWrites() bool { return s.Level() != Off && s.Level() != Seatbelt }

func (s *Sandbox) refuseUnconfined() error {
	return rules.Unconfined.Refuse("this machine cannot confine commands (%v)", s.missing)
}
