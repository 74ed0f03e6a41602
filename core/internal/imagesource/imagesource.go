// Package imagesource loads an image from a URL, a file or a data URL.
package imagesource

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/fetch"
	"github.com/retake-harness/retake/core/internal/rules"
)

// maxBytes is the size of the largest image.
const maxBytes = 20 << 20

// An Image is ready to send.
type Image struct {
	DataURL string
	Label   string // names the source, briefly even if that was a data URL
}

// A Loader finds images. Relative paths start at BaseDir, and "~/" at Home.
type Loader struct {
	BaseDir, Home string
	Lifted        rules.Lifted
}

// Load reads source. The type comes from the content, so no other file can pass for an image.
func (l Loader) Load(ctx context.Context, source string) (Image, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	reader, err := l.open(ctx, strings.TrimSpace(source))
	if err != nil {
		return Image{}, err
	}
	defer reader.Close()
	data, err := io.ReadAll(io.LimitReader(reader, maxBytes+1))
	if err != nil {
		return Image{}, fmt.Errorf("read the image: %w", err)
	}
	if len(data) > maxBytes {
		return Image{}, fmt.Errorf("the image is larger than the limit of %d MB; scale it down", maxBytes>>20)
	}
	kind := http.DetectContentType(data)
	if !slices.Contains([]string{"image/jpeg", "image/png", "image/webp"}, kind) {
		return Image{}, fmt.Errorf("the content is %s, not a JPEG, PNG or WebP image; convert it to one of those", kind)
	}
	image := Image{DataURL: "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data), Label: source}
	if hasScheme(strings.TrimSpace(source), "data:") {
		image.Label = fmt.Sprintf("data URL (%s, %d bytes)", kind, len(data))
	}
	return image, nil
}

func hasScheme(source, scheme string) bool {
	return len(source) >= len(scheme) && strings.EqualFold(source[:len(scheme)], scheme)
}

func (l Loader) open(ctx context.Context, source string) (io.ReadCloser, error) {
	switch {
	case hasScheme(source, "http://") || hasScheme(source, "https://"):
		return fetch.Open(ctx, source, l.Lifted)
	case hasScheme(source, "data:"):
		_, encoded, ok := strings.Cut(source, ";base64,")
		if !ok {
			return nil, errors.New("a data URL must have the form data:image/png;base64,…")
		}
		unpadded := strings.NewReader(strings.TrimRight(encoded, "=")) // callers may leave the padding out
		return io.NopCloser(base64.NewDecoder(base64.RawStdEncoding, unpadded)), nil
	}
	path := strings.TrimPrefix(source, "@")
	if inHome, ok := strings.CutPrefix(path, "~/"); ok {
		path = filepath.Join(l.Home, inHome)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(l.BaseDir, path)
	}
	// Opening a pipe would block.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("invalid path %s: it is not a file", path)
	}
	return os.Open(path)
}
