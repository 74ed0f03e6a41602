package match

import (
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// A time that moves with the clock, but lies well ahead of it or behind it, is a choice of the program's: an expiry,
// or the start of what to delete. It may vary only so that it stays as far from the run.

const (
	// present is how near to the run a time only says when a request was made. A program may fake that clock.
	present = 2 * time.Minute
	// runSlack is how far from its start a run may read the clock.
	runSlack = 15 * time.Minute
	// zoneSlack is how far apart two local times can be.
	zoneSlack = 26 * time.Hour
)

// A moment is a time that is known to within a slack.
type moment struct {
	time.Time
	slack time.Duration
}

// slackByLayout has the layouts of a date with its time. No text fits two that differ in their slack.
var slackByLayout = map[string]time.Duration{
	time.RFC3339:               runSlack,
	"2006-01-02T15:04:05Z0700": runSlack,
	time.DateTime + "Z07:00":   runSlack,
	"20060102T150405Z":         runSlack,
	"2006-01-02T15:04:05":      zoneSlack,
	time.DateTime:              zoneSlack,
	"20060102T150405":          zoneSlack,
	"Mon, 2 Jan 2006 15:04:05": zoneSlack,
}

// unixUnits are those of a Unix time, by its number of digits.
var unixUnits = map[int]time.Duration{10: time.Second, 13: time.Millisecond, 16: time.Microsecond, 19: time.Nanosecond}

// parseMoment reads a date with its time, or a Unix time.
func (f Facts) parseMoment(text string) (moment, bool) {
	whole, _, _ := strings.Cut(text, ".")
	count, err := strconv.ParseInt(whole, 10, 64)
	if unit, isUnix := unixUnits[len(whole)]; isUnix && err == nil {
		at := time.Unix(count/int64(time.Second/unit), 0)
		// Snowflake ids have as many digits as nanoseconds, and also grow with time.
		const twoYears = 2 * 365 * 24 * time.Hour
		return moment{at, runSlack}, unit > time.Nanosecond || at.Sub(f.Now).Abs() < twoYears
	}
	for layout, slack := range slackByLayout {
		if parsed, err := time.Parse(layout, text); err == nil {
			return moment{parsed, slack}, true
		}
	}
	return moment{}, false
}

// noteAhead gives the rule the distance of a recorded time from its run, if a replay soon after shows it to move with
// the clock.
func (f Facts) noteAhead(rule *cassette.Varying, recorded, sent string) {
	was, isTime := f.parseMoment(recorded)
	now, _ := f.parseMoment(sent)
	ticks := isTime && now.After(was.Time) && now.Sub(was.Time) <= runSlack
	if ahead := now.Sub(f.Now); ticks && ahead.Abs() > present {
		if rule.Ahead == nil {
			rule.Ahead = map[string]time.Duration{}
		}
		rule.Ahead[recorded] = ahead.Round(time.Minute)
	}
}

// keepsAhead reports whether a sent time lies as far from this run as the recorded one did from its own, if that is
// known. A tenth more or less allows for the lengths of months.
func (f Facts) keepsAhead(rule *cassette.Varying, recorded, sent string) bool {
	ahead, known := rule.Ahead[recorded]
	if !known {
		return true
	}
	now, isTime := f.parseMoment(sent)
	return isTime && now.Sub(f.Now.Add(ahead)).Abs() <= now.slack+ahead.Abs()/10
}

// describeAhead words a distance from the run.
func describeAhead(ahead time.Duration) string {
	amount := strings.Replace(strings.TrimSuffix(ahead.Abs().String(), "0s"), "h0m", "h", 1)
	if days := ahead.Abs().Hours() / 24; days >= 2 {
		amount = strconv.FormatFloat(days, 'f', 0, 64) + " days"
	}
	if ahead < 0 {
		return amount + " before the run"
	}
	return amount + " after the run"
}
