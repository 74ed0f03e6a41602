package jail

import (
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// An ordinary user has no cgroup to put a command in, and resource limits count one process at a time,
// or address space that runtimes only reserve. So the supervisor looks, this often.
const limitsInterval = 100 * time.Millisecond

// enforceLimits kills the command if it ever takes more than its limits.
func (s *supervisor) enforceLimits(pid int) {
	// If memory runs out between two looks, the kernel ends the command and not the user's editor.
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/oom_score_adj", pid), []byte("1000"), 0)
	disks := s.disks()
	tasks := tasksOnMachine()
	for range time.Tick(limitsInterval) {
		// Thousands of busy processes would starve the count of them, so they stand still for it.
		now := tasksOnMachine()
		crowded := s.Limits.Processes > 0 && now-tasks > s.Limits.Processes
		if crowded {
			signalCommand(pid, unix.SIGSTOP)
			tasks = now
		}
		if err := s.Limits.check(descendants(), disks); err != nil {
			s.note(err)
			signalCommand(pid, unix.SIGKILL)
			return
		}
		if crowded {
			signalCommand(pid, unix.SIGCONT)
		}
	}
}

// check returns the refusal for the first limit that is exceeded.
func (l Limits) check(processes []descendant, disks []disk) error {
	var threads int
	var resident int64
	for _, p := range processes {
		threads += p.Threads
		resident += p.Resident
	}
	if l.Processes > 0 && threads > l.Processes {
		const reason = "the command was killed for running more than %d processes and threads"
		return rules.Resources.Refuse(reason, l.Processes)
	}
	if l.Memory > 0 && resident > l.Memory && ownMemory(processes) > l.Memory {
		return rules.Resources.Refuse("the command was killed for using more than %d MiB of memory", l.Memory>>20)
	}
	for _, d := range disks {
		if free, err := freeBytes(d.folder); err == nil && d.free-free > d.allowance {
			const reason = "the command was killed for filling more than %d MiB of disk"
			return rules.Resources.Refuse(reason, d.allowance>>20)
		}
	}
	return nil
}

// ownMemory counts shared pages once and mapped files not at all. It is slower than adding resident sizes.
func ownMemory(processes []descendant) (bytes int64) {
	for _, p := range processes {
		rollup := fmt.Sprintf("/proc/%d/smaps_rollup", p.pid)
		anonymous, err := procField(rollup, "Pss_Anon", 10)
		shared, _ := procField(rollup, "Pss_Shmem", 10)
		if err != nil {
			bytes += p.Resident
		}
		bytes += (anonymous + shared) << 10
	}
	return bytes
}

// A disk is where a writable folder lies, with its room when the command began.
type disk struct {
	folder          string
	free, allowance int64
}

func (s *supervisor) disks() (disks []disk) {
	if s.Limits.Disk == 0 {
		return nil
	}
	for _, folder := range slices.Concat([]string{s.Dir}, s.Write, temporaryFolders) {
		if free, err := freeBytes(folder); err == nil {
			// A tenth is left for the user's other programs, and for the task's own record.
			disks = append(disks, disk{folder, free, min(s.Limits.Disk, free-free/10)})
		}
	}
	return disks
}

func freeBytes(folder string) (int64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(folder, &stat)
	return int64(stat.Bavail) * int64(stat.Bsize), err //nolint:unconvert // the types differ between architectures
}

// tasksOnMachine counts all threads, in one read.
func tasksOnMachine() (tasks int) {
	var load float64
	var running int
	line, _ := os.ReadFile("/proc/loadavg")
	_, _ = fmt.Sscanf(string(line), "%f %f %f %d/%d", &load, &load, &load, &running, &tasks)
	return tasks
}
