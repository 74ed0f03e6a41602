package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/joho/godotenv"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/textfile"
)

// env holds the variables from every source, and collects what is wrong with those that are read.
type env struct {
	values   map[string]string
	home     string
	warnings []string
	errs     []error
}

// trustedInCwd are the only variables that a .env in the current folder may supply.
// A cloned repository must not be able to redirect the key or loosen the sandbox.
var trustedInCwd = []string{"MINIMAX_API_KEY", "MINIMAX_DEFAULT_MODEL", "MINIMAX_MODEL"}

// readEnv merges the sources. The first to give a variable a value wins.
func readEnv(envFile string) (*env, error) {
	e := &env{values: map[string]string{}}
	for _, pair := range os.Environ() {
		name, value, _ := strings.Cut(pair, "=")
		e.values[name] = value
	}
	e.home, _ = os.UserHomeDir()
	if envFile == "" {
		envFile = e.path("DOTENV_CONFIG_PATH", "")
	}
	if envFile != "" {
		values, err := readEnvFile(envFile)
		if err != nil {
			return nil, err
		}
		e.fill(values)
	}
	values, err := readEnvFile(e.userEnvFile())
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return nil, err
	}
	e.fill(values)
	e.fillFromCwd()
	return e, nil
}

func (e *env) userEnvFile() string {
	return filepath.Join(e.folder("XDG_CONFIG_HOME", ".config"), ".env")
}

// folder returns our folder within the XDG base directory that the variable names.
func (e *env) folder(variable, inHome string) string {
	base := e.values[variable]
	if !filepath.IsAbs(base) {
		base = filepath.Join(e.homeOrTemp(), inHome)
	}
	return filepath.Join(base, "minimax-bridge")
}

// homeOrTemp keeps logs out of the current folder when there is no home.
func (e *env) homeOrTemp() string {
	if e.home == "" {
		return filepath.Join(os.TempDir(), "minimax-bridge-"+strconv.Itoa(os.Getuid()))
	}
	return e.home
}

func (e *env) fillFromCwd() {
	if info, err := os.Stat(".env"); err != nil || !info.Mode().IsRegular() {
		return
	}
	values, err := readEnvFile(".env")
	if err != nil {
		e.warnings = append(e.warnings, err.Error()) // it may belong to the project, not to us
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if slices.Contains(trustedInCwd, name) {
			continue
		}
		ours := strings.HasPrefix(name, "MINIMAX_") || strings.HasPrefix(name, "PAPERCLIP_") || name == "DOTENV_CONFIG_PATH"
		if ours && e.values[name] != values[name] {
			e.warnings = append(e.warnings, fmt.Sprintf("%s in ./.env is ignored: that file may set only the key and the model. Export it, or pass --env-file .env", name))
		}
		delete(values, name)
	}
	e.fill(values)
}

func (e *env) fill(values map[string]string) {
	for name, value := range values {
		if e.values[name] == "" {
			e.values[name] = value
		}
	}
}

func readEnvFile(path string) (map[string]string, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	values, err := godotenv.UnmarshalBytes(data)
	if err != nil {
		// The library's message quotes the rest of the file, keys and all.
		return nil, fmt.Errorf("%s is not a list of NAME=value lines; look for a stray word or an open quote", path)
	}
	return values, nil
}

// text returns a variable's value, or fallback if it is unset or empty.
func (e *env) text(name, fallback string) string {
	value, set := e.values[name]
	if value = strings.TrimSpace(value); value != "" {
		return value
	}
	if set {
		e.warnings = append(e.warnings, name+" is empty, so it counts as not set")
	}
	return fallback
}

func (e *env) reject(name, value, want string) {
	e.errs = append(e.errs, fmt.Errorf("%s=%q: it must be %s", name, value, want))
}

func (e *env) number(name string, fallback, least int) int {
	const most = 1<<31 - 1
	text := e.text(name, strconv.Itoa(fallback))
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		e.reject(name, text, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return n
}

func (e *env) millis(name string, fallback int) time.Duration {
	return time.Duration(e.number(name, fallback, 1)) * time.Millisecond
}

func (e *env) flag(name string, fallback bool) bool {
	text := e.text(name, strconv.FormatBool(fallback))
	on, err := strconv.ParseBool(strings.ToLower(text))
	if err != nil {
		e.reject(name, text, "1 or 0")
	}
	return on
}

func (e *env) choice(name string, choices ...string) string {
	text := strings.ToLower(e.text(name, choices[0]))
	if !slices.Contains(choices, text) {
		e.reject(name, text, "one of "+strings.Join(choices, ", "))
	}
	return text
}

// list splits at commas and drops empty items.
func (e *env) list(name string) []string {
	var items []string
	for item := range strings.SplitSeq(e.text(name, ""), ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (e *env) path(name, fallback string) string { return e.absolute(e.text(name, fallback)) }

func (e *env) paths(name string) []string {
	list := e.list(name)
	for i, path := range list {
		list[i] = e.absolute(path)
	}
	return list
}

// absolute also expands "~", which no shell has done for a value in a JSON configuration.
func (e *env) absolute(path string) string {
	if path == "" {
		return ""
	}
	if path == "~" || strings.HasPrefix(path, "~/") {
		path = e.homeOrTemp() + path[1:]
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (e *env) dollars(name string) *pricing.USD {
	text := e.text(name, "")
	if text == "" {
		return nil
	}
	amount, err := pricing.ParseUSD(text)
	if err != nil {
		e.reject(name, text, "an amount of dollars, such as 0.30")
	}
	return &amount
}

// address returns an http or https URL without its final slash.
func (e *env) address(name, fallback string) string {
	text := strings.TrimRight(e.text(name, fallback), "/")
	if parsed, err := url.Parse(text); text != "" && (err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https") {
		e.reject(name, text, "a URL that begins with https:// or http://")
	}
	return text
}
