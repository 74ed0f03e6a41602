// Package tally groups figures by a key, without allocating for a key that it has seen.
package tally

import "slices"

// A Row is the figures of one key.
type Row[V any] struct {
	Key   string
	Value V
}

// A Table holds its rows in the order in which their keys first came. The zero value is empty.
type Table[V any] struct {
	rows  []*Row[V]
	index map[string]*Row[V]
}

// At returns the figures of key, which start at zero.
func (t *Table[V]) At(key []byte) *V {
	row := t.index[string(key)]
	if row == nil {
		row = &Row[V]{Key: string(key)}
		t.insert(row)
	}
	return &row.Value
}

func (t *Table[V]) insert(row *Row[V]) {
	if t.index == nil {
		t.index = map[string]*Row[V]{}
	}
	t.rows = append(t.rows, row)
	t.index[row.Key] = row
}

// Merge takes over the rows of other, and calls add for the keys that both tables hold.
func (t *Table[V]) Merge(other Table[V], add func(sum *V, more V)) {
	for _, row := range other.rows {
		if own := t.index[row.Key]; own != nil {
			add(&own.Value, row.Value)
		} else {
			t.insert(row)
		}
	}
}

// Rows returns the rows in order.
func (t *Table[V]) Rows() []*Row[V] { return t.rows }

// Ranked returns the rows, largest first. Equal ones keep their order.
func (t *Table[V]) Ranked(size func(V) int) []*Row[V] {
	ranked := slices.Clone(t.rows)
	slices.SortStableFunc(ranked, func(a, b *Row[V]) int { return size(b.Value) - size(a.Value) })
	return ranked
}

// KeepLargest drops all but the first n of the [Table.Ranked] rows.
func (t *Table[V]) KeepLargest(n int, size func(V) int) {
	ranked := t.Ranked(size)
	t.rows = nil
	clear(t.index)
	for _, row := range ranked[:min(n, len(ranked))] {
		t.insert(row)
	}
}
