//go:build bench && linux

package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// agentCall times a task of one call, whose result must hold want.
func agentCall(s *site, want, call string) sample {
	s.Helper()
	result := s.task(call)
	s.prints(sample{stdout: s.lastAsked("messages.@reverse.0.content")}, want, 1)
	return result
}

// markedCode returns source in which every hundredth line is a numbered one.
func markedCode(s *site) []string {
	lines := s.code(s.size)
	for i := 0; i < len(lines); i += 100 {
		lines[i] = fmt.Sprintf("\tstep(%d, limit)\n", i/100)
	}
	return lines
}

func TestGrowthOfAgentTools(t *testing.T) {
	_, bridge := binaries(t)
	const edit = `{"path":"big.go","old_string":%s,"new_string":%s}`
	growthOnSites(t, bridge, "lines of the file", 10_000, func(s *site) { s.write("big.go", strings.Join(markedCode(s), "")) }, []siteStep{
		{"`read_file`", func(s *site) sample {
			return agentCall(s, fmt.Sprintf("of %d; go on", s.size), modelCalls("read_file", `{"path":"big.go"}`))
		}},
		{"`edit_file`, exact", func(s *site) sample {
			return agentCall(s, "Edited big.go.", modelCalls("edit_file", edit, "step(50, limit)", "step(50, limit) // half"))
		}},
		{"`edit_file`, with another indent", func(s *site) sample {
			return agentCall(s, "Edited big.go.", modelCalls("edit_file", edit, "  step(51, limit)\n", "  step(51, limit) // more\n"))
		}},
		{"`edit_file`, with no match", func(s *site) sample {
			return agentCall(s, "Closest matches", modelCalls("edit_file", edit, "if err := step(limit); err != nil {", ""))
		}},
		{"`edit_file` with `replace_all`", func(s *site) sample {
			return agentCall(s, " places.", modelCalls("edit_file", `{"path":"big.go","old_string":"err","new_string":"failure","replace_all":true}`))
		}},
		{"`edit_file_batch` of 50", func(s *site) sample { return batchOfEdits(s, 50, "step(%d, limit)", "step(%d, most)") }},
		{"The same with another indent", func(s *site) sample { return batchOfEdits(s, 50, "  step(%d, most)\n", "  step(%d, least)\n") }},
		{"`write_file`", func(s *site) sample {
			return agentCall(s, "Wrote new.go.", modelCalls("write_file", `{"path":"new.go","content":%s}`, s.pieces(1, s.size)[0]))
		}},
	})
	growthOnSites(t, bridge, "lines of a log with masked keys", 2000, func(s *site) {
		s.write("app.log", "Started.\n"+strings.Repeat("GET /v1/items?page=2 200 Authorization: Bearer ***REDACTED***\n", s.size))
	}, []siteStep{{"`edit_file`", func(s *site) sample {
		return agentCall(s, "Edited app.log.", modelCalls("edit_file", `{"path":"app.log","old_string":"Started.","new_string":"Begun."}`))
	}}})
	growthOnSites(t, bridge, "lines of output", 10_000, func(s *site) {
		var log strings.Builder
		for i := range s.size / 2 {
			fmt.Fprintf(&log, "=== RUN   TestParse/case_%d\n--- PASS: TestParse/case_%[1]d (0.00s)\n", i)
		}
		s.write("test.log", log.String()+"--- FAIL: TestLast\n")
		s.write("Makefile", "test:\n\t@cat test.log; false\n")
	}, []siteStep{
		{"`run_bash` of tests", func(s *site) sample {
			return agentCall(s, "FAIL: TestLast", modelCalls("run_bash", `{"command":"make"}`))
		}},
		{"`run_bash` of `cat`", func(s *site) sample {
			return agentCall(s, "FAIL: TestLast", modelCalls("run_bash", `{"command":"cat test.log"}`))
		}},
	})
}

// batchOfEdits changes the first of the numbered lines.
func batchOfEdits(s *site, count int, from, to string) sample {
	type edit struct {
		Old string `json:"old_string"`
		New string `json:"new_string"`
	}
	var edits []edit
	for i := range count {
		edits = append(edits, edit{fmt.Sprintf(from, i), fmt.Sprintf(to, i)})
	}
	return agentCall(s, fmt.Sprint("Made ", len(edits), " edits"), modelCalls("edit_file_batch", `{"path":"big.go","edits":%s}`, edits))
}

// changeSteps are a task, and all that `changes` does with it. files is how many it changes.
func changeSteps(task string, files func(*site) int, calls ...string) []siteStep {
	changes := func(s *site, flags ...string) sample {
		return s.cli(append([]string{"changes", s.id, "--json"}, flags...)...)
	}
	return []siteStep{
		{task, func(s *site) sample { return s.has(s.task(calls...), "diffstat.files", files(s)) }},
		{"Its `changes`", func(s *site) sample { return s.has(changes(s), "diffstat.files", files(s)) }},
		{"Its `--undo`", func(s *site) sample { return s.has(changes(s, "--undo"), "success", true) }},
		{"Its `--redo`", func(s *site) sample { return s.has(changes(s, "--redo"), "success", true) }},
	}
}

func plantSources(s *site) {
	for i, text := range s.pieces(s.size, 100) {
		s.write(fmt.Sprintf("src/pkg%d/file%d.go", i/20, i), text)
	}
}

func TestGrowthOfChanges(t *testing.T) {
	_, bridge := binaries(t)
	all, one := func(s *site) int { return s.size }, func(*site) int { return 1 }
	bash := func(line string) string { return modelCalls("run_bash", `{"command":%s}`, line) }
	move := func(from, to string) string { return modelCalls("move_file", `{"from":%s,"to":%s}`, from, to) }
	copies := siteStep{"Its `--copies`", func(s *site) sample {
		return s.has(s.cli("changes", s.id, "--json", "--copies"), `copies.#(path%"*.go")#|#`, 2*s.size)
	}}
	growthOnSites(t, bridge, "files", 200, plantSources, slices.Concat(
		changeSteps("A task that edits each file", all, bash("sed -i '1i // Checked.' src/*/*.go")), []siteStep{copies},
		changeSteps("`move_file` of a folder", all, move("src", "lib")),
		changeSteps("`delete_file` of a folder", all, modelCalls("delete_file", `{"path":"lib","recursive":true}`)),
	))
	growthOnSites(t, bridge, "files in each", 50, func(s *site) {
		for i, text := range s.pieces(2*s.size, 100) {
			s.write(fmt.Sprintf("v%d/file%d.go", i%2, i/2), text)
		}
	}, changeSteps("A task that swaps two folders", func(s *site) int { return 2 * s.size }, move("v0", "old"), move("v1", "v0"), move("old", "v1")))
	growthOnSites(t, bridge, "numbered files", 50, func(s *site) {
		for i, text := range s.pieces(s.size, 100) {
			s.write(fmt.Sprintf("%04d.sql", i+1001), text)
		}
	}, changeSteps("A task that renumbers them", all, bash(`for f in $(ls -r); do mv $f $((${f%.sql} + 1)).sql; done`)))
	growthOnSites(t, bridge, "files of 1,000 lines", 10, func(s *site) {
		for i, text := range s.pieces(s.size, 1000) {
			s.write(fmt.Sprintf("src/file%d.js", i), text)
		}
	}, changeSteps("A task that replaces each by an edited copy", all, bash(`for f in src/*.js; do sed '1i // Typed.' $f > ${f%js}ts; done; rm src/*.js`))[:2])

	merge := siteStep{"Its `--undo` after another's edit", func(s *site) sample {
		s.write("big.go", s.read(s.dir, "big.go")+"// Another's.\n")
		return s.has(s.cli("changes", s.id, "--json", "--undo"), "success", true)
	}}
	growthOnSites(t, bridge, "lines of the file", 10_000, func(s *site) { s.write("big.go", strings.Join(markedCode(s), "")+"\n\n\n// End.\n") }, slices.Concat(
		changeSteps("A task that changes one line in 100", one, bash("sed -i 's/, limit)$/, most)/' big.go")), []siteStep{merge},
		changeSteps("A task that deletes one line in 10", one, bash("sed -i 0~10d big.go"))[:2],
		changeSteps("A task that indents anew", one, bash(`sed -i 's/^\t//' big.go`))[:2],
	))
}
