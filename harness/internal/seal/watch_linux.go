package seal

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"sync"
	"syscall"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// headerBytes is enough of a packet for its headers, and for those that an ICMP message quotes.
const headerBytes = 160

// A filter keeps the bulk of the traffic in the kernel. It passes each packet once, as it is sent: of TCP
// only the segments with a flag and a sequence number that it wants, and of the rest all but UDP to loopback.
func filter(flag, maxSequence uint32) []bpf.Instruction {
	return []bpf.Instruction{
		0: bpf.LoadExtension{Num: bpf.ExtType},
		1: bpf.JumpIf{Cond: bpf.JumpEqual, Val: unix.PACKET_OUTGOING, SkipFalse: 21},
		2: bpf.LoadExtension{Num: bpf.ExtProto},
		3: bpf.JumpIf{Cond: bpf.JumpEqual, Val: unix.ETH_P_IP, SkipFalse: 7},

		// IPv4
		4:  bpf.LoadMemShift{Off: 0},
		5:  bpf.LoadAbsolute{Off: 9, Size: 1},
		6:  bpf.JumpIf{Cond: bpf.JumpEqual, Val: protocolTCP, SkipTrue: 11},
		7:  bpf.JumpIf{Cond: bpf.JumpEqual, Val: protocolUDP, SkipFalse: 14},
		8:  bpf.LoadAbsolute{Off: 16, Size: 1},
		9:  bpf.JumpIf{Cond: bpf.JumpEqual, Val: 127, SkipTrue: 13},
		10: bpf.RetConstant{Val: headerBytes},

		// IPv6, where an address that begins with 32 zero bits is taken for loopback
		11: bpf.LoadConstant{Dst: bpf.RegX, Val: ipv6HeaderBytes},
		12: bpf.LoadAbsolute{Off: 6, Size: 1},
		13: bpf.JumpIf{Cond: bpf.JumpEqual, Val: protocolTCP, SkipTrue: 4},
		14: bpf.JumpIf{Cond: bpf.JumpEqual, Val: protocolUDP, SkipFalse: 7},
		15: bpf.LoadAbsolute{Off: 24, Size: 4},
		16: bpf.JumpIf{Cond: bpf.JumpEqual, Val: 0, SkipTrue: 6},
		17: bpf.RetConstant{Val: headerBytes},

		// TCP, whose header is at X
		18: bpf.LoadIndirect{Off: tcpFlagsOffset, Size: 1},
		19: bpf.JumpIf{Cond: bpf.JumpBitsSet, Val: flag, SkipFalse: 3},
		20: bpf.LoadIndirect{Off: tcpSequenceOffset, Size: 4},
		21: bpf.JumpIf{Cond: bpf.JumpGreaterThan, Val: maxSequence, SkipTrue: 1},

		22: bpf.RetConstant{Val: headerBytes},
		23: bpf.RetConstant{Val: 0},
	}
}

// A watcher reads the packets of a namespace. The kernel queues each for it during the very call
// that sends it, so not even a process that exits at once goes unseen.
type watcher struct {
	// A burst of harmless connections can overflow a queue, so refusals have one of their own.
	handshakes, refusals *tap

	mu  sync.Mutex
	log *trafficLog
}

// A tap is a packet socket.
type tap struct {
	file *os.File
	conn syscall.RawConn
}

func watch(socket SocketFunc) (*watcher, error) {
	w := &watcher{log: newTrafficLog()}
	var err error
	if w.handshakes, err = w.open(socket, filter(flagSYN, math.MaxUint32)); err != nil {
		return nil, err
	}
	// Of resets, only one that refuses a connection has the sequence number 0.
	if w.refusals, err = w.open(socket, filter(flagRST, 0)); err != nil {
		return nil, errors.Join(err, w.handshakes.file.Close())
	}
	return w, nil
}

// open makes a tap, and logs what passes its filter until it is closed.
func (w *watcher) open(socket SocketFunc, filter []bpf.Instruction) (*tap, error) {
	everyProtocol := binary.NativeEndian.Uint16(binary.BigEndian.AppendUint16(nil, unix.ETH_P_ALL)) // htons
	fd, err := socket(unix.AF_PACKET, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK, int(everyProtocol))
	if err != nil {
		return nil, fmt.Errorf("open a packet socket: %w", err)
	}
	const queueBytes = 4 << 20
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_RCVBUF, queueBytes) // as much of it as the system grants
	t := &tap{file: os.NewFile(uintptr(fd), "packets")}
	t.conn, err = t.file.SyscallConn()
	if err == nil {
		err = attachFilter(fd, filter)
	}
	if err != nil {
		return nil, errors.Join(err, t.file.Close())
	}
	go func() {
		_ = t.conn.Read(func(fd uintptr) (done bool) { // until the file is closed
			w.drain(fd)
			return false
		})
	}()
	return t, nil
}

func (w *watcher) close() {
	_ = w.handshakes.file.Close()
	_ = w.refusals.file.Close()
}

func attachFilter(fd int, instructions []bpf.Instruction) error {
	assembled, err := bpf.Assemble(instructions)
	if err != nil {
		return err
	}
	var filter []unix.SockFilter
	for _, raw := range assembled {
		filter = append(filter, unix.SockFilter{Code: raw.Op, Jt: raw.Jt, Jf: raw.Jf, K: raw.K})
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	err = unix.SetsockoptSockFprog(fd, unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &program)
	return os.NewSyscallError("filter packets", err)
}

// drain logs the packets that are waiting.
func (w *watcher) drain(fd uintptr) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var buffer [headerBytes]byte
	for {
		n, err := unix.Read(int(fd), buffer[:])
		if err != nil {
			return
		}
		w.log.observe(buffer[:n])
	}
}

func (w *watcher) noteLookup(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.log.add(attempt{kind: Lookup, name: name})
}

// take returns the log up to now, and begins another.
func (w *watcher) take() (*trafficLog, error) {
	var statistics *unix.TpacketStats
	var statisticsErr error
	handshakesErr := w.handshakes.conn.Control(w.drain)
	refusalsErr := w.refusals.conn.Control(func(fd uintptr) {
		w.drain(fd)
		statistics, statisticsErr = unix.GetsockoptTpacketStats(int(fd), unix.SOL_PACKET, unix.PACKET_STATISTICS)
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	log := w.log
	w.log = newTrafficLog()
	if err := errors.Join(handshakesErr, refusalsErr, statisticsErr); err != nil {
		return log, fmt.Errorf("watch the network: %w", err)
	}
	if statistics.Drops > 0 || log.overflowed {
		return log, errors.New("the program was refused more often than could be checked; " +
			"have it pause between its attempts to connect")
	}
	return log, nil
}
