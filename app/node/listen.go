package node

import (
	"errors"
	"fmt"
	"net"
	"strconv"
)

func listen(address, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err // without the address a second time
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w (choose another address with %s)", address, err, flag)
	}
	return listener, nil
}

func localURL(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

// reach says whether only this machine can connect and, where every interface
// is open, by which host and port the home network does.
func reach(listener net.Listener) (loopback bool, homeHost string) {
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsUnspecified() {
		return address.IP.IsLoopback(), ""
	}
	interfaces, _ := net.InterfaceAddrs() // without them, links go by the request's Host
	if home := homeAddress(interfaces); home != nil {
		return false, net.JoinHostPort(home.String(), strconv.Itoa(address.Port))
	}
	return false, ""
}

// homeAddress is a private IPv4 address, or nil. Home routers use 192.168, and
// the other private ranges are as often a VPN's or a container's.
func homeAddress(interfaces []net.Addr) (home net.IP) {
	for _, each := range interfaces {
		network, ok := each.(*net.IPNet)
		switch {
		case !ok || network.IP.To4() == nil || !network.IP.IsPrivate():
		case network.IP.To4()[0] == 192:
			return network.IP
		case home == nil:
			home = network.IP
		}
	}
	return home
}
