package apptest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
)

// Client is one person's browser, without JavaScript. It follows no redirect.
type Client struct {
	T    testing.TB
	URL  string
	http *http.Client
}

// Visitor is someone who has never been to the site.
func (s *Site) Visitor() *Client { return NewClient(s.T, s.URL) }

// NewClient is a new visitor to the site at a URL.
func NewClient(t testing.TB, url string) *Client {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{T: t, URL: url, http: &http.Client{Jar: jar, Transport: transport, CheckRedirect: stay}}
}

// At is the same person on another node of this machine.
func (c *Client) At(url string) *Client { return &Client{T: c.T, URL: url, http: c.http} }

// Through is the same person, connecting by way of a transport.
func (c *Client) Through(transport http.RoundTripper) *Client {
	browser := *c.http
	browser.Transport = transport
	return &Client{T: c.T, URL: c.URL, http: &browser}
}

// Forget drops idle connections, which a node that was restarted no longer has.
func (c *Client) Forget() { c.http.CloseIdleConnections() }

// FromHtmx is the header of a request that a page's script makes.
var FromHtmx = []string{"HX-Request", "true"}

// Get asks for a path. Headers are names and values in turn.
func (c *Client) Get(path string, headers ...string) Reply {
	c.T.Helper()
	return c.must(c.Try(http.MethodGet, path, "", headers...))
}

// Post sends a URL-encoded form.
func (c *Client) Post(path, form string, headers ...string) Reply {
	c.T.Helper()
	return c.must(c.Try(http.MethodPost, path, form, headers...))
}

func (c *Client) must(reply Reply, err error) Reply {
	c.T.Helper()
	if err != nil {
		c.T.Fatal(err)
	}
	return reply
}

// Try makes a request that may get no answer. It can be called from any goroutine.
func (c *Client) Try(method, path, form string, headers ...string) (Reply, error) {
	response, err := c.open(method, path, form, headers)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header, string(body), c.T, method + " " + path + " " + form}, err
}

func (c *Client) open(method, path, form string, headers []string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+path, strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return c.http.Do(request)
}

// AwaitPage returns the page at a path once it holds a text.
func (c *Client) AwaitPage(path, text string) (page Reply) {
	c.T.Helper()
	Await(c.T, path+" says "+text, func() bool {
		page = c.Get(path).Want(http.StatusOK)
		return strings.Contains(page.Text("body"), text)
	})
	return page
}
