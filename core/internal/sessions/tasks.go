package sessions

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/trajectory"
)

const warnTask = "task_unreadable"

func (l Library) addTasks(x *index) {
	statuses, err := l.Tasks.List()
	if err != nil {
		x.warn(warnTask)
	}
	for _, status := range statuses {
		asked, began, err := l.Tasks.Began(status.ID)
		if err == nil && !asked { // as a record that is damaged also seems
			_, err = l.Tasks.Peek(status.ID)
		}
		if err != nil || status.State == task.Damaged {
			x.warn(warnTask)
			x.unavailable++
			continue
		}
		if !asked {
			continue
		}
		session := trajectory.Session{
			ID:        status.ID,
			Origin:    trajectory.OriginTasks,
			CreatedAt: millis(began),
			UpdatedAt: millis(status.Updated),
			ActiveAt:  millis(status.Updated),
			Metadata:  trajectory.Metadata{Status: status.State, Title: status.Task, Workspace: folderName(status.Dir)},
		}
		read := func(_ context.Context, query trajectory.Query) (*trajectory.Trajectory, error) {
			recording, err := l.taskRecording(session, status)
			if err != nil {
				return nil, err
			}
			return l.Mcode.Assemble(recording, query)
		}
		x.entries = append(x.entries, entry{Session: session, project: status.Dir, read: read})
	}
}

// taskRecording makes a turn of each of a task's runs.
func (l Library) taskRecording(session trajectory.Session, status task.Status) (trajectory.Recording, error) {
	record, err := l.Tasks.Peek(status.ID)
	if err != nil {
		return trajectory.Recording{}, err
	}
	r := trajectory.Recording{Session: session, Cost: status.Cost}
	runs := record.PastRuns()
	for i, run := range runs {
		turn := newTurn(strconv.Itoa(i+1), run.Messages)
		if run.Prompt != "" && len(turn.Messages) > 0 {
			turn.Messages[0].Preview = run.Prompt // without what we add to it
		}
		ending := run.Reason
		switch {
		case i == len(runs)-1:
			l.endLastTurn(&turn, cmp.Or(ending, agent.Reason(status.State)), status.ID)
			r.Session.Error = turn.Error
		case ending == "" && !run.Began.IsZero():
			endTurn(&turn, task.Interrupted, "")
		default:
			endTurn(&turn, ending, "")
		}
		// A process that died may have left a request unanswered.
		if turn.Ending == task.Interrupted {
			r.Cost = nil
		}
		r.Turns = append(r.Turns, turn)
	}
	return r, nil
}

// endLastTurn adds what only the last run's result has: whether it succeeded, and why not.
func (l Library) endLastTurn(turn *trajectory.Turn, ending agent.Reason, id string) {
	var result struct {
		Success bool
		Summary string
	}
	saved, _ := l.Tasks.Result(id)
	_ = json.Unmarshal(saved, &result) // without one, the ending says it all
	endTurn(turn, ending, result.Summary)
	if result.Success {
		turn.Unanswered, turn.Error = "", ""
	}
}
