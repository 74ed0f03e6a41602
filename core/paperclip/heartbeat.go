// Package paperclip runs MiniMax agents in Paperclip, as an adapter of its own or under the process adapter.
//
// Paperclip wakes an agent for one short run, which it calls a heartbeat. The people who run the company are
// the board. An issue is at rest once its status is neither todo nor in_progress; until then Paperclip
// goes on waking its assignee, so every run must leave the issue that it has checked out at rest.
package paperclip

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/apps"
	"github.com/retake-harness/retake/core/paperclip/internal/shim"
	"github.com/retake-harness/retake/core/paperclip/internal/skills"
)

// The endings of a run, beside those of the agent loop.
const (
	finished      agent.Reason = "finished"        // the model left the issue at rest, or answered on another's
	waiting       agent.Reason = "waiting"         // for the board's approval or for sub-issues
	noStatus      agent.Reason = "no_status"       // the model only talked
	badSettings   agent.Reason = "bad_settings"    // the model was not asked
	idle          agent.Reason = "idle"            // there was nothing to do
	handedOver    agent.Reason = "handed_over"     // to a reviewer or new assignee, or to a run from the inbox
	interrupted   agent.Reason = "interrupted"     // the server went away
	paperclipDown agent.Reason = "paperclip_error" // Paperclip failed or refused before the work began
)

// maxCallTime is the longest that one call to Paperclip may take.
const maxCallTime = 15 * time.Second

// A heartbeat is one run of one agent.
type heartbeat struct {
	Input
	plugin  bool // Paperclip reads the result; under the process adapter it sees only the exit status
	cfg     *config.Paperclip
	invalid error // what is wrong with cfg
	life    *lifeline
	board   *api.Client
	log     runLog
	result  Result

	me         api.Self
	colleagues func() []api.Agent // asks when a name is first needed; empty if that fails
	issue      api.Issue
	checkedOut bool // the issue is checked out to this run, which must therefore leave it a status
	reviewing  bool // the agent is the issue's reviewer, who decides without a checkout
	gaveAway   bool // this run has handed the issue to someone else
	overruled  bool // someone took the issue out of the agent's hands during this run
	replied    bool // the model has, in this run

	lastComment string // on the issue, in this run
	reported    bool   // the change that left the issue at rest came with a comment of substance
	unposted    unposted

	// These are set when the model is about to work.
	client       *minimax.Client
	past         *history
	reading      reading
	tab          tab
	skills       *skills.Set
	instructions instructions
	bench        *workbench // nil without access to files
	apps         *apps.Set
}

// Execute carries out a run that Paperclip began through the shim, and writes its log to w.
// stdin is what follows the input there.
func Execute(ctx context.Context, envFile string, in Input, stdin *json.Decoder, w io.Writer) Result {
	if !in.StdinStaysOpen {
		stdin = nil
	}
	h := &heartbeat{Input: in, plugin: true, life: newLifeline(ctx, stdin), log: runLog{w: w}}
	h.cfg, h.invalid = in.Config.load(envFile)
	if in.Cancelled {
		h.life.cancel()
	}
	if shim.Outdated(".") { // the shim runs this program in its own folder
		h.log.warn("the installed adapter is from another release, so apps, cards or restarts may not work; " +
			"run minimax-bridge paperclip install")
	}
	return h.run()
}

// Run carries out a run that Paperclip's process adapter began, and writes its log to w.
func Run(ctx context.Context, envFile string, w io.Writer) Result {
	h := &heartbeat{life: newLifeline(ctx, nil), log: runLog{w: w}}
	h.cfg, h.invalid = config.LoadPaperclip(envFile, nil, nil)
	if h.cfg != nil {
		h.RunID = h.cfg.RunID
		h.AuthToken = h.cfg.Token
	}
	return h.run()
}

func connection(cfg *config.Paperclip, token string) api.Options {
	return api.Options{
		URL:        cfg.URL,
		Token:      token,
		Timeout:    min(cmp.Or(cfg.API.IdleTimeout, maxCallTime), maxCallTime),
		RetryDelay: cfg.API.RetryDelay,
	}
}

func (h *heartbeat) run() Result {
	defer h.life.lose()
	ctx := h.life.run
	if err := h.handleWake(ctx); err != nil && ctx.Err() == nil {
		h.result.Details.Ending = paperclipDown
		h.fail(err)
		if api.Failure(err).Transient {
			h.askForRetry("transient_upstream", 0)
		}
	}
	switch {
	case h.life.serverLost():
		h.acknowledgeInterruption()
	case ctx.Err() != nil:
		h.acknowledgeCancel()
	}
	h.result.Summary = h.log.mask(h.result.Summary)
	h.result.Details.Problems = h.log.problems
	return h.result
}

// handleWake does what the wake calls for. It returns an error only if the model was not asked.
func (h *heartbeat) handleWake(ctx context.Context) error {
	if err := h.connect(ctx); err != nil {
		return err
	}
	if h.Context.IssueID == "" {
		return h.pickWork(ctx)
	}
	ref, err := api.ParseRef(h.Context.IssueID)
	if err != nil {
		return err
	}
	if h.issue, err = h.board.Issue(ctx, ref); err != nil {
		return err
	}
	reason := cmp.Or(h.Context.Reason, "no reason given")
	h.log.printf("%s woke for %s %q (%s).", h.me.Name, h.issue.Identifier, h.issue.Title, reason)
	// Paperclip may wake the agent to unblock what it has just blocked. Going on then would undo an orderly stop.
	awaitsReply := h.issue.Status == api.Blocked && h.issue.Unblock.Action == awaitReply
	if h.Context.Reason == "issue_unblock_requested" && awaitsReply {
		h.endWithoutModel(idle, "The issue is still waiting for a reply.")
		return nil
	}
	if err := h.claim(ctx); err != nil {
		return err
	}
	if h.invalid == nil {
		return h.work(ctx)
	}
	h.end(ctx, agent.Stop{Reason: badSettings, Summary: "The agent's settings are not valid: " + h.invalid.Error()})
	return nil
}

// connect sets up the client, and finds out who the agent is and why it was woken. Settings that are only partly
// valid will do, so that the run can report them on the issue.
func (h *heartbeat) connect(ctx context.Context) (err error) {
	if h.cfg == nil {
		return h.invalid
	}
	h.log.secrets = append(slices.Clone(h.cfg.Secrets), h.AuthToken)
	for _, server := range h.MCPServers {
		h.log.secrets = append(h.log.secrets, server.Token)
	}
	for _, warning := range h.cfg.Warnings {
		h.log.warn(warning)
	}
	options := connection(h.cfg, h.AuthToken)
	options.Mask = h.log.mask
	if h.board, err = api.New(options); err != nil {
		return err
	}
	if h.RunID == "" {
		return errors.New("PAPERCLIP_RUN_ID is not set: Paperclip lets an agent write only within a run, " +
			"so make this command a process agent's")
	}
	// This also proves that the token is an agent's, and not the board's.
	if h.me, err = h.board.Me(ctx); err != nil {
		return err
	}
	h.colleagues = sync.OnceValue(func() []api.Agent {
		agents, _ := h.board.Agents(ctx, h.me.CompanyID) // an id is shown in place of a name
		return agents
	})
	if !h.plugin {
		h.Context, err = h.board.WakeOf(ctx, h.RunID)
	}
	return err
}

// pickWork answers a wake without an issue. Such a run may not write to any, so it asks for one that may.
func (h *heartbeat) pickWork(ctx context.Context) error {
	inbox, err := h.board.Inbox(ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(inbox, func(a api.Assignment) bool {
		return a.Active() && a.ActiveRun == nil && a.UnresolvedBlockerCount == 0
	})
	if i < 0 {
		h.endWithoutModel(idle, "No issue is ready for work.")
		return nil
	}
	if err := h.board.Wake(ctx, h.me.ID, inbox[i].Ref()); err != nil {
		return err
	}
	h.endWithoutModel(handedOver, "Asked for a run on "+inbox[i].Identifier+".")
	return nil
}

// claim checks the issue out if it is the agent's to work on. On any other, the agent only answers in a comment.
func (h *heartbeat) claim(ctx context.Context) error {
	h.reviewing = h.issue.AwaitsReviewBy(h.me.ID)
	ours := h.issue.AssigneeAgentID == h.me.ID && !h.issue.Closed() && h.issue.Status != api.Backlog
	if !ours || h.reviewing || h.isConversation() {
		return nil
	}
	if !h.Context.CheckedOut {
		err := h.board.Checkout(ctx, h.issue.Ref(), h.me.ID)
		status := api.Failure(err).Status
		if status == http.StatusConflict || status == http.StatusUnprocessableEntity {
			h.log.warn(fmt.Sprintf("%s cannot be checked out, so this run only answers: %v", h.issue.Identifier, err))
			return nil
		}
		if err != nil {
			return err
		}
	}
	h.checkedOut = true
	h.issue.Status = api.InProgress
	return nil
}

// isConversation reports whether the issue is a chat with the agent, whose status Paperclip sees to.
func (h *heartbeat) isConversation() bool { return h.issue.ConversationAgentID != "" }

// stateFile names a file of the agent's, outside the temporary folder that Paperclip deletes after the run.
func (h *heartbeat) stateFile(name string) string {
	return filepath.Join(h.cfg.StateDir, "paperclip", "agents", filepath.Base(h.me.ID), filepath.Base(name))
}
