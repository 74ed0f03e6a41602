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

	"github.com/mark3labs/mcp-go/server"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/telemetry"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/buildinfo"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A toolset is a group of tools that --toolsets can choose.
type toolset struct {
	name  string
	tools []func() tool
}

var toolsets = []toolset{
	{"code", []func() tool{agentTaskTool, taskChangesTool, tasksTool, generateCodeTool, planTool}},
	{"chat", []func() tool{chatTool}},
	{"web", []func() tool{webSearchTool, understandImageTool}},
	{"media", []func() tool{ttsTool, musicTool, videoTool}},
	{"usage", []func() tool{costReportTool, sessionTrackerTool}},
	{"trajectory", []func() tool{listSessionsTool, getTrajectoryTool, showTrajectoryTool}},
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
	config    *config.Config
	client    *minimax.Client
	recorder  *usage.Recorder
	telemetry *telemetry.Log
	stateDir  func() string // checks the folder when it is first needed
	tools     []tool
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
	for _, set := range toolsets {
		if len(chosen) == 0 || slices.Contains(chosen, set.name) {
			for _, construct := range set.tools {
				s.tools = append(s.tools, construct())
			}
		}
	}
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

// EndSession records the session in the session log, unless it paid for nothing.
func (s *Server) EndSession() error {
	if totals, _ := s.recorder.Session(); totals.Calls == 0 {
		return nil
	}
	_, err := s.recorder.End("")
	return err
}

// protocol returns the MCP server that offers s's tools.
func (s *Server) protocol() *server.MCPServer {
	protocol := server.NewMCPServer("minimax-bridge", buildinfo.Version(),
		server.WithToolCapabilities(false), server.WithRecovery(),
		server.WithInputSchemaValidation(), server.WithStrictInputSchemaDefault())
	for _, t := range s.tools {
		protocol.AddTool(t.definition, s.handler(t))
	}
	return protocol
}

// Call runs the named tool in this process, as an MCP client's call would, and returns its result. The arguments
// are not checked against the tool's schema. progress, if not nil, gets the tool's messages on the way.
func (s *Server) Call(ctx context.Context, name string, arguments any, progress func(message string)) (any, error) {
	i := slices.IndexFunc(s.tools, func(t tool) bool { return t.definition.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("unknown tool %q", name)
	}
	encoded, err := jsonenc.Marshal(arguments)
	if err != nil {
		return nil, err
	}
	return s.run(ctx, s.tools[i], encoded, progress)
}
