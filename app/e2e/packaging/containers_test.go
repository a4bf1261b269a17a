package packaging

import (
	"net/netip"
	"regexp"
	"strings"
	"testing"
)

func TestTheImageKeepsItsStoreInAVolumeThatItsUserOwns(t *testing.T) {
	dockerfile := read(t, repository+"/Dockerfile")
	folder := regexp.MustCompile(`TENTHOUSAND_DATA=(\S+)`).FindStringSubmatch(dockerfile)[1]
	// What a later step does to a volume's folder may be discarded.
	before, _, declared := strings.Cut(dockerfile, "\nVOLUME "+folder+"\n")
	if !declared || !strings.Contains(before, "--chown=65532:65532 /empty "+folder) {
		t.Errorf("%s is not a volume, or is not made before it is declared", folder)
	}
}

func TestInComposeEachCaddyKnowsTheNodesAndIsTrustedByThem(t *testing.T) {
	compose := read(t, repository+"/compose.yaml")
	find := func(pattern string) string { return regexp.MustCompile(pattern).FindStringSubmatch(compose)[1] }
	address := func(service string) string { return find(`(?s)\n  ` + service + `:\n.*?ipv4_address: (\S+)`) }

	if trusted := find(`TENTHOUSAND_TRUSTED_PROXIES: (.*)`); trusted != address("proxy")+","+address("caddy") {
		t.Errorf("the nodes trust %s", trusted)
	}
	if nodes := find(`TENTHOUSAND_NODES: &nodes (.*)`); nodes != address("node1")+":8080 "+address("node2")+":8080" {
		t.Errorf("Caddy knows %s", nodes)
	}
}

func TestComposeGivesCaddyAnIPv6AddressOfItsOwn(t *testing.T) {
	compose := read(t, repository+"/compose.yaml")
	network := regexp.MustCompile(`(?s)\n  (\w+):\n    enable_ipv6: true\n.*?subnet: "(\S+)"`).FindStringSubmatch(compose)
	if network == nil {
		t.Fatal("no network has IPv6")
	}
	if subnet, err := netip.ParsePrefix(network[2]); err != nil || !subnet.Addr().Is6() || !subnet.Addr().IsPrivate() {
		t.Errorf("%s is not a private IPv6 range (%v)", network[2], err)
	}
	joined := regexp.MustCompile(`(?s)\n  caddy:\n.*?networks: ([^\n]*)`).FindStringSubmatch(compose)[1]
	if !strings.Contains(joined, network[1]+":") {
		t.Errorf("Caddy's networks are %s", joined)
	}
}
