package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
)

// The homes of Maven and Gradle hold credentials too, so commands see only what has been downloaded there.

func (s *Sandbox) mavenHome() string  { return filepath.Join(s.opts.Home, ".m2") }
func (s *Sandbox) gradleHome() string { return s.toolHome("GRADLE_USER_HOME", ".gradle") }

func (s *Sandbox) javaDownloads() []string {
	return []string{
		filepath.Join(s.mavenHome(), "repository"), filepath.Join(s.mavenHome(), "wrapper"),
		filepath.Join(s.gradleHome(), "caches", "modules-2"), filepath.Join(s.gradleHome(), "wrapper"),
	}
}

// javaEnvironment has Maven and Gradle use the user's downloads, and private folders for all else.
// Java takes its home from the user's account, and not from HOME.
func (s *Sandbox) javaEnvironment() []string {
	env := []string{
		"MAVEN_OPTS=-Duser.home=" + s.home() +
			// Without the user's mirrors, Maven would disown what came from them.
			" -Daether.enhancedLocalRepository.trackingFilename=untracked",
		"GRADLE_USER_HOME=" + filepath.Join(s.cache.tools(), "gradle"),
		"GRADLE_OPTS=-Dorg.gradle.daemon=false",
	}
	// Without these, a build fails and says what it lacks.
	if exists(s.mavenHome()) {
		_ = s.setUpMaven()
	}
	if exists(s.gradleHome()) {
		_ = s.setUpGradle()
		env = append(env, "GRADLE_RO_DEP_CACHE="+filepath.Join(s.gradleHome(), "caches"))
	}
	return env
}

func (s *Sandbox) setUpMaven() error {
	private := filepath.Join(s.home(), ".m2")
	if err := os.Mkdir(private, 0o700); err != nil {
		return err
	}
	if !s.opts.Lifted.Enforces(rules.Network) {
		return nil // it can fetch into a repository of its own, which it could not into the user's
	}
	return errors.Join(
		os.WriteFile(filepath.Join(private, "settings.xml"), []byte("<settings><offline>true</offline></settings>"), 0o600),
		os.Symlink(filepath.Join(s.mavenHome(), "repository"), filepath.Join(private, "repository")),
		os.Symlink(filepath.Join(s.mavenHome(), "wrapper"), filepath.Join(private, "wrapper")),
	)
}

func (s *Sandbox) setUpGradle() error {
	// The wrapper takes a lock beside each version of Gradle, so those folders must be private.
	versions, _ := fs.Glob(os.DirFS(s.gradleHome()), "wrapper/dists/*/*/*")
	isLock := func(name string) bool { return strings.HasSuffix(name, ".lck") }
	s.mirror("gradle", s.gradleHome(), slices.DeleteFunc(versions, isLock))
	tools, err := os.OpenRoot(s.cache.tools())
	if err != nil {
		return err
	}
	defer tools.Close()
	var script []byte
	if s.opts.Lifted.Enforces(rules.Network) {
		script = []byte("startParameter.offline = true\n")
	}
	return errors.Join(tools.MkdirAll("gradle/init.d", 0o700), tools.WriteFile("gradle/init.d/network.gradle", script, 0o600))
}
