package pricing

import (
	_ "embed"
	"slices"
	"sync"
)

// makers holds the standard prices of Anthropic's, OpenAI's and Google's main text models on the table's
// date, as Pydantic's genai-prices 0.1.13 (MIT licence) gives them. make interop compares the two.
//
//go:embed makers.json
var makers []byte

var all struct {
	sync.Once
	table *Table
}

// All returns [Default] with the main models of other makers added.
// It is a function, so that a program which never calls it links none of them.
func All() *Table {
	all.Do(func() {
		all.table = &Table{Date: Default().Date, Models: slices.Concat(Default().Models, mustParse(makers).Models)}
	})
	return all.table
}
