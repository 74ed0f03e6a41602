package paperclip

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/apps"
	"github.com/retake-harness/retake/internal/pricing"
)

// AdapterType is the name under which Paperclip knows the adapter.
const AdapterType = "minimax"

// An Input is what the shim passes on from Paperclip. Only a run has more than Config.
type Input struct {
	RunID     string
	AuthToken string
	Config    AgentConfig
	Context   api.Wake
	Runtime   struct{ SessionParams *Session }
	Cancelled bool // before this process began

	// A shim from before these sends none.
	StdinStaysOpen bool // see newLifeline
	Remote         bool // the workspace is on another machine
	MCPServers     []apps.Server
}

// An AgentConfig is an agent's settings, with its secrets resolved. The board may have put anything there.
type AgentConfig struct{ json.RawMessage }

func (c AgentConfig) get(path string) gjson.Result { return gjson.GetBytes(c.RawMessage, path) }

// load reads the server's settings with the agent's laid over them.
func (c AgentConfig) load(envFile string) (*config.Paperclip, error) {
	texts := func(object gjson.Result) map[string]string {
		values := map[string]string{}
		for name, value := range object.Map() {
			values[name] = value.String()
		}
		return values
	}
	return config.LoadPaperclip(envFile, texts(c.get("@this")), texts(c.get("env")))
}

// desiredSkills returns the keys of the skills that the board chose.
func (c AgentConfig) desiredSkills() []string {
	keys := []string{}
	for _, chosen := range c.get("paperclipSkillSync.desiredSkills").Array() {
		keys = append(keys, cmp.Or(chosen.Str, chosen.Get("key").Str))
	}
	return keys
}

// An offeredSkill is one of the company's skills, in the form of Paperclip's list.
type offeredSkill struct {
	Key         string `json:"key"`
	RuntimeName string `json:"runtimeName"`
	Source      string `json:"sourcePath"`
	Desired     bool   `json:"desired"`
	Managed     bool   `json:"managed"`
	State       string `json:"state"`
}

func (c AgentConfig) offeredSkills() []offeredSkill {
	offered := []offeredSkill{}
	desired := c.desiredSkills()
	for _, entry := range c.get("paperclipRuntimeSkills").Array() {
		skill := offeredSkill{
			Key:         entry.Get("key").Str,
			RuntimeName: entry.Get("runtimeName").Str,
			Source:      entry.Get("source").Str,
			Managed:     true,
			State:       "available",
		}
		if slices.Contains(desired, skill.Key) || slices.Contains(desired, skill.RuntimeName) {
			skill.Desired = true
			skill.State = "configured"
		}
		offered = append(offered, skill)
	}
	return offered
}

// A Session comes back with the next wake for the same issue, unless Paperclip wants a fresh start.
type Session struct {
	ID string `json:"sessionId"`
}

// A Result tells Paperclip how a run went.
type Result struct {
	ExitCode int     `json:"exitCode"`
	Signal   *string `json:"signal"`
	TimedOut bool    `json:"timedOut"` // never: that would put the issue on hold
	Summary  string  `json:"summary,omitempty"`

	ErrorMessage   string    `json:"errorMessage,omitempty"`
	ErrorFamily    string    `json:"errorFamily,omitempty"`
	RetryNotBefore string    `json:"retryNotBefore,omitempty"`
	Recovery       *recovery `json:"executionRecovery,omitempty"`

	api.Billing
	Usage      *api.Usage   `json:"usage,omitempty"`
	UsageBasis string       `json:"usageBasis,omitempty"`
	Cost       *pricing.USD `json:"costUsd,omitempty"` // whole cents, with the agent's remainder carried

	Session          *Session `json:"sessionParams,omitempty"`
	SessionDisplayID string   `json:"sessionDisplayId,omitempty"`
	Details          details  `json:"resultJson"`
}

type details struct {
	Ending       agent.Reason  `json:"ending"`
	IssueStatus  string        `json:"issueStatus,omitempty"`
	Turns        int           `json:"turns"`
	ExactCost    *pricing.USD  `json:"exactCostUsd,omitempty"`
	Unmetered    int           `json:"unmeteredRequests,omitempty"` // which ExactCost leaves out
	Problems     []string      `json:"problems,omitempty"`          // even of a run that finished
	Cancellation *cancellation `json:"executionCancellation,omitempty"`
	Continuation string        `json:"conversationContinuation,omitempty"`
}

// continuesConversation tells Paperclip that another run would go on from a saved conversation, and not repeat
// this one's actions. A failed run then needs no hold.
const continuesConversation = "continue_conversation_v1"

type cancellation struct {
	State string `json:"state"`
}

// recovery tells Paperclip that a run which did not succeed left nothing half done, so that it needs no hold.
type recovery struct {
	Kind             string `json:"kind"`
	WorkStarted      *bool  `json:"providerWorkStarted,omitempty"`
	ProviderStopped  bool   `json:"providerStopped,omitempty"`
	SessionPreserved bool   `json:"sessionPreserved,omitempty"`
	ActionOutcomes   string `json:"actionOutcomes,omitempty"`
}
