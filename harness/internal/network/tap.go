package network

import (
	_ "embed"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/tap"
)

// tapPreload leads Node to a tap.
//
//go:embed tap.cjs
var tapPreload []byte

// Tap starts a tap, with its files in dir. It returns the variables, as NAME=value, that lead a
// program there. They are to follow those of this process, whose certificates still count.
func Tap(dir string, report func(tap.Event)) (variables []string, err error) {
	authority, err := proxy.NewAuthority()
	if err != nil {
		return nil, err
	}
	var trusted []string
	var failures []error
	write := func(name string, content ...[]byte) string {
		path := filepath.Join(dir, name)
		failures = append(failures, os.WriteFile(path, slices.Concat(content...), 0o644))
		return path
	}
	_, system := systemBundle()
	for name, file := range trustFiles(write("bundle.pem", authority.PEM, system), write("ca.pem", authority.PEM)) {
		if theirs, err := os.ReadFile(os.Getenv(name)); err == nil {
			trusted = append(trusted, os.Getenv(name))
			file = write(name+".pem", authority.PEM, certificatesIn(theirs))
		}
		variables = append(variables, name+"="+file)
	}
	preload := write("tap.cjs", tapPreload)
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	slices.Sort(trusted)
	started, err := tap.Start(authority, trusted, report)
	if err != nil {
		return nil, err
	}
	address := fmt.Sprint("http://127.0.0.1:", started.Port)
	for prefix, value := range map[string]string{"HTTP": address, "HTTPS": address, "NO": ""} {
		variables = append(variables, prefix+"_PROXY="+value, strings.ToLower(prefix)+"_proxy="+value)
	}
	return append(variables,
		fmt.Sprint("RETAKE_TAP=", started.Port),
		"NODE_OPTIONS="+os.Getenv("NODE_OPTIONS")+" --require "+strconv.Quote(preload),
	), nil
}

// certificatesIn leaves out the private keys that a PEM file may also hold.
func certificatesIn(file []byte) (certificates []byte) {
	for block, rest := pem.Decode(file); block != nil; block, rest = pem.Decode(rest) {
		if strings.HasSuffix(block.Type, "CERTIFICATE") {
			certificates = append(certificates, pem.EncodeToMemory(block)...)
		}
	}
	return certificates
}

// Sets reports whether a scenario gets a variable from its network.
func Sets(name string) bool {
	_, isTrust := trustFiles("", "")[name]
	proxies := []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}
	return isTrust || slices.Contains(proxies, strings.ToUpper(name))
}
