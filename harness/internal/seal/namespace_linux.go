package seal

import (
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"syscall"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/loopback"
	"github.com/retake-harness/retake/internal/userns"
)

// Attr returns the attributes that start a process in new user, mount and network namespaces,
// with the ids that it would have had outside and the capabilities that [SetUp] needs.
func Attr() (*syscall.SysProcAttr, error) {
	attr, err := userns.Attr()
	attr.Cloneflags |= unix.CLONE_NEWNS | unix.CLONE_NEWNET
	attr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN, unix.CAP_NET_RAW}
	return attr, err
}

var hostsDatabase = regexp.MustCompile(`(?m)^[ \t]*hosts[ \t]*:.*$`)

// Prepare writes into dir the files that make every lookup of a name end at the namespace's own server.
func Prepare(dir string) error {
	hostname, err := os.Hostname()
	if err != nil {
		return err
	}
	databases, _ := os.ReadFile("/etc/nsswitch.conf") // without one, there is none to replace
	// With one address for localhost, a server and its client cannot choose differently.
	files := map[string]string{
		"resolv.conf":   "nameserver 127.0.0.1\nsearch .\n",
		"hosts":         "127.0.0.1 localhost " + hostname + "\n::1 ip6-localhost ip6-loopback\n",
		"nsswitch.conf": "hosts: files dns\n" + hostsDatabase.ReplaceAllString(string(databases), ""),
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// resolverSockets lead to daemons outside, which would look a name up for real.
var resolverSockets = []string{
	"/var/run/nscd/socket", "/run/systemd/resolve/io.systemd.Resolve", "/run/avahi-daemon/socket",
}

// SetUp configures the namespaces of the calling process. The files that [Prepare] wrote into dir take the place
// of the system's, as does each file in replacements for the path that is its key. The programs that the calling
// thread then starts inherit none of the capabilities of [Attr].
func SetUp(dir string, replacements map[string]string) error {
	mounts := map[string]string{}
	for _, name := range []string{"resolv.conf", "hosts", "nsswitch.conf"} {
		mounts[filepath.Join("/etc", name)] = filepath.Join(dir, name)
	}
	for _, socket := range resolverSockets {
		mounts[socket] = os.DevNull
	}
	maps.Copy(mounts, replacements)
	for target, source := range mounts {
		err := unix.Mount(source, target, "", unix.MS_BIND, "")
		if _, unreachable := os.Stat(target); err != nil && unreachable == nil { // otherwise it needs no cover
			return fmt.Errorf("mount over %s: %w", target, err)
		}
	}
	if err := routeEverythingToLoopback(); err != nil {
		return fmt.Errorf("set up the network: %w", err)
	}
	// A closed connection would otherwise keep its port from the next scenario for a minute.
	_ = os.WriteFile("/proc/sys/net/ipv4/tcp_max_tw_buckets", []byte("0"), 0)
	return dropInheritedCapabilities()
}

func routeEverythingToLoopback() error {
	if err := loopback.Up(); err != nil {
		return err
	}
	link, err := netlink.LinkByName("lo")
	if err != nil {
		return err
	}
	if err := routeFamily(link, localhost.AsSlice(), net.IP{127, 0, 0, 2}); err != nil {
		return err
	}
	if addresses, _ := netlink.AddrList(link, netlink.FAMILY_V6); len(addresses) == 0 {
		return nil // this kernel has IPv6 turned off
	}
	return routeFamily(link, net.IPv6loopback, net.ParseIP("fe80::1"))
}

// routeFamily makes every address of one family local, and reached from source. The interface
// also gets a spare address, without which the C library takes the family to be unusable.
func routeFamily(link netlink.Link, source, spare net.IP) error {
	bits := 8 * len(source)
	address := &netlink.Addr{IPNet: netlink.NewIPNet(spare), Scope: unix.RT_SCOPE_HOST, Flags: unix.IFA_F_NODAD}
	if err := netlink.AddrAdd(link, address); err != nil {
		return err
	}
	return netlink.RouteAdd(&netlink.Route{
		Dst: &net.IPNet{IP: make(net.IP, len(source)), Mask: net.CIDRMask(0, bits)}, Src: source,
		LinkIndex: link.Attrs().Index, Type: unix.RTN_LOCAL, Table: unix.RT_TABLE_LOCAL, Scope: netlink.SCOPE_HOST,
	})
}

// dropInheritedCapabilities empties the calling thread's inheritable set, and with it the ambient one.
func dropInheritedCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return os.NewSyscallError("capget", err)
	}
	sets[0].Inheritable, sets[1].Inheritable = 0, 0
	return os.NewSyscallError("capset", unix.Capset(&header, &sets[0]))
}
