package cassette

import (
	"fmt"
	"slices"
)

// A run is some lines of a request, which lie in the entry that first had them.
type run struct {
	source   *lined
	from, to int32 // in source
	end      int   // how many lines the request has, up to and with these
}

// runs is the body of a request, which shares its bytes with those that it continues.
type runs []run

func (r run) text() string { return r.source.bare(int(r.from), int(r.to)) }

func (rs runs) lines() int {
	if len(rs) == 0 {
		return 0
	}
	return rs[len(rs)-1].end
}

// size leaves out the commas between the runs.
func (rs runs) size() int {
	size := 0
	for _, r := range rs {
		size += len(r.text())
	}
	return size
}

// pieces yields the body from its start to its end.
func (rs runs) pieces(yield func(string) bool) {
	last := ""
	for _, r := range rs {
		text := r.text()
		if !yield(r.source.layout.between(last, text)) || !yield(text) {
			return
		}
		last = text
	}
}

// with appends the lines of source from one index up to another.
func (rs runs) with(source *lined, from, to int) runs {
	if from == to {
		return rs
	}
	return append(rs, run{source, int32(from), int32(to), rs.lines() + to - from})
}

// withCopy appends the lines of base that c names.
func (rs runs) withCopy(base runs, c copied) runs {
	from, to := c.from, c.from+c.lines
	i, _ := slices.BinarySearchFunc(base, from+1, func(r run, end int) int { return r.end - end })
	for ; from < to; i++ {
		r := base[i]
		shift, end := int(r.to)-r.end, min(r.end, to)
		rs = rs.with(r.source, from+shift, end+shift)
		from = end
	}
	return rs
}

// A joiner puts together the requests that continue others, without copying their bytes.
type joiner struct {
	earlier map[int]*record // by id; nil for an id that several have
	left    int64           // the weight that the remaining bodies may have
}

func newJoiner(size int64) *joiner { return &joiner{map[int]*record{}, allowance(size)} }

// join gives r its runs, if it continues another. It must see every record, in order.
func (j *joiner) join(r *record) error {
	if r.err != nil {
		return r.err
	}
	j.left -= int64(len(r.Response.Body)) // a YAML alias can repeat any body
	if r.continues == nil {
		j.left -= int64(len(r.Request.Body))
	} else if err := j.expand(r); err != nil {
		return err
	}
	if j.left < 0 {
		return errExpands
	}
	if _, taken := j.earlier[r.ID]; taken {
		j.earlier[r.ID] = nil
	} else {
		j.earlier[r.ID] = r
	}
	return nil
}

func (j *joiner) expand(r *record) error {
	base, err := j.base(*r.continues, r.own.layout)
	if err != nil {
		return err
	}
	at, size := 0, 0
	for _, c := range append(r.copies, copied{at: len(r.own.ends)}) {
		before := len(r.runs)
		r.runs = r.runs.with(r.own, at, c.at).withCopy(base, c)
		at = c.at
		size += r.runs[before:].size()
		switch {
		case size > maxBody:
			return errLongBody
		case weight(size, r.runs.lines()) > j.left:
			return errExpands
		}
	}
	j.left -= weight(size, r.runs.lines())
	return nil
}

// base returns the lines of the request that c names.
func (j *joiner) base(c continuation, y layout) (runs, error) {
	const advice = "undo the edit, or record again"
	r, found := j.earlier[c.ID]
	switch {
	case !found:
		return nil, fmt.Errorf("its request continues that of id %d, which no earlier entry has; %s", c.ID, advice)
	case r == nil:
		return nil, fmt.Errorf("its request continues that of id %d, which several entries have; %s", c.ID, advice)
	case r.runs == nil:
		if r.own == nil {
			r.own = &lined{text: r.Request.Body, ends: lineEnds(r.Request.Body)}
		}
		r.runs = r.runs.with(r.own, 0, len(r.own.ends))
	}
	if r.own.layout != y {
		return nil, fmt.Errorf("its request continues that of id %d, which has another json_spacing; %s", c.ID, advice)
	}
	if r.runs.lines() != c.Lines {
		return nil, fmt.Errorf("its request continues that of id %d, which had %d lines and now has %d; %s",
			c.ID, c.Lines, r.runs.lines(), advice)
	}
	return r.runs, nil
}
