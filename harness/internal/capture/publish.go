package capture

import (
	"errors"
	"io/fs"
	"os"

	"github.com/retake-harness/retake/harness/internal/scaffold"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/atomicfile"
)

// publish writes the files, the scenario last, and returns a line for each. If it fails, it removes the new ones.
func (d *draft) publish(from *stage) (report []string, err error) {
	var created []string
	defer func() {
		for _, path := range created {
			if err != nil {
				_ = os.Remove(path)
			}
		}
	}()
	create := func(path, content string) error {
		if err := scaffold.Create(path, content); err != nil {
			return err
		}
		created = append(created, path)
		report = append(report, "wrote "+suite.ShortPath(path))
		return nil
	}
	if len(d.recording) > 0 {
		recorded, err := os.ReadFile(from.cassettePath(d))
		if err != nil {
			return nil, err
		}
		if err := create(d.cassettePath(), string(recorded)); err != nil {
			return nil, err
		}
	}
	additions, variables := d.additions(d.needed, true)
	old, err := os.ReadFile(d.settingsPath())
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		old = []byte(scaffold.SettingsHead)
	} else if err != nil {
		return nil, err
	}
	settings, err := extend(string(old), additions)
	switch {
	case err != nil:
	case isNew:
		err = errors.Join(create(d.settingsPath(), settings), scaffold.AddSchema(d.suite.Dir))
	case len(additions) > 0:
		err = atomicfile.WriteThrough(d.settingsPath(), []byte(settings), 0o644)
		report = append(report, "added to "+suite.ShortPath(d.settingsPath()))
	}
	if err != nil {
		return nil, err
	}
	err = create(d.scenarioPath(), d.head()+d.script(variables, d.checks(nil)))
	return report, err
}
