package capture

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/clip"
)

// logged is how many sessions the log remembers.
const logged = 50

// ownFile returns the path of a file that all the user's captures share. It does not depend on the suite's
// folder, which may be the trouble, nor on any variable but HOME, since clients pass on few.
func ownFile(name string) string {
	home, err := os.UserHomeDir()
	dir := filepath.Join(home, ".retake")
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return filepath.Join(os.TempDir(), fmt.Sprint("retake-", os.Getuid(), "-", name))
	}
	return filepath.Join(dir, name)
}

// takeTurn waits until no other capture is being finished. Without a lock it goes ahead, and still replaces no file.
func takeTurn(beforeWaiting func()) (release func()) {
	lock := flock.New(ownFile("capture.lock"))
	if locked, err := lock.TryLock(); !locked && err == nil {
		beforeWaiting()
		_ = lock.Lock()
	}
	return func() { _ = lock.Close() }
}

// runningLock is shared by the sessions that have not had their turn.
func runningLock() *flock.Flock { return flock.New(ownFile("capture.running")) }

// markRunning lets [Log] tell of this session, until ended is first called.
func markRunning() (ended func()) {
	lock := runningLock()
	_ = lock.RLock()
	return func() { _ = lock.Close() }
}

// appendToLog needs the turn. There is nobody left to tell if it fails.
func appendToLog(opts Options, report []string) {
	entries, _ := readLog()
	cwd, _ := os.Getwd()
	heading := time.Now().Format(time.DateTime) + "  " + filepath.Base(opts.Command[0]) + ", in " + cwd
	lines := strings.Split(heading+"\n"+strings.Join(report, "\n"), "\n")
	entry := strings.Join(transform(lines, clip.Printable), "\n  ")
	entries = append(entries[max(0, len(entries)+1-logged):], entry)
	_ = atomicfile.Write(ownFile("capture.log"), []byte(strings.Join(entries, "\n\n")+"\n"), 0o600)
}

func readLog() ([]string, error) {
	text, err := os.ReadFile(ownFile("capture.log"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n\n"), err
}

// Log returns what came of the latest sessions, oldest first, and whether others are still to come.
// It waits for one that is being finished.
func Log(beforeWaiting func()) (entries []string, running bool, err error) {
	defer takeTurn(beforeWaiting)()
	lock := runningLock()
	defer lock.Close()
	idle, lockErr := lock.TryLock()
	entries, err = readLog()
	return entries, !idle && lockErr == nil, err
}
