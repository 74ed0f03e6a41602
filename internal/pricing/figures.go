package pricing

// A figure names a row, or a part of one that only some requests use.
const (
	cacheFigure = " cache"
	tierFigure  = " long context"
)

// Figures names each row of the table, its cache price and its long-context tier.
func (t *Table) Figures() []string {
	var figures []string
	for _, row := range t.Models {
		figures = append(figures, row.ID)
		if row.CacheRead != nil {
			figures = append(figures, row.ID+cacheFigure)
		}
		if row.LongContext != nil {
			figures = append(figures, row.ID+tierFigure)
		}
	}
	return figures
}

// FiguresUsed returns those of [Table.Figures] that price one request.
func (t *Table) FiguresUsed(model string, used Tokens) []string {
	switch row, known := t.Lookup(model); {
	case !known:
		return nil
	case row.inTier(used.Input):
		return []string{row.ID + tierFigure}
	case used.Cached > 0:
		return []string{row.ID, row.ID + cacheFigure}
	default:
		return []string{row.ID}
	}
}

func (m Model) inTier(inputTokens int64) bool {
	return m.LongContext != nil && inputTokens > m.LongContext.AboveTokens
}
