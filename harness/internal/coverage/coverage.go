// Package coverage tracks which of the things that a suite declares its scenarios have exercised.
package coverage

import (
	"slices"
	"sync"

	"github.com/retake-harness/retake/reports"
)

// Tools is the group that every suite has: the tools that its servers list.
const Tools = "tools"

// The groups that a suite has once a scenario lists them.
const (
	Prompts   = "prompts"
	Resources = "resources"
)

// An Item is one thing to cover. Server is the name that its server gives itself, if one lists it.
type Item struct{ Group, Server, Name string }

// Hits are the items that one scenario has exercised.
type Hits map[Item]bool

// A Tracker collects the coverage of one run. It is safe for concurrent use.
type Tracker struct {
	mu       sync.Mutex
	groups   []string // in the order in which they were declared
	optional map[string]bool
	declared map[Item]bool
	hitBy    map[Item][]*reports.Scenario
}

// NewTracker returns a tracker with nothing declared.
func NewTracker() *Tracker {
	return &Tracker{
		groups:   []string{Tools},
		optional: map[string]bool{},
		declared: map[Item]bool{},
		hitBy:    map[Item][]*reports.Scenario{},
	}
}

// Declare adds items to a group. The coverage gate passes over an optional one.
func (t *Tracker) Declare(group, server string, names []string, optional bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.Contains(t.groups, group) {
		t.groups = append(t.groups, group)
	}
	t.optional[group] = optional
	for _, name := range names {
		t.declared[Item{group, server, name}] = true
	}
}

// Credit counts the hits of a scenario that has passed. Those of undeclared items are never reported.
func (t *Tracker) Credit(scenario *reports.Scenario, hits Hits) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for item := range hits {
		t.hitBy[item] = append(t.hitBy[item], scenario)
	}
}

// Report returns the groups that have items. Call it when no scenario runs.
func (t *Tracker) Report() []reports.CoverageGroup {
	var groups []reports.CoverageGroup
	for _, name := range t.groups {
		var items []reports.CoverageItem
		for item := range t.declared {
			if item.Group == name {
				covered := reports.CoveredBy(item.Name, t.hitBy[item])
				covered.Server = item.Server
				items = append(items, covered)
			}
		}
		group := reports.CoverageGroup{Name: name, Optional: t.optional[name], Items: reports.UniteItems(items)}
		if len(group.Items) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}
