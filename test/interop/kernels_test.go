//go:build interop && linux

package interop_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/testenv"
)

// A round is what one user runs at one level, which the guest gets by what its kernel then allows.
type round struct {
	uid      int
	level    string
	commands int
	suites   string
}

// skipped counts the scenarios that need what a level's kernel lacks, or need root.
func (r round) skipped() int {
	count := map[string]int{"namespaces": 0, "landlock": 1, "mounts": 4}[r.level]
	if r.uid != 0 && strings.Contains(r.suites, "agent") {
		count++ // agent/shared-files
	}
	return count
}

// The sandbox and the sealed network work on the kernels that Debian ships.
func TestKernels(t *testing.T) {
	const root, user = 0, 1000
	everyRound := []round{
		{root, "namespaces", 200, "sandbox agent sealed"}, {user, "namespaces", 200, "sandbox agent sealed"},
		{root, "landlock", 200, "sandbox agent"}, {user, "landlock", 200, "sandbox agent"},
	}
	for _, tt := range []struct {
		name   string
		guest  guest
		rounds []round
	}{
		{"6.1", guest{"amd64", "6.1.0-61-cloud-amd64", ""}, everyRound},
		{"6.12", guest{"amd64", "6.12.122+deb12-cloud-amd64", ""}, everyRound},
		{"6.1 without Landlock", guest{"amd64", "6.1.0-61-cloud-amd64", "lsm=yama"}, []round{{user, "mounts", 200, "sandbox agent"}}},
		{"6.12 on arm64", guest{"arm64", "6.12.122+deb12-cloud-arm64", ""}, []round{{user, "namespaces", 20, "sandbox"}, {root, "landlock", 20, "sandbox"}}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			script := roundFunction
			for _, r := range tt.rounds {
				script += fmt.Sprintf("round %d %s %d '%s'\n", r.uid, r.level, r.commands, r.suites)
			}
			output := tt.guest.run(t, buildForGuest(t, tt.guest.arch), script)
			for _, r := range tt.rounds {
				said := func(pattern string) bool {
					return regexp.MustCompile(fmt.Sprintf(`(?m)^%d at %s: %s$`, r.uid, r.level, pattern)).MatchString(output)
				}
				assert.True(t, said("level "+r.level), "%+v: the level", r)
				assert.True(t, said(fmt.Sprintf("%[1]d of %[1]d commands ran", r.commands)), "%+v: the commands", r)
				assert.True(t, said(fmt.Sprintf(`[1-9]\d+ passed, 0 failed, %d skipped`, r.skipped())), "%+v: the scenarios", r)
				assert.True(t, said("package tests: PASS"), "%+v: the package's tests", r)
				assert.Equal(t, r.level != "landlock", said("Network: sealed"), "%+v: the network", r)
			}
		})
	}
}

func buildForGuest(t *testing.T, arch string) string {
	bin := t.TempDir()
	env := []string{"GOARCH=" + arch, "CGO_ENABLED=0"}
	testenv.Run(t, testenv.Root(t), env, "go", "build", "-trimpath", "-o", bin+"/", "./cmd/...")
	testenv.Run(t, testenv.Root(t), env, "go", "test", "-trimpath", "-c", "-o", filepath.Join(bin, "jail.test"), "./core/internal/sandbox/jail")
	return bin
}

// roundFunction takes the fields of a round. Docker and Ubuntu deny user namespaces, so that is how it gets the landlock level.
const roundFunction = `
round() {
	test $2 = landlock && echo 0 > /proc/sys/user/max_user_namespaces
	mkdir -p /home/$1-$2/project && chown -R $1:$1 /home/$1-$2
	HOME=/home/$1-$2 setpriv --reuid $1 --regid $1 --clear-groups bash -c '
		cd ~/project && echo content > f
		echo "level $(minimax-bridge sandbox 2>/dev/null)"
		for i in $(seq $0); do minimax-bridge sandbox cat f; done > ../ran
		echo "$(grep -cx content ../ran) of $0 commands ran"
		retake eval --bundled --timeout 5m --jobs 2 $1 | grep -v "not covered"
		jail.test -test.run "Random|Sockets|Signals|Fuzz" -sequences 30 > ../tests || cut -c -300 ../tests | head -n 50
		echo "package tests: $(tail -n 1 ../tests)"
	' $3 "$4" < /dev/null 2>&1 | sed -u "s/^/$1 at $2: /"
}
`
