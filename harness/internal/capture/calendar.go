package capture

import (
	"regexp"
	"slices"
)

// layouts are the ways in which servers write today's date and the time. Each comes before those that begin it.
var layouts = []string{
	"2006-01-02", "2006/01/02", "2006/1/2", "20060102",
	"01/02/2006", "1/2/2006", "02/01/2006", "2/1/2006", "02.01.2006", "2.1.2006", "01-02-2006", "02-01-2006",
	"Monday, January 2, 2006", "Monday, 2 January 2006", "Monday 2 January 2006", "Monday, January 2", "Monday",
	"2006年1月2日", "2006年01月02日", "2006. 1. 2.", "02-Jan-2006",
	"Mon, Jan 2, 2006", "Mon Jan 02 2006", "Mon, 02 Jan 2006", "Mon, Jan 2",
	"January 2, 2006", "January 02, 2006", "2 January 2006", "January 2",
	"Jan 2, 2006", "Jan 02, 2006", "2 Jan 2006", "Jan 2", "Jan 02",
	"03:04 PM", "3:04 PM", "3:04\u202fPM", "3:04 pm", "3:04PM", "15:04",
}

// The words of a date or a time.
var (
	clock = regexp.MustCompile(`\d:\d\d`)
	month = regexp.MustCompile(`(?i)^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|` +
		`july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\.?$`)
	weekday   = regexp.MustCompile(`(?i)^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\.?$`)
	dayOrYear = regexp.MustCompile(`^([0-3]?\d(st|nd|rd|th)?|20\d\d)\.?$`)
	wholeDate = regexp.MustCompile(`^(20\d\d([/.-]\d\d?){2}|(\d\d?[/.-]){2}20\d\d)\.?$`)
	// besideClock matches what is a part of a time only there: a short date, a half of the day or a zone.
	besideClock = regexp.MustCompile(`^(\d\d?([/-]\d\d?){1,2}|(\d\d?\.){2}(\d\d)?|` +
		`(?i:[ap]m|utc|gmt\S*)|[-+][01]\d:?([034][05])?|[A-Z]{2,3}T)\.?$`)
	joiner = regexp.MustCompile(`^(\s+|[,()]|at|of|on)$`)
)

// driftingWords returns those of a line that change with a clock which moves there, though too slowly to be seen.
// Any other number of the line is data.
func driftingWords(words []string, steady map[string]bool) map[string]bool {
	moves := func(word string) bool { return !steady[word] && clock.MatchString(word) }
	if !slices.ContainsFunc(words, moves) {
		return nil
	}
	drifting := map[string]bool{}
	for _, phrase := range calendarPhrases(words) {
		hasClock := slices.ContainsFunc(phrase, moves)
		spellsDate := slices.ContainsFunc(phrase, month.MatchString) && slices.ContainsFunc(phrase, dayOrYear.MatchString)
		for _, word := range phrase {
			drifts := wholeDate.MatchString(word) || weekday.MatchString(word) ||
				spellsDate && (month.MatchString(word) || dayOrYear.MatchString(word)) ||
				hasClock && besideClock.MatchString(word)
			drifting[word] = drifting[word] || drifts
		}
	}
	return drifting
}

// calendarPhrases returns each run of words that could all belong to one date and time.
func calendarPhrases(words []string) (phrases [][]string) {
	kinds := []*regexp.Regexp{joiner, clock, month, weekday, dayOrYear, wholeDate, besideClock}
	start := 0
	for i, word := range words {
		if !slices.ContainsFunc(kinds, func(kind *regexp.Regexp) bool { return kind.MatchString(word) }) {
			phrases = append(phrases, words[start:i])
			start = i + 1
		}
	}
	return append(phrases, words[start:])
}
