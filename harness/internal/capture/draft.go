package capture

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/scaffold"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/clip"
)

// A draft is a scenario in the making. Only its vault and its scrubber hold secrets.
type draft struct {
	suite      *suite.Suite
	isNewSuite bool
	name       string // the scenario's path within the suite, and the cassette's, without the extension
	vault      *vault
	scrubber   *secret.Scrubber

	launch
	protocol  string // if not the one that mcp start asks for
	steps     []*step
	upstreams map[string]*suite.Upstream // those that the suite lacks
	recording recording
	standIns  []string
	notes     []string
	facts     *strings.Replacer // see [draft.elsewhere]

	// Rehearsals settle these, and may shorten the recording.
	startIn string     // the server's folder, if that cannot be the scenario's own
	needed  []string   // of the variables
	outputs [][]string // for each call, what the rehearsals printed
	varying []string   // in the requests
	skip    string     // why the scenario does not replay
}

const defaultProtocol = "2025-11-25"

func newDraft(opts Options, s *session) (*draft, error) {
	root := suite.Root(opts.Dir)
	loaded, err := suite.LoadRules(root)
	if err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(root)
	d := &draft{suite: loaded, isNewSuite: len(entries) == 0, vault: &vault{loaded, map[string]string{}}}
	if err := os.MkdirAll(opts.Dir, 0o755); err != nil {
		return nil, fmt.Errorf("%w; name a folder that you can write to with --dir", err)
	}
	if s.protocol != defaultProtocol {
		d.protocol = s.protocol
	}
	exchanges, notes := s.traffic.exchanges()
	if s.fetched != nil {
		notes = append(notes, "In place of "+filepath.Base(opts.Command[0])+", it starts the copy that was fetched. "+
			"For other machines, install the server in the project and name that.")
		opts.Command, exchanges = s.fetched, withoutFetching(exchanges)
	}
	d.upstreams = nameUpstreams(exchanges, loaded)
	show := func(finder *secret.Scrubber) { scrub(finder, s.requests, exchanges) }
	d.launch = newLaunch(opts.Command, os.Environ(), d.vault, show)
	if !all(d.command, fitsAWord) {
		return nil, errors.New("a scenario cannot hold a command with a line break; put it in a script")
	}
	d.anchorCommand(root)

	d.scrubber = d.vault.newScrubber()
	whole := &cassette.Cassette{Entries: scrub(d.scrubber, s.requests, exchanges)}
	if err := d.scrubber.Finalize(whole); err != nil {
		return nil, err
	}
	d.standIns = whole.StandIns
	d.notes = transform(notes, d.scrubber.Mask)
	for _, r := range s.requests {
		d.steps = append(d.steps, newStep(len(calls(d.steps))+1, r, s.listed, d.scrubber.Mask))
	}
	made := calls(d.steps)
	if len(made) == 0 {
		reasons := transform(d.steps, func(s *step) string { return scaffold.OneLine(s.leftOut) })
		return nil, fmt.Errorf("a scenario could make none of the calls: %s", strings.Join(reasons, "; "))
	}
	link(made, func(name string) bool { return d.variables[name] != "" || d.vault.values[name] != "" })
	d.recording = newRecording(exchanges, whole.Entries, d.steps)
	d.outputs = make([][]string, len(made))
	d.chooseName(opts.Dir, cmp.Or(opts.Name, made[0].tool))
	return d, nil
}

// chooseName takes the first that neither a scenario nor a cassette has.
func (d *draft) chooseName(dir, wanted string) {
	folder, _ := filepath.Rel(d.suite.Dir, dir)
	taken := map[string]bool{}
	for d.name == "" || exists(d.scenarioPath()) || exists(d.cassettePath()) {
		d.name = filepath.ToSlash(filepath.Join(folder, scaffold.FileName(wanted, taken)))
	}
}

func (d *draft) scenarioPath() string { return filepath.Join(d.suite.Dir, d.name+".txtar") }
func (d *draft) cassettePath() string { return filepath.Join(d.suite.Cassettes, d.name+cassette.Ext) }
func (d *draft) settingsPath() string { return filepath.Join(d.suite.Dir, suite.File) }

func (d *draft) argumentText() string {
	var text strings.Builder
	for _, s := range calls(d.steps) {
		fmt.Fprintln(&text, s.arguments)
	}
	return text.String()
}

// script returns the scenario's steps and files. It sets the given variables, and follows each call with its checks.
func (d *draft) script(variables []string, checked []checks) string {
	var lines []string
	var files []txtar.File
	if len(d.recording) > 0 {
		lines = append(lines, "cassette "+scaffold.Word(d.name))
	}
	for _, name := range variables {
		lines = append(lines, "env "+word(name+"="+d.variables[name]))
	}
	start := "mcp start "
	if d.protocol != "" {
		start += "-protocol " + scaffold.Word(d.protocol) + " "
	}
	start += strings.Join(transform(d.command, word), " ")
	if d.startIn != "" {
		start = "cd " + word(d.startIn) + "\n" + start + "\ncd $WORK"
	}
	lines = append(lines, start)
	for _, s := range d.steps {
		if s.isListing() {
			continue
		}
		if s.leftOut != "" {
			lines = append(lines, "", "# Left out: "+scaffold.OneLine(s.leftOut)+".")
			continue
		}
		call, inputs := s.callLine()
		lines = slices.Concat(lines, []string{"", call}, checked[0].lines, transform(s.captures, capturedID.line))
		files = slices.Concat(files, inputs, checked[0].golden)
		checked = checked[1:]
	}
	if len(files) > 0 {
		lines = append(lines, "")
	}
	return string(txtar.Format(&txtar.Archive{Comment: []byte(strings.Join(lines, "\n") + "\n"), Files: files}))
}

// head returns what precedes the steps: the title, the notes and any reason to skip them.
func (d *draft) head() string {
	tools := slices.Compact(transform(calls(d.steps), func(s *step) string { return s.tool }))
	head := "# " + scaffold.OneLine("Captured: "+strings.Join(tools, ", ")) + ".\n"
	if len(d.notes) > 0 {
		inOneLine := func(note string) string { return clip.Printable(strings.Join(strings.Fields(note), " ")) }
		head += "\n# " + strings.Join(transform(d.notes, inOneLine), "\n# ") + "\n"
	}
	if d.skip != "" {
		reason, _, _ := strings.Cut(d.skip, "\n")
		head += scaffold.SkipLines(scaffold.OneLine(reason))
	}
	return head
}
