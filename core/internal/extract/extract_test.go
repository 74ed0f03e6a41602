package extract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/extract"
)

func TestCode(t *testing.T) {
	const docstring = "def f():\n    pass\n\"\"\"Use:\n'''\nf()\n'''\n\"\"\"\n"
	const heredoc = "# Prints a block\ncat <<'END'\n'''\nx\n'''\nEND\n"
	const readme = "Tool\n\n'''sh\nmake\n'''\n\nThen run it.\n\n'''\n./tool\n'''\n"
	for _, tt := range []struct{ name, language, answer, want, problem string }{
		{name: "bare", answer: "  x = 1\n\n", want: "  x = 1\n\n"},
		{name: "fenced", answer: "'''go\n\tx\n'''", want: "\tx\n"},
		{name: "CRLF", answer: "'''go\r\nx\r\n'''\r\n", want: "x\r\n"},
		{name: "prose around", answer: "Here it is:\n\n'''go\nx\n'''\nEnjoy.", want: "x\n"},
		{name: "bare, with a fence in a string", answer: docstring, want: docstring},
		{name: "fenced, with a fence in a string", answer: "'''python\n" + docstring + "'''\n", want: docstring},
		{name: "a longer fence", answer: "''''\n'''\nx\n''''", want: "'''\nx\n"},
		{name: "code, then how to run it", language: "Go", answer: "'''go\nx\n'''\nRun it with:\n'''sh\ngo run .\n'''", want: "x\n"},
		{name: "code, then its output", language: "go", answer: "'''go\nx\n'''\nOutput:\n'''\n3\n'''", want: "x\n"},
		{name: "a bare document", language: "markdown", answer: readme, want: readme},
		{name: "a fenced document", language: "markdown", answer: "'''markdown\n" + readme + "'''", want: readme},
		{name: "two candidates", language: "go", answer: "'''go\nx\n'''\nOr:\n'''go\ny\n'''", problem: "several"},
		{name: "a question", language: "go", answer: "I can't write this without the schema.\n", problem: "in words"},
		{name: "a question in Chinese", language: "go", answer: "请提供更多信息。", problem: "in words"},
		{name: "a question in French", language: "go", answer: "Pouvez-vous m'envoyer le fichier ?", problem: "in words"},
		{name: "a request in Russian", language: "go", answer: "Я не вижу этот файл.", problem: "in words"},
		{name: "a request in Japanese", language: "go", answer: "ファイルを送ってください。", problem: "in words"},
		{name: "a question about code", language: "go", answer: "I need more details. What is `f(x=1)`?", problem: "in words"},
		{name: "two clauses", language: "go", answer: "OK, I can't see the file; please paste it.", problem: "in words"},
		{name: "a sentence in bold", language: "go", answer: "**I need more information.**\n\nWhich?", problem: "in words"},
		{name: "a quoted error", language: "python", answer: "It fails with:\n'''text\nImportError\n'''", problem: "is text"},
		{name: "a heading", language: "python", answer: "## Solution\n\n'''python\nx\n'''", want: "x\n"},
		{name: "a file's name", language: "python", answer: "src/app.py\n'''python\nx\n'''", want: "x\n"},
		{name: "a comment, then a fence in a script", language: "sh", answer: heredoc, want: heredoc},
		{name: "a document that is one sentence", language: "plain text", answer: "'''text\nThis is it.\n'''", want: "This is it.\n"},
		{name: "a document after its name", language: "md", answer: "## README.md\n\n'''markdown\n# T\n'''\n\nEnjoy!", want: "# T\n"},
		{name: "one after a Chinese lead-in", language: "md", answer: "好的，以下是文档：\n'''markdown\n# T\n'''", want: "# T\n"},
		{name: "a title before an example", language: "md", answer: "# Next.js\n'''text\nx\n'''", want: "# Next.js\n'''text\nx\n'''"},
		{name: "talk in place of a document", language: "markdown", answer: "Which project is this for?", problem: "in words"},
		{name: "such talk with an example", language: "md", answer: "I need the output of:\n'''sh\nls\n'''", problem: "in words"},
		{name: "a Dockerfile", language: "dockerfile", answer: "FROM scratch\nCOPY . .\n", want: "FROM scratch\nCOPY . .\n"},
		{name: "instructions", language: "Python 3.12", answer: "First run:\n'''bash\npip install x\n'''", problem: "is bash"},
		{name: "a script after prose", language: "POSIX shell", answer: "Here it is:\n'''bash\nls\n'''", want: "ls\n"},
		{name: "a patch", language: "go", answer: "'''diff\n-x\n+y\n'''", problem: "is diff"},
		{name: "an underlined heading", language: "rst", answer: "Use\n~~~\n\nText\n", want: "Use\n~~~\n\nText\n"},
		{name: "a document without any fence", language: "md", answer: "# T\n\ntext\n", want: "# T\n\ntext\n"},
		{name: "a document in a bare fence", language: "md", answer: "'''\n# T\n'''\n", want: "# T\n"},
		{name: "one that only begins with one", language: "md", answer: "'''\nls\n'''\ntext\n", want: "'''\nls\n'''\ntext\n"},
		{name: "a numbered step", language: "python", answer: "1. Save this as a.py:\n\n'''python\nx\n'''", want: "x\n"},
		{name: "a lead-in in lower case", language: "go", answer: "sure, here it is:\n'''go\nx\n'''", want: "x\n"},
		{name: "a fence on the lead-in's line", language: "go", answer: "Here it is: '''go\nx\n'''\nEnjoy.", want: "x\n"},
		{name: "an indented fence", language: "go", answer: "1. Save this file:\n  '''go\n  x\n   y\n  '''", want: "x\n y\n"},
		{name: "one after a file's name", language: "go", answer: "**a.go**\n  '''go\n  x\n  '''", want: "x\n"},
		{name: "an apology in Chinese", language: "go", answer: "抱歉，我需要更多信息", problem: "in words"},
		{name: "one in a block of YAML", language: "yaml", answer: "Help: |\n  '''yaml\n  x\n  '''\n", want: "Help: |\n  '''yaml\n  x\n  '''\n"},
		{name: "one in a comment", language: "c", answer: "/*\nUse:\n'''c\nx\n'''\n*/\n", want: "/*\nUse:\n'''c\nx\n'''\n*/\n"},
		{name: "a lead-in that may be code", language: "go", answer: "🚀 ready\n'''go\nx\n'''\n", problem: "not clear whether"},
		{name: "not closed", answer: "'''go\nx", problem: "does not close"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			fences := strings.NewReplacer("''''", "````", "'''", "```")
			code, err := extract.Code(fences.Replace(tt.answer), tt.language)
			if tt.problem != "" {
				require.ErrorContains(t, err, tt.problem)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, fences.Replace(tt.want), code)
		})
	}
}

func TestACommentInThePlaceOfCode(t *testing.T) {
	for line, elides := range map[string]bool{
		"# ... existing code ...":                   true,
		"  // ... (rest of the file)":               true,
		"{/* Existing imports... */}":               true,
		"// Rest of the class remains the same":     true,
		"<!-- … previous content -->":               true,
		"# Existing users are skipped":              false,
		"# ... 其余代码保持不变 ...":                        true,
		"    pass  # existing implementation":       true,
		"...  # unchanged":                          true,
		"// ...":                                    false,
		`print("... existing code ...")`:            false,
		"# ... existing code, as the old file says": false,
	} {
		const old = "x = 'a line that makes it long'\n# ... existing code, as the old file says\n"
		assert.Equal(t, elides, extract.CheckWhole("a\n\n"+line+"\nb\n", old) != nil, line)
		assert.NoError(t, extract.CheckWhole(line, ""), "a new file loses nothing")
	}
	assert.NoError(t, extract.CheckWhole("# Tool\nv2\n// ... existing config ...\n", "# Tool\nv1\n"), "an example")
	assert.NoError(t, extract.CheckWhole("y = 1\n// ... and so on\n", "x = 1\n"), "nor has one that grows")
}

func TestParsePlan(t *testing.T) {
	const valid = `{"steps":[{"description":"Use {braces}."}],"estimatedComplexity":"high"}`
	for answer, problem := range map[string]string{
		valid: "",
		"Given {x} and {\"a\": 1}:\n" + valid + " Done.":           "",
		valid + " Or: " + strings.Replace(valid, "high", "low", 1): "several plans",
		valid[:30]: "no complete JSON object",
		`{"steps":[],"estimatedComplexity":"low"}`:                    `"steps" is empty`,
		`{"steps":[{"description":" "}],"estimatedComplexity":"low"}`: `step 1 has no "description"`,
		`{"steps":"many"}`: "steps",
		`{"steps":[{"description":"a"}],"files":[{"path":"p","action":"burn"}],"estimatedComplexity":"low"}`: "file 1",
	} {
		plan, err := extract.ParsePlan(answer)
		if problem != "" {
			require.ErrorContains(t, err, problem, answer)
			continue
		}
		require.NoError(t, err, answer)
		assert.Equal(t, "Use {braces}.", plan.Steps[0].Description)
	}
}
