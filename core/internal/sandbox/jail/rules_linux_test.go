package jail

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

func ruleNames(refusals Refusals) string {
	var ids []string
	for _, refusal := range refusals {
		ids = append(ids, refusal.Rule.ID)
	}
	return strings.Join(ids, " ")
}

func TestWhatTheBrokerRefusesAndNames(t *testing.T) {
	for _, c := range []struct{ script, output, rules string }{
		{"mv a .git/a; mv .git/HEAD b; mv d e; cat a", "a", "git-write git-write git-write"},
		{"mv node_modules m; ls node_modules", "p\n", "secret-read"}, // only there is that name unprotected
		{"mv a /usr/planted; mv missing /usr/planted; cat a", "a", "write-outside"},
		{"mkdir /var/no/such; mkdir no/such; mkdir /usr/no/such; mkdir /proc/no/such", "", "write-outside?"},
		{"ln /etc/passwd link; test -e link || echo copy", "copy\n", ""},
		{"echo x >> shared; cat shared ../outside/store", "outside/storex\n", ""},
		{"exec 3< shared; rm shared; echo x > /dev/fd/3; cat /dev/fd/3", "outside/store", "write-outside"},
		{"exec 3< a; rm a; echo x > /dev/fd/3; cat /dev/fd/3", "x\n", ""},
		{"echo 0 > /proc/self/oom_score_adj || echo no; echo x > /dev/null && echo yes", "no\nyes\n", ""},
		{"mknod device c 1 3; test -e device || echo none", "none\n", ""},
	} {
		for _, level := range levels[:2] {
			root := tempDir(t)
			dir := filepath.Join(root, "proj")
			plantFiles(t, dir, "a", ".git/HEAD", "d/.git/HEAD", "node_modules/p/.npmrc")
			plantFiles(t, root, "outside/store")
			require.NoError(t, os.Link(filepath.Join(root, "outside/store"), filepath.Join(dir, "shared")))
			output, refusals := level.run(t, dir, shell("exec 2>/dev/null; "+c.script+"; true"))
			want, onlyInAView := strings.CutSuffix(c.rules, "?")
			if onlyInAView && !level.namespaces {
				want = ""
			}
			assert.Equal(t, []string{c.output, want}, []string{output, ruleNames(refusals)}, "%s at %s", c.script, level.name)
			stored, err := os.ReadFile(filepath.Join(root, "outside/store"))
			require.NoError(t, err)
			assert.Equal(t, "outside/store", string(stored))
		}
	}
}

func swapNames(names []string) {
	fmt.Print(unix.Renameat2(unix.AT_FDCWD, names[0], unix.AT_FDCWD, names[1], unix.RENAME_EXCHANGE))
}

func TestAnExchangeIsCheckedAtBothEnds(t *testing.T) {
	dir := tempDir(t)
	plantFiles(t, dir, "plain/a", "checkout/.git/HEAD")
	for _, names := range [][]string{{"plain", "checkout"}, {"checkout", "plain"}} {
		output, refusals := setting{}.run(t, dir, selfAs(t, "exchange", names...))
		assert.Equal(t, "permission denied git-write", output+" "+ruleNames(refusals))
	}
}

func TestAFileKeepsItsInodeOnItsWayThroughTmp(t *testing.T) {
	level := setting{namespaces: true, temp: tempDir(t)}
	dir := tempDir(t)
	plantFiles(t, dir, "a")
	output, refusals := level.run(t, dir, shell(`was=$(stat -c %i a); mv a /tmp/b; ln /tmp/b c; test $was = $(stat -c %i c) && cat c
		echo x > /dev/shm/d; mv /dev/shm/d e; cat e`))
	assert.Equal(t, "ax\n", output)
	assert.Empty(t, refusals)
	assert.FileExists(t, filepath.Join(level.temp, "b"))
}

func TestOnlyAnEntryThatNobodyElseHasChangedIsClaimed(t *testing.T) {
	dir := t.TempDir()
	plantFiles(t, dir, "made", "theirs", "kept", "changed")
	at := func(name string) string { return filepath.Join(dir, name) }
	c := &claims{entries: map[string]bool{at("made"): false, at("theirs"): false, at("kept"): true, at("changed"): true, at("gone"): true}}
	c.settle([]string{at("made"), at("gone")}, true)
	c.settle([]string{at("theirs"), at("kept")}, false)
	assert.Equal(t, map[string]bool{at("made"): true, at("kept"): true, at("changed"): true}, c.entries)
	listed := c.list()
	require.NoError(t, os.Chtimes(at("changed"), time.Time{}, time.Unix(1, 0)))
	assert.True(t, listed.resume().any())
	listed.Release()
	assert.False(t, listed.resume().any())
	left, _ := filepath.Glob(at("*"))
	assert.Equal(t, []string{at("changed"), at("theirs")}, left)
}

func TestRefusalsAreTheFirstFewOfEachRule(t *testing.T) {
	var r Refusals
	r.Add(errors.New("no refusal"))
	r.Add(rules.GitWrite.Refuse(".git/objects/ab/%s is read-only", strings.Repeat("0", 38)))
	for _, path := range []string{"/a", "/a", "/b", "/c", "/d"} {
		r.Add(WriteOutside(path))
	}
	r.Add(ReadOutside("/a"))
	assert.Equal(t, "write-outside write-outside write-outside read-outside", ruleNames(r))
	assert.Contains(t, r[2].Reason, "/c")
}

// dial connects to addresses, from a namespace that has only loopback. The word "listen" starts a server.
func dial(args []string) {
	for _, address := range args {
		if address == "listen" {
			listener, _ := net.Listen("tcp", "127.0.0.1:8000")
			defer listener.Close()
			continue
		}
		_, err := net.DialTimeout("tcp", address, time.Second)
		fmt.Print(err == nil, " ")
	}
}

func TestAConnectionThatNoOwnServerTakesIsNamed(t *testing.T) {
	for args, want := range map[string]string{
		"127.0.0.1:8000":                     "false 127.0.0.1",
		"listen 127.0.0.1:8000 0.0.0.0:8000": "true true ",
		"listen 192.0.2.1:80":                "false 192.0.2.1",
	} {
		output, refusals := levels[0].run(t, tempDir(t), selfAs(t, "dial", strings.Fields(args)...))
		for _, refusal := range refusals {
			output += strings.Fields(refusal.Reason)[0]
		}
		assert.Equal(t, want, output)
	}
}

// misuse makes calls with bad arguments, and prints their errors.
func misuse([]string) {
	pair, _ := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
	socket, unmapped := uintptr(pair[0]), uintptr(8)
	raw := func(number uintptr, args ...uintptr) error {
		args = append(args, make([]uintptr, 6)...)
		_, _, errno := unix.Syscall6(number, args[0], args[1], args[2], args[3], args[4], args[5])
		return errno
	}
	_, tooMany := unix.SendmsgBuffers(pair[0], make([][]byte, 1025), nil, nil, 0)
	_, both := unix.SendmsgBuffers(pair[0], [][]byte{[]byte("a"), []byte("b")}, nil, nil, 0)
	dir, _ := unix.Open(".", unix.O_PATH, 0)
	file, _ := unix.Open("a", unix.O_RDONLY, 0)
	for _, err := range []error{
		raw(unix.SYS_MKDIRAT, uintptr(dir), unmapped), unix.Mkdir(strings.Repeat("d/", unix.PathMax), 0o755),
		unix.Mkdir(strings.Repeat("./", 200)+"long", 0o755), unix.Mkdir("", 0o755), unix.Mkdir("/", 0o755), unix.Rmdir("."),
		unix.Symlink("", "link"), raw(unix.SYS_SYMLINKAT, unmapped, uintptr(dir), unmapped), unix.Rename(".", "b"), unix.Rename("a", ".."),
		raw(unix.SYS_UTIMENSAT, uintptr(file), 0, unmapped), raw(unix.SYS_UTIMENSAT, uintptr(file), 0, 0),
		unix.UtimesNanoAt(file, "", nil, 0), unix.UtimesNanoAt(file, "", nil, unix.AT_EMPTY_PATH|unix.AT_SYMLINK_NOFOLLOW),
		unix.Mkdir("/dev/fd"+fmt.Sprint(dir)+"/no", 0o755), unix.Mkdir(fmt.Sprintf("/dev/fd/%d/made", dir), 0o755),
		raw(unix.SYS_CONNECT, socket, unmapped, 16), raw(unix.SYS_CONNECT, socket, unmapped, 129), raw(unix.SYS_CONNECT, socket, unmapped, ^uintptr(0)),
		raw(unix.SYS_SENDMSG, socket, unmapped), tooMany, both, unix.Connect(pair[0], &unix.SockaddrUnix{Name: "missing"}),
	} {
		fmt.Println(err)
	}
	received := make([]byte, 4)
	n, _ := unix.Read(pair[1], received)
	fmt.Printf("%s\n", received[:n])
}

func TestBadArgumentsFailAsTheyDoUnconfined(t *testing.T) {
	project := func() string {
		dir := tempDir(t)
		plantFiles(t, dir, "a")
		return dir
	}
	unconfined := selfAs(t, "misuse")
	unconfined.Dir = project()
	want, err := unconfined.Output()
	require.NoError(t, err)
	got, _ := setting{abi: 2}.run(t, project(), selfAs(t, "misuse"))
	assert.Equal(t, strings.Split(string(want), "\n"), strings.Split(got, "\n"))
}
