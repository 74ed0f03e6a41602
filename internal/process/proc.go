package process

import (
	"bytes"
	"os"
	"strconv"
)

// All lists the ids of the machine's processes. It finds none on a system without /proc.
func All() []int {
	dir, err := os.Open("/proc")
	if err != nil {
		return nil
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	var pids []int
	for _, name := range names {
		if pid, err := strconv.Atoi(name); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// A Stat is what /proc/PID/stat says of a process.
type Stat struct {
	Parent, Threads int
	Resident        int64 // bytes, including those that it shares

	loading bool // it is in the middle of exec, and its environment cannot be read yet
}

// ReadStat reports false if the process is gone.
func ReadStat(pid int) (Stat, bool) {
	// The fields are numbered as in proc_pid_stat(5). The second is the name, which may hold spaces.
	const (
		firstAfterName   = 3
		parent           = 4
		threads          = 20
		memorySize       = 23
		resident         = 24
		codeEnd          = 27
		environmentStart = 50
		environmentEnd   = 51
	)
	text, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	fields := bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
	if len(fields) <= environmentEnd-firstAfterName {
		return Stat{}, false
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(string(fields[number-firstAfterName]), 10, 64)
		return value
	}
	emptyEnvironment := field(codeEnd) != 0 && field(environmentStart) == field(environmentEnd)
	return Stat{
		Parent:   int(field(parent)),
		Threads:  int(field(threads)),
		Resident: field(resident) * int64(os.Getpagesize()),
		loading:  field(memorySize) != 0 && !emptyEnvironment,
	}, true
}
