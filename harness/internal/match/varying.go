package match

import (
	"regexp"
	"strconv"
	"strings"
)

// firstEphemeralPort is where Linux's range begins. That of macOS and Windows lies within it.
const firstEphemeralPort = 32768

var loopbackPort = regexp.MustCompile(`(?:127\.0\.0\.1|localhost|\[::1\]):\d{5}\b`)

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
	kept := 0
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		end := i
		for end < len(text) && (isDigit(text[end]) || text[end] == '.') {
			end++
		}
		if unit := strings.TrimPrefix(text[end:], " "); unit != "" && strings.IndexByte("nms\xc2", unit[0]) >= 0 {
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

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
