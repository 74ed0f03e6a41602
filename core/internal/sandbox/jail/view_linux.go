package jail

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// A view is the file system as a command in namespaces sees it: what it was granted, each in its usual
// place, and nothing else. So a socket or a file outside cannot even be named.
type view struct {
	private []string // the temporary folders that are the command's own
	outside []string // entries of those that lead to what was granted, and are not

	standIns    []string  // the secrets that have one mounted over them
	standInTime time.Time // of their last change, until a command writes to one

	mounts []mount
	links  map[string]string // the target of each link on the way to a mount
	plain  map[string]bool   // the other names on those ways
}

// A mount is made while the old root is there to take it from, and attached to the new one.
type mount struct {
	path     string
	fd       int
	isFile   bool
	scaffold bool // holds only the folders and links that lead to other mounts
}

// The new root is assembled over a folder that every system has, once all that is needed from there has been taken.
const (
	stage   = "/dev"
	newRoot = stage + "/root"
)

// enterView replaces the root. It also takes the links out of the granted paths, and drops those that are missing.
func (s *supervisor) enterView() error {
	v := &s.view
	v.links = map[string]string{
		terminalMaster: "pts/ptmx", "/dev/fd": "/proc/self/fd",
		"/dev/stdin": "fd/0", "/dev/stdout": "fd/1", "/dev/stderr": "fd/2",
	}
	v.plain = map[string]bool{}
	s.Read, s.Write = v.resolveAll(s.Read), v.resolveAll(s.Write)
	v.resolveAll(s.Links) // only to record the links on the way
	if s.Overlay != "" {
		if err := mountOverlay(s.Dir, s.Overlay); err != nil {
			return err
		}
	}
	if err := s.collectMounts(); err != nil {
		return err
	}
	if err := v.assemble(); err != nil {
		return err
	}
	if err := unix.Chdir(newRoot); err != nil {
		return err
	}
	// With "." twice, the old root ends up mounted over the new one, and needs no folder to wait in.
	if err := unix.PivotRoot(".", "."); err != nil {
		return fmt.Errorf("change the root: %w", err)
	}
	return unix.Unmount(".", unix.MNT_DETACH)
}

func (v *view) resolveAll(paths []string) (resolved []string) {
	for _, path := range paths {
		if target, ok := v.resolve(path); ok {
			resolved = append(resolved, target)
		}
	}
	return resolved
}

// resolve is [filepath.EvalSymlinks], which remembers the links that it follows.
func (v *view) resolve(path string) (string, bool) {
	at, rest := "/", strings.Split(path, "/")
	for followed := 0; len(rest) > 0 && followed <= maxLinks; {
		next := filepath.Join(at, rest[0])
		rest = rest[1:]
		if v.plain[next] {
			at = next
			continue
		}
		target, err := os.Readlink(next)
		if errors.Is(err, unix.EINVAL) {
			at, v.plain[next] = next, true
			continue
		}
		if err != nil {
			return "", false
		}
		followed++
		v.links[next] = target
		rest = append(strings.Split(target, "/"), rest...)
		if filepath.IsAbs(target) {
			at = "/"
		}
	}
	return at, len(rest) == 0
}

// collectMounts makes each of the view's mounts, still detached.
func (s *supervisor) collectMounts() error {
	v := &s.view
	writable := slices.DeleteFunc(append([]string{s.Dir}, s.Write...), isEmpty)
	readable := slices.DeleteFunc(append([]string{s.List}, s.Read...), isEmpty)
	errs := []error{
		v.create("/proc", "proc", unix.MOUNT_ATTR_NOEXEC),
		v.create(terminalFolder, "devpts", unix.MOUNT_ATTR_NOEXEC, "ptmxmode=0666"),
	}
	for _, path := range outermost(slices.Concat(writable, Existing(devices))) {
		errs = append(errs, v.bind(path, path, 0))
	}
	for _, path := range outermost(readable) {
		if !rules.WithinAny(writable, path) && path != "/proc" {
			errs = append(errs, v.bind(path, path, unix.MOUNT_ATTR_RDONLY))
		}
	}
	for _, folder := range temporaryFolders {
		// Landlock's right to read such a folder would reach the files of a List within it.
		if !rules.WithinAny(slices.Concat(writable, readable), folder) && !rules.IsWithin(folder, s.List) {
			errs = append(errs, s.addPrivate(folder))
		}
	}
	return errors.Join(errs...)
}

func isEmpty(path string) bool { return path == "" }

// outermost returns the paths that do not lie in another of them.
func outermost(paths []string) (outer []string) {
	for _, path := range slices.Sorted(slices.Values(paths)) {
		if !rules.WithinAny(outer, path) {
			outer = append(outer, path)
		}
	}
	return outer
}

// addPrivate gives the command a temporary folder of its own. What it was granted in the
// real one stays in place, below a read-only scaffold, so that a write beside it is refused.
func (s *supervisor) addPrivate(folder string) error {
	v := &s.view
	var errs []error
	paths := make([]string, 0, len(v.mounts)+len(v.links))
	for _, m := range v.mounts {
		paths = append(paths, m.path)
	}
	for link := range v.links {
		paths = append(paths, link)
	}
	backed := folder == "/tmp" && s.Temp != ""
	for _, path := range outermost(paths) {
		top, ok := topEntry(folder, path)
		if !ok || slices.Contains(v.outside, top) {
			continue
		}
		v.outside = append(v.outside, top)
		if backed {
			// An earlier command may have left a link there, for the mount to follow.
			errs = append(errs, os.RemoveAll(filepath.Join(s.Temp, filepath.Base(top))))
		}
		if top != path {
			errs = append(errs, v.addScaffold(top))
		}
	}
	v.private = append(v.private, folder)
	if backed {
		return errors.Join(append(errs, v.bind(s.Temp, folder, 0))...)
	}
	return errors.Join(append(errs, v.create(folder, "tmpfs", unix.MOUNT_ATTR_NODEV))...)
}

// topEntry returns the entry of folder that is or holds path.
func topEntry(folder, path string) (string, bool) {
	inside, ok := rules.Within(folder, path)
	name, _, _ := strings.Cut(inside, "/")
	return filepath.Join(folder, name), ok && inside != "."
}

func (v *view) bind(source, path string, attributes uint64) error {
	fd, err := cloneTree(source, attributes)
	if err != nil {
		return fmt.Errorf("mount %s: %w", source, err)
	}
	var stat unix.Stat_t
	err = unix.Fstat(fd, &stat)
	v.mounts = append(v.mounts, mount{path: path, fd: fd, isFile: !isDir(&stat)})
	return err
}

func (v *view) create(path, fileSystem string, attributes int, options ...string) error {
	fd, err := newMount(fileSystem, attributes, options...)
	if err != nil {
		return fmt.Errorf("mount %s: %w", path, err)
	}
	v.mounts = append(v.mounts, mount{path: path, fd: fd})
	return nil
}

func (v *view) addScaffold(path string) error {
	fd, err := newMount("tmpfs", unix.MOUNT_ATTR_NODEV, "mode=0755")
	if err != nil {
		return fmt.Errorf("mount %s: %w", path, err)
	}
	v.mounts = append(v.mounts, mount{path: path, fd: fd, scaffold: true})
	return nil
}

// assemble attaches the mounts and makes the links, below newRoot.
func (v *view) assemble() error {
	if err := unix.Mount("tmpfs", stage, "tmpfs", unix.MS_NODEV, ""); err != nil {
		return fmt.Errorf("mount %s: %w", stage, err)
	}
	if err := v.addScaffold("/"); err != nil {
		return err
	}
	// A folder comes before what it holds, and a scaffold before a grant of the same place.
	slices.Reverse(v.mounts)
	slices.SortStableFunc(v.mounts, func(a, b mount) int { return cmp.Compare(a.path, b.path) })
	for _, m := range v.mounts {
		err := makeMountPoint(newRoot+m.path, m.isFile)
		if err == nil {
			err = attach(m.fd, newRoot+m.path)
		}
		if err != nil {
			return fmt.Errorf("mount %s: %w", m.path, err)
		}
	}
	for link, target := range v.links {
		// Within a granted folder, the link is already there.
		_ = os.MkdirAll(filepath.Dir(newRoot+link), 0o755)
		_ = os.Symlink(target, newRoot+link)
	}
	for _, m := range v.mounts {
		if m.scaffold {
			readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}
			if err := unix.MountSetattr(m.fd, "", unix.AT_EMPTY_PATH, readOnly); err != nil {
				return fmt.Errorf("make %s read-only: %w", m.path, err)
			}
		}
		closeFD(m.fd)
	}
	return nil
}
