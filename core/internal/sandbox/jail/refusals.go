package jail

import (
	"errors"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// ErrUnavailable marks the failure of a probe: this machine cannot confine a command in the way asked for.
var ErrUnavailable = errors.New("unavailable")

type unavailable string

func (u unavailable) Error() string { return string(u) }
func (unavailable) Unwrap() error   { return ErrUnavailable }

// Unavailable returns an [ErrUnavailable] with the text of cause.
func Unavailable(cause error) error { return unavailable(cause.Error()) }

// Refusals are the first few of each rule, without repeats.
type Refusals []*rules.Refusal

// gitObject matches the path of one. Whenever git stages, it tries to renew the time of each that it has already,
// and does without.
var gitObject = lazyregexp.New(`\.git/objects/([0-9a-f]{2}/[0-9a-f]{38,}|pack/pack-\w+\.pack) `)

// Add keeps err if it is a refusal, and there is room for it.
func (r *Refusals) Add(err error) {
	const perRule = 3
	refusal, ok := errors.AsType[*rules.Refusal](err)
	if !ok || gitObject().MatchString(refusal.Reason) {
		return
	}
	count := 0
	for _, known := range *r {
		if *known == *refusal {
			return
		}
		if known.Rule == refusal.Rule {
			count++
		}
	}
	if count < perRule {
		*r = append(*r, refusal)
	}
}

// ReadOutside is the refusal to read a path that the [Spec] does not grant.
func ReadOutside(path string) error {
	return rules.ReadOutside.Refuse("%s is outside the working directory, the system folders and the toolchains", path)
}

// WriteOutside is the refusal to change a path that the [Spec] does not grant.
func WriteOutside(path string) error {
	return rules.WriteOutside.Refuse("%s is outside the working directory", path)
}

func (s Spec) withheld(secret string) error {
	return rules.SecretRead.Refuse("%s may hold secrets, so the command read it without them", s.short(secret))
}

func (s Spec) irreplaceable(secret string) error {
	return rules.SecretRead.Refuse("%s may hold secrets and cannot be replaced", s.short(secret))
}

// short returns a path as a message has it.
func (s Spec) short(path string) string {
	if inside, ok := rules.Within(s.Dir, path); ok {
		return inside
	}
	return path
}
