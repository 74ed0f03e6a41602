package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/tools/cover"

	"github.com/retake-harness/retake/internal/janitor"
)

// profileFile, among the reports, is a coverage profile as go test writes one.
const profileFile = "statements.out"

// runCountingStatements has the suite's build instrument its Go programs, and reports what the scenarios ran of them.
func (f *evalFlags) runCountingStatements(cmd *cobra.Command, paths []string) error {
	flags, err := goCommand(cmd.Context(), "env", "GOFLAGS")
	if err != nil {
		return fmt.Errorf("--statements needs Go: %w", err)
	}
	counters, err := os.MkdirTemp("", "retake-statements-")
	if err != nil {
		return err
	}
	defer janitor.GuardDir(counters)()
	defer os.RemoveAll(counters)
	if err := errors.Join(os.Setenv("GOFLAGS", flags+" -cover"), os.Setenv("GOCOVERDIR", counters)); err != nil {
		return err
	}
	report, verdict := f.evaluate(cmd, paths)
	if report == nil {
		return verdict
	}
	if written, _ := filepath.Glob(filepath.Join(counters, "covcounters.*")); len(written) == 0 {
		return errors.New("no statement was counted: the suite's build must make the program with go build, " +
			"and the program must exit when its input ends")
	}
	profile := filepath.Join(f.dir, profileFile)
	if _, err := goCommand(cmd.Context(), "tool", "covdata", "textfmt", "-i", counters, "-o", profile); err != nil {
		return err
	}
	return cmp.Or(printStatements(profile), verdict)
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	output, err := exec.CommandContext(ctx, "go", args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", strings.Join(args, " "), failed.Stderr)
	}
	return strings.TrimSpace(string(output)), err
}

// A statementCount is how many there are, and how many of them never ran.
type statementCount struct{ all, missed int }

func (c statementCount) String() string {
	return fmt.Sprintf("%5.1f%% %6d of %d", 100*float64(c.all-c.missed)/float64(c.all), c.all-c.missed, c.all)
}

// printStatements sums a profile up, with the packages that have the most statements which never ran.
func printStatements(profile string) error {
	files, err := cover.ParseProfiles(profile)
	if err != nil {
		return err
	}
	var total statementCount
	packages := map[string]*statementCount{}
	for _, file := range files {
		name := path.Dir(file.FileName)
		packages[name] = cmp.Or(packages[name], new(statementCount))
		for _, block := range file.Blocks {
			for _, count := range []*statementCount{&total, packages[name]} {
				count.all += block.NumStmt
				if block.Count == 0 {
					count.missed += block.NumStmt
				}
			}
		}
	}
	fmt.Printf("\nStatements run: %s\n", strings.Join(strings.Fields(total.String()), " "))
	mostMissed := func(a, b string) int { return cmp.Or(packages[b].missed-packages[a].missed, cmp.Compare(a, b)) }
	const shown = 10
	for i, name := range slices.SortedFunc(maps.Keys(packages), mostMissed) {
		if i < shown && packages[name].missed > 0 {
			fmt.Printf("  %-24s %s\n", packages[name], name)
		}
	}
	fmt.Printf("To see them: go tool cover -html %s\n", profile)
	return nil
}
