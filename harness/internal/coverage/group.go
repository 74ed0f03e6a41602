package coverage

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A Group is a list of things that retake.yaml declares, and how each shows itself.
type Group struct {
	Name    string   `yaml:"name"`
	Items   []string `yaml:"items"`
	List    string   `yaml:"list"`    // a command that prints more items, one to a line
	Seen    []string `yaml:"seen"`    // regular expressions whose group is an item
	Metered bool     `yaml:"metered"` // the items are prices
	When    string   `yaml:"when"`    // a condition without which the group is optional

	patterns []*regexp.Regexp
}

// Compile checks the group, which is nil if its entry is empty, against the suite's conditions.
func (g *Group) Compile(conditions map[string]string) error {
	switch {
	case g == nil || g.Name == "" || g.Name == Tools || len(g.Items) == 0 && g.List == "":
		return errors.New(`each group needs a "name" other than tools, and "items" or "list"`)
	case g.When != "" && conditions[g.When] == "":
		return fmt.Errorf("%s: when names %q, which is not under conditions", g.Name, g.When)
	case len(g.Seen) == 0 && !g.Metered:
		return fmt.Errorf(`%s needs "seen" or "metered" to say how an item shows itself`, g.Name)
	}
	for _, expr := range g.Seen {
		pattern, err := regexp.Compile(expr)
		if err != nil || pattern.NumSubexp() != 1 {
			return fmt.Errorf("%s: %q must be a regular expression with one (group), which matches the item",
				g.Name, expr)
		}
		g.patterns = append(g.patterns, pattern)
	}
	return nil
}

// AddSeen adds the items that show themselves in text.
func (h Hits) AddSeen(groups []*Group, text string) {
	for _, group := range groups {
		for _, pattern := range group.patterns {
			for _, match := range pattern.FindAllStringSubmatch(text, -1) {
				h[Item{Group: group.Name, Name: strings.Clone(match[1])}] = true // the clone lets go of the text
			}
		}
	}
}

// AddPrices adds the prices that a bill used to each metered group.
func (h Hits) AddPrices(groups []*Group, prices []string) {
	for _, group := range groups {
		if !group.Metered {
			continue
		}
		for _, price := range prices {
			h[Item{Group: group.Name, Name: price}] = true
		}
	}
}
