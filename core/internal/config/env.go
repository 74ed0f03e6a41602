package config

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/joho/godotenv"

	"github.com/retake-harness/retake/core/internal/environ"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
	"github.com/retake-harness/retake/internal/textfile"
)

// env holds the variables from every source, and collects what is wrong with those that are read.
type env struct {
	environ.Env
	known    []string // the names that have been asked for
	warnings []string
	errs     []error
}

// trustedInCwd are the only variables that a .env in the current folder may supply.
// A cloned repository must not be able to redirect the key or loosen the sandbox.
var trustedInCwd = []string{"MINIMAX_API_KEY", "MINIMAX_DEFAULT_MODEL", "MINIMAX_MODEL"}

// readEnv merges the sources. The first to give a variable a value wins.
func readEnv(envFile string) (*env, error) {
	e := &env{Env: environ.Current()}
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
	// HOME may be another user's, and closed, as after sudo -u.
	if _, err := os.Stat(e.userEnvFile()); err == nil {
		values, err := readEnvFile(e.userEnvFile())
		if err != nil {
			return nil, err
		}
		e.fill(values)
	}
	e.fillFromCwd()
	return e, nil
}

func (e *env) userEnvFile() string {
	return filepath.Join(e.folder("XDG_CONFIG_HOME", ".config"), ".env")
}

// folder returns our folder within the XDG base directory that the variable names.
func (e *env) folder(variable, inHome string) string {
	base := e.Values[variable]
	if !filepath.IsAbs(base) {
		base = filepath.Join(e.HomeOrTemp(), inHome)
	}
	return filepath.Join(base, "minimax-bridge")
}

// fillFromCwd takes the trusted variables from ./.env, and warns of the other settings there.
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
		if isOurs(name) && e.Values[name] != values[name] {
			const why = "that file may set only the key and the model. Export it, or pass --env-file .env"
			e.warnings = append(e.warnings, name+" in ./.env is ignored: "+why)
		}
		delete(values, name)
	}
	e.fill(values)
}

func isOurs(name string) bool {
	return strings.HasPrefix(name, "MINIMAX_") || strings.HasPrefix(name, "PAPERCLIP_") || name == "DOTENV_CONFIG_PATH"
}

// fill sets only the variables that are unset or empty.
func (e *env) fill(values map[string]string) {
	if e.Values["MINIMAX_MODEL"] != "" {
		delete(values, "MINIMAX_DEFAULT_MODEL") // its other name, which would win
	}
	for name, value := range values {
		if e.Values[name] == "" {
			e.Values[name] = value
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
	// Outside single quotes, the library replaces $NAME: mostly with nothing, since it knows no environment.
	const standIn = "\uE000"
	literal, _ := godotenv.Unmarshal(strings.ReplaceAll(string(data), "$", standIn)) // its shape is the same
	for _, name := range slices.Sorted(maps.Keys(values)) {
		isRead := isOurs(name) || strings.HasPrefix(name, "XDG_")
		if isRead && values[name] != strings.ReplaceAll(literal[name], standIn, "$") {
			const fix = "write the value out, with ~ for your home, or put it in single quotes to keep the $"
			return nil, fmt.Errorf("%s: %s has a $, and no variable is expanded there; %s", path, name, fix)
		}
	}
	return values, nil
}

// text returns a variable's value, or fallback if it is unset or empty.
func (e *env) text(name, fallback string) string {
	e.known = append(e.known, name)
	value, set := e.Values[name]
	value = strings.TrimSpace(value)
	if value != "" {
		return value
	}
	if set {
		e.warnings = append(e.warnings, name+" is empty, so it counts as not set")
	}
	return fallback
}

// warnOfShortNames names each variable that is not a setting, but the start of one. Others may be MiniMax Code's.
func (e *env) warnOfShortNames() {
	for _, name := range slices.Sorted(maps.Keys(e.Values)) {
		continues := func(known string) bool { return strings.HasPrefix(known, name) }
		meant := slices.IndexFunc(e.known, continues)
		if isOurs(name) && meant >= 0 && !slices.Contains(e.known, name) {
			e.warnings = append(e.warnings, name+" is not a setting, and is ignored; did you mean "+e.known[meant]+"?")
		}
	}
}

// reject records a bad value. Reading goes on, so that one run reports them all.
func (e *env) reject(name, value, want string) {
	e.errs = append(e.errs, fmt.Errorf("%s=%q: it must be %s", name, redact.Secrets(value), want))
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

// choice returns one of the choices, by default the first.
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
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (e *env) path(name, fallback string) string { return e.Absolute(e.text(name, fallback)) }

func (e *env) paths(name string) []string {
	list := e.list(name)
	for i, path := range list {
		list[i] = e.Absolute(path)
	}
	return list
}

// dollars returns nil if the variable is unset, which differs from $0.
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
	if text != "" && !isWebURL(text) {
		e.reject(name, text, "a URL that begins with https:// or http://")
	}
	return text
}

func isWebURL(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Host != "" && (parsed.Scheme == "http" || parsed.Scheme == "https")
}
