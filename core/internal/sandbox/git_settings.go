package sandbox

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	gitconfig "github.com/go-git/go-git/v5/plumbing/format/config"
)

// sharedGitSettings are those of the user's that decide what git takes for a change, or that tests need to commit.
// The rest may hold credentials, or start programs.
var sharedGitSettings = map[string][]string{
	"user": {"name", "email"}, "safe": {"directory"}, "init": {"defaultBranch"}, "core": {"autocrlf", "eol"},
}

// shareGitSettings puts those settings, and the user's own ignore file, into the private home.
func (s *Sandbox) shareGitSettings() {
	folder := filepath.Join(s.toolHome("XDG_CONFIG_HOME", ".config"), "git")
	users, shared := gitconfig.New(), gitconfig.New()
	for _, file := range []string{filepath.Join(folder, "config"), filepath.Join(s.opts.Home, ".gitconfig")} {
		if content := readStart(file); len(content) > 0 {
			_ = gitconfig.NewDecoder(bytes.NewReader(content)).Decode(users) // as far as it can be read
		}
	}
	for section, keys := range sharedGitSettings {
		for _, key := range keys {
			for _, value := range users.Section(section).OptionAll(key) {
				shared.AddOption(section, gitconfig.NoSubsection, key, value)
			}
		}
	}
	ignoreFile := filepath.Join(folder, "ignore")
	if named := users.Section("core").Option("excludesFile"); named != "" {
		ignoreFile = strings.Replace(named, "~", s.opts.Home, 1)
	}
	// Without these files, git still works.
	if ignored := readStart(ignoreFile); len(ignored) > 0 {
		private := filepath.Join(s.home(), ".gitignore")
		_ = os.WriteFile(private, ignored, 0o600)
		shared.AddOption("core", gitconfig.NoSubsection, "excludesFile", private)
	}
	var encoded bytes.Buffer
	if gitconfig.NewEncoder(&encoded).Encode(shared) == nil && encoded.Len() > 0 {
		_ = os.WriteFile(filepath.Join(s.home(), ".gitconfig"), encoded.Bytes(), 0o600)
	}
}
