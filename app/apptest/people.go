package apptest

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"tenthousand/views/words"
)

// Named is a new player who has chosen a name.
func (s *Site) Named(name string) *Client {
	s.T.Helper()
	c := s.Visitor()
	c.Post("/me", "name="+url.QueryEscape(name)).Want(http.StatusSeeOther)
	return c
}

// Speaking is a new visitor who has chosen a language.
func (s *Site) Speaking(language words.Language) *Client {
	s.T.Helper()
	c := s.Visitor()
	c.Post("/me", "language="+string(language)).Want(http.StatusSeeOther)
	return c
}

// Friends is a game that Ann made, with some more fields, and that Bob has joined.
func (s *Site) Friends(fields string) (game string, ann, bob *Client) {
	s.T.Helper()
	ann, bob = s.Named("Ann"), s.Named("Bob")
	game = ann.Create("seat=me&seat=open&" + fields)
	bob.Post(game+"/join", "").Want(http.StatusSeeOther)
	return game, ann, bob
}

// SecondDevice has followed a player's new private link.
func (s *Site) SecondDevice(owner *Client, headers ...string) (device *Client, link string) {
	s.T.Helper()
	device, link = s.Visitor(), owner.Post("/me/link", "").Location()
	device.Post(link, "", headers...).Want(http.StatusSeeOther)
	device.Get("/", headers...).Want(http.StatusOK)
	return device, link
}

// Operator has followed a new link to the operator's page. Commands go by the real clock, so the site's is set to it.
func (s *Site) Operator() (c *Client, link string) {
	s.T.Helper()
	s.Clock.Set(time.Now())
	c, link = s.Visitor(), strings.TrimPrefix(s.Command("admin-link", "--public-url", s.URL), s.URL)
	c.Get(c.Get(link).Location()).Want(http.StatusOK, "Moderation")
	return c, link
}

// ID is the player's. Asking for it stores a visitor as a player.
func (c *Client) ID() string {
	c.T.Helper()
	var me struct{ ID, Name string }
	c.Get("/me.json").Decode(&me)
	if me.Name == "" {
		c.T.Fatalf("/me.json has %+v", me)
	}
	return me.ID
}

// Page is the path of the player's public page.
func (c *Client) Page() string {
	c.T.Helper()
	return "/players/" + c.ID()
}

// Cookie is a header that goes on sending the player's present cookie, whatever the site sets.
func (c *Client) Cookie() []string {
	c.T.Helper()
	cookie, _, _ := strings.Cut(c.Get("/").Header.Get("Set-Cookie"), ";")
	return []string{"Cookie", cookie}
}

// BeginDaily returns the path of the player's game of today's Daily.
func (c *Client) BeginDaily() string {
	c.T.Helper()
	return c.Post("/daily", "").Location()
}

// Pair asks for a stranger to play, and returns the path of the table.
func (c *Client) Pair() string {
	c.T.Helper()
	return c.Post("/pair", "").Location()
}

// Challenge returns the path of the table at which the other is awaited.
func (c *Client) Challenge(other *Client, form string) string {
	c.T.Helper()
	return c.Post(other.Page()+"/challenge", form).Location()
}

// Block blocks another player.
func (c *Client) Block(other *Client) {
	c.T.Helper()
	c.Post(other.Page()+"/block", "").Want(http.StatusSeeOther)
}

// MergeInto has this browser follow another player's new private link, and bring its own player along.
func (c *Client) MergeInto(heir *Client) Reply {
	c.T.Helper()
	return c.Post(heir.Post("/me/link", "").Location(), "merge=on")
}
