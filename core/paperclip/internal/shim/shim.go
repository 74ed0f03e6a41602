// Package shim writes the JavaScript package through which Paperclip calls this program.
package shim

import (
	"bytes"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
)

//go:embed index.js
var script []byte

//go:embed ui-parser.js
var parser []byte

const manifest = `{"name": "paperclip-adapter-minimax-bridge", "version": "1.0.0", ` +
	`"private": true, "type": "module", "exports": {".": "./index.js", "./ui-parser": "./ui-parser.js"}, ` +
	`"paperclip": {"adapterUiParser": "1.0.0"}}` + "\n"

// ErrForeignFolder means that writing would replace another package's files.
var ErrForeignFolder = errors.New("the folder holds another package; choose an empty one with --dir")

// Write puts the package in dir. It will run command with a hook's name added,
// and show Paperclip the properties of adapter beside its functions.
func Write(dir string, command []string, adapter any) error {
	settings, err := jsonenc.Pretty.Marshal(struct {
		Command []string `json:"command"`
		Adapter any      `json:"adapter"`
	}{command, adapter})
	if err != nil {
		return err
	}
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	old, _ := os.ReadFile(filepath.Join(dir, "adapter.json")) // of those that we write, it is the first
	isOurs := gjson.GetBytes(old, "command").IsArray() && gjson.GetBytes(old, "adapter").IsObject()
	if !isOurs && slices.ContainsFunc([]string{"adapter.json", "index.js", "ui-parser.js", "package.json"}, exists) {
		return ErrForeignFolder
	}
	// The state folder, which is the default's parent, must stay private even if this creates it.
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	write := func(name string, data []byte) error { return atomicfile.Write(filepath.Join(dir, name), data, 0o644) }
	return errors.Join(
		write("adapter.json", settings),
		write("index.js", script),
		write("ui-parser.js", parser),
		write("package.json", []byte(manifest)),
	)
}

// Outdated reports whether dir holds the package as another release wrote it.
func Outdated(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, "adapter.json")); err != nil {
		return false
	}
	installed, _ := os.ReadFile(filepath.Join(dir, "index.js"))
	return !bytes.Equal(installed, script)
}
