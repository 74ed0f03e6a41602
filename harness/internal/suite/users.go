package suite

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/script"
)

// UsersOf returns the paths of the suite's scenarios that name a cassette, whether or not they are a part of this run.
func (s *Suite) UsersOf(name string) []string {
	s.usersOnce.Do(s.findUsers)
	return s.users[name]
}

func (s *Suite) findUsers() {
	s.users = map[string][]string{}
	_ = filepath.WalkDir(s.Dir, func(path string, _ fs.DirEntry, _ error) error {
		if !strings.EqualFold(filepath.Ext(path), ".txtar") || Root(filepath.Dir(path)) != s.Dir {
			return nil
		}
		if parsed, err := script.Read(path); err == nil { // one that cannot be read replays nothing
			for _, word := range parsed.FirstArgs("cassette") {
				name := strings.TrimSuffix(strings.Trim(word, "'"), cassette.Ext)
				s.users[name] = append(s.users[name], path)
			}
		}
		return nil
	})
}
