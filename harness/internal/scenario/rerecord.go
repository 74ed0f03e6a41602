package scenario

import (
	"slices"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

// updatesGolden reports whether a golden file that differs is rewritten.
func (r *Runner) updatesGolden() bool {
	return r.Mode == proxy.Update ||
		r.UpdateGolden && slices.Contains([]proxy.Mode{proxy.Record, proxy.RecordNew, proxy.Synthesize}, r.Mode)
}

// recordingHints gives the ways on from a recording whose new responses fail a check.
func (s *scenario) recordingHints(failure *reports.Failure) []string {
	command, records := map[proxy.Mode]string{proxy.Record: "record", proxy.RecordNew: "record --new"}[s.runner.Mode]
	if !records || failure.Line == 0 || len(s.recorder.result.Exchanges) == 0 {
		return nil
	}
	const intro = "the cassette is not saved; if the upstream only gave new ids or times,\n"
	const otherwise = "check only what stays the same, or make the scenario anew with retake capture"
	switch verb := s.script.Lines[failure.Line-1].Verb; {
	case failure.Diff != "" && (verb == "cmp" || verb == "cmpenv") && !s.runner.UpdateGolden:
		return []string{intro + "rewrite the golden files too: retake " + command + " --update " + ShellWord(s.Path) +
			"\nor " + otherwise}
	case slices.Contains([]string{"cmp", "cmpenv", "json", "stdout"}, verb):
		return []string{intro + otherwise}
	}
	return nil
}
