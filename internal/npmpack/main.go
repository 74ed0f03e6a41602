// Command npmpack makes npm packages of the binaries that GoReleaser has built in a folder, by default dist.
//
// Each program gets a package for each platform, and one with a launcher that depends on those optionally, so that
// npm takes the one that fits. None has an install script.
package main

import (
	"archive/tar"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/internal/jsonenc"
)

//go:embed launcher.js
var launcher []byte

var descriptions = map[string]string{
	"retake":         "Tests MCP servers and agents offline, with record and replay",
	"minimax-bridge": "An MCP server that hands coding work to MiniMax, in a sandbox",
}

// nodeNames has those of Go's names for platforms that Node spells otherwise.
var nodeNames = strings.NewReplacer("windows", "win32", "amd64", "x64")

// An artifact is an entry of GoReleaser's artifacts.json.
type artifact struct{ Type, Name, Path, Goos, Goarch string }

// A manifest is a package.json.
type manifest struct {
	Name        string            `json:"name"`
	Version     string            `json:"version"`
	Description string            `json:"description"`
	License     string            `json:"license"`
	OS          []string          `json:"os,omitempty"`
	CPU         []string          `json:"cpu,omitempty"`
	Bin         map[string]string `json:"bin,omitempty"`
	Optional    map[string]string `json:"optionalDependencies,omitempty"`
	Programs    []string          `json:"programs,omitempty"` // for the launcher
}

func main() {
	dist := flag.String("dist", "dist", "GoReleaser's `folder`; the packages go to npm in it")
	flag.Parse()
	if err := packAll(*dist); err != nil {
		fmt.Fprintln(os.Stderr, "npmpack:", err)
		os.Exit(1)
	}
}

func packAll(dist string) error {
	var artifacts []artifact
	var release struct{ Version string }
	out := filepath.Join(dist, "npm")
	err := errors.Join(
		readJSON(filepath.Join(dist, "artifacts.json"), &artifacts),
		readJSON(filepath.Join(dist, "metadata.json"), &release),
		os.MkdirAll(out, 0o755),
	)
	if err != nil {
		return err
	}
	// npm drops what follows a plus, and refuses a part that is a number with a leading zero.
	version := strings.Replace(release.Version, "+", ".g", 1)
	programs := slices.Sorted(maps.Keys(descriptions))
	for _, program := range programs {
		common := manifest{Name: program, Version: version, Description: descriptions[program], License: "MIT"}
		front := common
		front.Bin = map[string]string{program: "launcher.js"}
		front.Optional = map[string]string{}
		front.Programs = programs
		for _, a := range artifacts {
			if a.Type != "Binary" || strings.TrimSuffix(a.Name, ".exe") != program {
				continue
			}
			name, err := packBinary(out, common, a)
			if err != nil {
				return err
			}
			front.Optional[name] = version
		}
		if len(front.Optional) == 0 {
			return fmt.Errorf("%s has no binary of %s", dist, program)
		}
		if err := pack(out, front, "launcher.js", launcher); err != nil {
			return err
		}
	}
	return nil
}

func readJSON(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

// packBinary makes the package of one platform, and returns its name.
func packBinary(out string, m manifest, binary artifact) (string, error) {
	content, err := os.ReadFile(binary.Path)
	if err != nil {
		return "", err
	}
	system, processor := nodeNames.Replace(binary.Goos), nodeNames.Replace(binary.Goarch)
	m.Name += "-" + system + "-" + processor
	m.OS = []string{system}
	m.CPU = []string{processor}
	return m.Name, pack(out, m, "bin/"+binary.Name, content)
}

// pack writes a tarball with the manifest, the licence and one program.
func pack(out string, m manifest, programPath string, program []byte) (err error) {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(out, m.Name+"-"+m.Version+".tgz"))
	if err != nil {
		return err
	}
	compressed := gzip.NewWriter(file)
	archive := tar.NewWriter(compressed)
	add := func(name string, mode int64, content []byte) error {
		header := &tar.Header{Name: "package/" + name, Mode: mode, Size: int64(len(content)), ModTime: time.Unix(0, 0)}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		_, err := archive.Write(content)
		return err
	}
	return errors.Join(
		add("package.json", 0o644, []byte(jsonenc.Text(m))),
		add("LICENSE", 0o644, licence),
		add(programPath, 0o755, program),
		archive.Close(), compressed.Close(), file.Close(),
	)
}
