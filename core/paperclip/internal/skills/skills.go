// Package skills finds an agent's SKILL.md files. Short ones go into its prompt, and it reads the others when
// it needs them.
package skills

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/textfile"
)

const (
	fileName       = "SKILL.md"
	maxSkills      = 200
	maxFileBytes   = 1 << 20
	maxInline      = 1500 // bytes of one skill that go into every request
	maxInlineTotal = 6000
	maxDescription = 300
	pageBytes      = 16_000
)

//go:embed bundled
var bundled embed.FS

type skill struct {
	name, description, body string
	dir                     string // empty for a bundled one
	inline                  bool   // its body goes into the prompt
}

// A Set holds skills by name. The first to have a name keeps it.
type Set struct {
	skills []*skill
	// Warnings name what could not be read.
	Warnings []string
}

// Sources say where skills are, in order of precedence. The bundled ones come last.
type Sources struct {
	Dir       string // if set, takes the place of the workspace's folders; a relative one lies in the workspace
	Workspace string
	Chosen    []string // the folders of those that the board chose in Paperclip
}

// Load finds the skills. It never fails: what cannot be read is left out, with a warning.
func Load(sources Sources) *Set {
	s := &Set{}
	switch {
	case filepath.IsAbs(sources.Dir):
		s.addFolder(sources.Dir, "")
	case sources.Dir != "" && sources.Workspace == "":
		const format = "the skills folder %q is relative, and this run has no workspace; give an absolute path"
		s.warn(fmt.Errorf(format, sources.Dir))
	case sources.Dir != "":
		s.addFolder(filepath.Join(sources.Workspace, sources.Dir), sources.Workspace)
	case sources.Workspace != "":
		for _, name := range []string{"skills", ".paperclip/skills"} {
			if dir := filepath.Join(sources.Workspace, name); isDir(dir) {
				s.addFolder(dir, sources.Workspace)
			}
		}
	}
	for _, dir := range sources.Chosen {
		s.addFile(filepath.Join(dir, fileName), "")
	}
	files, _ := fs.Glob(bundled, "bundled/*/"+fileName)
	for _, file := range files {
		text, _ := bundled.ReadFile(file)
		s.add(parse(string(text), ""))
	}
	room := maxInlineTotal
	for _, sk := range slices.Backward(s.skills) { // the bundled ones always fit
		sk.inline = len(sk.body) <= min(maxInline, room)
		if sk.inline {
			room -= len(sk.body)
		}
	}
	return s
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// addFolder adds every skill below dir. A link may lead to one skill's folder.
func (s *Set) addFolder(dir, within string) {
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			s.warn(err)
		case len(s.skills) >= maxSkills:
			s.warn(fmt.Errorf("the rest of %s, which holds more than %d", dir, maxSkills))
			return fs.SkipAll
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git"):
			return fs.SkipDir
		case strings.EqualFold(entry.Name(), fileName):
			s.addFile(path, within)
		case entry.Type() == fs.ModeSymlink && isDir(path):
			s.addFile(filepath.Join(path, fileName), within)
		}
		return nil
	})
}

func (s *Set) addFile(path, within string) {
	if text, err := ReadFile(path, within); err != nil {
		s.warn(err)
	} else {
		s.add(parse(text, filepath.Dir(path)))
	}
}

func (s *Set) warn(err error) { s.Warnings = append(s.Warnings, "a skill is left out: "+err.Error()) }

func (s *Set) add(sk *skill) {
	if s.find(sk.name) == nil {
		s.skills = append(s.skills, sk)
	}
}

func (s *Set) find(name string) *skill {
	if i := slices.IndexFunc(s.skills, func(sk *skill) bool { return strings.EqualFold(sk.name, name) }); i >= 0 {
		return s.skills[i]
	}
	return nil
}

// ReadFile reads a Markdown file that is meant for the model. Unless within is empty, no link may lead
// out of that folder, so that a cloned repository cannot put the user's other files in a prompt.
func ReadFile(path, within string) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", err
	}
	if within != "" {
		root, _ := filepath.EvalSymlinks(within)
		if relative, err := filepath.Rel(root, target); err != nil || !filepath.IsLocal(relative) {
			return "", fmt.Errorf("%s leads out of %s", path, within)
		}
	}
	info, err := os.Stat(target)
	smallFile := err == nil && info.Mode().IsRegular() && info.Size() <= maxFileBytes
	if !smallFile || !strings.EqualFold(filepath.Ext(target), ".md") {
		return "", fmt.Errorf("%s is not a .md file of at most %d MiB", path, maxFileBytes>>20)
	}
	text, err := textfile.Read(target)
	return strings.TrimSpace(string(text)), err
}

// Prompt returns the short skills whole, and a line for each of the others.
func (s *Set) Prompt() string {
	var whole, listed strings.Builder
	for _, sk := range s.skills {
		switch {
		case sk.body == "":
		case sk.inline:
			fmt.Fprintf(&whole, "\n\n## Skill: %s\n%s", sk.name, sk.body)
		default:
			fmt.Fprintf(&listed, "\n- %s: %s", sk.name, sk.description)
		}
	}
	if listed.Len() > 0 {
		whole.WriteString("\n\n## More skills\nRead one with load_skill when the work calls for it." + listed.String())
	}
	return whole.String()
}

// OnDemand reports whether there may be more to read than [Set.Prompt] holds.
func (s *Set) OnDemand() bool {
	return slices.ContainsFunc(s.skills, func(sk *skill) bool {
		return !sk.inline || strings.Contains(sk.body, ".md")
	})
}

// Read returns a page of a skill, or of a Markdown file in its folder. Pages count from 1.
func (s *Set) Read(name, file string, page int) (string, error) {
	sk := s.find(strings.TrimSpace(name))
	if sk == nil {
		return "", fmt.Errorf("there is no skill named %q; the system prompt lists them", name)
	}
	text := sk.body
	if file != "" && file != fileName {
		if sk.dir == "" || !filepath.IsLocal(file) {
			return "", errors.New("file must be a path within the skill's folder")
		}
		var err error
		if text, err = ReadFile(filepath.Join(sk.dir, file), sk.dir); err != nil {
			return "", err
		}
	}
	pages := max(1, (len(text)+pageBytes-1)/pageBytes)
	if page < 1 || page > pages {
		return "", fmt.Errorf("page must be from 1 to %d", pages)
	}
	start := clip.Boundary(text, (page-1)*pageBytes)
	if page == pages {
		return text[start:], nil
	}
	return fmt.Sprintf("%s\n[Page %d of %d.]", text[start:clip.Boundary(text, page*pageBytes)], page, pages), nil
}
