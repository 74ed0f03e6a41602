package match

import (
	"regexp"
	"strconv"
	"strings"
)

// firstEphemeralPort is where Linux's range begins. That of macOS and Windows lies within it.
const firstEphemeralPort = 32768

var loopbackPort = regexp.MustCompile(`(?:127\.0\.0\.1|localhost|\[::1\]):\d{5}\b`)

// hidePorts puts PORT in place of each ephemeral port of a loopback address.
func hidePorts(text string) string {
	holds := func(host string) bool { return strings.Contains(text, host) }
	if !holds("127.0.0.1:") && !holds("localhost:") && !holds("[::1]:") {
		return text
	}
	return loopbackPort.ReplaceAllStringFunc(text, func(address string) string {
		host, digits := address[:len(address)-5], address[len(address)-5:]
		if port, err := strconv.ParseUint(digits, 10, 16); err != nil || port < firstEphemeralPort {
			return address
		}
		return host + "PORT"
	})
}

const anyTime = "TIME"

var (
	// Whole numbers of seconds stay as they are: "wait 5s" is more often meant than measured.
	measuredTime  = regexp.MustCompile(`^(\d+\.\d+ ?(ns|µs|ms|s|secs?|seconds)|\d+ ?(ns|µs|ms))\b`)
	durationField = regexp.MustCompile(`(duration_(?:ms|seconds)"?:? ?)[\d.]+`)
)

// hideTimes hides the durations that a command prints.
func hideTimes(text string) string {
	text = strings.ReplaceAll(text, "(cached)", anyTime)
	if strings.Contains(text, "duration_") {
		text = durationField.ReplaceAllString(text, "${1}"+anyTime)
	}
	// Trying the pattern only where a number starts is far faster than a search.
	var b strings.Builder
	kept := 0 // how much of text has been dealt with
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		end := i
		for end < len(text) && (isDigit(text[end]) || text[end] == '.') {
			end++
		}
		if mayBeginUnit(text[end:]) {
			if match := measuredTime.FindString(text[i:min(len(text), end+10)]); match != "" {
				b.WriteString(text[kept:i] + anyTime)
				end = i + len(match)
				kept = end
			}
		}
		i = end - 1
	}
	if kept == 0 {
		return text
	}
	return b.String() + text[kept:]
}

// mayBeginUnit reports whether text, after at most one space, begins as a unit of [measuredTime] does.
func mayBeginUnit(text string) bool {
	const initials = "nms\xc2" // the last is the first byte of µ
	unit := strings.TrimPrefix(text, " ")
	return unit != "" && strings.IndexByte(initials, unit[0]) >= 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
