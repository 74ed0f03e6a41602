//go:build !linux

package mcpserver

import "net"

const canIdentifyCallers = false

func fromOwnUser(net.Conn) bool { return false }
