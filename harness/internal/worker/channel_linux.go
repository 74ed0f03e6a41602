package worker

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"net"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// A request asks a supervisor for one thing, or for nothing, to see that it runs. It gets one reply.
type request struct {
	SetUp   *sealSetup
	Start   *program // comes with stdin, stdout and stderr
	Socket  *socketType
	Uncover []string
	KillAll bool
}

// A sealSetup holds the arguments of seal.SetUp.
type sealSetup struct {
	Dir          string
	Replacements map[string]string
}

type program struct {
	Path, Dir string
	Args, Env []string
}

type socketType struct{ Domain, Kind, Protocol int }

// A reply answers a request or, if Exited is set, reports that a process has ended.
type reply struct {
	Error  string
	Pid    int
	Exited bool
	Status syscall.WaitStatus
}

// maxFiles is the most descriptors that come with one message.
const maxFiles = 3

// A channel carries messages and open files over a Unix socket. One goroutine may send while another receives.
type channel struct {
	conn     *net.UnixConn
	encoder  *gob.Encoder
	outgoing bytes.Buffer
	decoder  *gob.Decoder
	received []int // descriptors that have arrived, and are not yet taken
}

// openChannel takes over one end of a socket pair.
func openChannel(file *os.File) (*channel, error) {
	defer file.Close()
	conn, err := net.FileConn(file)
	if err != nil {
		return nil, err
	}
	unixConn, ok := conn.(*net.UnixConn)
	if !ok {
		return nil, errors.Join(errors.New("not a Unix socket"), conn.Close())
	}
	c := &channel{conn: unixConn}
	c.encoder = gob.NewEncoder(&c.outgoing)
	c.decoder = gob.NewDecoder(c)
	return c, nil
}

// send writes a message, with the descriptors attached to its first bytes. The caller still owns them.
func (c *channel) send(message any, fds ...int) error {
	c.outgoing.Reset()
	if err := c.encoder.Encode(message); err != nil {
		return err
	}
	var rights []byte
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	n, _, err := c.conn.WriteMsgUnix(c.outgoing.Bytes(), rights, nil)
	if err == nil && n < c.outgoing.Len() {
		_, err = c.conn.Write(c.outgoing.Bytes()[n:])
	}
	return err
}

// Read feeds the decoder, and keeps the descriptors that come with the bytes.
func (c *channel) Read(buffer []byte) (int, error) {
	control := make([]byte, unix.CmsgSpace(4*maxFiles))
	n, controlSize, _, _, err := c.conn.ReadMsgUnix(buffer, control)
	if err != nil {
		return 0, err
	}
	if n == 0 {
		return 0, io.EOF
	}
	messages, err := unix.ParseSocketControlMessage(control[:controlSize])
	for _, message := range messages {
		fds, _ := unix.ParseUnixRights(&message) // nothing else is sent
		c.received = append(c.received, fds...)
	}
	return n, err
}

// takeFiles returns the descriptors that came with the request or reply just decoded. They can
// be no other's, since the next is not sent until this one has been dealt with.
func (c *channel) takeFiles() []int {
	fds := c.received
	c.received = nil
	return fds
}

func closeAll(fds []int) {
	for _, fd := range fds {
		_ = unix.Close(fd)
	}
}
