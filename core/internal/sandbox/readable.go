package sandbox

import (
	"cmp"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
)

var systemFolders = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/etc/resolv.conf", "/opt", "/snap", "/nix/store",
	"/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm",
	"/System/Library", "/System/Cryptexes", "/Library/Developer", "/Library/Frameworks", "/Library/Preferences",
	"/Library/Apple", "/Applications/Xcode.app", "/private/var/db",
}

// inSystemFolder reports whether path, as it is spelled, needs no grant of its own.
func inSystemFolder(path string) bool { return rules.WithinAny(systemFolders, path) }

// toolchains lists the user's programs and their downloads, which commands may read.
func (s *Sandbox) toolchains() []string {
	folders := s.downloads()
	for _, dir := range filepath.SplitList(s.getenv("PATH")) {
		if resolved, _ := filepath.EvalSymlinks(dir); !inSystemFolder(dir) || !inSystemFolder(resolved) {
			folders = append(folders, toolchain(dir)...)
		}
	}
	folders = slices.DeleteFunc(folders, s.tooWide)
	// The project's environment may be a link to where the user keeps them all.
	if venv := s.virtualEnv("."); venv != "" {
		if resolved, err := filepath.EvalSymlinks(venv); err == nil && !s.tooWide(resolved) {
			folders = append(folders, resolved)
		}
	}
	for _, program := range s.runtimes() {
		folders = append(folders, s.installation(program)...)
	}
	return folders
}

// runtimes are the programs that other commands start. They are often links into a version manager's folder.
func (s *Sandbox) runtimes() (programs []string) {
	for _, name := range []string{"node", "python3", "go"} {
		if program := s.lookPath(name, "."); program != "" {
			programs = append(programs, program)
		}
	}
	return programs
}

// installation returns the folders of the toolchain that program, or the file it links to, belongs to.
func (s *Sandbox) installation(program string) []string {
	resolved, err := filepath.EvalSymlinks(program)
	if err != nil {
		return nil
	}
	// A command can plant a link in the working directory, so one there earns no access,
	// unless it leads to the interpreter of a virtual environment.
	planted := s.inDir(program)
	folder := filepath.Dir(program)
	inVirtualEnv := folder == filepath.Join(s.virtualEnv("."), "bin")
	if inVirtualEnv || planted && filepath.Base(folder) == "bin" {
		return slices.DeleteFunc(pythonOf(folder), s.tooWide)
	}
	onPath := slices.ContainsFunc(filepath.SplitList(s.getenv("PATH")), func(dir string) bool {
		return filepath.Clean(dir) == folder
	})
	if planted || !onPath || inSystemFolder(resolved) {
		return nil
	}
	// A program that is run by name may be any tool, with its files in the lib beside it, or among the packages
	// around it.
	bin := filepath.Dir(resolved)
	folders := append(toolchain(bin), filepath.Join(bin, "..", "lib"), filepath.Join(bin, "..", "libexec"))
	if above, _, isPackage := strings.Cut(resolved, "/node_modules/"); isPackage {
		folders = append(folders, filepath.Join(above, "node_modules"))
	}
	return slices.DeleteFunc(folders, s.tooWide)
}

// pythonOf returns the installation behind a virtual environment's bin folder, if that is one of Python.
func pythonOf(bin string) []string {
	interpreter, err := filepath.EvalSymlinks(filepath.Join(bin, "python3"))
	if err != nil {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(interpreter))
	if library, _ := filepath.Glob(filepath.Join(prefix, "lib", "python3*", "os.py")); len(library) == 0 {
		return nil
	}
	return []string{prefix}
}

// installations returns the programs that a command names, and the folders that those need.
func (s *Sandbox) installations(command *Command) (programs, folders []string) {
	for _, call := range command.calls {
		names := []string{call.args[0]}
		if activates(call.args) {
			names = []string{path.Dir(call.args[1]) + "/python3"}
		} else if call.cwd != "." {
			names = append(names, "python3") // that folder may have an environment of its own
		}
		for _, name := range names {
			if program := s.lookPath(name, call.cwd); program != "" && !slices.Contains(programs, program) {
				programs = append(programs, program)
				folders = append(folders, s.installation(program)...)
			}
		}
	}
	return programs, folders
}

// virtualEnv returns the Python environment of cwd, or "". In a workspace it lies above the working directory.
func (s *Sandbox) virtualEnv(cwd string) string {
	for dir := range s.upFrom(cwd) {
		for _, name := range []string{".venv", "venv", ".env"} {
			if folder := filepath.Join(dir, name); rules.IsVirtualEnv(folder) {
				return folder
			}
		}
	}
	return ""
}

// upFrom yields cwd and the folders above it, as far as they are the project's.
func (s *Sandbox) upFrom(cwd string) iter.Seq[string] {
	top := cmp.Or(s.repository().root, s.dir)
	return func(yield func(string) bool) {
		dir := s.folder(cwd)
		for rules.IsWithin(top, dir) && yield(dir) && dir != top {
			dir = filepath.Dir(dir)
		}
	}
}

// installationMarks tell a toolchain's folder from a project that has a bin folder on PATH.
var installationMarks = []string{
	"pkg/tool", "include/node", "lib/node_modules", "tools/image", "lib/python3*", "pyvenv.cfg", "conda-meta",
	"Cellar", "lib/rustlib", "lib/gcc", "lib/clang", "lib/ruby", "lib/jvm.cfg", "shims",
}

// toolchain returns a folder of programs, with its parent if that is an installation.
func toolchain(bin string) []string {
	prefix := filepath.Dir(filepath.Clean(bin))
	for _, mark := range installationMarks {
		if found, _ := fs.Glob(os.DirFS(prefix), mark); len(found) > 0 {
			return []string{bin, prefix}
		}
	}
	return []string{bin}
}

// tooWide reports whether reading all of folder would open the user's home, their data or the project's neighbours.
func (s *Sandbox) tooWide(folder string) bool {
	resolved, err := filepath.EvalSymlinks(folder)
	if err != nil || !filepath.IsAbs(folder) {
		return true
	}
	home, _ := filepath.EvalSymlinks(s.opts.Home)
	private := []string{filepath.Join(home, ".local", "share"), filepath.Join(home, ".config"), s.dir}
	holdsPrivate := slices.ContainsFunc(private, func(path string) bool { return rules.IsWithin(resolved, path) })
	return s.inDir(folder) || holdsPrivate // a command could have planted a link in the working directory
}
