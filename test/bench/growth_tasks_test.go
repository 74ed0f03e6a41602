//go:build bench && linux

package bench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// readingTask runs a task that reads so many files of 100 lines, one in each turn.
func readingTask(s *site, files int) sample {
	var calls []string
	for i, text := range s.pieces(files, 100) {
		name := fmt.Sprintf("file%d.go", i)
		s.write(name, text)
		calls = append(calls, modelCalls("read_file", `{"path":%s}`, name))
	}
	return s.has(s.task(calls...), "iterations", files+1)
}

// manyTasks copies a task of 25 turns under other ids.
func manyTasks(s *site) {
	readingTask(s, 24)
	original := filepath.Join(s.state, "tasks", s.id)
	files, err := os.ReadDir(original)
	require.NoError(s, err)
	for _, file := range files {
		if file.IsDir() {
			continue
		}
		content := s.read(original, file.Name())
		for i := range s.size - 1 {
			id := strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprintf("%012d", i))
			s.write(filepath.Join(s.state, "tasks", id, file.Name()), strings.ReplaceAll(content, s.id, id))
		}
	}
}

func TestGrowthOfTasks(t *testing.T) {
	_, bridge := binaries(t)
	growthOnSites(t, bridge, "tasks", 200, manyTasks, []siteStep{
		{"`tasks`", func(s *site) sample { return s.prints(s.cli("tasks"), "task_complete", s.size) }},
		{"`minimax_tasks`", func(s *site) sample { return s.has(s.tool("minimax_tasks", "{}"), "total", s.size) }},
		{"`tasks wait`", func(s *site) sample { return s.has(s.cli("tasks", "wait", s.id, "--json"), "result.success", true) }},
		{"`trajectory list --source tasks`", func(s *site) sample {
			return s.has(s.cli("trajectory", "list", "--source", "tasks"), "discovered", s.size)
		}},
		{"`trajectory get` of one", func(s *site) sample { return s.has(s.cli("trajectory", "get", s.id), "summary.lifetime.toolCalls", 25) }},
		{"`tasks prune`", func(s *site) sample {
			return s.has(s.cli("tasks", "prune", "--days", "0", "--json"), "tasks.#", s.size)
		}},
	})
	growthOnSites(t, bridge, "turns", 20, func(*site) {}, []siteStep{
		{"A task that reads a file in each turn", func(s *site) sample { return readingTask(s, s.size) }},
		{"`trajectory get --all --detail-level local`", func(s *site) sample {
			return s.has(s.cli("trajectory", "get", "--all", "--detail-level", "local"), "summary.lifetime.toolCalls", s.size+1)
		}},
		{"`trajectory export`", func(s *site) sample { return s.prints(s.cli("trajectory", "export"), "Calls `read_file`", s.size) }},
		{"`trajectory export --format scenario`", exportScenario},
		{"`agent --resume`", func(s *site) sample {
			s.willReply(modelCalls("task_complete", `{"summary":"Done again."}`))
			return s.has(s.cli("agent", "--json", "--resume", s.id), "summary", "Done again.")
		}},
	})
	growthOnSites(t, bridge, "files of the project", 100, func(s *site) {
		plantSources(s)
		readingTask(s, 3)
	}, []siteStep{{"`trajectory export --format scenario`", exportScenario}})
}

func exportScenario(s *site) sample {
	return s.prints(s.cli("trajectory", "export", "--format", "scenario", "--output", s.TempDir()), "It passes.", 1)
}
