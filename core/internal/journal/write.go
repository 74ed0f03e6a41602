package journal

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// Replace is how a workspace has the journal write a file; see [workspace.Recorder].
func (j *Journal) Replace(target string, change workspace.Change) error {
	if err := j.lock(target); err != nil {
		return err
	}
	defer j.unlock(target)
	j.store.flushes = flushesPerCall
	// The user takes no lock, so the file may change under the work. It is then done again.
	const attempts = 5
	var err error
	for range attempts {
		err = j.replaceOnce(target, change)
		if !errors.Is(err, errChangedSince) {
			return err
		}
	}
	return rules.Conflict.Refuse("%s keeps changing, so it was not written", target)
}

func (j *Journal) replaceOnce(target string, change workspace.Change) error {
	seen := j.look(target)
	content, err := change()
	if err != nil {
		return err
	}
	before, err := j.saveEarlier(target)
	if err != nil {
		return err
	}
	if !before.untouched(seen) {
		return errChangedSince
	}
	after := &Version{Size: int64(len(content))}
	if after.Digest, err = j.store.put(bytes.NewReader(content)); err != nil {
		return unsaved(target, err)
	}
	if before != nil {
		after.Mode = before.Mode
	}
	return j.put(target, before, after)
}

// saveEarlier saves what a run is about to replace, within its limit.
func (j *Journal) saveEarlier(target string) (*Version, error) {
	weight := j.weight(target, j.look(target))
	if !j.hasRoomFor(weight) {
		const reason = "%s was not changed, since saving it for undo would take this run past %d MiB"
		return nil, rules.Unsaved.Refuse(reason, target, j.opts.SaveLimit>>20)
	}
	j.saved += weight
	before, err := j.save(target)
	if err != nil {
		return nil, unsaved(target, err)
	}
	return before, nil
}

// weight is how much of the run's limit it takes to save v: none if the task wrote that itself, or has just saved it.
func (j *Journal) weight(target string, v *Version) int64 {
	free := []*Version{j.own[target], j.ownEarlier[target], j.lastTree[name(target)]}
	if !v.isFile() || slices.ContainsFunc(free, v.sameContent) {
		return 0
	}
	return v.Size
}

func (j *Journal) hasRoomFor(weight int64) bool {
	return j.opts.SaveLimit == 0 || j.saved+weight <= j.opts.SaveLimit
}

func unsaved(target string, err error) error {
	const reason = "%s was not changed, since it could not be saved for undo (%v)"
	return rules.Unsaved.Refuse(reason, target, workspace.Cause(err))
}

var errChangedSince = errors.New("it was changed after the task")

// put makes one step, from before, which has just been saved, to after. A file with no mode gets the default.
func (j *Journal) put(target string, before, after *Version) error {
	return j.putAs(target, "", before, after)
}

// putAs is put for a path that may be an ignored one.
func (j *Journal) putAs(target, ignored string, before, after *Version) error {
	if after != nil {
		if err := j.makeParents(target); err != nil {
			return err
		}
	}
	temp := workspace.TempBeside(target)
	planned := &plan{After: after, Temp: name(temp)}
	s := &step{Path: name(target), Before: before, Ignored: name(ignored), Planned: planned}
	if after.isFile() {
		if err := j.record(record{Temp: name(temp)}); err != nil {
			return unsaved(target, err)
		}
	}
	// A file's step begins once its new content is in temp. After a kill, whether
	// temp is still there then tells whether the step was made, whoever has written since.
	var begun bool
	err := j.make(target, temp, before, after, func() error {
		if err := j.begin(s); err != nil {
			return unsaved(target, err)
		}
		begun = true
		if !j.look(target).untouched(before) {
			return errChangedSince
		}
		return nil
	})
	if !begun {
		return err
	}
	outcome := before
	if err == nil {
		j.restoreOwner(target, after)
		outcome = j.landed(target, after)
	}
	j.recordOutcome(record{End: &ending{Step: s.number, After: outcome}})
	return err
}

// begin logs a step. If it replaces a file, and the store still flushes contents, the log is flushed too.
func (j *Journal) begin(s *step) error {
	if err := j.record(record{Step: s}); err != nil {
		return err
	}
	if s.Before.isFile() && j.store.flushes > 0 {
		j.store.flushes--
		_ = j.log.file.Sync() // not every file system can
	}
	return nil
}

// landed returns a planned version with the mode and time that it got.
func (j *Journal) landed(target string, planned *Version) *Version {
	now := j.look(target)
	if !now.sameType(planned) || now.isFile() && now.Size != planned.Size {
		return planned
	}
	now.Digest = planned.Digest
	return now
}

func (j *Journal) makeParents(target string) error {
	dir := path.Dir(target)
	if dir == "." || j.look(dir).isDir() {
		return nil
	}
	if j.look(dir) != nil {
		return errors.New(dir + " is not a folder")
	}
	err := j.put(dir, nil, &Version{Mode: fs.ModeDir})
	if errors.Is(err, errChangedSince) && j.look(dir).isDir() {
		return nil // another task has just made it
	}
	return err
}

// make changes the tree. It calls proceed at the last moment before that, which may refuse.
func (j *Journal) make(target, temp string, before, after *Version, proceed func() error) error {
	root := j.files.Root()
	if after.isFile() && !before.isDir() {
		return j.makeFile(target, temp, after, proceed)
	}
	if err := proceed(); err != nil {
		return err
	}
	if staysFolder := before.isDir() && after.isDir(); before != nil && !staysFolder {
		if err := root.Remove(target); err != nil {
			return err
		}
	}
	switch {
	case after == nil:
		return nil
	case after.isFile():
		return j.makeFile(target, temp, after, func() error { return nil })
	case !before.isDir():
		err := root.Mkdir(target, 0o777)
		if errors.Is(err, fs.ErrExist) {
			return errChangedSince
		}
		if err != nil || after.Mode == fs.ModeDir { // a folder with no mode keeps the default
			return err
		}
	}
	return root.Chmod(target, after.Mode)
}

func (j *Journal) makeFile(target, temp string, v *Version, proceed func() error) error {
	content, err := j.store.open(v)
	if err != nil {
		return err
	}
	defer content.Close()
	return j.files.Swap(target, temp, content, v.Mode, proceed)
}

// rename moves a file as a logged step.
func (j *Journal) rename(from, to string) error {
	s := &step{Path: name(from), To: name(to), Moved: j.look(from)}
	if s.Moved == nil {
		return errDeleted
	}
	if err := j.record(record{Step: s}); err != nil {
		return err
	}
	err := j.files.RenameNew(from, to)
	j.recordOutcome(record{End: &ending{Step: s.number, Failed: err != nil}})
	return err
}

// chmod changes a mode as a logged step.
func (j *Journal) chmod(target string, now, wanted *Version) error {
	s := &step{Path: name(target), Before: now, ModeOnly: true, Planned: &plan{After: wanted}}
	if err := j.record(record{Step: s}); err != nil {
		return err
	}
	err := j.files.Root().Chmod(target, wanted.Mode)
	if err == nil {
		now = now.withMode(wanted.Mode)
	}
	j.recordOutcome(record{End: &ending{Step: s.number, After: now}})
	return err
}
