// Package config reads the settings from the environment and .env files.
// No other package of the core reads the environment, except environ on its behalf and the SDK's.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/pricing"
)

// DefaultModel answers when neither the call nor the environment names a model.
const DefaultModel = "MiniMax-M2.7"

// Config holds every setting. docs/configuration.md describes the variable behind each.
type Config struct {
	API     account.Options
	Model   string
	BaseDir string       // tools work in this folder or below it
	BaseSet bool         // the user chose BaseDir; otherwise it is the current folder
	Lifted  rules.Lifted // the rules that the user has turned off
	Agent   Agent
	Sandbox sandbox.Options
	Tasks   Tasks

	CostLog       string
	UsageLog      string
	TelemetryDir  string
	SessionTarget int // how many calls a session aims for

	Home        string // empty if there is none
	StateDir    string // conversations, tasks and other private state
	CacheDir    string
	UserEnvFile string // the user's own .env, which need not exist

	// Warnings name the variables that were empty or ignored.
	Warnings []string

	env *env
}

// UsageOptions returns the settings of the cost log and the session log.
func (c *Config) UsageOptions() usage.Options {
	return usage.Options{
		CostLog: c.CostLog, SessionLog: c.UsageLog, StateDir: c.StateDir,
		Project: c.BaseDir, SessionTarget: c.SessionTarget, Prices: c.API.Prices,
	}
}

// Agent holds the default limits of a task.
type Agent struct {
	MaxIterations  int
	MaxInputTokens int
	MaxWebSearches int
	MaxCost        *pricing.USD // nil means no limit
	Timeout        time.Duration
	Effort         string // empty means the one that suits the model
}

// Tasks bounds what is kept of tasks.
type Tasks struct {
	SaveBytes  int64 // of earlier content, in one run
	StoreBytes int64 // of all tasks together
	Lifetime   time.Duration
}

// Load reads the settings. envFile, if not empty, is a .env file that may set any of them.
// The error names every malformed value, not only the first.
func Load(envFile string) (*Config, error) {
	e, err := readEnv(envFile)
	if err != nil {
		return nil, err
	}
	return e.config()
}

func (e *env) config() (*Config, error) {
	stateDir := e.path("MINIMAX_STATE_DIR", e.folder("XDG_STATE_HOME", ".local/state"))
	claudeDir := filepath.Join(e.HomeOrTemp(), ".claude")
	c := &Config{
		API: account.Options{
			Key:         e.key(),
			BaseURL:     e.baseURL(),
			Stream:      e.flag("MINIMAX_STREAM", true),
			RetryDelay:  e.millis("MINIMAX_RETRY_DELAY_MS", 1000),
			IdleTimeout: e.millis("MINIMAX_IDLE_TIMEOUT_MS", 120_000),
			Prices:      e.prices(),
		},
		Model:   cmp.Or(e.text("MINIMAX_DEFAULT_MODEL", ""), e.text("MINIMAX_MODEL", DefaultModel)),
		BaseDir: e.path("MINIMAX_WORKING_DIR", "."),
		BaseSet: strings.TrimSpace(e.Values["MINIMAX_WORKING_DIR"]) != "",
		Lifted:  e.lifted(),
		Agent: Agent{
			MaxIterations:  e.number("MINIMAX_MAX_ITERATIONS", 25, 1),
			MaxInputTokens: e.number("MINIMAX_MAX_INPUT_TOKENS", 500_000, 1),
			MaxWebSearches: e.number("MINIMAX_MAX_WEB_SEARCHES", 10, 0),
			MaxCost:        e.dollars("MINIMAX_MAX_COST_USD"),
			Timeout:        e.millis("MINIMAX_TIMEOUT_MS", 300_000),
			Effort:         e.effort(),
		},
		Sandbox: sandbox.Options{
			Mode:     e.choice("MINIMAX_SANDBOX", "auto", "namespaces", "landlock", "mounts", "off"),
			Commands: sandbox.CommandMode(e.choice("MINIMAX_COMMANDS", string(sandbox.Listed), string(sandbox.Shell))),
			Allowed:  e.list("MINIMAX_BASH_WHITELIST"),
			Read:     e.paths("MINIMAX_SANDBOX_READ"),
			Write:    e.paths("MINIMAX_SANDBOX_WRITE"),
			PassEnv:  e.list("MINIMAX_SANDBOX_ENV"),
			Environ:  os.Environ(),
			Limits: sandbox.Limits{
				Memory:    int64(e.number("MINIMAX_SANDBOX_MEMORY_MB", 0, 0)) << 20,
				Disk:      int64(e.number("MINIMAX_SANDBOX_DISK_MB", 0, 0)) << 20,
				Processes: e.number("MINIMAX_SANDBOX_PROCESSES", 0, 0),
			},
		},
		Tasks: Tasks{
			SaveBytes:  int64(e.number("MINIMAX_UNDO_MB", 4096, 1)) << 20,
			StoreBytes: int64(e.number("MINIMAX_TASKS_MB", 10_240, 1)) << 20,
			Lifetime:   time.Duration(min(e.number("MINIMAX_TASK_DAYS", 30, 1), 36_500)) * 24 * time.Hour,
		},
		CostLog:       e.path("MINIMAX_COST_LOG", filepath.Join(claudeDir, "minimax-costs.log")),
		UsageLog:      e.path("MINIMAX_USAGE_LOG", filepath.Join(claudeDir, "minimax-usage.jsonl")),
		TelemetryDir:  e.path("MINIMAX_FAILURE_LOG_DIR", filepath.Join(stateDir, "logs")),
		SessionTarget: e.number("MINIMAX_SESSION_TARGET", 5, 0),
		Home:          e.Home,
		StateDir:      stateDir,
		CacheDir:      e.folder("XDG_CACHE_HOME", ".cache"),
		UserEnvFile:   e.userEnvFile(),
		env:           e,
	}
	c.Sandbox.Lifted = c.Lifted
	c.Sandbox.Home = c.Home
	c.Sandbox.CacheDir = c.CacheDir
	c.Sandbox.Secret = c.API.Key
	c.API.KeyHelp = "set it in the server's environment or in " + c.UserEnvFile
	e.warnOfShortNames()
	c.Warnings = e.warnings
	return c, errors.Join(e.errs...)
}

func (e *env) key() string {
	key := e.text("MINIMAX_API_KEY", "")
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }) {
		err := errors.New("MINIMAX_API_KEY holds a space or a character that no key has; copy the key again, alone")
		e.errs = append(e.errs, err)
	}
	return key
}

func (e *env) effort() string {
	const auto = "auto"
	if effort := e.choice("MINIMAX_REASONING_EFFORT", append([]string{auto}, account.Efforts...)...); effort != auto {
		return effort
	}
	return ""
}

// baseURL returns the API's address with /v1, whichever of the two variables gives it.
func (e *env) baseURL() string {
	host := e.address("MINIMAX_API_HOST", "")
	base := e.address("MINIMAX_BASE_URL", "")
	if host == "" {
		return cmp.Or(base, account.GlobalHost+"/v1")
	}
	host = strings.TrimSuffix(host, "/v1") + "/v1"
	if base != "" && base != host {
		err := fmt.Errorf("MINIMAX_API_HOST gives %s but MINIMAX_BASE_URL gives %s; unset one of them", host, base)
		e.errs = append(e.errs, err)
	}
	return host
}

// prices reads the user's file at once, for its errors, and otherwise leaves the table until it is needed.
func (e *env) prices() func() *pricing.Table {
	table := pricing.Default
	if file := e.path("MINIMAX_PRICES", ""); file != "" {
		if merged, err := table().WithFile(file); err != nil {
			e.errs = append(e.errs, fmt.Errorf("MINIMAX_PRICES: %w", err))
		} else {
			table = func() *pricing.Table { return merged }
		}
	}
	input, output := e.dollars("MINIMAX_PRICE_INPUT_PER_1M"), e.dollars("MINIMAX_PRICE_OUTPUT_PER_1M")
	return sync.OnceValue(func() *pricing.Table { return table().WithFlatRates(input, output) })
}

func (e *env) lifted() rules.Lifted {
	var liftable []string
	for _, rule := range rules.All() {
		if rule.Liftable {
			liftable = append(liftable, rule.ID)
		}
	}
	ids := e.list("MINIMAX_ALLOW")
	for i, id := range ids {
		ids[i] = strings.ToLower(id)
		if !slices.Contains(liftable, ids[i]) {
			e.reject("MINIMAX_ALLOW", id, "a comma-separated list from "+strings.Join(liftable, ", "))
		}
	}
	return ids
}
