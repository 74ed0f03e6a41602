package pricing

// Tokens counts what one or more requests used. Cached and CacheWrite are separate parts of Input.
type Tokens struct {
	Input  int64 `json:"inputTokens"`
	Output int64 `json:"outputTokens"`
	Cached int64 `json:"cachedInputTokens,omitempty"`

	CacheWrite     int64 `json:"cacheWriteTokens,omitempty"`
	CacheWriteHour int64 `json:"cacheWriteHourTokens,omitempty"` // the part of CacheWrite that is kept for an hour
}

// Add adds other to t.
func (t *Tokens) Add(other Tokens) {
	t.Input += other.Input
	t.Output += other.Output
	t.Cached += other.Cached
	t.CacheWrite += other.CacheWrite
	t.CacheWriteHour += other.CacheWriteHour
}

// Total returns input plus output.
func (t Tokens) Total() int64 { return t.Input + t.Output }
