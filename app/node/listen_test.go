package node

import (
	"net"
	"strings"
	"testing"
)

func TestInvitationsUseTheAddressOnTheHomeNetwork(t *testing.T) {
	for addresses, want := range map[string]string{
		"127.0.0.1 172.17.0.1 fd00::2 192.168.1.20": "192.168.1.20",
		"127.0.0.1 10.0.0.7 172.17.0.1":             "10.0.0.7",
		"127.0.0.1 ::1 203.0.113.9":                 "<nil>",
	} {
		var interfaces []net.Addr
		for address := range strings.FieldsSeq(addresses) {
			interfaces = append(interfaces, &net.IPNet{IP: net.ParseIP(address)})
		}
		if got := homeAddress(interfaces).String(); got != want {
			t.Errorf("among %s it chose %s, want %s", addresses, got, want)
		}
	}
}
