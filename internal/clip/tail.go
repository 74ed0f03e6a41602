package clip

// A Tail is a writer that keeps the last Limit bytes.
type Tail struct {
	Limit int
	kept  []byte
}

// Write never fails.
func (t *Tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-t.Limit):]
	return len(data), nil
}

// String returns what is kept, which may begin in the middle of a character.
func (t *Tail) String() string { return string(t.kept) }
