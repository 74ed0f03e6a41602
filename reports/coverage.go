package reports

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
		for _, item := range group.Items {
			if len(item.Scenarios) == 0 && !group.Optional {
				holes = append(holes, group.Name+": "+item.Name)
			}
		}
	}
	return holes
}
