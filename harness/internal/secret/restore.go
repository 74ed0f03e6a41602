package secret

import (
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/internal/redact"
)

// Restore returns a stored or scripted response as the program sees it, with this run's values for its placeholders.
func (s *Scrubber) Restore(r cassette.Response) cassette.Response {
	return s.restore(r, s.newMessage(nil, r.Header, r.Body))
}

func (s *Scrubber) restore(r cassette.Response, m message) cassette.Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	var echoes []swap
	for _, p := range m.parts() {
		echoes = append(echoes, s.echoes(p.text)...)
	}
	restore := s.newReplacer("restore", true, func(known *secret) []swap {
		if known.stored == known.seen || known.origin == fromReplay {
			return nil
		}
		return []swap{{known.stored, known.seen, anywhere, known}}
	}, echoes...)
	return restore.response(r, m)
}

// echoes lets a placeholder for one value of the program's stand for the latest that it has sent
// in that field. They differ where the suite ignores the field.
func (s *Scrubber) echoes(text string) []swap {
	if !strings.Contains(text, placeholderStart+sentPrefix) {
		return nil
	}
	var swaps []swap
	for _, stored := range Placeholder.FindAllString(text, -1) {
		for _, known := range slices.Backward(s.secrets) {
			if fieldOf(stored) != "" && fieldOf(known.stored) == fieldOf(stored) {
				swaps = append(swaps, swap{stored, known.seen, anywhere, known})
				break
			}
		}
	}
	return swaps
}

// Replay is [Scrubber.Restore] for a response that goes to the program as it is. What the program sends back
// of it is then no secret. If the response was never concealed, [Scrubber.Mask] hides its secrets from now on.
// So it does those that have been put under [Settings.Include] since.
func (s *Scrubber) Replay(r cassette.Response, unconcealed bool) cassette.Response {
	m := s.newMessage(nil, r.Header, r.Body)
	var found []finding
	if unconcealed || len(s.Settings.Include) > 0 {
		found = s.findInResponse(m, incoming)
	}
	r = s.restore(r, m)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.history = append(s.history, historyItem{source: replayed, texts: textsOf(r)})
	for _, f := range found {
		if s.knows(f.value) || !unconcealed && !listed(s.Settings.Include, f.name) {
			continue
		}
		if f.sure || s.history.source(f.value) != sent {
			s.addReplayed(f)
		}
	}
	return r
}

// addReplayed takes in a secret that only reports must hide, as one of a cassette or a scripted reply. It needs the lock.
func (s *Scrubber) addReplayed(f finding) {
	s.add(&secret{origin: fromReplay, name: f.name, real: f.value, seen: f.value, stored: redact.Mask})
}
