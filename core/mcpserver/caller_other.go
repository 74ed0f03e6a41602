//go:build !linux

package mcpserver

import "net"

const tellsCallers = false

func fromOwnUser(net.Conn) bool { return false }
