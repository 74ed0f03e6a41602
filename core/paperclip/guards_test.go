package paperclip

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/task"
)

func TestWhichLastWordsArePosted(t *testing.T) {
	for _, c := range []struct {
		lastComment string
		reported    bool
		words       string
		posted      bool
	}{
		{"", false, "Finished.", true},
		{"Starting now.", false, "42", true},
		{"Starting now.", false, "It is not done.", true},
		{"It is 42.\n", false, "It is 42.", false},
		{"It is 42.", false, "The task is now complete!", false},
		{"It is 42.", true, "I have worked it out.", false},
		{"See below.", true, strings.Repeat("A long answer. ", 20), true},
	} {
		h := heartbeat{lastComment: c.lastComment, reported: c.reported}
		assert.Equal(t, c.posted, h.worthPosting(c.words), "%+v", c)
	}
}

func TestTheListOfChangesIsBoundedAndShowsNamesAsTheyAre(t *testing.T) {
	files := slices.Repeat([]journal.Change{{Path: "a", Status: "added", Added: 1}}, 32)
	files[0] = journal.Change{Path: "`b``", From: "c\n# d", Status: "renamed", Removed: 2}
	changes := journal.Changes{Files: files, Ignored: []journal.IgnoredFolder{{Path: "build/", Added: 3, Deleted: 1}}}
	assert.Equal(t, "**Changed for this issue:** 32 files, +31 −2\n\n"+
		"- renamed `c # d` to ``` `b`` ``` +0 −2\n"+
		strings.Repeat("- added `a` +1 −0\n", 29)+
		"- and 2 more\n"+
		"- in the ignored `build/`: 3 added, 0 modified, 1 deleted\n", listChanges(task.Summarize(changes)))
}

func TestAShutdownDoesNotRepeatFinishedWork(t *testing.T) {
	for _, h := range []*heartbeat{{reported: true}, {gaveAway: true}, {result: Result{Details: details{IssueStatus: "blocked"}}}} {
		h.acknowledgeInterruption()
		assert.Zero(t, h.result.ExitCode)
		assert.Empty(t, h.result.ErrorFamily)
	}
}
