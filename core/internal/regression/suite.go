package regression

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/internal/jsonenc"
)

const suiteFile = "retake.yaml"

// measuredTime matches what a command prints of how long it took. Go prints "(cached)" in its place at times.
const measuredTime = `\d+(\.\d+)? ?(ns|µs|ms)\b|\d+\.\d+ ?s\b|duration_ms:? [\d.]+|\(cached\)`

const timeSetting = "normalize: [{pattern: '" + measuredTime + "', replace: TIME}]"

const suiteSettings = `cassettes: cassettes
` + timeSetting + `
upstreams:
  minimax:
    url: https://api.minimax.io
    env: MINIMAX_API_HOST
    key_env: MINIMAX_API_KEY
`

// A suite is the retake.yaml that applies to a scenario.
type suite struct {
	file     string
	settings string
	written  bool // there was none
}

// ensureSuite makes dir a part of a suite that replays MiniMax: the one that it lies in, or else a new one.
func ensureSuite(dir, bridge string) (suite, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return suite{}, err
	}
	if nearest := nearestSuite(dir); strings.Contains(nearest.settings, "MINIMAX_API_HOST") {
		return nearest, nil
	}
	own := suite{file: filepath.Join(dir, suiteFile), settings: suiteSettings, written: true}
	if _, err := os.Lstat(own.file); err == nil {
		return own, fmt.Errorf("%s has no upstream for MINIMAX_API_HOST; choose a new folder with --output", own.file)
	}
	if !onPath(bridge) {
		link := fmt.Sprintf(`ln -s '%s' "$BIN/%s"`, strings.ReplaceAll(bridge, "'", `'\''`), bridgeName)
		own.settings += "# Without this line, the program under test is the one on PATH.\n"
		own.settings += "build: " + jsonenc.Text(link) + "\n"
	}
	return own, os.WriteFile(own.file, []byte(own.settings), 0o644)
}

func nearestSuite(dir string) suite {
	dir, _ = filepath.Abs(dir)
	for {
		file := filepath.Join(dir, suiteFile)
		if settings, err := os.ReadFile(file); err == nil {
			return suite{file: file, settings: string(settings)}
		}
		if dir == filepath.Dir(dir) {
			return suite{}
		}
		dir = filepath.Dir(dir)
	}
}

func onPath(program string) bool {
	found, _ := exec.LookPath(bridgeName)
	found, _ = filepath.EvalSymlinks(found)
	return found == program
}
