package skills

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestParse(t *testing.T) {
	const rules, prose = "---\n\n# Title\nRule one.\n\n---\n\nRule two.", "---\nNote: be kind\n---\nBody"
	for text, want := range map[string][3]string{
		rules: {"dir", "Title", rules},
		prose: {"dir", "Note: be kind", prose},
		"---\nname: \"quoted\"\ndescription: Use when: y\n---\nBody":       {"quoted", "Use when: y", "Body"},
		"---\r\nname: 'a'\r\ndescription: When: y\r\n  or z\r\n---\r\nB":   {"a", "When: y or z", "B"},
		"---\nname: a: b\ndescription: >\n  folded\n  text\n---\nBody":     {"a: b", "folded text", "Body"},
		"--- \n# A comment\nname: a\ntags:\n- b\n\n---\nOne\n\n---\n\nTwo": {"a", "One", "One\n\n---\n\nTwo"},
		"---\nname: off\n---": {"off", "", ""},
		"---\n---\nBody":      {"dir", "Body", "Body"},
	} {
		sk := parse(text, "dir")
		assert.Equal(t, want, [3]string{sk.name, sk.description, sk.body}, text)
	}
}

func TestARelativeFolderNeedsAWorkspace(t *testing.T) {
	assert.Equal(t, []string{`a skill is left out: the skills folder "mine" is relative, and this run has no workspace; give an absolute path`}, Load(Sources{Dir: "mine"}).Warnings)
}
