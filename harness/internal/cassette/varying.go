package cassette

import "time"

// A Varying is a part of the requests that was seen to differ between runs of one program.
// It is either a fact of the run, with Was, or values of some shape, with At and Pattern.
type Varying struct {
	// Kind is id, time or number for values, and for a fact its name, such as date or kernel.
	Kind string `yaml:"kind"`

	Was    string `yaml:"was,omitempty"`    // the fact while recording; only that and its present value match
	Layout string `yaml:"layout,omitempty"` // of a date, as package time writes it

	At      string   `yaml:"at,omitempty"`          // a part of a request, as in ignore
	Pattern string   `yaml:"pattern,omitempty"`     // a regular expression whose one group is the value
	Values  []string `yaml:"values,flow,omitempty"` // the recorded ones that were seen to differ; no other may

	// Ahead has those of the values that were times well after their run or, if negative, before it.
	Ahead map[string]time.Duration `yaml:"ahead,flow,omitempty"`
}
