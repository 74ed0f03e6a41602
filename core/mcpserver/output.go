package mcpserver

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// An output is the place for something that is yet to be paid for.
type output struct {
	files       *workspace.Workspace
	name        string
	format      string
	fresh       string // a file name that nothing has
	fallbackDir string
}

// openOutput refuses, before anything is paid, a file that cannot be written.
func (c *call) openOutput(in mediaArguments, kind, format string) (*output, error) {
	files, err := c.openWorkspace(in.WorkingDirectory)
	if err != nil {
		return nil, err
	}
	stamp := time.Now().UTC().Format("20060102-150405")
	fresh := fmt.Sprintf("%s-%s-%s.%s", kind, stamp, strings.ToLower(rand.Text()[:6]), format)
	name := cmp.Or(in.OutputFile, mediaFolder+"/"+fresh)
	if _, err := files.CheckWritable(name); err != nil {
		return nil, errors.Join(err, files.Close())
	}
	old, _, err := files.Read(name) // fails for a binary file
	holdsText := err == nil && len(old) > 0
	if holdsText && !strings.EqualFold(filepath.Ext(name), "."+format) {
		err := fmt.Errorf("%s holds text, which %s would replace; choose a name that ends in .%s", name, kind, format)
		return nil, errors.Join(err, files.Close())
	}
	fallbackDir := filepath.Join(c.config.StateDir, "media")
	return &output{files: files, name: name, format: format, fresh: fresh, fallbackDir: fallbackDir}, nil
}

// save returns where data went. If its place has become unwritable meanwhile, that is another
// file in the working directory or, as a last resort, one in our own state folder.
func (o *output) save(data []byte) (path, message string, err error) {
	saved := fmt.Sprintf("Saved %s of %s", usage.Count(len(data), "byte"), strings.ToUpper(o.format))
	name, refusal := o.files.Write(o.name, data)
	if refusal == nil {
		return o.files.Abs(name), saved + ".", nil
	}
	message = fmt.Sprintf("%s, but not where asked: %v", saved, refusal)
	name, err = o.files.Write(mediaFolder+"/"+o.fresh, data)
	if err == nil {
		return o.files.Abs(name), message, nil
	}
	path = filepath.Join(o.fallbackDir, o.fresh)
	if err = errors.Join(os.MkdirAll(o.fallbackDir, 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		return "", "", errors.Join(refusal, err)
	}
	return path, message, nil
}
