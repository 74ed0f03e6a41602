//go:build bench && linux

// Package bench_test measures the speed goals through the real binaries, each beside a
// yardstick. It prints figures and never fails on one; it fails only on a wrong result.
package bench_test

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

const usualRuns = 7

// A command is something to time.
type command struct {
	args  []string
	dir   string
	env   []string // added to a scratch HOME and the inherited PATH
	stdin string
	runs  int // 0 means usualRuns
}

// A sample is the median wall time of a command's runs, with the last run's peak memory and output.
type sample struct {
	wall   time.Duration
	mib    float64
	stdout string
}

func (s sample) String() string {
	if s.mib == 0 {
		return fmt.Sprintf("%.1f ms", s.wall.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f ms, %.0f MiB", s.wall.Seconds()*1000, s.mib)
}

// binaries builds both programs as they ship, and returns their paths.
func binaries(t *testing.T) (retake, bridge string) {
	t.Helper()
	t.Setenv("CGO_ENABLED", "0")
	bin := testenv.Build(t, "./cmd/...")
	return filepath.Join(bin, "retake"), filepath.Join(bin, "minimax-bridge")
}

func measure(t *testing.T, c command) sample {
	t.Helper()
	return measureInTurns(t, cmp.Or(c.runs, usualRuns), c)[0]
}

// measureInTurns times commands that are close to each other, so that a slow spell of the machine falls on all alike.
func measureInTurns(t *testing.T, runs int, commands ...command) []sample {
	t.Helper()
	samples := make([]sample, len(commands))
	timers := make([]func() time.Duration, len(commands))
	for i, c := range commands {
		samples[i], timers[i] = warmUp(t, c)
	}
	for i, wall := range mediansInTurns(runs, timers...) {
		samples[i].wall = wall
	}
	return samples
}

func mediansInTurns(runs int, timers ...func() time.Duration) (medians []time.Duration) {
	times := make([][]time.Duration, len(timers))
	for range runs {
		for i, run := range timers {
			times[i] = append(times[i], run())
		}
	}
	for _, own := range times {
		slices.Sort(own)
		medians = append(medians, own[runs/2])
	}
	return medians
}

// warmUp runs c once, for its memory and output, and returns a function that times another run.
func warmUp(t *testing.T, c command) (sample, func() time.Duration) {
	t.Helper()
	home := t.TempDir()
	run := func(args ...string) (time.Duration, string) {
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, strings.NewReader(c.stdin), &stdout, &stderr
		cmd.Env = append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, c.env...)
		started := time.Now()
		require.NoError(t, cmd.Run(), "%v\n%.2000s\n%.2000s", c.args, &stdout, &stderr)
		return time.Since(started), stdout.String()
	}
	// A child of this process would inherit its peak, so GNU time takes the figure.
	peakFile := filepath.Join(home, "peak")
	var result sample
	_, result.stdout = run(append([]string{testenv.Need(t, "time"), "-f", "%M", "-o", peakFile}, c.args...)...)
	peak, err := os.ReadFile(peakFile)
	require.NoError(t, err)
	kib, err := strconv.ParseFloat(strings.TrimSpace(string(peak)), 64)
	require.NoError(t, err)
	result.mib = kib / 1024
	return result, func() time.Duration { wall, _ := run(c.args...); return wall }
}

func median(runs int, run func() time.Duration) time.Duration {
	return mediansInTurns(cmp.Or(runs, usualRuns), run)[0]
}

// rows holds the table that TestMain prints.
var rows []string

// report adds a row. yardstick may be empty, and then theirs is ignored.
func report(work string, ours sample, yardstick string, theirs sample, goal string) {
	beside, ratio := "", ""
	if yardstick != "" {
		beside, ratio = yardstick+": "+theirs.String(), fmt.Sprintf("%.2f× as fast", float64(theirs.wall)/float64(ours.wall))
	}
	row := fmt.Sprintf("| %s | %s | %s | %s | %s |", work, ours, beside, ratio, goal)
	fmt.Println(row) // at once, since all of them take many minutes
	rows = append(rows, row)
}

func TestMain(m *testing.M) {
	status := m.Run()
	testenv.StopChromium()
	fmt.Printf("\n| Work | Ours | Yardstick | Ratio | Goal |\n|---|---|---|---|---|\n%s\n", strings.Join(rows, "\n"))
	fmt.Printf("\n| Work | Usual | Ten times that | Factor |\n|---|---|---|---|\n%s\n", strings.Join(growthRows, "\n"))
	os.Exit(status)
}
