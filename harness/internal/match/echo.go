package match

import (
	"net/http"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// shortestEcho is the length from which a text in a response is taken for the value, and not for a coincidence.
const shortestEcho = 8

// bindings say which value of this run stands for each of the recording's. Their zero value has none.
type bindings struct {
	sent     map[string]string // by the recorded value
	recorded map[string]string // the reverse, for ids
	echoed   map[string]bool   // the recorded values that differ from this run's
	sizes    map[string][]int  // of those, by their first bytes, which thousands of times may share
}

// isIdentity reports whether a value names one thing throughout a run, so that its uses must agree.
func (v value) isIdentity() bool { return v.rule.Kind == kindID && len(v.text) >= shortestEcho }

// conflict returns the first id that is not used as it was in the recording: one that
// stands for two of those, or in the place of another. Both lists are from equal requests.
func (b *bindings) conflict(recorded, sent []value) difference {
	if len(recorded) != len(sent) {
		return difference{true, ":body", "a value that varies", "the text of its marker"}
	}
	here := bindings{sent: map[string]string{}, recorded: map[string]string{}} // of this request alone
	for i, was := range recorded {
		if !was.isIdentity() {
			continue
		}
		now := sent[i].text
		if b.contradict(was.text, now) || here.contradict(was.text, now) {
			return difference{true, was.rule.At, was.text + ", an id that is used elsewhere too", now}
		}
		if b.sent[was.text] == "" {
			here.sent[was.text], here.recorded[now] = now, was.text
		}
	}
	return difference{}
}

func (b *bindings) contradict(was, now string) bool {
	bound, isBound := b.sent[was]
	owner, isOwned := b.recorded[now]
	return isBound && bound != now || isOwned && owner != was
}

func (b *bindings) bind(was value, now string) {
	b.add(was.text, now)
	if was.isIdentity() {
		b.recorded[now] = was.text
	}
}

// bindAlike binds the values of requests that differ in more than those: the ones that each rule found, in order.
func (b *bindings) bindAlike(recorded, sent []value) {
	byRule := map[int][]value{}
	for _, now := range sent {
		byRule[now.rule.index] = append(byRule[now.rule.index], now)
	}
	for _, was := range recorded {
		if alike := byRule[was.rule.index]; len(alike) > 0 {
			b.bind(was, alike[0].text)
			byRule[was.rule.index] = alike[1:]
		}
	}
}

func (b *bindings) add(was, now string) {
	if b.sent == nil {
		*b = bindings{map[string]string{}, map[string]string{}, map[string]bool{}, map[string][]int{}}
	}
	if len(was) < shortestEcho {
		return
	}
	b.sent[was] = now
	if was == now {
		return
	}
	b.echoed[was] = true
	if start := was[:shortestEcho]; !slices.Contains(b.sizes[start], len(was)) {
		b.sizes[start] = append(b.sizes[start], len(was))
	}
}

// echo returns a recorded response with this run's values in the place of the recording's.
func (b *bindings) echo(response cassette.Response) cassette.Response {
	if len(b.echoed) == 0 {
		return response
	}
	response.Body = b.replace(response.Body)
	header := make(http.Header, len(response.Header))
	for name, values := range response.Header {
		for _, text := range values {
			header[name] = append(header[name], b.replace(text))
		}
	}
	response.Header = header
	return response
}

func (b *bindings) replace(text string) string {
	var replaced strings.Builder
	copied := 0
	for at := 0; at+shortestEcho <= len(text); at++ {
		was := b.longestAt(text, at)
		if was == "" {
			continue
		}
		replaced.WriteString(text[copied:at] + b.sent[was])
		copied = at + len(was)
		at = copied - 1
	}
	return replaced.String() + text[copied:]
}

// longestAt returns the recorded value that stands at an offset, or "". Digits within a longer number are none.
func (b *bindings) longestAt(text string, at int) (longest string) {
	if at > 0 && isDigit(text[at-1]) && isDigit(text[at]) {
		return ""
	}
	for _, size := range b.sizes[text[at:at+shortestEcho]] {
		end := at + size
		if size > len(longest) && end <= len(text) && b.echoed[text[at:end]] && !splitsWord(text, end) {
			longest = text[at:end]
		}
	}
	return longest
}
