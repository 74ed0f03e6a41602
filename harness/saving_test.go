package harness_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
)

func TestAnUpdateKeepsAnEditMadeDuringTheRun(t *testing.T) {
	t.Parallel()
	p := newProject(t, "exec sh -c 'echo mine >> $SUITE/a.txtar; echo new'\ncmp stdout want\n-- want --\nold\n")
	assert.Contains(t, p.run(harness.Options{Mode: harness.Update}).Explain(), "edited while it ran")
	assert.Contains(t, p.read("scenarios/a.txtar"), "old\nmine\n")
}

func TestAnUpdateFollowsALink(t *testing.T) {
	t.Parallel()
	p := newProject(t, "")
	p.write("shared.txtar", "exec echo new\ncmp stdout want\n-- want --\nold\n")
	link := filepath.Join(p.dir, "scenarios/a.txtar")
	require.NoError(t, os.Remove(link))
	require.NoError(t, os.Symlink("../shared.txtar", link))
	p.mustPass(harness.Options{Mode: harness.Update})
	assert.Contains(t, p.read("shared.txtar"), "-- want --\nnew\n")
}

func TestAGoldenFileIsNotUpdatedToTwoTexts(t *testing.T) {
	t.Parallel()
	for _, first := range []string{"old", "other"} {
		p := newProject(t, "exec echo "+first+"\ncmp stdout want\nexec echo new\ncmp stdout want\n-- want --\nold\n")
		assert.Contains(t, p.run(harness.Options{Mode: harness.Update}).Explain(), "an earlier step compares it with another text")
	}
}

func TestARecordingKeepsWhatAnotherScenarioReplays(t *testing.T) {
	t.Parallel()
	upstream, _ := countingUpstream(t, repeatRequest)
	p := curlProject(t, upstream, "", "curl $API_URL/one\n")
	p.mustPass(harness.Options{Mode: harness.Record})
	recorded := p.read("cassettes/c.yaml")

	p.write("scenarios/0.txtar", "cassette c\nexec curl -s $API_URL/two\n")
	assert.Contains(t, p.run(harness.Options{Mode: harness.Record}).Explain(), "a.txtar uses cassette c too")
	assert.Equal(t, recorded, p.read("cassettes/c.yaml"))

	p.write("scenarios/0.txtar", "cassette c\nreply http 200\nexec curl -s $API_URL/one\n")
	assert.Contains(t, p.run(harness.Options{Mode: harness.Synthesize}).Explain(), "recorded from a real upstream")

	p.write("scenarios/0.txtar", p.read("scenarios/a.txtar"))
	p.mustPass(harness.Options{Mode: harness.Record})
}
