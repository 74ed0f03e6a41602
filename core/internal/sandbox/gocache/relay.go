package gocache

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"
)

const relayFlag = "--relay-go-cache"

// Program returns the GOCACHEPROG that makes the running binary, at the given path, a relay to socket.
// It returns "" for paths that the go command has no way to quote.
func Program(binary, socket string) string {
	if strings.Contains(binary+socket, `"`) {
		return ""
	}
	return fmt.Sprintf(`"%s" %s "%s"`, binary, relayFlag, socket)
}

// Taking over in init spares the relay the rest of the program's start-up, and works in test binaries.
func init() {
	if len(os.Args) != 3 || os.Args[1] != relayFlag {
		return
	}
	server, err := net.Dial("unix", os.Args[2])
	if err != nil {
		fmt.Fprintln(os.Stderr, "reach the sandbox's Go cache:", err)
		os.Exit(1)
	}
	go func() {
		_, _ = io.Copy(server, os.Stdin)
		_ = server.(*net.UnixConn).CloseWrite()
	}()
	_, _ = io.Copy(os.Stdout, server)
	os.Exit(0)
}
