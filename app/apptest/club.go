package apptest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Club is a club as one of its members uses it.
type Club struct {
	Path string
	By   *Client
}

// Club is the one at a path, as this player uses it.
func (c *Client) Club(path string) Club { return Club{path, c} }

// Smiths is Ann's club, with Gran, who is only a name, and Bob.
func (s *Site) Smiths() (anns, bobs Club) {
	s.T.Helper()
	ann, bob := s.Named("Ann"), s.Named("Bob")
	anns = ann.Club(ann.Post("/clubs", "name=The+Smiths&rules=classic,target=1000").Location())
	s.Clock.Advance(time.Second)
	ann.Post(anns.Path+"/members", "name=Gran").Want(http.StatusSeeOther)
	s.Clock.Advance(time.Second)
	bob.Post(anns.Invitation(), "").Want(http.StatusSeeOther)
	return anns, bob.Club(anns.Path)
}

// Invitation is the path at which someone joins.
func (c Club) Invitation() string {
	c.By.T.Helper()
	var club struct{ Invitation string }
	c.By.Get(c.Path + ".json").Decode(&club)
	return club.Invitation
}

// Stands checks each member's games won and played, in the order of their names: "Ann 1/2, Bob 0/2".
func (c Club) Stands(want string) {
	c.By.T.Helper()
	var club struct {
		Members []struct {
			Name        string
			Played, Won int
		}
	}
	c.By.Get(c.Path + ".json").Decode(&club)
	var rows []string
	for _, m := range club.Members {
		rows = append(rows, fmt.Sprintf("%s %d/%d", m.Name, m.Won, m.Played))
	}
	slices.Sort(rows)
	if strings.Join(rows, ", ") != want {
		c.By.T.Errorf("the league is %q, want %s", rows, want)
	}
}

// ID is that of the member with a name.
func (c Club) ID(name string) string {
	c.By.T.Helper()
	return c.By.Get(c.Path).Find(".here label:contains('"+name+"') input").AttrOr("value", "")
}

// Member is the field that names a member in a form.
func (c Club) Member(name string) string {
	c.By.T.Helper()
	return "member=" + c.ID(name)
}

// Tonight seats these members at a scorepad, in the club's order.
func (c Club) Tonight(names ...string) Table {
	c.By.T.Helper()
	form := "dice=pad"
	for _, name := range names {
		form += "&" + c.Member(name)
	}
	return c.By.Table(c.By.Post(c.Path+"/games", form).Location())
}

// Agree is the owner's consent to the claim that waits.
func (c Club) Agree() {
	c.By.T.Helper()
	form := c.By.Get(c.Path + "/members").Fields("form.callout")
	c.By.Post(c.Path+"/answer", form.Encode()+"&agree=on").Want(http.StatusSeeOther)
}
