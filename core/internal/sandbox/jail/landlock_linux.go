package jail

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

var (
	devices          = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"}
	temporaryFolders = []string{"/tmp", "/dev/shm"}
)

// An abi is a version of Landlock, or 0 for none.
type abi int

// The versions that brought what we use.
const (
	referABI    abi = 2 // renames between folders; the first version refuses them all, which breaks builds
	truncateABI abi = 3
	scopeABI    abi = 6 // signals and abstract sockets
	socketsABI  abi = 9 // Unix sockets with a path
)

func landlockABI() abi {
	version, err := ll.LandlockGetABIVersion()
	if err != nil {
		return 0
	}
	return abi(version)
}

func (a abi) check() error {
	if a < referABI {
		return errors.New("the kernel has no Landlock, or only its first version")
	}
	return nil
}

// HasLandlock reports whether a Spec's List can be granted.
func HasLandlock() bool { return landlockABI().check() == nil }

// Sets of Landlock's rights.
const (
	readRights   = ll.AccessFSExecute | ll.AccessFSReadFile | ll.AccessFSReadDir
	socketRights = ll.AccessFSMakeSock | ll.AccessFSResolveUnix
	deviceRights = ll.AccessFSReadFile | ll.AccessFSWriteFile | ll.AccessFSTruncate
	fileRights   = deviceRights | ll.AccessFSExecute | ll.AccessFSResolveUnix // all that a rule for one file may hold
	allRights    = (ll.AccessFSTruncate<<1 - 1) | ll.AccessFSResolveUnix
)

// A ruleset is one layer of Landlock, which refuses whatever it does not grant.
type ruleset struct {
	abi    abi
	free   uint64 // rights that it leaves to others everywhere, and so spends no time on
	grants []grant
}

type grant struct {
	path   string
	rights uint64
}

func (r *ruleset) allow(rights uint64, paths ...string) {
	for _, path := range paths {
		r.grants = append(r.grants, grant{path, rights})
	}
}

// allowAround grants reading a path but not the secrets below it. Landlock has no
// rule that denies, so each folder on the way to a secret is granted entry by entry.
func (r *ruleset) allowAround(path string, secrets []Secret) {
	if slices.ContainsFunc(secrets, func(s Secret) bool { return s.Path == path }) {
		return
	}
	if !anySecretWithin(path, secrets) {
		r.allow(readRights, path)
		return
	}
	r.allow(ll.AccessFSReadDir, path)
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink == 0 {
			r.allowAround(filepath.Join(path, entry.Name()), secrets)
		}
	}
}

// A layer is the kernel's descriptor of a ruleset.
type layer int

// noLayer stands for one where there is no Landlock.
const noLayer layer = -1

// build hands the rules to the kernel. The caller must enforce the layer, or exit.
func (r *ruleset) build() (layer, error) {
	if r.abi < referABI {
		return noLayer, nil
	}
	handled := ll.RulesetAttr{HandledAccessFS: allRights &^ r.free}
	if r.abi < truncateABI {
		handled.HandledAccessFS &^= ll.AccessFSTruncate
	}
	if r.abi < socketsABI {
		handled.HandledAccessFS &^= ll.AccessFSResolveUnix
	}
	if r.abi >= scopeABI {
		handled.Scoped = ll.ScopeSignal | ll.ScopeAbstractUnixSocket
	}
	fd, err := ll.LandlockCreateRuleset(&handled, 0)
	if err != nil {
		return noLayer, fmt.Errorf("create a Landlock layer: %w", err)
	}
	for _, g := range r.grants {
		if rights := g.rights & handled.HandledAccessFS; rights != 0 {
			layer(fd).addRule(g.path, rights)
		}
	}
	return layer(fd), nil
}

// enforce puts the calling thread, and all that it starts, under the layer, and closes that.
func (l layer) enforce() error {
	if l == noLayer {
		return nil
	}
	defer closeFD(int(l))
	if err := forbidNewPrivileges(); err != nil {
		return err
	}
	if err := ll.LandlockRestrictSelf(int(l), 0); err != nil {
		return fmt.Errorf("apply a Landlock layer: %w", err)
	}
	return nil
}

// addRule grants what it can. A path that is gone, or takes no rule, stays refused.
func (l layer) addRule(path string, rights uint64) {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	defer closeFD(fd)
	rule := ll.PathBeneathAttr{AllowedAccess: rights, ParentFd: fd}
	if err := ll.LandlockAddPathBeneathRule(int(l), &rule, 0); err != nil {
		// The kernel refuses a rule that gives a folder's rights to a file.
		rule.AllowedAccess &= fileRights
		_ = ll.LandlockAddPathBeneathRule(int(l), &rule, 0)
	}
}

// restrictSupervisor bounds what a broker without a view can reach, whatever it is asked to do.
func (req request) restrictSupervisor() error {
	r := &ruleset{abi: req.ABI}
	r.allow(allRights, slices.Concat([]string{req.Dir}, req.Write, temporaryFolders)...)
	r.allow(deviceRights, slices.Concat(devices, []string{terminalMaster, terminalFolder})...)
	r.allow(readRights, slices.Concat(req.Read, []string{"/proc", "/proc/self/exe"})...)
	r.allow(ll.AccessFSReadDir, req.List)
	r.allow(ll.AccessFSWriteFile, req.TrailPath)
	built, err := r.build()
	if err != nil {
		return err
	}
	return built.enforce()
}

// commandRules lets the command read, and under a broker change nothing by itself.
// A layer of its own also keeps it from tracing the supervisor.
func (s *supervisor) commandRules() *ruleset {
	r := &ruleset{abi: s.ABI}
	if s.Namespaces && s.List == "" {
		// All that such a view holds may be read. Landlock would still walk up the path of each file that is
		// opened, to learn if it may be truncated later, which the broker or a read-only mount refuses anyway.
		r.free = readRights | ll.AccessFSTruncate
	}
	var writable uint64 = readRights | socketRights
	if s.Overlay != "" {
		writable = allRights
	}
	r.allow(writable, slices.Concat([]string{s.Dir}, s.Write, s.view.private)...)
	r.allow(deviceRights, devices...)
	r.allow(readRights, "/proc")
	r.allow(ll.AccessFSReadDir, s.List)
	if s.Namespaces {
		r.allow(deviceRights|ll.AccessFSReadDir, terminalFolder)
		r.allow(readRights, s.Read...)
		return r
	}
	r.allow(ll.AccessFSMakeSock, temporaryFolders...)
	for _, path := range s.Read {
		r.allowAround(path, s.guarded().Secrets)
	}
	return r
}
