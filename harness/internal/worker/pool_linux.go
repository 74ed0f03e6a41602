package worker

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"syscall"

	"github.com/retake-harness/retake/harness/internal/seal"
)

// NewPool returns a pool of the best kind that works here, which it finds out by making a worker.
// The pool keeps files in dir. Sealed processes see each file of replacements at the path that is its key.
func NewPool(dir string, replacements map[string]string) *Pool {
	covered, mounts := seal.Services(), map[string]string{}
	for _, socket := range covered {
		mounts[socket] = os.DevNull
	}
	maps.Copy(mounts, replacements)
	sealed := func() (Worker, error) { return startSupervised(&sealSetup{dir, mounts}) }
	unsealed := func() (Worker, error) { return startSupervised(nil) }

	var first Worker
	err := seal.Prepare(dir)
	if err == nil {
		first, err = sealed()
	}
	if err == nil {
		return &Pool{Covered: covered, newWorker: sealed, idle: []Worker{first}}
	}
	reason := explain(err)
	first, err = unsealed()
	if err == nil {
		return &Pool{Unsealed: reason, newWorker: unsealed, idle: []Worker{first}}
	}
	return &Pool{Unsealed: reason, newWorker: newDirect}
}

// explain names the likely cause of a failure to seal, and its remedy.
func explain(err error) error {
	const appArmor = "kernel.apparmor_restrict_unprivileged_userns"
	const debian = "kernel.unprivileged_userns_clone"
	switch {
	case os.Geteuid() != 0 && sysctl(appArmor) == "1":
		return fmt.Errorf("AppArmor restricts user namespaces; lift that with: sudo sysctl -w %s=0", appArmor)
	case os.Geteuid() != 0 && sysctl(debian) == "0":
		return fmt.Errorf("user namespaces are turned off; turn them on with: sudo sysctl -w %s=1", debian)
	case errors.Is(err, syscall.ENOSPC):
		return errors.New("no more namespaces may be made; raise user.max_user_namespaces, " +
			"user.max_mnt_namespaces or user.max_net_namespaces with sysctl")
	case errors.Is(err, syscall.EPERM):
		return errors.New("user namespaces are forbidden here, as a container's seccomp profile does by default")
	}
	return err
}

func sysctl(name string) string {
	value, _ := os.ReadFile("/proc/sys/" + strings.ReplaceAll(name, ".", "/"))
	return strings.TrimSpace(string(value))
}
