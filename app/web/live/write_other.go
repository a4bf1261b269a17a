//go:build !unix

package live

import "net"

func writeAtOnce(net.Conn, []byte) int { return 0 }
