package mcpserver

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// An output is the place for something that is yet to be paid for.
type output struct {
	*call
	files  *workspace.Workspace
	name   string
	format string
	fresh  string // a file name that nothing has
}

// openOutput refuses, before anything is paid, a file that cannot be written.
func (c *call) openOutput(in mediaArguments, kind, format string) (*output, error) {
	files, err := c.openWorkspace(in.WorkingDirectory)
	if err != nil {
		return nil, err
	}
	stamp := time.Now().UTC().Format("20060102-150405")
	fresh := fmt.Sprintf("%s-%s-%s.%s", kind, stamp, strings.ToLower(rand.Text()[:6]), format)
	o := &output{call: c, files: files, name: cmp.Or(in.OutputFile, mediaFolder+"/"+fresh), format: format, fresh: fresh}
	if err := o.checkPlace(); err != nil {
		return nil, errors.Join(err, files.Close())
	}
	return o, nil
}

// checkPlace judges the file that would be written, to which the name may be a link.
func (o *output) checkPlace() error {
	target, err := o.files.CheckWritable(o.name)
	if err != nil {
		return err
	}
	old, err := o.files.Stat(target)
	if err == nil && old.Size() > 0 && !strings.EqualFold(filepath.Ext(target), "."+o.format) {
		const text = "%s is a file of another kind, which would be replaced; choose a name that ends in .%s"
		return fmt.Errorf(text, target, o.format)
	}
	return nil
}

// A savedMedia is the part of a result that says where the output went.
type savedMedia struct {
	OutputFile string `json:"outputFile,omitempty"`
	Message    string `json:"message"`
}

// save writes data. If its place has become unwritable meanwhile, it goes to another
// file in the working directory or, as a last resort, one in our own state folder.
func (o *output) save(data []byte) (savedMedia, error) {
	if !mayBeMedia(data) {
		return savedMedia{}, fmt.Errorf("what arrived is empty, a web page or JSON, and not %s", strings.ToUpper(o.format))
	}
	saved := fmt.Sprintf("Saved %s of %s", usage.Count(len(data), "byte"), strings.ToUpper(o.format))
	var name string
	taskID, refusal := o.keepingOld(o.files, o.name, func() (err error) {
		if err := o.checkPlace(); err != nil {
			return err
		}
		name, err = o.files.Write(o.name, data)
		return err
	})
	if refusal == nil && taskID != "" {
		saved += ", in place of a file that minimax_task_changes can bring back with taskId=" + taskID
	}
	if refusal == nil {
		return savedMedia{o.files.Abs(name), saved + "."}, nil
	}
	message := fmt.Sprintf("%s, but not where asked: %v", saved, refusal)
	if name, err := o.files.Write(mediaFolder+"/"+o.fresh, data); err == nil {
		return savedMedia{o.files.Abs(name), message}, nil
	}
	folder := filepath.Join(o.config.StateDir, "media")
	path := filepath.Join(folder, o.fresh)
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		return savedMedia{}, errors.Join(refusal, err)
	}
	return savedMedia{path, message}, nil
}

// mayBeMedia tells audio and video from what a gateway or a login page sends in their place.
func mayBeMedia(data []byte) bool {
	kind, _, _ := strings.Cut(http.DetectContentType(data), ";")
	return len(data) > 0 && kind != "text/html" && kind != "text/xml" && !json.Valid(data)
}

// keepingOld runs write. If that replaces a file, it returns the id of a task whose undo brings the file back.
func (c *call) keepingOld(files *workspace.Workspace, name string, write func() error) (taskID string, err error) {
	if _, err := files.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return "", write()
	}
	record := c.Tasks().New()
	defer record.Close()
	defer files.RecordWith(nil)
	return record.ID, record.Track(files, "Generate "+name, c.bill.Spend().WholeCost(), write)
}
