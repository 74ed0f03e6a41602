package match

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

const day = 24 * time.Hour

var recordedAt = time.Date(2027, time.January, 31, 12, 0, 0, 0, time.UTC)

// sendingAt returns a run that starts some time after the recording, and sends a time that lies ahead of that.
func sendingAt(later, ahead time.Duration, format func(time.Time) string) run {
	now := recordedAt.Add(later)
	return run{Facts{Now: now}, []string{"until " + format(now.Add(ahead))}}
}

func layout(text string) func(time.Time) string {
	return func(t time.Time) string { return t.Format(text) }
}

func TestATimeKeepsItsDistanceFromTheRun(t *testing.T) {
	for name, format := range map[string]func(time.Time) string{
		"RFC 3339":     layout("2006-01-02T15:04:05.000Z07:00"),
		"with a space": layout(time.DateTime + "-07:00"),
		"local":        layout(time.DateTime),
		"compact":      layout("20060102T150405Z"),
		"HTTP date":    layout(http.TimeFormat),
		"seconds":      func(t time.Time) string { return fmt.Sprint(t.Unix(), ".5") },
		"microseconds": func(t time.Time) string { return fmt.Sprint(t.UnixMicro()) },
		"nanoseconds":  func(t time.Time) string { return fmt.Sprint(t.UnixNano()) },
		"milliseconds": func(t time.Time) string { return fmt.Sprint(t.UnixMilli()) },
	} {
		c := learnedFrom(t, sendingAt(0, -90*day, format), sendingAt(2*time.Second, -90*day, format))
		for ahead, matches := range map[time.Duration]bool{
			-90 * day: true, -92 * day: true, -82 * day: true, -79 * day: false, -101 * day: false, 0: false, 90 * day: false,
		} {
			assert.Equal(t, matches, len(sendingAt(400*day, ahead, format).replay(t, c, false)) == 1, "%s, %s", name, ahead)
		}
	}
}

func TestWhichTimesHaveADistance(t *testing.T) {
	zoned, local := layout(time.RFC3339), layout(time.DateTime)
	nanos := func(t time.Time) string { return fmt.Sprint(t.UnixNano()) }
	for name, c := range map[string]struct {
		first, second run
		want          time.Duration
	}{
		"an expiry":                {sendingAt(0, time.Hour, zoned), sendingAt(time.Second, time.Hour, zoned), time.Hour},
		"the present":              {sendingAt(0, time.Minute, zoned), sendingAt(time.Second, time.Minute, zoned), 0},
		"a short expiry":           {sendingAt(0, 5*time.Minute, zoned), sendingAt(time.Second, 5*time.Minute, zoned), 5 * time.Minute},
		"a day ago, in any zone":   {sendingAt(0, -day, local), sendingAt(time.Second, -day, local), -day},
		"a snowflake id":           {sendingAt(0, -3000*day, nanos), sendingAt(time.Second, -3000*day, nanos), 0},
		"a later one at random":    {sendingAt(0, day, zoned), sendingAt(time.Second, 2*day, zoned), 0},
		"an earlier one at random": {sendingAt(0, day, zoned), sendingAt(time.Second, day-time.Minute, zoned), 0},
	} {
		varying := learnedFrom(t, c.first, c.second).Varying
		rule := varying[len(varying)-1] // after any date
		assert.Equal(t, c.want, rule.Ahead[rule.Values[0]], name)
	}
}

func TestATimeThatOnlySeemedToFollowTheClockLosesItsDistance(t *testing.T) {
	format := layout(time.RFC3339)
	c := learnedFrom(t, sendingAt(0, day, format), sendingAt(time.Second, day, format))
	assert.Empty(t, sendingAt(time.Minute, 3*day, format).replay(t, c, false))
	assert.Len(t, sendingAt(time.Minute, 5*day, format).replay(t, c, true), 1)
	assert.Len(t, sendingAt(time.Minute, 3*day, format).replay(t, c, false), 1)
}
