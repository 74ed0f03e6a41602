//go:build unix

package journal

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/workspace"
)

var (
	sequences = flag.Uint64("sequences", 150, "how many random sequences each test runs")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first")
)

func eachWorld(t *testing.T, test func(*world)) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	for seed := range *sequences {
		test(newWorld(t, root, *firstSeed+seed))
	}
}

func TestUndoAndRedoGiveBackWholeTrees(t *testing.T) {
	eachWorld(t, func(w *world) {
		original := w.tree(true)
		for range 1 + w.random.IntN(2) {
			w.session(0, func(j *Journal, files *workspace.Workspace) { w.work(j, files, func() {}, func() {}) })
		}
		changed := w.tree(true)
		for _, want := range []map[string]string{original, changed, original} {
			w.session(0, func(j *Journal, _ *workspace.Workspace) {
				reverse := j.Undo
				if maps.Equal(w.tree(true), original) && !maps.Equal(want, original) {
					reverse = j.Redo
				}
				done, err := reverse(".")
				require.NoError(w, err, w)
				w.tell("reversed: %+v", done)
				require.Empty(w, done.Conflicts, w)
			})
			require.Equal(w, want, w.tree(true), w)
		}
	})
}

// killed is the panic that stands for kill -9.
type killed struct{}

// session lets a process work with a task, until it ends or is killed.
func (w *world) session(task int, work func(*Journal, *workspace.Workspace)) {
	j, files := w.open(task)
	defer files.Close()
	defer j.Close()
	defer func() {
		if cause := recover(); cause != nil && cause != (killed{}) {
			panic(cause)
		}
	}()
	work(j, files)
}

// A dyingLog is killed before, during or after a write. Every change to a file lies between two of those.
type dyingLog struct {
	logStorage
	mayDie func()
}

func (l dyingLog) WriteAt(lines []byte, offset int64) (int, error) {
	l.mayDie()
	_, _ = l.logStorage.WriteAt(lines[:len(lines)/2], offset)
	l.mayDie()
	defer l.mayDie()
	return l.logStorage.WriteAt(lines, offset)
}

// A user saves files, and remembers each version that they have not replaced themselves.
type user struct {
	*world
	versions map[string]bool
}

func (u *user) maySave() {
	target := u.anyPath()
	if u.random.IntN(3) != 0 || !u.isWritable(target) {
		return
	}
	u.tell("user: save %s", target)
	old, _ := os.ReadFile(u.abs(target))
	content := append(u.edited(target, "user"), u.line("user")...)
	delete(u.versions, string(old))
	u.versions[string(content)] = true
	if u.random.IntN(2) == 0 {
		require.NoError(u, os.WriteFile(u.abs(target), content, 0o644))
		return
	}
	require.NoError(u, os.WriteFile(u.abs(target+"~"), content, 0o644))
	require.NoError(u, os.Rename(u.abs(target+"~"), u.abs(target)))
}

func (u *user) contents() map[string]bool {
	contents := map[string]bool{}
	for _, file := range u.tree(false) {
		_, content, _ := strings.Cut(file, "\n")
		contents[content] = true
	}
	return contents
}

// Tasks, their commands, a user's saves, resumes, undos, redos and kills come in any order.
func TestNoVersionOfTheUsersIsEverLost(t *testing.T) {
	const tasks = 3
	kills, conflicts, displaced := 0, 0, 0
	eachWorld(t, func(w *world) {
		u := &user{w, nil}
		u.versions = u.contents()
		running := map[int]bool{}
		var act func()
		act = func() {
			task := w.random.IntN(tasks)
			if running[task] {
				return
			}
			running[task] = true
			defer delete(running, task)
			lifetime := []int{w.random.IntN(60), -1, -1}[w.random.IntN(3)]
			mayDie := func() {
				if lifetime--; lifetime == -1 {
					w.tell("task %d is killed", task)
					kills++
					panic(killed{})
				}
			}
			between := func() {
				if u.maySave(); len(running) == 1 && w.random.IntN(6) == 0 {
					act()
					w.tell("back in task %d", task)
				}
			}
			w.session(task, func(j *Journal, files *workspace.Workspace) {
				j.log.file = dyingLog{j.log.file, mayDie}
				switch w.random.IntN(5) {
				case 0, 1:
					w.tell("task %d: undo", task)
					done, err := j.Undo(".")
					require.NoError(w, err, w)
					conflicts += len(done.Conflicts)
				case 2:
					w.tell("task %d: redo", task)
					_, _ = j.Redo(".") // there may be nothing to redo
				default:
					w.tell("task %d: run", task)
					w.work(j, files, between, mayDie)
				}
			})
		}
		for range 8 {
			act()
			u.maySave()
		}

		available := u.contents()
		displaced += len(slices.DeleteFunc(slices.Collect(maps.Keys(u.versions)), func(v string) bool { return available[v] }))
		for task := range tasks {
			w.session(task, func(j *Journal, _ *workspace.Workspace) {
				for _, saved := range j.Copies(".") {
					content, err := os.ReadFile(saved.File)
					require.NoError(w, err)
					available[string(content)] = true
				}
			})
		}
		for version := range u.versions {
			require.True(w, available[version], "lost:\n%s\n%s", version, w)
		}
	})
	t.Logf("%d kills, %d conflicts, %d versions that only a saved copy holds", kills, conflicts, displaced)
	require.Positive(t, min(kills, conflicts, displaced), "the sequences must reach all three")
}

// An undo takes out the task's lines, and never one of the user's, other than to a copy that a conflict names.
func TestUndoKeepsTheUsersLines(t *testing.T) {
	eachWorld(t, func(w *world) {
		u := &user{w, map[string]bool{}}
		w.session(0, func(j *Journal, files *workspace.Workspace) { w.work(j, files, u.maySave, func() {}) })
		for range 6 {
			u.maySave()
		}
		text := func() string { return strings.Join(slices.Collect(maps.Values(w.tree(false))), "\n") }
		before := text()
		var done UndoResult
		w.session(0, func(j *Journal, _ *workspace.Workspace) { done, _ = j.Undo(".") })
		after := text()
		for _, conflict := range done.Conflicts {
			for _, saved := range conflict.Saved {
				content, _ := os.ReadFile(saved)
				after += string(content)
			}
		}
		for line := range strings.Lines(before) {
			if strings.HasPrefix(line, "user") {
				require.Contains(w, after, line, w)
			}
		}
		if len(done.Conflicts) == 0 {
			require.NotContains(w, after, "task", w)
		}
	})
}

// The killed task is opened only after another has written the same file, so its content cannot tell what happened.
func TestAKilledWriteIsUndoneBehindALaterOne(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	for _, later := range []string{"draft", "final", "other"} {
		killAtEachPoint(t, root, later)
	}
}

func killAtEachPoint(t *testing.T, root, later string) {
	for lifetime, finished := 0, false; !finished; lifetime++ {
		w := newWorld(t, root, 1)
		require.NoError(t, os.WriteFile(w.abs("file"), []byte("original"), 0o644))
		original := w.tree(true)
		write := func(j *Journal, content string) {
			require.NoError(t, j.Replace("file", func() ([]byte, error) { return []byte(content), nil }))
		}
		w.session(0, func(j *Journal, _ *workspace.Workspace) {
			require.NoError(t, j.BeginRun())
			write(j, "draft")
			left := lifetime
			j.log.file = dyingLog{j.log.file, func() {
				if left == 0 {
					panic(killed{})
				}
				left--
			}}
			write(j, "final")
			finished = true
		})
		w.session(1, func(j *Journal, _ *workspace.Workspace) {
			require.NoError(t, j.BeginRun())
			write(j, later)
		})
		w.session(0, func(*Journal, *workspace.Workspace) {})
		for _, task := range []int{1, 0} {
			w.session(task, func(j *Journal, _ *workspace.Workspace) {
				done, err := j.Undo(".")
				require.NoError(t, err)
				require.Empty(t, done.Conflicts, "killed at point %d", lifetime)
			})
		}
		require.Equal(t, original, w.tree(true), "killed at point %d", lifetime)
	}
}
