package site

import (
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/engine/refusal"
)

// client is where a request came from, and what it was addressed to.
type client struct {
	address netip.Addr
	host    string
	secure  bool
}

// client believes forwarded headers only from a trusted proxy, and reads the
// list of addresses from its own end: anyone can write the other.
func (s *Site) client(c *fiber.Ctx) client {
	peer, _ := netip.AddrFromSlice(c.Context().RemoteIP())
	cl := client{address: peer.Unmap(), host: string(c.Request().Host())}
	cl.secure = s.PublicURL != nil && s.PublicURL.Scheme == "https"
	if !s.trusts(cl.address) {
		return cl
	}
	cl.secure = cl.secure || lastOf(c.Get(fiber.HeaderXForwardedProto)) == "https"
	if host := lastOf(c.Get(fiber.HeaderXForwardedHost)); host != "" {
		cl.host = host
	}
	var hops []string
	for _, header := range c.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
		hops = append(hops, strings.Split(string(header), ",")...)
	}
	for _, hop := range slices.Backward(hops) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !s.trusts(cl.address) {
			break
		}
		cl.address = address.Unmap()
	}
	return cl
}

func (s *Site) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func lastOf(list string) string { return strings.TrimSpace(list[strings.LastIndex(list, ",")+1:]) }

// Network is the client's address for limits. An IPv6 household has a whole /64.
func (cl client) Network() netip.Addr {
	if prefix, err := cl.address.Prefix(64); err == nil {
		return prefix.Addr()
	}
	return cl.address
}

// local reports whether the request names this machine in a way that no other can.
func (cl client) local() bool {
	name := (&url.URL{Host: cl.host}).Hostname()
	ip := net.ParseIP(name)
	return name == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// Encrypted reports whether the visitor reaches the site by HTTPS.
func (r *Request) Encrypted() bool { return r.secure }

// origin is how other people reach this server.
func (s *Site) origin(cl client) string {
	switch {
	case s.PublicURL != nil:
		return s.PublicURL.Scheme + "://" + s.PublicURL.Host
	case cl.secure:
		return "https://" + cl.host
	case cl.local() && s.HomeHost != "":
		return "http://" + s.HomeHost
	}
	return "http://" + cl.host
}

// RefuseCrossSite stands in for tokens in forms. Browsers say where a post
// comes from; a script that says nothing cannot be carrying someone else's cookie.
func (s *Site) RefuseCrossSite(c *fiber.Ctx) error {
	if c.Method() == fiber.MethodGet || c.Method() == fiber.MethodHead {
		return c.Next()
	}
	switch c.Get("Sec-Fetch-Site") {
	case "same-origin", "none":
		return c.Next()
	case "": // browsers leave it out over plain HTTP
		if origin := c.Get(fiber.HeaderOrigin); origin == "" || s.isOwnOrigin(origin, s.client(c)) {
			return c.Next()
		}
	}
	return refusal.Error{Kind: refusal.Forbidden, Code: "cross_site"}
}

func (s *Site) isOwnOrigin(origin string, cl client) bool {
	u, err := url.Parse(origin)
	return err == nil && u.Host != "" &&
		(strings.EqualFold(u.Host, cl.host) || s.PublicURL != nil && strings.EqualFold(u.Host, s.PublicURL.Host))
}
