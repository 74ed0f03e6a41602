package journal

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/retake-harness/retake/core/internal/linediff"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// A patch is one file's part of a diff in git's format. Git passes over the lines of ours that begin with #.
type patch struct {
	pair
	old, new []byte
	unread   error // why the contents are not there
	withheld bool  // it is git's own data, which git apply refuses, or a secret
}

func (j *Journal) patchOf(p pair) patch {
	result := patch{pair: p, withheld: gitFolder(p.to) != "" || j.files.IsSecret(p.from) || j.files.IsSecret(p.to)}
	if result.withheld || p.before.sameContent(p.after) {
		return result
	}
	result.old, result.unread = j.content(p.before)
	if result.unread == nil {
		result.new, result.unread = j.content(p.after)
	}
	return result
}

func gitMode(v *Version) string {
	switch {
	case v.isLink():
		return "120000"
	case v.Mode&0o100 != 0:
		return "100755"
	}
	return "100644"
}

// format returns the patch's text, and its diff if it is one of lines.
func (p patch) format(modeChange string, maxBinaryBytes int) (string, linediff.Diff) {
	existed, exists := p.before.isFile(), p.after.isFile()
	var text strings.Builder
	if modeChange != "" && (!existed || gitMode(p.before) == gitMode(p.after)) {
		fmt.Fprintf(&text, "# %s changed mode: %s\n", quotePath(p.to), modeChange)
	}
	switch {
	case p.lost:
		return fmt.Sprintf("# The ignored folder %s was deleted\n", quotePath(p.to)), linediff.Diff{}
	case p.withheld:
		return fmt.Sprintf("# %s has changed, and is not shown\n", quotePath(p.to)), linediff.Diff{}
	case p.unread != nil:
		fmt.Fprintf(&text, "# %s has changed, and is too large to compare or was not read\n", quotePath(p.to))
		return text.String(), linediff.Diff{}
	}
	header := p.header()
	differs := !bytes.Equal(p.old, p.new)
	if header == "" && !differs || !existed && !exists {
		return text.String(), linediff.Diff{}
	}
	oldName, newName := quotePath("a/"+p.from), quotePath("b/"+p.to)
	fmt.Fprintf(&text, "diff --git %s %s\n%s", oldName, newName, header)
	if !differs {
		return text.String(), linediff.Diff{}
	}
	if !existed {
		oldName = "/dev/null"
	}
	if !exists {
		newName = "/dev/null"
	}
	if workspace.IsBinary(p.old) || workspace.IsBinary(p.new) {
		fmt.Fprintf(&text, "index %s..%s\n", blobHash(p.old, existed), blobHash(p.new, exists))
		if len(p.new) > maxBinaryBytes {
			return fmt.Sprintf("%sBinary files %s and %s differ\n", &text, oldName, newName), linediff.Diff{}
		}
		return text.String() + binaryPatch(p.new), linediff.Diff{}
	}
	diff := linediff.Compare(p.old, p.new)
	fmt.Fprintf(&text, "--- %s\n+++ %s\n%s", endName(oldName), endName(newName), diff.Hunks)
	return text.String(), diff
}

func (p patch) header() string {
	switch existed, exists := p.before.isFile(), p.after.isFile(); {
	case existed && exists:
	case existed:
		return "deleted file mode " + gitMode(p.before) + "\n"
	case exists:
		return "new file mode " + gitMode(p.after) + "\n"
	default:
		return ""
	}
	var header string
	if gitMode(p.before) != gitMode(p.after) {
		header = fmt.Sprintf("old mode %s\nnew mode %s\n", gitMode(p.before), gitMode(p.after))
	}
	if p.from != p.to {
		similarity := 100
		if !bytes.Equal(p.old, p.new) {
			similarity = min(linediff.Similarity(p.old, p.new), 99)
		}
		header += fmt.Sprintf("similarity index %d%%\n", similarity)
		header += fmt.Sprintf("rename from %s\nrename to %s\n", quotePath(p.from), quotePath(p.to))
	}
	return header
}

// endName marks the end of a name with spaces, which a date may follow in other tools' diffs.
func endName(name string) string {
	if strings.Contains(name, " ") {
		return name + "\t"
	}
	return name
}

// quotePath quotes as git does with core.quotePath off, and also for bytes that are not UTF-8.
func quotePath(path string) string {
	special := func(r rune) bool { return r < ' ' || r == 0x7f || r == '"' || r == '\\' }
	if !strings.ContainsFunc(path, special) && utf8.ValidString(path) {
		return path
	}
	quoted := []byte{'"'}
	for _, b := range []byte(path) {
		if special(rune(b)) || b >= utf8.RuneSelf {
			quoted = fmt.Appendf(quoted, `\%03o`, b)
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(quoted) + `"`
}

func blobHash(content []byte, exists bool) plumbing.Hash {
	if !exists {
		return plumbing.ZeroHash
	}
	return plumbing.ComputeHash(plumbing.BlobObject, content)
}

// binaryPatch holds the whole new content, deflated, in lines of git's own base 85 that each begin with their length.
func binaryPatch(content []byte) string {
	const (
		letters   = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
		digits    = "0123456789" + letters + "!#$%&()*+-;<=>?@^_`{|}~"
		lineBytes = len(letters)
	)
	var deflated bytes.Buffer
	deflater := zlib.NewWriter(&deflated)
	_, _ = deflater.Write(content) // a buffer takes all
	_ = deflater.Close()
	text := fmt.Appendf(nil, "GIT binary patch\nliteral %d\n", len(content))
	for line := range slices.Chunk(deflated.Bytes(), lineBytes) {
		text = append(text, letters[len(line)-1])
		for group := range slices.Chunk(line, 4) {
			var word [4]byte
			copy(word[:], group)
			var encoded [5]byte
			value := binary.BigEndian.Uint32(word[:])
			for i := len(encoded) - 1; i >= 0; i-- {
				encoded[i] = digits[value%85]
				value /= 85
			}
			text = append(text, encoded[:]...)
		}
		text = append(text, '\n')
	}
	return string(text) + "\n"
}
