package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// Each refusal costs the user a request, so it says how the agent can get the same thing done.

// installers fetch packages. A listed program may not do that, since it could only fail or spoil what is installed.
var installers = []string{
	"npm|pnpm|yarn|bun|deno install|i|add|remove|rm|uninstall|update|up|upgrade|dlx|publish",
	"pip|pip3 install|uninstall", "python|python3 -m pip install|uninstall",
	"uv|poetry add|remove|sync|install|pip", "go get|install", "cargo add|install|update", "apt|apt-get|brew",
}

func installs(essentials []string) bool {
	begins := func(entry string) bool { return beginsWithWords(essentials, entry) }
	return slices.ContainsFunc(installers, begins) || slices.Equal(essentials, []string{"yarn"})
}

const oneByOne = "run its commands one to a call"

// alternatives are by how the command begins. The first that fits counts.
var alternatives = []struct{ begins, advice string }{
	{"rm|rmdir|unlink", "use delete_file"},
	{"git rm", "use delete_file; nothing needs staging"},
	{"mv", "use move_file"},
	{"git mv", "use move_file; nothing needs staging"},
	{"git add|commit|push", "leave your changes in the working tree, where the user will find them"},
	{"git checkout|restore|stash|reset", "git show HEAD:PATH prints a file as it was, and edit_file can put that back"},
	{"git apply", "use edit_file"},
	{"git branch", "git status and git log --decorate name the branches"},
	{"patch|ed", "use edit_file"},
	{"tee|printf", "use write_file"},
	{"perl", "use edit_file with replace_all, or sed"},
	{"cd|pushd", "give run_bash a cwd"},
	{"source|.", "the project's Python environment is active already, so run its programs by name"},
	{"export|env|set|unset", "put NAME=value before the command that needs it"},
	{"timeout|time", "run the command alone; timeout_ms bounds it"},
	{"sh|bash|zsh|eval", oneByOne},
	{"xargs", "name the files, or use a glob or find -exec"},
	{"tree|fd", "use list_files"},
	{"less|more|nl", "use read_file"},
	{"curl|wget", "use web_search to look something up"},
}

// alternative says how to do what an unlisted command would.
func (s *Sandbox) alternative(args []string, cwd string) string {
	essentials := s.essentials(args, cwd)
	if installs(essentials) {
		return "work with what is installed, and name a missing dependency in your summary"
	}
	for _, a := range alternatives {
		if beginsWithWords(essentials, a.begins) {
			return a.advice
		}
	}
	if strings.Contains(args[0], "/") && s.lookPath(args[0], cwd) != "" {
		return "give a script to its interpreter, such as python or node; of a shell script, " + oneByOne
	}
	return "a small job can be done with python3 -c or node -e. A command may begin with: " + s.listedCommands()
}

// maxSteps is how many commands of a chain are spelled out again.
const maxSteps = 6

// unchained says how to get the work of a chain done, with the arguments of each call of run_bash.
func (s *Sandbox) unchained(file *syntax.File, cwd string) string {
	var advice []string
	var exported []*syntax.Assign
	for _, step := range steps(file.Stmts) {
		if declaration, ok := step.Cmd.(*syntax.DeclClause); ok {
			exported = append(exported, declaration.Args...)
			continue
		}
		call, simple := simpleCommand(step)
		if !simple {
			return "for a loop, a condition or a pipe into a program, use python3 -c or node -e"
		}
		call.Assigns = slices.Concat(exported, call.Assigns)
		args := literals(call.Args)
		if next, moves := afterCd(args, cwd); moves {
			cwd = next
		} else if !activates(args) {
			advice = append(advice, s.alone(step, args, cwd))
		}
	}
	if len(advice) == 0 || len(advice) > maxSteps {
		return oneByOne + ", with cwd in place of cd"
	}
	return "instead, " + strings.Join(advice, "; then ")
}

// steps returns the commands that a chain runs one after the other, without those that only trim the output.
func steps(statements []*syntax.Stmt) (flat []*syntax.Stmt) {
	for _, statement := range statements {
		switch command := statement.Cmd.(type) {
		case *syntax.BinaryCmd:
			switch {
			case command.Op == syntax.OrStmt || command.Op != syntax.AndStmt && runs(command.Y, filters):
				flat = append(flat, steps([]*syntax.Stmt{command.X})...)
			case command.Op == syntax.AndStmt || runs(command.Y, "xargs"):
				flat = append(flat, steps([]*syntax.Stmt{command.X, command.Y})...)
			default:
				flat = append(flat, statement) // a program reads the other's output
			}
		case *syntax.Subshell:
			flat = append(flat, steps(command.Stmts)...)
		default:
			flat = append(flat, statement)
		}
	}
	return flat
}

// filters only choose among lines, which the agent can do by reading.
const filters = "head|tail|grep|rg|sed|awk|cut|sort|uniq|wc|tr|cat|tee|less|jq"

// runs reports whether a statement is a plain call of one of the programs, which have "|" between them.
func runs(statement *syntax.Stmt, programs string) bool {
	call, simple := statement.Cmd.(*syntax.CallExpr)
	return simple && beginsWithWords(literals(call.Args), programs)
}

func printed(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node) // a builder takes any write
	return text.String()
}

// alone says how to do one step of a chain.
func (s *Sandbox) alone(step *syntax.Stmt, args []string, cwd string) string {
	line := printed(&syntax.Stmt{Cmd: step.Cmd})
	start := clip.Head(cmp.Or(strings.Join(args[:min(2, len(args))], " "), printed(step)), 40)
	folder, inside := rules.Within(s.dir, s.folder(cwd))
	switch {
	case !inside:
		return fmt.Sprintf("run %s in the project, since %s is outside it", start, clip.Head(cwd, 80))
	case folder == ".":
		folder = ""
	default:
		start += " (whose paths are below " + folder + "/)"
	}
	if err := new(Command).redirect(step.Redirs); err != nil {
		return fmt.Sprintf("for %s, %s", start, withoutRedirection(step.Redirs, args))
	}
	if len(args) > 0 && !s.listed(args, cwd) {
		return fmt.Sprintf("for %s, %s", start, s.alternative(args, cwd))
	}
	if len(args) == 0 || refuseExpansions(step) != nil {
		return "write out the values in " + clip.Head(line, 80)
	}
	type arguments struct {
		Command string `json:"command"`
		Cwd     string `json:"cwd,omitempty"`
	}
	return "call run_bash with " + clip.Head(jsonenc.Text(arguments{line, folder}), 400)
}

// withoutRedirection says how to do what a command's redirections would.
func withoutRedirection(redirections []*syntax.Redirect, args []string) string {
	has := func(operators ...syntax.RedirOperator) bool {
		return slices.ContainsFunc(redirections, func(r *syntax.Redirect) bool {
			return slices.Contains(operators, r.Op) && r.Word.Lit() != "/dev/null"
		})
	}
	makesText := beginsWithWords(args, "cat|echo|printf|tee") || len(args) == 0
	switch {
	case makesText && has(syntax.AppOut):
		return "use edit_file to add to a file"
	case makesText:
		return "use write_file to make a file, and read_file to see one"
	case has(syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc):
		return "put the text in a file with write_file and name that, or give a script to python3 -c or node -e"
	case has(syntax.RdrIn):
		return "name the file as an argument"
	}
	return "run it without the redirection; you are shown its output, and write_file can save that"
}
