package secret

import (
	"iter"
	"strings"
)

// A search looks for several values at once. A listing of signed URLs can bring thousands.
type search struct {
	values  []string
	singly  []int            // the indexes of those that get a pass over the text each
	byStart map[string][]int // and of the others, by their first [longValue] bytes
}

func newSearch(values []string) search {
	const few = 64 // so many passes take less time than a look-up at each byte
	s := search{values: values}
	if len(values) > few {
		s.byStart = map[string][]int{}
	}
	for i, value := range values {
		if s.byStart == nil || len(value) < longValue {
			s.singly = append(s.singly, i)
		} else {
			s.byStart[value[:longValue]] = append(s.byStart[value[:longValue]], i)
		}
	}
	return s
}

// in yields the index of each value that text holds, with its offset. Equal values come in their order.
func (s search) in(text string) iter.Seq2[int, int] {
	return func(yield func(index, at int) bool) {
		for _, i := range s.singly {
			for at := 0; ; at++ {
				next := strings.Index(text[at:], s.values[i])
				if next < 0 {
					break
				}
				at += next
				if !yield(i, at) {
					return
				}
			}
		}
		for at := 0; s.byStart != nil && at+longValue <= len(text); at++ {
			for _, i := range s.byStart[text[at:at+longValue]] {
				if strings.HasPrefix(text[at:], s.values[i]) && !yield(i, at) {
					return
				}
			}
		}
	}
}
