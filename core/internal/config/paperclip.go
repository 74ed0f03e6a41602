package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/core/internal/environ"
	"github.com/retake-harness/retake/core/internal/sandbox"
)

// PaperclipModel answers for a Paperclip agent when neither its settings nor the environment name a model.
const PaperclipModel = "MiniMax-M3"

// The kinds of access that a Paperclip agent can have to its workspace.
const (
	NoAccess       = "none"
	ReadOnlyAccess = "read-only"
	FullAccess     = "full"
)

// runLimits are the defaults for a run: few turns for work on the board, and more for work on files.
type runLimits struct{ turns, callsPerTurn, timeoutMS int }

var (
	boardLimits     = runLimits{turns: 8, callsPerTurn: 8, timeoutMS: 300_000}
	workspaceLimits = runLimits{turns: 60, callsPerTurn: 24, timeoutMS: 1_800_000}
)

// Paperclip holds the settings of one Paperclip agent.
type Paperclip struct {
	*Config
	URL          string // without /api
	Token        string
	RunID        string
	MaxTurns     int
	CallsPerTurn int
	Access       string   // to the workspace
	WorkspaceDir string   // for issues that have no folder of their own
	SkillsDir    string   // absolute, or relative to the workspace
	Secrets      []string // the agent's key and the server's, to be masked in any text
}

// A PaperclipField is one field of an agent's form in Paperclip, and the variable that it overrides.
type PaperclipField struct {
	Key, Variable, Label, Hint string
	Secret                     bool
	Choices                    []string // if it is not free text
}

// PaperclipFields lists the form's fields. Paperclip adds its own for the model, the effort and the timeout.
func PaperclipFields() []PaperclipField {
	return []PaperclipField{
		{
			Key: "apiKey", Variable: "MINIMAX_API_KEY", Secret: true,
			Label: "MiniMax API key", Hint: "Empty: the server's key. A saved one shows as [object Object].",
		},
		{
			Key: "baseUrl", Variable: "MINIMAX_BASE_URL",
			Label: "Base URL", Hint: "With /v1. Another host needs a key of the agent's own.",
		},
		{
			Key: "workspaceAccess", Variable: "MINIMAX_WORKSPACE_ACCESS",
			Choices: []string{NoAccess, ReadOnlyAccess, FullAccess},
			Label:   "Access to files",
			Hint:    "Default: none. With full, it edits files and runs commands in a sandbox.",
		},
		{
			Key: "commands", Variable: "MINIMAX_COMMANDS",
			Choices: []string{string(sandbox.Listed), string(sandbox.Shell)},
			Label:   "Commands", Hint: "Default: listed, which is one test, build or search command at a time.",
		},
		{
			Key: "cwd", Variable: "MINIMAX_WORKSPACE_DIR",
			Label: "Working directory",
			Hint:  "For issues whose project has no folder. Empty: the agent's own in Paperclip.",
		},
		{
			Key: "maxTurns", Variable: "MINIMAX_MAX_TURNS",
			Label: "Turns in a run", Hint: "Empty: 8, or 60 with access to files.",
		},
		{
			Key: "maxToolCallsPerTurn", Variable: "MINIMAX_MAX_TOOL_CALLS_PER_TURN",
			Label: "Tool calls in a turn", Hint: "Empty: 8, or 24 with access to files.",
		},
		{
			Key: "maxCostUsd", Variable: "MINIMAX_MAX_COST_USD",
			Label: "Budget of a run, in dollars", Hint: "Empty: none.",
		},
		{
			Key: "skillsDir", Variable: "MINIMAX_SKILLS_DIR",
			Label: "Skills folder",
			Hint:  "Absolute, or within the workspace. Empty: skills and .paperclip/skills in the workspace.",
		},
	}
}

// agentVariables are all that an agent may set. Where logs lie and where its token goes are the server's affair.
var agentVariables = []string{
	"MINIMAX_API_KEY", "MINIMAX_API_HOST", "MINIMAX_BASE_URL", "MINIMAX_STREAM",
	"MINIMAX_DEFAULT_MODEL", "MINIMAX_MODEL", "MINIMAX_PRICE_INPUT_PER_1M", "MINIMAX_PRICE_OUTPUT_PER_1M",
	"MINIMAX_MAX_TURNS", "MINIMAX_MAX_TOOL_CALLS_PER_TURN", "MINIMAX_MAX_COST_USD", "MINIMAX_MAX_INPUT_TOKENS",
	"MINIMAX_TIMEOUT_MS", "MINIMAX_SKILLS_DIR", "MINIMAX_APPROVAL_GATED", "MINIMAX_REASONING_EFFORT",
	"MINIMAX_WORKSPACE_ACCESS", "MINIMAX_WORKSPACE_DIR", "MINIMAX_COMMANDS",
}

var errAddressWithoutKey = errors.New("the agent has a MiniMax address of its own but no key of its own, " +
	"and the server's key goes only to the server's address; give the agent a key, or remove its address")

// aliases pairs the variables that give one setting, so that an agent's value for either beats the server's for both.
var aliases = [][2]string{{"MINIMAX_API_HOST", "MINIMAX_BASE_URL"}, {"MINIMAX_DEFAULT_MODEL", "MINIMAX_MODEL"}}

// LoadPaperclip reads the settings as [Load] does, then lays an agent's variables over them, and its
// form over those. If a value is malformed, it returns the rest beside the error, so that a run can still report it.
func LoadPaperclip(envFile string, form, variables map[string]string) (*Paperclip, error) {
	e, err := readEnv(envFile)
	if err != nil {
		return nil, err
	}
	server := &env{Env: environ.Env{Values: maps.Clone(e.Values)}} // as it is before the agent's values
	own := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if slices.Contains(agentVariables, name) {
			own[name] = variables[name]
		} else if strings.HasPrefix(name, "MINIMAX_") {
			e.warnings = append(e.warnings, name+" in the agent's environment is ignored: set it in the server's")
		}
	}
	chosen := e.formVariables(form)
	e.overlay(own)
	e.overlay(chosen)
	if !e.flag("MINIMAX_APPROVAL_GATED", true) {
		e.warnings = append(e.warnings, "MINIMAX_APPROVAL_GATED=0 is ignored: only the board decides an approval")
	}
	access := e.choice("MINIMAX_WORKSPACE_ACCESS", NoAccess, ReadOnlyAccess, FullAccess)
	limits := workspaceLimits
	if access == NoAccess {
		limits = boardLimits
	}
	e.fill(map[string]string{"MINIMAX_TIMEOUT_MS": strconv.Itoa(limits.timeoutMS)})
	p := &Paperclip{
		Access:       access,
		URL:          strings.TrimSuffix(e.address("PAPERCLIP_API_URL", "http://localhost:3100"), "/api"),
		Token:        e.text("PAPERCLIP_API_KEY", ""),
		RunID:        e.text("PAPERCLIP_RUN_ID", ""),
		MaxTurns:     e.number("MINIMAX_MAX_TURNS", limits.turns, 1),
		CallsPerTurn: e.number("MINIMAX_MAX_TOOL_CALLS_PER_TURN", limits.callsPerTurn, 1),
		SkillsDir:    e.text("MINIMAX_SKILLS_DIR", ""),
	}
	if access != NoAccess {
		p.WorkspaceDir = e.workspaceDir()
	}
	if strings.HasPrefix(p.SkillsDir, "~") {
		p.SkillsDir = e.Absolute(p.SkillsDir)
	}
	p.Config, err = e.config()
	if strings.TrimSpace(e.Values["MINIMAX_DEFAULT_MODEL"]+e.Values["MINIMAX_MODEL"]) == "" {
		p.Model = PaperclipModel
	}
	p.API.KeyHelp = "give it in the agent's configuration, or " + p.API.KeyHelp
	p.Secrets = []string{p.API.Key, server.key()}
	hasOwnKey := strings.TrimSpace(own["MINIMAX_API_KEY"]+chosen["MINIMAX_API_KEY"]) != ""
	if !hasOwnKey && p.API.BaseURL != server.baseURL() {
		p.API.Key = ""
		err = errors.Join(err, errAddressWithoutKey)
	}
	return p, err
}

// workspaceDir refuses a relative path, since a run's current folder is none that the board knows of.
func (e *env) workspaceDir() string {
	dir := e.text("MINIMAX_WORKSPACE_DIR", "")
	if strings.HasPrefix(dir, "~") {
		dir = e.Absolute(dir)
	}
	if dir != "" && !filepath.IsAbs(dir) {
		e.reject("MINIMAX_WORKSPACE_DIR", dir, "an absolute path")
	}
	return dir
}

// formVariables returns a form's values by variable. Paperclip stores 0 for a timeout that was left empty.
func (e *env) formVariables(form map[string]string) map[string]string {
	values := map[string]string{
		"MINIMAX_MODEL": form["model"],
		// Paperclip stores the effort under one key when it edits an agent, and another when it creates one.
		"MINIMAX_REASONING_EFFORT": cmp.Or(form["effort"], form["thinkingEffort"]),
	}
	for _, field := range PaperclipFields() {
		values[field.Variable] = form[field.Key]
	}
	text := cmp.Or(form["timeoutSec"], "0")
	if seconds, err := strconv.ParseFloat(text, 64); err != nil || seconds < 0 {
		e.reject("timeoutSec", text, "a number of seconds")
	} else if seconds > 0 {
		values["MINIMAX_TIMEOUT_MS"] = fmt.Sprintf("%.0f", seconds*1000)
	}
	return values
}

// overlay gives precedence to the values that are not blank.
func (e *env) overlay(values map[string]string) {
	maps.DeleteFunc(values, func(_, value string) bool { return strings.TrimSpace(value) == "" })
	for _, pair := range aliases {
		if values[pair[0]]+values[pair[1]] != "" {
			delete(e.Values, pair[0])
			delete(e.Values, pair[1])
		}
	}
	maps.Copy(e.Values, values)
}
