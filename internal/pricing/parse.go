package pricing

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

func parse(data []byte) (*Table, error) {
	var table Table
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&table); err != nil {
		return nil, fmt.Errorf(`%w; the form is {"models": [{"id": "…", "input": 0.30, "output": 1.20}]}`, err)
	}
	if decoder.More() {
		return nil, errors.New(`there is text after the closing brace; put every row in one "models" list`)
	}
	if len(table.Models)+len(table.Media) == 0 {
		return nil, errors.New(`"models" has no rows`)
	}
	for i, row := range table.Models {
		tier := row.LongContext
		incompleteTier := tier != nil && !tier.complete()
		if row.ID == "" || !row.complete() || incompleteTier {
			return nil, fmt.Errorf(`row %d needs "id", "input" and "output"`, i+1)
		}
		if tier != nil && tier.AboveTokens <= 0 {
			return nil, fmt.Errorf(`the "longContext" of row %d needs "aboveTokens"`, i+1)
		}
		if table.index(row.ID) != i {
			return nil, fmt.Errorf("row %d repeats the id %q", i+1, row.ID)
		}
	}
	return &table, checkMedia(table.Media)
}

func mustParse(data []byte) *Table {
	table, err := parse(data)
	if err != nil {
		panic("pricing: embedded table: " + err.Error())
	}
	return table
}
