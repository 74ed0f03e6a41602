// Package pricing turns token counts into money, from one dated table.
package pricing

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/textfile"
)

// Rates are prices per million tokens. A nil CacheRead or CacheWrite means the input price,
// and a nil CacheWriteHour means CacheWrite.
type Rates struct {
	Input          *USD `json:"input"`
	Output         *USD `json:"output"`
	CacheRead      *USD `json:"cacheRead,omitempty"`
	CacheWrite     *USD `json:"cacheWrite,omitempty"`
	CacheWriteHour *USD `json:"cacheWriteHour,omitempty"`
}

func (r Rates) complete() bool      { return r.Input != nil && r.Output != nil }
func (r Rates) write() USD          { return *cmp.Or(r.CacheWrite, r.Input) }
func (r Rates) writeForAnHour() USD { return *cmp.Or(r.CacheWriteHour, r.CacheWrite, r.Input) }

// A Tier replaces a model's rates for the whole of a request whose input,
// cached tokens included, is above AboveTokens.
type Tier struct {
	AboveTokens int64 `json:"aboveTokens"`
	Rates
}

// A Model is one row of the table.
type Model struct {
	ID      string   `json:"id"`
	Aliases []string `json:"aliases,omitempty"` // other models that cost the same
	Rates
	WebSearch     *USD   `json:"webSearch,omitempty"` // per thousand searches
	LongContext   *Tier  `json:"longContext,omitempty"`
	ContextTokens int64  `json:"contextTokens,omitempty"`
	Source        string `json:"source,omitempty"` // "official", "reported" by resellers, or [Override]
}

// Override is the source of a row from the user's file.
const Override = "override"

// SearchCost prices a number of web searches. It returns nil if there are any and their price is unknown.
func (m Model) SearchCost(searches int64) *USD {
	if searches == 0 {
		return new(USD)
	}
	if m.WebSearch == nil {
		return nil
	}
	return new(m.WebSearch.times(1000 * searches))
}

// A Table holds the prices of models. Its methods never change it.
type Table struct {
	Date   string   `json:"date"`
	Models []Model  `json:"models"`
	Media  []Medium `json:"media,omitempty"` // of two rows for one model, the first counts

	flat *Rates // if set, the price of every model
}

//go:embed prices.json
var embedded []byte

// Default returns the table of MiniMax's models.
var Default = sync.OnceValue(func() *Table { return mustParse(embedded) })

// WithFile returns t with the rows of a JSON file added, each in place of any row with its id.
func (t *Table) WithFile(path string) (*Table, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	overrides, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("read prices %s: %w", path, err)
	}
	merged := &Table{Date: t.Date, Models: slices.Clone(t.Models), flat: t.flat}
	merged.Media = slices.Concat(overrides.Media, t.Media)
	for _, row := range overrides.Models {
		row.Source = Override
		if i := merged.index(row.ID); i < 0 {
			merged.Models = append(merged.Models, row)
		} else {
			if row.ContextTokens == 0 {
				row.ContextTokens = merged.Models[i].ContextTokens
			}
			merged.Models[i] = row
		}
	}
	return merged, nil
}

// WithFlatRates returns t with the input price, the output price or both replaced
// for every model. A replaced input price applies to cached tokens too.
func (t *Table) WithFlatRates(input, output *USD) *Table {
	if input == nil && output == nil {
		return t
	}
	return &Table{Date: t.Date, Models: t.Models, Media: t.Media, flat: &Rates{Input: input, Output: output}}
}

// IDs lists the models that have a row.
func (t *Table) IDs() []string {
	ids := make([]string, len(t.Models))
	for i, model := range t.Models {
		ids[i] = model.ID
	}
	return ids
}

// Lookup finds a model's row, in any letter case. A dated snapshot without a row has that of its model.
func (t *Table) Lookup(id string) (Model, bool) {
	if i := t.index(id); i >= 0 {
		return t.Models[i], true
	}
	isID := func(alias string) bool { return strings.EqualFold(alias, id) }
	for _, row := range t.Models {
		if slices.ContainsFunc(row.Aliases, isID) {
			return row, true
		}
	}
	if date := snapshotDate().FindString(id); date != "" {
		return t.Lookup(strings.TrimSuffix(id, date))
	}
	return Model{}, false
}

var snapshotDate = lazyregexp.New(`[-@]20\d\d-?\d\d-?\d\d$`)

// Rates returns the prices in force for a request with the given input, with CacheRead set.
// It reports false if the model's price is unknown.
func (t *Table) Rates(model string, inputTokens int64) (Rates, bool) {
	row, _ := t.Lookup(model)
	rates := row.Rates
	if row.inTier(inputTokens) {
		rates = row.LongContext.Rates
	}
	if t.flat != nil && t.flat.Input != nil {
		rates = Rates{Input: t.flat.Input, Output: rates.Output}
	}
	if t.flat != nil && t.flat.Output != nil {
		rates.Output = t.flat.Output
	}
	rates.CacheRead = cmp.Or(rates.CacheRead, rates.Input)
	return rates, rates.complete()
}

// Cost prices one request. It returns nil if the model's price is unknown.
func (t *Table) Cost(model string, used Tokens) *USD {
	rates, ok := t.Rates(model, used.Input)
	if !ok {
		return nil
	}
	read := min(max(used.Cached, 0), used.Input)
	written := min(max(used.CacheWrite, 0), used.Input-read)
	forAnHour := min(max(used.CacheWriteHour, 0), written)
	return new(rates.Input.times(used.Input-read-written) +
		rates.CacheRead.times(read) +
		rates.write().times(written-forAnHour) +
		rates.writeForAnHour().times(forAnHour) +
		rates.Output.times(used.Output))
}

// Ceiling is [Table.Cost] with all the input at the highest of its rates.
func (t *Table) Ceiling(model string, used Tokens) *USD {
	rates, ok := t.Rates(model, used.Input)
	if !ok {
		return nil
	}
	highest := max(*rates.Input, *rates.CacheRead, rates.write(), rates.writeForAnHour())
	return new(highest.times(used.Input) + rates.Output.times(used.Output))
}

// times multiplies a price per million tokens by a count, in two parts to stay within 64 bits.
func (u USD) times(tokens int64) USD {
	const million = 1e6
	count := USD(max(tokens, 0))
	return u/million*count + u%million*count/million
}

func (t *Table) index(id string) int {
	return slices.IndexFunc(t.Models, func(m Model) bool { return strings.EqualFold(m.ID, id) })
}
