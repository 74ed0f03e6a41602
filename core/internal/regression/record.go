package regression

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

const bridgeName = "minimax-bridge"

// programs are the two that a scenario needs.
type programs struct{ bridge, retake string }

func findPrograms() (p programs, err error) {
	if p.bridge, err = os.Executable(); err != nil {
		return p, err
	}
	for _, name := range []string{filepath.Join(filepath.Dir(p.bridge), "retake"), "retake"} {
		if p.retake, err = exec.LookPath(name); err == nil {
			return p, nil
		}
	}
	return p, errors.New("retake makes the cassette; put it beside this program, or on PATH")
}

var wroteCassette = lazyregexp.New(`(?m)wrote (.*\.yaml)$`)

// record has retake replay the scenario and make its cassette, whose path it returns.
// It then writes the scenario again, with what the replay showed to differ.
func (d *draft) record(ctx context.Context, p programs, file string) (cassette string, err error) {
	scratch, err := os.MkdirTemp("", "minimax-bridge-export-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	file, _ = filepath.Abs(file)
	replayed := filepath.Join(scratch, "task.json")
	keepRecord := fmt.Sprintf("cp $HOME/.local/state/%s/tasks/$TASK/task.json %s\n", bridgeName, quote(replayed))
	scripted := d.scenario(true, keepRecord)
	d.noteLimits()
	if err := os.WriteFile(file, scripted, 0o644); err != nil {
		return "", err
	}
	output, err := d.runRetake(ctx, p, scratch, file)
	if err != nil {
		return "", d.reject(file, output, err)
	}
	if match := wroteCassette().FindStringSubmatch(output); match != nil {
		cassette = match[1]
	}
	var record task.Record
	data, _ := os.ReadFile(replayed)
	if err := json.Unmarshal(data, &record); err != nil {
		d.limit("The tools' results could not be compared with the task's.")
	} else {
		d.noteDifferences(&record)
	}
	return cassette, os.WriteFile(file, d.scenario(false, ""), 0o644)
}

func (d *draft) runRetake(ctx context.Context, p programs, scratch, file string) (string, error) {
	_ = os.Symlink(p.bridge, filepath.Join(scratch, bridgeName)) // or else the one on PATH is tested
	cmd := exec.CommandContext(ctx, p.retake, "record", "--synthetic", "--out", filepath.Join(scratch, "out"), file)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it ends what it has started
	cmd.Env = slices.Clone(d.Environ)
	for i, variable := range cmd.Env {
		if folders, isPath := strings.CutPrefix(variable, "PATH="); isPath {
			cmd.Env[i] = "PATH=" + scratch + string(os.PathListSeparator) + folders
		}
	}
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// reject moves a scenario that fails out of the suite's way, as one that can be mended.
func (d *draft) reject(file, output string, cause error) error {
	rejected := file + ".rejected"
	if err := errors.Join(os.Remove(file), os.WriteFile(rejected, d.scenario(true, ""), 0o644)); err != nil {
		return err
	}
	failure, _, _ := strings.Cut(strings.TrimSpace(output), "\n       to run it again")
	const format = "the replay does not go as the task did (%w):\n%s\n\n%s\n" +
		"Its commands may need what a scenario does not hold: ignored files, such as installed packages, " +
		"git's history, or files outside the project.\n" +
		"To mend it, edit %s, take .rejected off its name, and run retake record --synthetic on it"
	return fmt.Errorf(format, cause, clip.Printable(clip.Head(failure, 4000)), strings.Join(d.limits, "\n"), rejected)
}

// noteLimits says what the scenario, once it has been written out, does not hold.
func (d *draft) noteLimits() {
	for _, reason := range slices.Sorted(maps.Keys(d.files.inexact)) {
		d.limit("%s: %s.", reason, d.masker.text(someOf(d.files.inexact[reason])))
	}
	if d.masker.used {
		d.limit("What looks like a secret has been replaced by a word with REDACTED in it.")
	}
	if d.usesGit() {
		d.limit("The repository's history is one commit of these files.")
	}
	if slices.ContainsFunc(d.runs, func(r run) bool { return r.Reason == agent.APIError }) {
		d.limit("The API's error is an HTTP 400, in the place of the real one.")
	}
}

var anyTime = lazyregexp.New(measuredTime)

// noteDifferences names the calls whose results in the replay, and so in the cassette, are not the task's own.
func (d *draft) noteDifferences(replayed *task.Record) {
	var history []transcript.Message
	for _, r := range d.runs {
		history = append(history, r.Messages...)
	}
	steady := func(s step, dir string) string {
		text := strings.ReplaceAll(withoutNotes(s.result.Content), dir, projectDir)
		return anyTime().ReplaceAllString(d.masker.text(text), "")
	}
	again := steps(replayed.History)
	var differing []string
	for i, s := range steps(history) {
		if i >= len(again) || steady(s, d.project) != steady(again[i], replayed.Dir) {
			differing = append(differing, fmt.Sprintf("%s in reply %d", s.call.Name, s.reply))
		}
	}
	if len(differing) > 0 {
		d.limit("These calls give another result than they did in the task, and the cassette has the new one: %s.",
			d.masker.text(someOf(slices.Compact(differing))))
	}
}

// someOf names the first few of a list.
func someOf(names []string) string {
	const few = 5
	text := strings.Join(names[:min(len(names), few)], ", ")
	if len(names) > few {
		text += fmt.Sprintf(" and %d more", len(names)-few)
	}
	return text
}
