package reports

import (
	"fmt"
	"slices"
	"strings"
)

// A CoverageGroup is one kind of thing that scenarios should exercise, such as tools or rules.
type CoverageGroup struct {
	Name     string         `json:"name"`
	Optional bool           `json:"optional,omitempty"` // this machine cannot exercise it, so its holes fail nothing
	Items    []CoverageItem `json:"items"`
}

// A CoverageItem names the passing scenarios in which it was observed.
type CoverageItem struct {
	Name      string   `json:"name"` // with its server's in brackets, if another server has one of that name
	Server    string   `json:"server,omitempty"`
	Scenarios []string `json:"scenarios"`
	Files     []string `json:"files,omitempty"` // theirs, since two suites may share a name; earlier releases give none
}

// CoveredBy returns the item that was observed in these scenarios.
func CoveredBy(name string, scenarios []*Scenario) CoverageItem {
	item := CoverageItem{Name: name, Scenarios: []string{}} // never null in JSON
	for _, s := range scenarios {
		item.Scenarios = append(item.Scenarios, s.Name)
		item.Files = append(item.Files, s.File)
	}
	item.Scenarios, item.Files = distinct(item.Scenarios), distinct(item.Files)
	return item
}

// UniteItems joins the items that are one, and sorts them and their scenarios. No list is nil.
func UniteItems(items []CoverageItem) []CoverageItem {
	byName := map[string]map[string]CoverageItem{} // and then by server
	for _, item := range items {
		item.Name = strings.TrimSuffix(item.Name, item.ofServer())
		if byName[item.Name] == nil {
			byName[item.Name] = map[string]CoverageItem{}
		}
		earlier := byName[item.Name][item.Server]
		item.Scenarios = distinct(append(append([]string{}, earlier.Scenarios...), item.Scenarios...))
		item.Files = distinct(slices.Concat(earlier.Files, item.Files))
		byName[item.Name][item.Server] = item
	}
	united := []CoverageItem{}
	for _, byServer := range byName {
		for _, item := range byServer {
			if len(byServer) > 1 {
				item.Name += item.ofServer()
			}
			united = append(united, item)
		}
	}
	slices.SortFunc(united, func(a, b CoverageItem) int { return strings.Compare(a.Name, b.Name) })
	return united
}

// ofServer returns what tells the item from another server's of the same name.
func (item CoverageItem) ofServer() string {
	if item.Server == "" {
		return ""
	}
	return " (" + item.Server + ")"
}

// distinct sorts texts in place and drops the repeats.
func distinct(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}

// fillCoverageFiles gives the items of an earlier release the files of the passing scenarios with their names.
func (r *Report) fillCoverageFiles() {
	files := map[string][]string{}
	for _, s := range r.Scenarios {
		if s.Status == Passed {
			files[s.Name] = append(files[s.Name], s.File)
		}
	}
	for _, group := range r.Coverage {
		for i, item := range group.Items {
			if item.Files != nil {
				continue
			}
			for _, name := range item.Scenarios {
				group.Items[i].Files = append(group.Items[i].Files, files[name]...)
			}
		}
	}
}

// Holes lists, as "group: item", what no scenario exercised.
func (r *Report) Holes() []string {
	var holes []string
	for _, group := range r.Coverage {
		if !group.Optional {
			for _, name := range group.holes() {
				holes = append(holes, group.Name+": "+name)
			}
		}
	}
	return holes
}

func (g CoverageGroup) holes() []string {
	var names []string
	for _, item := range g.Items {
		if len(item.Scenarios) == 0 {
			names = append(names, item.Name)
		}
	}
	return names
}

// score is how many of the group's items were exercised, as "3/4".
func (g CoverageGroup) score() string {
	score := fmt.Sprintf("%d/%d", len(g.Items)-len(g.holes()), len(g.Items))
	if g.Optional {
		score += " (optional here)"
	}
	return score
}
