package apptest

import "net/http"

// Through is the same person, connecting by way of a transport.
func (c *Client) Through(transport http.RoundTripper) *Client {
	through, browser := *c, *c.http
	browser.Transport = transport
	through.http = &browser
	return &through
}
