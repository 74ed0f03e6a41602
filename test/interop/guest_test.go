//go:build interop && linux

package interop_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// A guest is a Debian 12 machine under QEMU, with no network device.
type guest struct {
	arch, kernel string // in Debian's words
	bootOptions  string
}

// guestPackages are the programs that the scenarios use.
var guestPackages = []string{"bash", "dash", "coreutils", "diffutils", "findutils", "grep", "sed", "mawk", "git", "util-linux", "mount", "kmod", "iproute2", "libc-bin"}

// debian returns a folder in which packages of Debian 12 are unpacked, from the mirrors that this machine uses.
func debian(t *testing.T, name, arch string, fetch []string, packages ...string) string {
	t.Helper()
	apt := testenv.Need(t, "apt-get")
	installed := testenv.Installed(t, name, append([]string{arch}, packages...), func(dir string) {
		state := t.TempDir()
		for _, folder := range []string{"lists/partial", "archives/partial"} {
			require.NoError(t, os.MkdirAll(filepath.Join(state, folder), 0o755))
		}
		require.NoError(t, os.WriteFile(filepath.Join(state, "status"), nil, 0o644))
		// With a state of its own, apt needs no rights and takes nothing for installed.
		options := []string{apt, "-qq", "-y", "--no-install-recommends", "-o", "APT::Architecture=" + arch, "-o", "APT::Architectures=" + arch,
			"-o", "Dir::State=" + state, "-o", "Dir::State::Status=" + state + "/status", "-o", "Dir::Cache=" + state, "-o", "Debug::NoLocking=1"}
		archives := filepath.Join(state, "archives")
		testenv.Run(t, archives, nil, slices.Concat(options, []string{"update"})...)
		testenv.Run(t, archives, nil, slices.Concat(options, fetch, packages)...)
		testenv.Run(t, archives, nil, "sh", "-ec", `for deb in *.deb; do dpkg-deb -x "$deb" "$0"; done`, filepath.Join(dir, "root"))
	})
	return filepath.Join(installed, "root")
}

func needDebian12(t *testing.T) {
	release, _ := os.ReadFile("/etc/os-release")
	if !bytes.Contains(release, []byte("VERSION_CODENAME=bookworm")) {
		t.Skip("needs the package sources of Debian 12")
	}
}

// qemu returns the command that starts the machine, and the name of its console.
func (g guest) qemu(t *testing.T) (command []string, console string) {
	if g.arch == "arm64" {
		command, console = []string{"qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a72"}, "ttyAMA0"
	} else {
		command, console = []string{"qemu-system-x86_64"}, "ttyS0"
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		require.Zero(t, os.Geteuid(), "install Debian's qemu-system-x86 and qemu-system-arm")
		testenv.Run(t, "/", []string{"DEBIAN_FRONTEND=noninteractive"}, "sh", "-c",
			"apt-get update -qq && apt-get install -qq -y --no-install-recommends qemu-system-x86 qemu-system-arm")
	}
	return command, console
}

// run boots the guest with the files of extra in /usr/local/bin, and returns what the shell script printed there.
func (g guest) run(t *testing.T, extra, script string) string {
	t.Helper()
	needDebian12(t)
	command, console := g.qemu(t)
	system := debian(t, "guest", g.arch, []string{"install", "--download-only"}, guestPackages...)
	kernel := debian(t, "kernel", g.arch, []string{"download"}, "linux-image-"+g.kernel)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "init"), []byte(guestInit+script+guestEnd), 0o755))
	testenv.Run(t, dir, []string{"PATH=" + os.Getenv("PATH") + ":/sbin:/usr/sbin"}, "sh", "-ec", `
		cp -a "$0" root && mv init root && mkdir -p root/proc root/sys root/dev root/tmp root/home root/usr/local
		cp -r "$2" root/usr/local/bin && chmod -R a+rX root && ln -s mawk root/usr/bin/awk
		cp "$1"/lib/modules/*/kernel/fs/overlayfs/overlay.ko* root
		mke2fs -q -t ext4 -d root disk 3G && rm -rf root`, system, kernel, extra)

	ctx, cancel := context.WithTimeout(t.Context(), 25*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, command[0], append(command[1:],
		"-nographic", "-nic", "none", "-smp", fmt.Sprint(min(runtime.NumCPU(), 4)), "-m", "3G", "-no-reboot",
		"-drive", "file=disk,format=raw,if=none,id=disk,cache=unsafe", "-device", "nvme,drive=disk,serial=1",
		"-kernel", filepath.Join(kernel, "boot", "vmlinuz-"+g.kernel),
		"-append", "root=/dev/nvme0n1 rootwait rw init=/init panic=-1 quiet loglevel=1 mitigations=off console="+console+" "+g.bootOptions)...)
	cmd.Dir = dir
	var printed strings.Builder
	cmd.Stdout = io.MultiWriter(&printed, t.Output())
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Run())
	output := strings.ReplaceAll(printed.String(), "\r", "")
	require.Regexp(t, "kernel "+regexp.QuoteMeta(g.kernel)+"\n(?s:.*)\nthe guest has finished\n", output)
	return output
}

const (
	guestInit = `#!/bin/bash
export PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin
mount -t proc proc /proc; mount -t sysfs sys /sys; mount -t devtmpfs dev /dev
mkdir /dev/shm /dev/pts; mount -t tmpfs shm /dev/shm; mount -t devpts pts /dev/pts; ln -s /proc/self/fd /dev/fd
chmod 1777 /tmp; insmod /overlay.ko*; ip link set lo up
printf 'root:x:0:0::/root:/bin/sh\nuser:x:1000:1000::/home/user:/bin/sh\n' > /etc/passwd
echo '127.0.0.1 localhost' > /etc/hosts
echo "kernel $(uname -r)"
`
	guestEnd = "\necho 'the guest has finished'; sleep 1; echo b > /proc/sysrq-trigger; sleep 10\n"
)
