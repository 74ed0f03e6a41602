package journal

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// A store holds contents as plain files, named by their SHA-256. A task's are hard links to those in a
// folder that all tasks share, so each is stored once, and the file system counts who still needs it.
type store struct {
	own, shared string
	made        bool // both folders are there
	// flushes is how many more contents are forced to the disk before their files change. That protects
	// them from a power cut, and takes too long for each of a hundred thousand.
	flushes int
}

const flushesPerCall = 100

func sharedContents(shared string) string { return filepath.Join(shared, "blobs") }

func (s *store) path(digest string) string { return filepath.Join(s.own, digest) }

func (s *store) has(digest string) bool {
	_, err := os.Lstat(s.path(digest))
	return digest != "" && err == nil
}

// DigestOf returns the name by which a content is known.
func DigestOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// put saves a content, and returns its digest.
func (s *store) put(content io.ReadSeeker) (string, error) {
	digest, size, err := copyAndDigest(io.Discard, content)
	if err != nil {
		return "", err
	}
	if s.holds(digest, size) || s.borrow(digest, size) {
		return digest, nil
	}
	if _, err := content.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	return s.write(content)
}

var copyBuffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

func copyAndDigest(to io.Writer, from io.Reader) (digest string, size int64, err error) {
	buffer := copyBuffers.Get().(*[64 << 10]byte)
	defer copyBuffers.Put(buffer)
	hash := sha256.New()
	// The wrapper hides a file's WriteTo, which would allocate a buffer of its own.
	size, err = io.CopyBuffer(io.MultiWriter(to, hash), struct{ io.Reader }{from}, buffer[:])
	return hex.EncodeToString(hash.Sum(nil)), size, err
}

// holds also checks the size, since a power cut can leave a content empty.
func (s *store) holds(digest string, size int64) bool {
	info, err := os.Lstat(s.path(digest))
	return err == nil && info.Size() == size
}

// borrow links a content from the shared folder, and reports whether the task now has it.
func (s *store) borrow(digest string, size int64) bool {
	if !s.made {
		s.made = errors.Join(os.MkdirAll(s.own, 0o700), os.MkdirAll(s.shared, 0o700)) == nil
	}
	err := os.Link(filepath.Join(s.shared, digest), s.path(digest))
	return err == nil && s.holds(digest, size)
}

// write names the content by what it has really copied, which differs if the source is changing.
func (s *store) write(content io.Reader) (string, error) {
	draft, err := atomicfile.NewDraft(s.own, 0o600)
	if err != nil {
		return "", err
	}
	defer draft.Discard()
	digest, _, err := copyAndDigest(draft.File, content)
	if err != nil {
		return "", err
	}
	if s.flushes > 0 {
		s.flushes--
		if err := draft.Sync(); err != nil {
			return "", err
		}
	}
	if err := draft.Commit(s.path(digest)); err != nil {
		return "", err
	}
	_ = os.Link(s.path(digest), filepath.Join(s.shared, digest)) // without hard links, nothing is shared
	return digest, nil
}

var errUnsaved = errors.New("its earlier content was not saved, or the saved copy is gone or damaged")

// open returns a version's content, once that has been found whole.
func (s *store) open(v *Version) (io.ReadSeekCloser, error) {
	if v.merged != nil {
		return inMemory{bytes.NewReader(v.merged)}, nil
	}
	if v.Digest == "" {
		return nil, errUnsaved
	}
	file, err := os.Open(s.path(v.Digest))
	if err != nil {
		return nil, errUnsaved
	}
	digest, _, err := copyAndDigest(io.Discard, file)
	_, seekErr := file.Seek(0, io.SeekStart)
	if err != nil || seekErr != nil || digest != v.Digest {
		_ = file.Close()
		return nil, errUnsaved
	}
	return file, nil
}

// keepOnly drops the task's other contents, from the shared folder too if no other task has them.
func (s *store) keepOnly(digests map[string]bool) {
	entries, _ := os.ReadDir(s.own)
	for _, entry := range entries {
		if !digests[entry.Name()] {
			_ = os.Remove(s.path(entry.Name()))
			dropIfUnused(filepath.Join(s.shared, entry.Name()))
		}
	}
}

// dropIfUnused cannot harm a task that links the content meanwhile, since that has a name of its own for it.
func dropIfUnused(shared string) {
	if info, err := os.Lstat(shared); err == nil && linkCount(info) == 1 {
		_ = os.Remove(shared)
	}
}

// DropUnused removes the shared contents that no task has any more.
func DropUnused(shared string) {
	entries, _ := os.ReadDir(sharedContents(shared))
	for _, entry := range entries {
		dropIfUnused(filepath.Join(sharedContents(shared), entry.Name()))
	}
}

// DiskUsage returns the bytes in a task's folder. A content that several tasks have counts for each in part.
func DiskUsage(folder string) (bytes int64) {
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil //nolint:nilerr // what cannot be read is not counted
		}
		if info, err := entry.Info(); err == nil {
			bytes += info.Size() / int64(max(linkCount(info)-1, 1))
		}
		return nil
	})
	return bytes
}
