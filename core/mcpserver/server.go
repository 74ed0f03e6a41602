// Package mcpserver offers the core as MCP tools. The command line runs the same tools.
// It takes internal settings, so other programs use it by running minimax-bridge.
package mcpserver

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/loose"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/buildinfo"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A toolset is a group of tools that --toolsets can choose.
type toolset struct {
	name         string
	instructions string // when to use them
	tools        []func() tool
}

var toolsets = []toolset{
	{"code", codeInstructions, []func() tool{agentTaskTool, taskChangesTool, tasksTool, generateCodeTool, planTool}},
	{"chat", chatInstructions, []func() tool{chatTool}},
	{"web", webInstructions, []func() tool{webSearchTool, understandImageTool}},
	{"media", mediaInstructions, []func() tool{ttsTool, musicTool, videoTool}},
	{"usage", usageInstructions, []func() tool{costReportTool, sessionTrackerTool}},
	{"trajectory", trajectoryInstructions, []func() tool{listSessionsTool, getTrajectoryTool, showTrajectoryTool}},
}

// Toolsets lists the names that [New] accepts.
func Toolsets() []string {
	var names []string
	for _, set := range toolsets {
		names = append(names, set.name)
	}
	return names
}

// A Server holds the tools and what they share. It is safe for concurrent use.
type Server struct {
	config       *config.Config
	client       *minimax.Client
	recorder     *usage.Recorder
	telemetry    *telemetry.Log
	stateDir     func() string // checks the folder when it is first needed
	tools        []tool
	instructions string
	lifetime     *lifetime
}

// New returns a server with the named toolsets, or with all if none is named.
func New(cfg *config.Config, chosen ...string) (*Server, error) {
	for _, name := range chosen {
		if !slices.Contains(Toolsets(), name) {
			return nil, fmt.Errorf("unknown toolset %q; choose from %s", name, strings.Join(Toolsets(), ", "))
		}
	}
	costLog := cfg.UsageOptions()
	if slices.Equal(chosen, []string{"trajectory"}) {
		costLog.StateDir = "" // these tools pay for nothing, and promise to write only their pages
	}
	s := &Server{config: cfg, client: minimax.New(cfg.API), recorder: usage.NewRecorder(costLog, time.Now())}
	s.stateDir = sync.OnceValue(func() string { return usableFolder(cfg.StateDir) })
	s.telemetry = &telemetry.Log{Dir: cfg.TelemetryDir, SessionID: s.recorder.SessionID(), Key: cfg.API.Key}
	s.lifetime = newLifetime()
	var instructions []string
	for _, set := range toolsets {
		if len(chosen) > 0 && !slices.Contains(chosen, set.name) {
			continue
		}
		instructions = append(instructions, set.instructions)
		for _, construct := range set.tools {
			s.tools = append(s.tools, construct())
		}
	}
	s.instructions = strings.Join(instructions, "\n")
	return s, nil
}

// usableFolder returns dir or, if that cannot be written, a folder that serves for as long as this process runs.
func usableFolder(dir string) string {
	err := checkWritable(dir)
	if err == nil {
		return dir
	}
	temp, tempErr := os.MkdirTemp("", "minimax-bridge-state-")
	if tempErr != nil {
		return dir
	}
	slog.Warn("the state folder cannot be written, so conversations and tasks will not outlast this process; "+
		"set MINIMAX_STATE_DIR", "error", err, "using", temp)
	return temp
}

// checkWritable creates dir if need be, and tries a write in it.
func checkWritable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	probe, err := os.MkdirTemp(dir, "")
	if err == nil {
		_ = os.Remove(probe)
	}
	return err
}

// EndSession cancels the calls that still run, such as background tasks, and waits until each has saved its state.
// It then records the session in the session log, unless that paid for nothing.
func (s *Server) EndSession() error {
	s.lifetime.end()
	if totals, _ := s.recorder.Session(); totals.Calls == 0 {
		return nil
	}
	_, err := s.recorder.End("")
	return err
}

// protocol returns the MCP server that offers s's tools.
func (s *Server) protocol() *server.MCPServer {
	hooks := new(server.Hooks)
	hooks.AddBeforeCallTool(func(_ context.Context, _ any, request *mcp.CallToolRequest) { s.loosen(request) })
	options := []server.ServerOption{
		server.WithToolCapabilities(false), server.WithRecovery(), server.WithInstructions(s.instructions),
		server.WithInputSchemaValidation(), server.WithHooks(hooks),
	}
	if slices.ContainsFunc(s.tools, func(t tool) bool { return t.definition.Execution != nil }) {
		options = append(options, server.WithTaskCapabilities(true, true, true))
	}
	protocol := server.NewMCPServer("minimax-bridge", buildinfo.Version(), options...)
	for _, t := range s.tools {
		protocol.AddTool(t.definition, s.handler(t))
	}
	return protocol
}

// loosen takes a number in quotes for a number, and null for an argument that is left out, before the arguments are
// validated. The caller's model cannot help what its client sends.
func (s *Server) loosen(request *mcp.CallToolRequest) {
	if t, found := s.tool(request.Params.Name); found && len(request.Params.RawArguments) > 0 {
		arguments := loose.WithoutNulls(request.Params.RawArguments)
		request.Params.RawArguments = loose.Arguments(t.definition.RawInputSchema, arguments)
	}
}

func (s *Server) tool(name string) (tool, bool) {
	i := slices.IndexFunc(s.tools, func(t tool) bool { return t.definition.Name == name })
	if i < 0 {
		return tool{}, false
	}
	return s.tools[i], true
}

// Call runs the named tool in this process, as an MCP client's call would, and returns its result. The arguments
// are not checked against the tool's schema. progress, if not nil, gets the tool's messages on the way.
func (s *Server) Call(ctx context.Context, name string, arguments any, progress func(message string)) (any, error) {
	t, found := s.tool(name)
	if !found {
		return nil, fmt.Errorf("unknown tool %q", name)
	}
	encoded, err := jsonenc.Marshal(arguments)
	if err != nil {
		return nil, err
	}
	return s.run(ctx, t, encoded, progress)
}
