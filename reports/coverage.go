package reports

import "fmt"

// A CoverageGroup is one kind of thing that scenarios should exercise, such as tools or rules.
type CoverageGroup struct {
	Name     string         `json:"name"`
	Optional bool           `json:"optional,omitempty"` // this machine cannot exercise it, so its holes fail nothing
	Items    []CoverageItem `json:"items"`
}

// A CoverageItem names the passing scenarios in which it was observed.
type CoverageItem struct {
	Name      string   `json:"name"`
	Scenarios []string `json:"scenarios"`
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
