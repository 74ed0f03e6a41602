// Package userns starts processes in a user namespace, with the ids that they would have had outside.
package userns

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"syscall"
)

// Attr returns the attributes of such a process. An ordinary user can map only their own ids.
func Attr() (*syscall.SysProcAttr, error) {
	attr := &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: os.Geteuid(), HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: os.Getegid(), HostID: os.Getegid(), Size: 1}},
	}
	if os.Geteuid() != 0 {
		return attr, nil
	}
	// Root's rights hold only over the files of users who are mapped, so all are.
	users, usersErr := identityMap("/proc/self/uid_map")
	groups, groupsErr := identityMap("/proc/self/gid_map")
	setgroups, setgroupsErr := os.ReadFile("/proc/self/setgroups")
	attr.UidMappings, attr.GidMappings = users, groups
	attr.GidMappingsEnableSetgroups = bytes.HasPrefix(setgroups, []byte("allow"))
	return attr, errors.Join(usersErr, groupsErr, setgroupsErr)
}

// identityMap maps each id that this process's own map file knows to itself.
func identityMap(path string) ([]syscall.SysProcIDMap, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var ranges []syscall.SysProcIDMap
	for line := range bytes.Lines(text) {
		var first, outside, size int
		if _, err := fmt.Sscan(string(line), &first, &outside, &size); err != nil {
			return nil, fmt.Errorf("read %s: %w", path, err)
		}
		ranges = append(ranges, syscall.SysProcIDMap{ContainerID: first, HostID: first, Size: size})
	}
	return ranges, nil
}
