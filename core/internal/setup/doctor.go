package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// A Status is the outcome of a [Check].
type Status string

// The outcomes. Only Fail makes a [Checkup] unhealthy.
const (
	OK      Status = "ok"
	Warn    Status = "warn"
	Fail    Status = "fail"
	Skipped Status = "skip"
)

// A Check is one finding, with its fix unless all is well.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// A Checkup is all findings.
type Checkup struct {
	Healthy bool    `json:"healthy"`
	Checks  []Check `json:"checks"`
}

const (
	apiTimeout = 30 * time.Second
	lowQuota   = 10 // per cent
)

// Doctor checks an installation. It makes no paid request, and contacts only the configured host.
func Doctor(ctx context.Context, envFile string) *Checkup {
	cfg, err := config.Load(envFile)
	if err != nil {
		return InvalidSettings(err)
	}
	return WithSandbox(ctx, cfg)
}

// WithSandbox checks what an agent that runs commands needs.
func WithSandbox(ctx context.Context, cfg *config.Config) *Checkup {
	c := WithoutSandbox(ctx, cfg)
	c.checkSandbox(cfg.Sandbox)
	return c
}

// InvalidSettings is the checkup of settings that could not be read.
func InvalidSettings(err error) *Checkup {
	c := &Checkup{}
	for problem := range strings.SplitSeq(err.Error(), "\n") {
		c.add("settings", Fail, problem, "Correct or unset it. The other checks need valid settings.")
	}
	return c
}

// WithoutSandbox checks what an agent that runs no commands needs.
func WithoutSandbox(ctx context.Context, cfg *config.Config) *Checkup {
	c := &Checkup{Healthy: true}
	for _, warning := range cfg.Warnings {
		c.add("settings", Warn, warning, "Give it a value that applies, or remove it.")
	}
	if len(cfg.Warnings) == 0 {
		c.add("settings", OK, "every variable is valid", "")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, apiTimeout, fmt.Errorf("no answer within %s", apiTimeout))
	defer cancel()
	c.checkAPI(ctx, cfg)
	c.checkPaths(cfg)
	return c
}

// Add adds a finding that was made elsewhere.
func (c *Checkup) Add(check Check) { c.add(check.Name, check.Status, check.Detail, check.Fix) }

func (c *Checkup) add(name string, status Status, detail, fix string) {
	c.Healthy = c.Healthy && status != Fail
	c.Checks = append(c.Checks, Check{name, status, detail, fix})
}

func (c *Checkup) skip(reason string, names ...string) {
	for _, name := range names {
		c.add(name, Skipped, reason, "")
	}
}

func (c *Checkup) checkPaths(cfg *config.Config) {
	check := func(name, variable, path string, err error) {
		if err != nil {
			c.add(name, Fail, err.Error(), "Repair "+path+", or set "+variable+" to another place.")
		} else {
			c.add(name, OK, path, "")
		}
	}
	files, err := workspace.Open(cfg.BaseDir, "", cfg.Lifted)
	if err == nil {
		err = files.Close()
	}
	check("working directory", "MINIMAX_WORKING_DIR", cfg.BaseDir, err)
	check("cost log", "MINIMAX_COST_LOG", cfg.CostLog, canAppend(cfg.CostLog))
	check("session log", "MINIMAX_USAGE_LOG", cfg.UsageLog, canAppend(cfg.UsageLog))
	check("telemetry", "MINIMAX_FAILURE_LOG_DIR", cfg.TelemetryDir, canCreateIn(cfg.TelemetryDir))
	check("state", "MINIMAX_STATE_DIR", cfg.StateDir, canCreateIn(cfg.StateDir))
}

// canAppend, like canCreateIn, leaves nothing behind.
func canAppend(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return canCreateIn(filepath.Dir(path))
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// canCreateIn tries to make a file in dir or, if that is yet to be made, in the nearest folder above it.
func canCreateIn(dir string) error {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
		return canCreateIn(filepath.Dir(dir))
	}
	probe, err := os.CreateTemp(dir, ".minimax-doctor-*")
	if err != nil {
		return fmt.Errorf("no file can be made in %s: %w", dir, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (c *Checkup) checkSandbox(opts sandbox.Options) {
	switch level, missing := sandbox.Detect(opts); {
	case level == sandbox.None:
		c.add("sandbox", Fail, fmt.Sprintf("none, so the agent's commands are refused: %v", missing),
			"Use a system that has one (see docs/sandbox.md), "+
				"or set MINIMAX_SANDBOX=off to run commands with all of your rights.")
	case level == sandbox.Off:
		c.add("sandbox", Warn, "off, so the agent's commands run with all of your rights", "Unset MINIMAX_SANDBOX.")
	case len(level.Lacks()) > 0:
		fix := "See the levels in docs/sandbox.md."
		if missing != nil {
			fix = fmt.Sprintf("The full level is not available: %v. %s", missing, fix)
		}
		c.add("sandbox", Warn, fmt.Sprintf("%s, so %s", level, strings.Join(level.Lacks(), "; ")), fix)
	default:
		c.add("sandbox", OK, string(level), "")
	}
	if err := sandbox.New("/", opts).CheckMode(); err != nil {
		c.add("commands", Fail, err.Error(), "Unset MINIMAX_COMMANDS, or mend the cause.")
	} else if opts.Commands == sandbox.Shell {
		c.add("commands", OK, "shell", "")
	}
}

// Text returns one line for each finding, and one for each fix.
func (c *Checkup) Text() string {
	var out strings.Builder
	for _, check := range c.Checks {
		fmt.Fprintf(&out, "%-4s  %-17s  %s\n", check.Status, check.Name, usage.Printable(check.Detail))
		if check.Fix != "" {
			fmt.Fprintf(&out, "%25sFix: %s\n", "", usage.Printable(check.Fix))
		}
	}
	return out.String()
}
