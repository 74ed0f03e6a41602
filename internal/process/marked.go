package process

import (
	"bytes"
	"os"
	"strconv"
	"time"
)

// killMarked kills the processes that left their group but still carry mark, a
// NAME=value pair, in their environment. It looks only at processes started since
// the one with the given id, and finds none on a system without /proc.
func killMarked(mark string, since int) {
	newest := since
	// The last field of this file is the id that was given out last.
	if load, err := os.ReadFile("/proc/loadavg"); err == nil {
		newest, _ = strconv.Atoi(string(bytes.TrimSpace(load[bytes.LastIndexByte(load, ' ')+1:])))
	}
	if newest < since {
		since = 0 // process ids have wrapped around
	}
	// A process may fork between being read and being killed, so look again after a kill.
	const rounds = 200
	for range rounds {
		killed, unreadable := killMarkedOnce([]byte(mark+"\x00"), since)
		if !killed && !unreadable {
			return
		}
		if unreadable {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

// killMarkedOnce reports whether it killed any process, and whether one could not be read yet.
func killMarkedOnce(mark []byte, since int) (killed, unreadable bool) {
	var buffer bytes.Buffer
	buffer.Grow(128 << 10) // for one read to get it all, since an exec between two cuts it short
	for _, pid := range All() {
		if pid < since {
			continue
		}
		environment, loaded := readEnvironment(pid, &buffer)
		if !loaded {
			unreadable = true
		}
		if bytes.Contains(environment, mark) && kill(pid) {
			killed = true
		}
	}
	return killed, unreadable
}

// readEnvironment reports false for a process in the middle of exec, whose environment cannot be read.
func readEnvironment(pid int, buffer *bytes.Buffer) (environment []byte, loaded bool) {
	file, err := os.Open("/proc/" + strconv.Itoa(pid) + "/environ")
	if err != nil {
		return nil, true // it has exited, or is not ours
	}
	defer file.Close()
	buffer.Reset()
	if _, err := buffer.ReadFrom(file); err != nil || buffer.Len() > 0 {
		return buffer.Bytes(), true
	}
	stat, _ := ReadStat(pid)
	return nil, !stat.loading
}

func kill(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return process.Kill() == nil
}
