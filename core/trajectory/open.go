package trajectory

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// An os.Root keeps every name inside its folder, but follows links that stay there.
// These two refuse any link. Their errors name no absolute path.

func openFolder(parent *os.Root, name string) (*os.Root, error) {
	if info, err := parent.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return nil, ErrSymlink
	}
	return parent.OpenRoot(name)
}

func openFile(dir *os.Root, name string) (*os.File, fs.FileInfo, error) {
	info, err := dir.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, errNoHistory
	case err != nil:
		return nil, nil, unreadable(name, err)
	case info.Mode()&fs.ModeSymlink != 0:
		const format = "%w: %s is a symbolic link, and links are never followed; put the file itself there"
		return nil, nil, fmt.Errorf(format, ErrSymlink, name)
	case !info.Mode().IsRegular():
		return nil, nil, fmt.Errorf("%w: %s is not a regular file", ErrNotRegular, name)
	}
	file, err := dir.Open(name)
	if err != nil {
		return nil, nil, unreadable(name, err)
	}
	return file, info, nil
}

var errNoHistory = fmt.Errorf("%w: the session has a manifest, but neither %s nor %s; choose another",
	ErrNoHistory, messagesFile, ledgerFile)

// unreadable returns [ErrUnreadable] with err's cause, but without its path.
func unreadable(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%w: %s: %w", ErrUnreadable, name, err)
}
