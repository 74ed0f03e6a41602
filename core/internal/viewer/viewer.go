// Package viewer writes a trajectory as one HTML file that needs no network and may not use one.
package viewer

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/webpage"
)

// The errors of [Write]. Each message begins with one of these codes.
var (
	ErrUnavailable = errors.New("plugin_data_unavailable")
	ErrUnsafe      = errors.New("html_output_directory_unsafe")
)

const outputDir = "trajectory-html"

//go:embed page
var pageFiles embed.FS

var page = webpage.Page{
	Files:   pageFiles,
	Scripts: []string{"session.js", "timeline.js", "axis.js", "chart.js", "main.js"},
}

// Render returns the page.
func Render(t *trajectory.Trajectory) ([]byte, error) {
	var out bytes.Buffer
	err := page.Write(&out, "Trajectory of "+t.Session.ID, func(w io.Writer) error {
		return webpage.JSON.Write(w, newView(t))
	})
	return out.Bytes(), err
}

// Write puts the page in dataDir's trajectory-html folder, and returns its URL.
// It replaces the session's last page of the same detail level.
func Write(dataDir string, t *trajectory.Trajectory) (string, error) {
	rendered, err := Render(t)
	if err != nil {
		return "", err
	}
	dir := filepath.Join(dataDir, outputDir)
	if isLink(dataDir) {
		return "", unsafeFolder(dataDir)
	}
	if info, err := os.Lstat(dir); err == nil && !info.IsDir() {
		return "", unsafeFolder(dir)
	}
	path := filepath.Join(dir, fileName(t.Session.ID, t.Privacy.Detail))
	if err := replace(path, rendered); err != nil {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // without the path
		}
		return "", fmt.Errorf("%w: %w; set PLUGIN_DATA to a folder that can be written", ErrUnavailable, err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), nil
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func unsafeFolder(path string) error {
	const format = "%w: %s is a link or a file; remove it, or set PLUGIN_DATA to a real folder"
	return fmt.Errorf(format, ErrUnsafe, filepath.Base(path))
}

// replace writes a private file, and makes its folder if need be.
func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	_ = os.Remove(path) // so that neither an old file's mode nor a link's target is inherited
	return atomicfile.Write(path, data, 0o600)
}

// fileName is safe whatever the id holds, and differs between ids. It differs between detail levels too,
// so that a page that was made for sharing never comes to hold more.
func fileName(id, detail string) string {
	safe := strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r
		}
		return '_'
	}, id)
	sum := sha256.Sum256([]byte(id))
	if detail == trajectory.Brief {
		return fmt.Sprintf("%.80s-%x.html", safe, sum[:6])
	}
	return fmt.Sprintf("%.80s-%x-%s.html", safe, sum[:6], detail)
}
