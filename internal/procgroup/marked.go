package procgroup

import (
	"bytes"
	"os"
	"strconv"
)

// KillMarked kills the processes that left their group but still carry mark, a
// NAME=value pair, in their environment. It looks only at processes started since
// the one with the given id, and finds none on a system without /proc.
func KillMarked(mark string, since int) {
	newest := since
	if load, err := os.ReadFile("/proc/loadavg"); err == nil {
		newest, _ = strconv.Atoi(string(bytes.TrimSpace(load[bytes.LastIndexByte(load, ' ')+1:])))
	}
	if newest < since {
		since = 0 // process ids have wrapped around
	}
	// A process may fork between being read and being killed, so look again after a kill.
	const rounds = 10
	for range rounds {
		if !killMarkedOnce([]byte(mark+"\x00"), since) {
			return
		}
	}
}

func killMarkedOnce(mark []byte, since int) (killed bool) {
	dir, err := os.Open("/proc")
	if err != nil {
		return false
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	for _, name := range names {
		pid, err := strconv.Atoi(name)
		if err != nil || pid < since {
			continue
		}
		if environment, _ := os.ReadFile("/proc/" + name + "/environ"); bytes.Contains(environment, mark) {
			if process, err := os.FindProcess(pid); err == nil {
				killed = process.Kill() == nil || killed
				_ = process.Release()
			}
		}
	}
	return killed
}
