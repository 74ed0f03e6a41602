package jail

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

// cloneTree returns a detached copy of the mounts at and below path.
func cloneTree(path string, attributes uint64) (int, error) {
	const flags = unix.OPEN_TREE_CLONE | unix.OPEN_TREE_CLOEXEC | unix.AT_RECURSIVE | unix.AT_SYMLINK_NOFOLLOW
	fd, err := unix.OpenTree(unix.AT_FDCWD, path, flags)
	if err != nil {
		return 0, err
	}
	// What the machine mounts there later would arrive without these attributes.
	settings := &unix.MountAttr{Attr_set: attributes, Propagation: unix.MS_PRIVATE}
	return fd, unix.MountSetattr(fd, "", unix.AT_EMPTY_PATH|unix.AT_RECURSIVE, settings)
}

// newMount returns a detached mount of a new file system. Each option is NAME=value.
func newMount(fileSystem string, attributes int, options ...string) (int, error) {
	context, err := unix.Fsopen(fileSystem, unix.FSOPEN_CLOEXEC)
	if err != nil {
		return 0, err
	}
	defer closeFD(context)
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if err := unix.FsconfigSetString(context, name, value); err != nil {
			return 0, err
		}
	}
	if err := unix.FsconfigCreate(context); err != nil {
		return 0, err
	}
	return unix.Fsmount(context, unix.FSMOUNT_CLOEXEC, attributes|unix.MOUNT_ATTR_NOSUID)
}

func attach(detached int, path string) error {
	return unix.MoveMount(detached, "", unix.AT_FDCWD, path, unix.MOVE_MOUNT_F_EMPTY_PATH)
}

// cover mounts source over what is at path.
func cover(source, path string, attributes uint64) error {
	if _, err := os.Lstat(path); err != nil {
		return unix.ENOENT // what the supervisor cannot reach, the command cannot either
	}
	fd, err := cloneTree(source, attributes)
	if err != nil {
		return err
	}
	defer closeFD(fd)
	return attach(fd, path)
}

// makeMountPoint makes something to mount over. The kernel mounts a file only on a file, and a folder on a folder.
func makeMountPoint(path string, isFile bool) error {
	if !isFile {
		return os.MkdirAll(path, 0o755)
	}
	if _, err := os.Lstat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return unix.Mknod(path, unix.S_IFREG|0o444, 0)
}
