package usage

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/pricing"
)

func TestPeriods(t *testing.T) {
	for _, c := range []struct {
		period Period
		name   string
		holds  string // of the days 05-31, 06-01, 06-30 and 07-01
		meets  string // of the months 05, 06 and 07
	}{
		{Period{}, "all time", "yyyy", "yyy"},
		{Period{From: "2026-06-30"}, "since 2026-06-30", "nnyy", "nyy"},
		{Period{To: "2026-06-01"}, "until 2026-06-01", "yynn", "yyn"},
		{Period{"2026-06-01", "2026-06-30"}, "2026-06-01 to 2026-06-30", "nyyn", "nyn"},
	} {
		assert.Equal(t, c.name, c.period.String())
		for i, day := range []string{"2026-05-31", "2026-06-01", "2026-06-30", "2026-07-01"} {
			assert.Equal(t, c.holds[i] == 'y', c.period.Contains([]byte(day)), "%s in %s", day, c.name)
		}
		for i, month := range []string{"2026-05", "2026-06", "2026-07"} {
			assert.Equal(t, c.meets[i] == 'y', c.period.Overlaps(month), "%s in %s", month, c.name)
		}
	}
}

func TestOnlyAReportOnAllTimeLeavesOutDays(t *testing.T) {
	report := func(period Period, days int) string {
		s := &Savings{Period: period, Sum: Sum{Requests: 1}}
		for day := 1; day <= days; day++ {
			s.Daily = append(s.Daily, Sum{Name: fmt.Sprintf("day%02d", day)})
		}
		return s.Text()
	}
	assert.Regexp(t, `Latest days.*\nday02`, report(Period{}, 8))
	assert.Regexp(t, `Day \(UTC\).*\nday01`, report(Period{}, 7))
	assert.Regexp(t, `Day \(UTC\).*\nday01`, report(Period{From: "2026-06-01"}, 8))
}

func TestARowHasItsShareItsBarAndWhatIsUnknown(t *testing.T) {
	s := &Savings{Sum: Sum{Requests: 3, Tokens: Offloaded{Total: 4000}}, ByTool: []Sum{
		{Name: "chat", Tokens: Offloaded{Total: 3200}, Calls: 1, Cost: new(pricing.Cent)},
		{Name: "plan", Tokens: Offloaded{Total: 800}, Calls: 1, Cost: new(pricing.Cent), UnknownCost: 1},
		{Name: "song", Calls: 1, UnknownCost: 1},
	}, ByModel: []Sum{{Name: "only", Tokens: Offloaded{Total: 4000}, Calls: 3, Cost: new(pricing.USD)}}}
	var lines []string
	for line := range strings.Lines(s.Text()) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	assert.Subset(t, lines, []string{
		"chat 3,200 80.0% 1 $0.0100 " + strings.Repeat("█", 20),
		"plan 800 20.0% 1 $0.0100+? █████",
		"song 0 0.0% 1 +?",
		"only 4,000 100.0% 3 $0.0000",
	})
	assert.NotRegexp(t, "Skipped|cache saved|unknown cost", s.Text())
}

func TestABarIsRoundedToAnEighthOfACell(t *testing.T) {
	assert.Equal(t, "▏", Bar(0))
	assert.Equal(t, "█▎", Bar(0.06)) // 9.6 of 160 eighths
}

func TestShorteningKeepsTheLargestAndTheLatest(t *testing.T) {
	rows := []Sum{{Name: "a"}, {Name: "b"}, {Name: "c"}}
	s := Savings{ByTool: rows, ByModel: rows[:1], Monthly: rows[:1], Daily: rows}
	s.Shorten(2)
	assert.Equal(t, Savings{ByTool: rows[:2], ByModel: rows[:1], Monthly: rows[:1], Daily: rows[1:]}, s)
}

func TestTheReportSaysWhereTheSizeOfACallIsFrom(t *testing.T) {
	report := func(average Average) string {
		return (&Savings{Sum: average.Sum(Totals{Requests: 1, Tokens: pricing.Tokens{Input: 10_100}}), Average: average}).Text()
	}
	assert.Regexp(t, `about 1\.3 Sonnet calls of 8,000 tokens\n.*a default until 10 .* has 9`, report(Average{8000, 9, "LOW"}))
	assert.Regexp(t, `about 20\.2 .*\n.*the last 10 of 10 metered`, report(Average{500, 10, "MEDIUM"}))
	assert.NotContains(t, report(Average{500, 0, "GIVEN"}), "Confidence")
}
