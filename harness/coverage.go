package harness

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// toolsGroup is the coverage group that every suite has: the tools that its servers list.
const toolsGroup = "tools"

// A coverageGroup is a list of things that a suite declares, and how each shows itself.
type coverageGroup struct {
	Name    string   `yaml:"name"`
	Items   []string `yaml:"items"`
	List    string   `yaml:"list"`    // a command that prints more items, one to a line
	Seen    []string `yaml:"seen"`    // regular expressions whose group is an item
	Metered bool     `yaml:"metered"` // the items are prices
	When    string   `yaml:"when"`    // a condition without which the group is optional

	patterns []*regexp.Regexp
}

func (g *coverageGroup) compile(conditions map[string]string) error {
	switch {
	case g == nil || g.Name == "" || g.Name == toolsGroup || len(g.Items) == 0 && g.List == "":
		return errors.New(`each group needs a "name" other than tools, and "items" or "list"`)
	case g.When != "" && conditions[g.When] == "":
		return fmt.Errorf("%s: when names %q, which is not under conditions", g.Name, g.When)
	case len(g.Seen) == 0 && !g.Metered:
		return fmt.Errorf(`%s needs "seen" or "metered" to say how an item shows itself`, g.Name)
	}
	for _, expr := range g.Seen {
		pattern, err := regexp.Compile(expr)
		if err != nil || pattern.NumSubexp() != 1 {
			return fmt.Errorf("%s: %q must be a regular expression with one (group), which matches the item", g.Name, expr)
		}
		g.patterns = append(g.patterns, pattern)
	}
	return nil
}

// A sighting is one item of one group.
type sighting struct{ group, item string }

// coverage collects what a run's scenarios were seen to exercise. It is safe for concurrent use.
type coverage struct {
	mu       sync.Mutex
	groups   []string // in the order in which they were declared
	optional map[string]bool
	declared map[sighting]bool
	seen     map[sighting][]string // scenario names
	listed   map[string]bool       // the servers whose tools are known
}

func newCoverage() *coverage {
	return &coverage{
		groups: []string{toolsGroup}, optional: map[string]bool{},
		declared: map[sighting]bool{}, seen: map[sighting][]string{}, listed: map[string]bool{},
	}
}

func (c *coverage) declare(group string, items []string, optional bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.groups, group) {
		c.groups = append(c.groups, group)
	}
	c.optional[group] = optional
	for _, item := range items {
		c.declared[sighting{group, item}] = true
	}
}

func (c *coverage) credit(scenario string, sightings map[sighting]bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for s := range sightings {
		c.seen[s] = append(c.seen[s], scenario)
	}
}

// claimListing reports whether the caller is the first to meet this server.
func (c *coverage) claimListing(server string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	first := !c.listed[server]
	c.listed[server] = true
	return first
}

func (c *coverage) report() []reports.CoverageGroup {
	var groups []reports.CoverageGroup
	declared := slices.SortedFunc(maps.Keys(c.declared), func(a, b sighting) int { return strings.Compare(a.item, b.item) })
	for _, name := range c.groups {
		group := reports.CoverageGroup{Name: name, Optional: c.optional[name]}
		for _, s := range declared {
			if s.group == name {
				scenarios := append([]string{}, c.seen[s]...)
				slices.Sort(scenarios)
				group.Items = append(group.Items, reports.CoverageItem{Name: s.item, Scenarios: slices.Compact(scenarios)})
			}
		}
		if len(group.Items) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// declareCoverage asks the built subject for the suite's lists.
func (s *suite) declareCoverage(ctx context.Context, bin string, into *coverage) error {
	for _, group := range s.Coverage {
		output, err := s.shell(ctx, group.List, bin)
		items := slices.Clone(group.Items)
		for line := range strings.Lines(output.stdout) {
			if line = strings.TrimSpace(line); line != "" {
				items = append(items, line)
			}
		}
		if err == nil && len(items) == 0 {
			err = errors.New("it printed nothing")
		}
		if err != nil {
			return &mismatch{message: fmt.Sprintf("the list of %s failed (%v): %s", group.Name, err, group.List), stderr: output.stderr}
		}
		into.declare(group.Name, items, group.When != "" && !s.conditions[group.When]())
	}
	return nil
}

// learnTools lists the tools of a server that this run has not met before.
func (s *scenario) learnTools(srv *server, command []string) {
	if srv.client.GetServerCapabilities().Tools == nil || !s.coverage.claimListing(s.suite.dir+"\x00"+strings.Join(command, "\x00")) {
		return
	}
	ctx, cancel := context.WithTimeout(s.ctx, 10*time.Second)
	defer cancel()
	// A server that cannot list fails the steps that need the list, not this one.
	_, _ = s.listTools(ctx, srv, false)
}

// observe looks for declared items in something that the subject produced.
func (s *scenario) observe(text string) {
	s.watchForKeys(text, "its output")
	s.sight(text)
}

func (s *scenario) sight(text string) {
	for _, group := range s.suite.Coverage {
		for _, pattern := range group.patterns {
			for _, match := range pattern.FindAllStringSubmatch(text, -1) {
				s.sightings[sighting{group.Name, strings.Clone(match[1])}] = true
			}
		}
	}
}

func (s *scenario) observePrices(model string, used pricing.Tokens) {
	for _, group := range s.suite.Coverage {
		if group.Metered && used.Total() > 0 {
			for _, figure := range s.prices.FiguresUsed(model, used) {
				s.sightings[sighting{group.Name, figure}] = true
			}
		}
	}
}
