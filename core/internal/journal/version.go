package journal

import (
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"
)

// A Version is what stood at a path at one moment. A nil one means that nothing did.
type Version struct {
	Mode    fs.FileMode `json:"mode"`
	Digest  string      `json:"digest,omitempty"` // of the content, or of a link's target; empty if that was not read
	Size    int64       `json:"size,omitempty"`
	ModTime time.Time   `json:"modTime,omitzero"`
	Inode   uint64      `json:"inode,omitempty"`
	Owner   *owner      `json:"owner,omitempty"` // unless that is the user who runs the task

	changed time.Time // when anything about it last changed, where the system says
	merged  []byte    // its content, if that has only been worked out
}

type owner struct {
	User  int `json:"user"`
	Group int `json:"group"`
}

func (v *Version) isDir() bool     { return v != nil && v.Mode.IsDir() }
func (v *Version) isFile() bool    { return v != nil && !v.Mode.IsDir() }
func (v *Version) isRegular() bool { return v != nil && v.Mode.IsRegular() }
func (v *Version) isLink() bool    { return v != nil && v.Mode&fs.ModeSymlink != 0 }

func (v *Version) equal(other *Version) bool {
	if v == nil || other == nil {
		return v == other
	}
	return v.Mode == other.Mode && v.sameContent(other)
}

// sameType reports whether both exist, and are of one kind: files, folders or links.
func (v *Version) sameType(other *Version) bool {
	return v != nil && other != nil && v.Mode.Type() == other.Mode.Type()
}

// sameContent goes by size and time where either content has not been read.
func (v *Version) sameContent(other *Version) bool {
	switch {
	case !v.sameType(other):
		return false
	case v.isDir():
		return true
	case v.Digest != "" && other.Digest != "":
		return v.Digest == other.Digest
	}
	return v.Size == other.Size && v.ModTime.Equal(other.ModTime)
}

// untouched reports whether two looks found the very same file, with no change between them.
func (v *Version) untouched(earlier *Version) bool {
	return v.sameFile(earlier) && (!v.isFile() || v.changed.Equal(earlier.changed))
}

// sameFile is [Version.untouched] as far as the log can tell, which does not hold the time of the last change.
func (v *Version) sameFile(earlier *Version) bool {
	if !v.isFile() || !earlier.isFile() {
		return v.equal(earlier)
	}
	return v.Mode == earlier.Mode &&
		v.Size == earlier.Size &&
		v.Inode == earlier.Inode &&
		v.ModTime.Equal(earlier.ModTime)
}

func (v *Version) withMode(mode fs.FileMode) *Version {
	changed := *v
	changed.Mode = mode
	return &changed
}

// look describes what is at target, without reading it. Pipes and sockets hold nothing, and count as nothing.
// So does what lies behind a link, since that is a file of another name.
func (j *Journal) look(target string) *Version {
	info, err := os.Lstat(j.files.Abs(target))
	if err != nil || j.behindLink(target) {
		return nil
	}
	return describe(info)
}

func describe(info fs.FileInfo) *Version {
	switch info.Mode().Type() {
	case fs.ModeDir:
		return &Version{Mode: info.Mode(), Owner: otherOwner(info)}
	case 0, fs.ModeSymlink:
		v := &Version{Mode: info.Mode(), Size: info.Size(), ModTime: info.ModTime().UTC(), Owner: otherOwner(info)}
		v.Inode, v.changed = identify(info)
		return v
	}
	return nil
}

// behindLink reports whether a folder above target has become a link, so that the path names another file.
func (j *Journal) behindLink(target string) bool {
	for dir := path.Dir(target); dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(j.files.Abs(dir)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

// save returns what is at target, once its content is in the store.
func (j *Journal) save(target string) (v *Version, err error) {
	// Someone may write the file meanwhile, and it is their version that is about to go. The attempts are few,
	// since a file such as a log may never stop changing.
	const attempts = 3
	for range attempts {
		v = j.look(target)
		if !v.isFile() {
			return v, nil
		}
		var content io.ReadSeekCloser
		content, err = j.read(target, v)
		if err == nil {
			v.Digest, err = j.store.put(content)
			_ = content.Close()
		}
		if j.look(target).untouched(v) {
			break
		}
	}
	return v, err
}

func (j *Journal) read(target string, v *Version) (io.ReadSeekCloser, error) {
	if v.isRegular() {
		return j.openEvenIfUnreadable(target, v)
	}
	destination, err := j.files.Root().Readlink(target)
	return inMemory{strings.NewReader(destination)}, err
}

type inMemory struct{ io.ReadSeeker }

func (inMemory) Close() error { return nil }
