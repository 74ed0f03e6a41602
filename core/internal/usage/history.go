package usage

import (
	"fmt"
	"slices"
)

// A History is the recorded sessions, oldest first.
type History struct {
	Sessions     []Session
	SkippedLines int
}

// A Mode says how firmly the caller is advised to delegate. Nothing enforces it.
type Mode string

// The modes.
const (
	Normal  Mode = "normal"
	Warning Mode = "warning" // the last session missed its target
	Forced  Mode = "forced"  // the last two did
)

// A Trend is the direction of the calls per session.
type Trend string

// The trends.
const (
	InsufficientData Trend = "insufficient_data"
	Improving        Trend = "improving"
	Declining        Trend = "declining"
	Stable           Trend = "stable"
)

// Recent returns the last five sessions.
func (h History) Recent() []Session { return last(h.Sessions, 5) }

// trailing counts the sessions at the end that all met their target, or all missed it.
func (h History) trailing(met bool) (n int) {
	for _, session := range slices.Backward(h.Sessions) {
		if session.TargetMet != met {
			break
		}
		n++
	}
	return n
}

// Streak returns how many sessions in a row, up to the last, met their target.
func (h History) Streak() int { return h.trailing(true) }

// Mode returns the mode for the session that comes next.
func (h History) Mode() Mode { return []Mode{Normal, Warning, Forced}[min(h.trailing(false), 2)] }

// Trend compares the mean calls of the later and the earlier half of the recent sessions.
// A difference of one call or less is stable.
func (h History) Trend() Trend {
	recent := h.Recent()
	if len(recent) < 3 {
		return InsufficientData
	}
	earlier, later := recent[:len(recent)/2], recent[len(recent)/2:]
	// Both means are multiplied by both lengths, which keeps the comparison exact.
	change := sumCalls(later)*len(earlier) - sumCalls(earlier)*len(later)
	oneCall := len(earlier) * len(later)
	switch {
	case change > oneCall:
		return Improving
	case change < -oneCall:
		return Declining
	}
	return Stable
}

func sumCalls(sessions []Session) (calls int) {
	for _, session := range sessions {
		calls += session.Calls
	}
	return calls
}

// Advice says what the mode asks of a session with the given target.
func (h History) Advice(target int) string {
	goal := "The target is " + Count(target, "MiniMax call") + " a session."
	switch h.Mode() {
	case Warning:
		return "The last session missed its target, so try MiniMax first for code changes. " + goal
	case Forced:
		const format = "The last %d sessions missed their target, so send every code change through MiniMax. %s"
		return fmt.Sprintf(format, h.trailing(false), goal)
	}
	return goal
}

// Insight returns the one thing most worth saying to a session that has made the given calls.
func (h History) Insight(calls, target int) string {
	switch streak := h.Streak(); {
	case streak >= 5:
		return fmt.Sprintf("%d sessions in a row met the target; consider raising MINIMAX_SESSION_TARGET.", streak)
	case streak >= 3:
		return fmt.Sprintf("%d sessions in a row met the target.", streak)
	case h.Trend() == Declining:
		return "Calls per session are declining; look for work that could have been delegated."
	case h.Trend() == Improving:
		return "Calls per session are rising."
	}
	return fmt.Sprintf("%d of %s so far.", calls, Count(target, "call"))
}
