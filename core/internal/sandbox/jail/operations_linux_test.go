package jail

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// An operation is one system call on files, with paths relative to a folder.
type operation struct {
	Kind        string
	Path, Other string
	Flags       int
	Mode        uint32
}

var (
	kinds    = []string{"open", "open", "open", "mkdir", "rmdir", "unlink", "rename", "rename", "link", "symlink", "mkfifo", "chmod", "fchmod", "truncate", "utimes"}
	longName = strings.Repeat("n", 256)
	// ordinaryNames lead nowhere outside the tree, as long as a link's target is one name.
	ordinaryNames = []string{"file", "dir", "dir", "link", "dangling", "loop", "new", "new", "other", "x (deleted)", ".", longName}
	openFlags     = []int{unix.O_CREAT, unix.O_CREAT, unix.O_EXCL, unix.O_TRUNC, unix.O_APPEND, unix.O_NOFOLLOW, unix.O_DIRECTORY}
	modes         = []uint32{0o755, 0o644, 0o777, 0o700, 0o600, 0o500, 0o400, 0, 0o1777}
)

// maxPathNames bounds how far a path can climb, since no link climbs more than one folder.
const maxPathNames = 4

// drawOperation makes an operation from choices, each below the number given.
func drawOperation(choose func(n int) int, names []string) operation {
	path := func() string {
		parts := make([]string, 1+choose(maxPathNames)*choose(2))
		for i := range parts {
			parts[i] = names[choose(len(names))]
		}
		return strings.Join(parts, []string{"/", "/", "//"}[choose(3)]) + []string{"", "", "", "", "", "/"}[choose(6)]
	}
	o := operation{Kind: kinds[choose(len(kinds))], Path: path(), Other: path(), Mode: modes[choose(len(modes))]}
	switch o.Kind {
	case "mkdir", "chmod", "fchmod":
		o.Mode |= 0o500 // a folder that cannot be searched for protected names is not renamed
	case "open":
		o.Flags = []int{unix.O_RDONLY, unix.O_WRONLY, unix.O_RDWR}[choose(3)]
		for range choose(4) {
			o.Flags |= openFlags[choose(len(openFlags))]
		}
		if o.Flags&unix.O_CREAT != 0 {
			o.Flags &^= unix.O_DIRECTORY // kernels disagree about the two together
		}
	case "rename":
		o.Flags = []int{0, 0, unix.RENAME_NOREPLACE, unix.RENAME_EXCHANGE}[choose(4)]
	case "link":
		o.Flags = []int{0, unix.AT_SYMLINK_FOLLOW}[choose(2)]
	case "utimes":
		o.Flags = []int{0, unix.AT_SYMLINK_NOFOLLOW}[choose(2)]
	case "symlink":
		o.Other = names[choose(len(names))] + []string{"", "", "/"}[choose(3)]
	}
	return o
}

func randomOperations(seed uint64, count int) []operation {
	random := rand.New(rand.NewPCG(seed, 0))
	operations := make([]operation, count)
	for i := range operations {
		operations[i] = drawOperation(random.IntN, ordinaryNames)
	}
	return operations
}

const stamp = 86400 // the time that utimes sets

// apply makes the call, and returns all that a program could tell of its result.
func (o operation) apply(dir int) string {
	var err error
	switch o.Kind {
	case "open", "fchmod":
		return o.openAndUse(dir)
	case "mkdir":
		err = unix.Mkdirat(dir, o.Path, o.Mode)
	case "rmdir":
		err = unix.Unlinkat(dir, o.Path, unix.AT_REMOVEDIR)
	case "unlink":
		err = unix.Unlinkat(dir, o.Path, 0)
	case "rename":
		err = unix.Renameat2(dir, o.Path, dir, o.Other, uint(o.Flags))
	case "link":
		err = unix.Linkat(dir, o.Path, dir, o.Other, o.Flags)
	case "symlink":
		err = unix.Symlinkat(o.Other, dir, o.Path)
	case "mkfifo":
		err = unix.Mknodat(dir, o.Path, unix.S_IFIFO|o.Mode, 0)
	case "chmod":
		err = unix.Fchmodat(dir, o.Path, o.Mode, 0)
	case "truncate":
		err = unix.Truncate(fmt.Sprintf("/proc/self/fd/%d/%s", dir, o.Path), int64(o.Mode%7))
	case "utimes":
		err = unix.UtimesNanoAt(dir, o.Path, []unix.Timespec{{Sec: stamp}, {Sec: stamp}}, o.Flags)
	}
	return fmt.Sprint(err)
}

func (o operation) openAndUse(dir int) string {
	fd, err := unix.Openat(dir, o.Path, o.Flags|unix.O_NONBLOCK, o.Mode)
	if err != nil {
		return err.Error()
	}
	defer closeFD(fd)
	if o.Kind == "fchmod" {
		return fmt.Sprint(unix.Fchmod(fd, o.Mode))
	}
	content := make([]byte, 64)
	read, readErr := unix.Read(fd, content)
	_, writeErr := unix.Write(fd, fmt.Appendf(nil, "%o", o.Mode))
	status, _ := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
	closing, _ := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0)
	return fmt.Sprintf("%q %v %v %o %d", content[:max(read, 0)], readErr, writeErr, status&(unix.O_ACCMODE|unix.O_APPEND|unix.O_NONBLOCK), closing)
}

// plantTree makes what the operations start from.
func plantTree(t testing.TB, root string) {
	t.Helper()
	for _, dir := range []string{root, filepath.Join(root, "dir")} {
		require.NoError(t, errors.Join(
			os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, "file"), []byte("content"), 0o644),
			os.Symlink("file", filepath.Join(dir, "link")), os.Symlink("other", filepath.Join(dir, "dangling")), os.Symlink("loop", filepath.Join(dir, "loop"))))
	}
}

// describeTree lists each entry with its mode and content. It makes them readable as it goes.
func describeTree(t testing.TB, root string) (lines []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, _ := os.Readlink(path)
		if entry.IsDir() || entry.Type().IsRegular() {
			err = os.Chmod(path, info.Mode()|0o700)
		}
		if entry.Type().IsRegular() {
			data, _ := os.ReadFile(path)
			content = fmt.Sprint(string(data), " stamped: ", info.ModTime().Unix() == stamp)
		}
		lines = append(lines, fmt.Sprintf("%s %v %q", path[len(root):], info.Mode(), content))
		return err
	}))
	return lines
}
