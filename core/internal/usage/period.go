package usage

import (
	"bytes"
	"errors"
	"fmt"
	"time"
)

// A Period is a range of UTC days, as YYYY-MM-DD, with both ends included. An empty end is open.
type Period struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// ParsePeriod reads a month, or a first and a last day. Any of them may be empty.
func ParsePeriod(month, from, to string) (Period, error) {
	if month != "" {
		first, err := time.Parse("2006-01", month)
		if err != nil {
			return Period{}, fmt.Errorf("%q is not a month; write it as YYYY-MM", month)
		}
		if from+to != "" {
			return Period{}, errors.New("give a month or a range of days, not both")
		}
		return Period{first.Format(time.DateOnly), first.AddDate(0, 1, -1).Format(time.DateOnly)}, nil
	}
	for _, day := range []string{from, to} {
		if _, err := time.Parse(time.DateOnly, day); day != "" && err != nil {
			return Period{}, fmt.Errorf("%q is not a day; write it as YYYY-MM-DD", day)
		}
	}
	if to != "" && from > to {
		return Period{}, fmt.Errorf("the first day, %s, is after the last, %s", from, to)
	}
	return Period{from, to}, nil
}

// Contains reports whether a day from [Day] is in the period.
func (p Period) Contains(day []byte) bool {
	return string(day) >= p.From && (p.To == "" || string(day) <= p.To)
}

// Overlaps reports whether any day of a month, given as YYYY-MM, is in the period.
func (p Period) Overlaps(month string) bool {
	return month+"-31" >= p.From && (p.To == "" || month+"-01" <= p.To)
}

func (p Period) String() string {
	switch {
	case p == Period{}:
		return "all time"
	case p.To == "":
		return "since " + p.From
	case p.From == "":
		return "until " + p.To
	}
	return p.From + " to " + p.To
}

// Day returns the UTC day of an RFC 3339 time, and false if it is not one.
func Day(timestamp []byte) ([]byte, bool) {
	var t time.Time
	if t.UnmarshalText(timestamp) != nil {
		return nil, false
	}
	if bytes.HasSuffix(timestamp, []byte("Z")) {
		return timestamp[:len(time.DateOnly)], true
	}
	return t.UTC().AppendFormat(nil, time.DateOnly), true
}
