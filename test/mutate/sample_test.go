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
	{"sandbox", []string{"core/internal/rules", "core/internal/sandbox", "core/internal/sandbox/jail"}, []string{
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

// Each area gets an equal part of the sample. A change that does not build is replaced by the next.
func TestARandomSampleIsCaught(t *testing.T) {
	root, retake := testenv.Root(t), filepath.Join(testenv.Build(t, "./cmd/retake"), "retake")
	// failure runs a command, and returns what failed in it, if anything.
	failure := func(t *testing.T, line string) string {
		words := strings.Fields(line)
		if words[0] == "retake" {
			words = append(append([]string{retake}, words[1:]...), "--out", t.TempDir())
		}
		cmd := contained(t, words...)
		cmd.Dir = root
		output, err := cmd.CombinedOutput()
		if err == nil {
			return ""
		}
		return cmp.Or(string(firstFailure.Find(output)), line)
	}
	var tried, caught int
	for number, a := range areas {
		t.Run(a.name, func(t *testing.T) {
			var sites []operatorSite
			for _, name := range a.packages {
				sites = append(sites, operatorSites(t, filepath.Join(root, name))...)
				require.Empty(t, failure(t, ownTests(name)), "the tests of %s fail without any mutation", name)
			}
			for _, line := range a.catchers {
				require.Empty(t, failure(t, line), "%s fails without any mutation", line)
			}
			goal := tried + *sampleSize/len(areas)
			for _, i := range rand.New(rand.NewPCG(*sampleSeed, uint64(number))).Perm(len(sites)) {
				if tried == goal {
					break
				}
				t.Run(sites[i].String(), func(t *testing.T) {
					overlayFile(t, sites[i].Filename, sites[i].mutated(t))
					name, _ := filepath.Rel(root, filepath.Dir(sites[i].Filename))
					if failure(t, "go build ./"+name) != "" {
						t.Skip("it does not build")
					}
					tried++
					for _, line := range append([]string{ownTests(name)}, a.catchers...) {
						if failed := failure(t, line); failed != "" {
							caught++
							t.Log("caught:", failed)
							return
						}
					}
					t.Log("SURVIVED:", sites[i].Position)
				})
			}
		})
	}
	t.Logf("caught %d of %d with seed %d", caught, tried, *sampleSeed)
	assert.GreaterOrEqual(t, 100*caught, 95*tried, "add checks for those that survived")
}

func ownTests(name string) string { return "go test -failfast -vet=off -timeout 90s ./" + name }
