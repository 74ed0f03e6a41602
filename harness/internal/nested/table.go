package nested

import (
	"encoding/csv"
	"errors"
	"regexp"
	"strings"
)

// credentialColumn selects the columns that are worth a value for each cell, which would be dear in a large table.
var credentialColumn = regexp.MustCompile(`(?i)pass|pwd|secret|token|key|credential`)

// addCells finds the fields of a table in CSV or TSV, which its first line names.
func (v *Value) addCells() {
	const longestHeading = 2000
	heading, _, hasRows := strings.Cut(v.Text[:min(len(v.Text), longestHeading)], "\n")
	separator := strings.IndexAny(heading, ",;\t")
	if !hasRows || separator < 0 || strings.ContainsAny(heading, "{[<=:") || !credentialColumn.MatchString(heading) {
		return
	}
	table := csv.NewReader(strings.NewReader(v.Text))
	table.Comma, table.LazyQuotes = rune(heading[separator]), true
	names, _ := table.Read() // a failure shows with the first row
	for {
		at := int(table.InputOffset())
		row, err := table.Read()
		if errors.Is(err, csv.ErrFieldCount) {
			continue
		}
		if err != nil {
			return
		}
		for i, cell := range row {
			// A cell with a doubled quote does not stand as it reads, and is left out.
			offset := strings.Index(v.Text[at:table.InputOffset()], cell)
			if offset < 0 {
				continue
			}
			at += offset + len(cell)
			if credentialColumn.MatchString(names[i]) {
				v.add(Value{Kind: Field, Name: strings.Trim(names[i], "\ufeff\" ")}, at-len(cell), at, verbatim{})
			}
		}
	}
}
