package jail

import (
	"encoding/binary"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A datagram names its destination in the command's memory, where older Landlock does not look.
// So once a command has a Unix datagram socket, the broker sends its messages for it.

// maxMessageBytes is above any datagram that the kernel takes. Of a stream, the rest is left for the next call.
const maxMessageBytes = 16 << 20

// The kernel's msghdr and iovec, with addresses of the command's.
type (
	messageHeader struct {
		Name                 uint64
		NameSize, _          uint32
		Spans, Count         uint64
		Control, ControlSize uint64
		_, _                 uint32
	}
	span struct{ Base, Size uint64 }
)

func (c *call) sendTo() error {
	if !c.sockets.hasDatagrams {
		return errProceed
	}
	header := messageHeader{Name: c.args[4], NameSize: uint32(c.args[5])}
	return c.send(header, []span{{c.args[1], c.args[2]}}, c.number(3))
}

func (c *call) sendMessage() error {
	const maxSpans = 1024
	if !c.sockets.hasDatagrams {
		return errProceed
	}
	var header messageHeader
	if err := c.decode(c.args[1], &header); err != nil {
		return err
	}
	if header.Count > maxSpans || header.ControlSize > maxMessageBytes {
		return unix.EMSGSIZE
	}
	spans := make([]span, header.Count)
	if err := c.decode(header.Spans, spans); err != nil {
		return err
	}
	return c.send(header, spans, c.number(2))
}

func (c *call) sendMessages() error {
	if !c.sockets.hasDatagrams {
		return errProceed
	}
	return unix.ENOSYS // programs then send one at a time
}

// send checks a message's destination, copies the message, and sends the copy on the command's own socket.
func (c *call) send(header messageHeader, spans []span, flags int) (err error) {
	var to []byte
	if header.Name != 0 {
		if to, err = c.destination(header.Name, int(int32(header.NameSize))); err != nil {
			return err
		}
	}
	if !c.sockets.canBorrow {
		return errProceed
	}
	var data []byte
	for _, s := range spans {
		size := int(min(s.Size, uint64(maxMessageBytes-len(data))))
		piece := c.memory(s.Base, size)
		if len(piece) < size {
			return unix.EFAULT
		}
		data = append(data, piece...)
	}
	control, err := c.controlMessages(header)
	if err != nil {
		return err
	}
	fd, err := c.borrow(c.number(0))
	if err != nil {
		return err
	}
	return c.inBackground(func(c *call) error {
		content := unix.Iovec{Base: unsafe.SliceData(data)}
		content.SetLen(len(data))
		message := unix.Msghdr{
			Name:    unsafe.SliceData(to),
			Namelen: uint32(len(to)),
			Iov:     &content,
			Iovlen:  1,
			Control: unsafe.SliceData(control),
		}
		message.SetControllen(len(control))
		sent, _, errno := unix.Syscall(unix.SYS_SENDMSG,
			uintptr(fd), uintptr(unsafe.Pointer(&message)), uintptr(flags|unix.MSG_NOSIGNAL))
		c.result = int64(sent)
		return errnoOrNil(errno)
	})
}

// controlMessages copies a message's ancillary data, with the broker's descriptors in place of the command's.
// It is put together anew, so that the kernel finds no descriptor in it that was not replaced.
func (c *call) controlMessages(header messageHeader) ([]byte, error) {
	messages, err := unix.ParseSocketControlMessage(c.memory(header.Control, int(header.ControlSize)))
	if err != nil {
		return nil, err
	}
	var control []byte
	for _, m := range messages {
		passesFiles := m.Header.Level == unix.SOL_SOCKET && m.Header.Type == unix.SCM_RIGHTS
		for rest := m.Data; passesFiles && len(rest) >= 4; rest = rest[4:] {
			fd, err := c.borrow(int(int32(binary.NativeEndian.Uint32(rest))))
			if err != nil {
				return nil, err
			}
			binary.NativeEndian.PutUint32(rest, uint32(fd))
		}
		encoded := make([]byte, unix.CmsgSpace(len(m.Data)))
		if _, err := binary.Encode(encoded, binary.NativeEndian, m.Header); err != nil {
			return nil, err
		}
		copy(encoded[unix.CmsgLen(0):], m.Data)
		control = append(control, encoded...)
	}
	return control, nil
}
