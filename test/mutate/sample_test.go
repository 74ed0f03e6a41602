//go:build mutate && linux

package mutate_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

var (
	sampleSeed = flag.Uint64("seed", 1, "the seed of the random sample")
	sampleSize = flag.Int("sample", 150, "how many mutations to draw")
)

// An area is code in which a fault costs users dearly. Beyond its packages' own tests, it has commands that may
// catch a mutation, the quickest first. General mutation tools cannot run those, which is why none is used.
type area struct {
	name     string
	packages []string
	catchers []string
}

const (
	evalCommand = "retake eval --timeout 20s "
	harnessTest = "go test -failfast -vet=off -timeout 5m ./harness/internal/... ./harness"
)

var areas = []area{
	{"money", []string{"internal/pricing", "core/internal/usage"}, []string{
		evalCommand + "scenarios/costs scenarios/session scenarios/media scenarios/cli-admin scenarios/config",
		"go test -failfast -vet=off ./harness/internal/dialect ./harness/internal/proxy ./reports",
	}},
	{"sandbox", []string{
		"core/internal/rules", "core/internal/sandbox", "core/internal/sandbox/finder", "core/internal/sandbox/jail",
	}, []string{
		evalCommand + "scenarios/sandbox scenarios/habits scenarios/cli",
		"go test -failfast -vet=off -timeout 2m ./core/internal/sandbox/...",
		evalCommand + "scenarios/agent",
	}},
	{"journal", []string{"core/internal/journal"}, []string{evalCommand + "scenarios/agent scenarios/sandbox"}},
	{"matching", []string{"harness/internal/match"}, []string{harnessTest}},
	{"secrets", []string{"internal/redact", "harness/internal/secret"}, []string{
		"go test -failfast -vet=off -timeout 2m ./harness/internal/secret ./core/trajectory ./core/internal/telemetry",
		evalCommand + "scenarios/sandbox scenarios/trajectory",
		harnessTest,
	}},
}

// firstFailure matches the first line in which go test or retake says what failed.
var firstFailure = regexp.MustCompile(`(?m)^(--- FAIL:|FAIL|panic:) .*`)

// A sampler runs the tests, with or without a mutation, and counts what they catch.
type sampler struct {
	root, retake  string
	tried, caught int
}

// failure runs a command, and returns what failed in it, if anything.
func (s *sampler) failure(t *testing.T, line string) string {
	words := strings.Fields(line)
	if words[0] == "retake" {
		words = append(append([]string{s.retake}, words[1:]...), "--out", t.TempDir())
	}
	cmd := contained(t, words...)
	cmd.Dir = s.root
	output, err := cmd.CombinedOutput()
	if err == nil {
		return ""
	}
	return cmp.Or(string(firstFailure.Find(output)), line)
}

// try skips a mutation that does not build.
func (s *sampler) try(t *testing.T, a area, site operatorSite) {
	overlayFile(t, site.Filename, site.mutated(t))
	name, _ := filepath.Rel(s.root, filepath.Dir(site.Filename))
	if s.failure(t, "go build ./"+name) != "" {
		t.Skip("it does not build")
	}
	s.tried++
	for _, line := range append([]string{ownTests(name)}, a.catchers...) {
		if failed := s.failure(t, line); failed != "" {
			s.caught++
			t.Log("caught:", failed)
			return
		}
	}
	t.Log("SURVIVED:", site.Position)
}

// Each area gets an equal part of the sample.
func TestARandomSampleIsCaught(t *testing.T) {
	s := &sampler{root: testenv.Root(t), retake: filepath.Join(testenv.Build(t, "./cmd/retake"), "retake")}
	testenv.Run(t, s.root, nil, "go", "list", "-test", "-deps", "./...") // fetches modules, as a contained test cannot
	for number, a := range areas {
		t.Run(a.name, func(t *testing.T) {
			var sites []operatorSite
			for _, name := range a.packages {
				sites = append(sites, operatorSites(t, filepath.Join(s.root, name))...)
				require.Empty(t, s.failure(t, ownTests(name)), "the tests of %s fail without any mutation", name)
			}
			for _, line := range a.catchers {
				require.Empty(t, s.failure(t, line), "%s fails without any mutation", line)
			}
			goal := s.tried + *sampleSize/len(areas)
			for _, i := range rand.New(rand.NewPCG(*sampleSeed, uint64(number))).Perm(len(sites)) {
				if s.tried == goal {
					break
				}
				t.Run(sites[i].String(), func(t *testing.T) { s.try(t, a, sites[i]) })
			}
		})
	}
	t.Logf("caught %d of %d with seed %d", s.caught, s.tried, *sampleSeed)
	assert.GreaterOrEqual(t, 100*s.caught, 95*s.tried, "add checks for those that survived")
}

func ownTests(name string) string { return "go test -failfast -vet=off -timeout 90s ./" + name }
