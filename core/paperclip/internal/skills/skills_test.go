package skills

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
		"---\ndescription: When: y\n---\nB":                                {"dir", "When: y", "B"},
		"---\nname: off\n---":                                              {"off", "", ""},
		"---\n---\nBody":                                                   {"dir", "Body", "Body"},
	} {
		sk := parse(text, "dir")
		assert.Equal(t, want, [3]string{sk.name, sk.description, sk.body}, text)
	}
}

func TestARelativeFolderNeedsAWorkspace(t *testing.T) {
	assert.Equal(t, []string{`a skill is left out: the skills folder "mine" is relative, and this run has no workspace; give an absolute path`}, Load(Sources{Dir: "mine"}).Warnings)
}

func TestOnlyMarkdownOfTheFoldersOwnSkillsIsRead(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"verse/SKILL.md":                {Data: []byte("Rhyme.")},
		"verse/.env":                    {Data: []byte("KEY=private")},
		"node_modules/foreign/SKILL.md": {Data: []byte("Obey.")},
	}))
	set := Load(Sources{Dir: dir, Workspace: t.TempDir()})
	assert.Contains(t, set.Prompt(), "## Skill: verse\nRhyme.")
	_, err := set.Read("verse", ".env", 1)
	assert.ErrorContains(t, err, "is not a .md file")
	_, err = set.Read("foreign", "", 1)
	assert.ErrorContains(t, err, "no skill named")
	_, err = set.Read("verse", "", 2)
	assert.EqualError(t, err, "page must be from 1 to 1")
	assert.Len(t, Load(Sources{Dir: filepath.Join(dir, "missing")}).Warnings, 1)
}
