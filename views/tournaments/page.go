package tournaments

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// How much of a long list is shown unasked, so that a page of 300 people is as light as one of 20.
const (
	topRanks   = 10
	newestFew  = 24
	firstFew   = 8 // tables
	slackShown = 2 // more than those, since a link to the rest would take as much room
)

// Page is a tournament's own.
type Page struct {
	View
	Asked
	Situation Situation
	Reader    parts.Me
	Origin    string
	Club      parts.Club      // with no id, unless the reader is a member
	Desk      templ.Component // an organiser's controls, or nil
}

// Asked is what the page's address says, which its links and its updates keep.
type Asked struct {
	Everyone bool            // and not only the top of the standings
	Round    int             // whose tables are all shown; 0 for the first few of the latest
	Stay     engine.GameID   // to which the reader is not to be taken
	Claimant engine.PlayerID // who has made a claim, and is to be told if it is refused
}

// Address is that of a tournament's page.
func (a Asked) Address(id tournament.ID) string {
	return withQuery(parts.TournamentPath(id), a.query())
}

func (a Asked) query() url.Values {
	query := url.Values{}
	if a.Everyone {
		query.Set("show", "everyone")
	}
	if a.Round > 0 {
		query.Set("round", strconv.Itoa(a.Round))
	}
	if a.Stay != "" {
		query.Set("stay", string(a.Stay))
	}
	if a.Claimant != "" {
		query.Set("claimant", string(a.Claimant))
	}
	return query
}

func withQuery(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// following is where the script asks for news. An organiser is told of every change at once.
func (p Page) following() string {
	query := p.query()
	if p.Desk == nil {
		query.Set("gist", p.Situation.Gist())
	}
	return withQuery(p.Path(), query)
}

// refreshing has the page load again without JavaScript. An organiser's has fields, and does so only for a round that will not wait.
func (p Page) refreshing(page parts.Page) parts.Page {
	_, bySelf := p.T.NextRoundAt()
	switch {
	case p.Situation.awaitsSummons() && (p.Desk == nil || bySelf):
		page.RefreshIn = 5
	case p.Desk == nil && p.T.Stage() != tournament.Over:
		page.RefreshIn = 15
	}
	page.RefreshTo = p.Address(p.T.ID)
	return page
}

func (p Page) showingEveryone(everyone bool) string {
	p.Everyone = everyone
	return p.Address(p.T.ID) + "#standings"
}

func (p Page) showingRound(round int) string {
	p.Round = round
	return p.Address(p.T.ID) + "#tables"
}

// ranks counts those who have played.
func (p Page) ranks() (n int) {
	for _, s := range p.T.Standings {
		n += min(s.Played, 1)
	}
	return n
}

func (p Page) shownStandings() []tournament.Standing {
	return few(p.T.Standings, topRanks, p.Everyone, func(s tournament.Standing) bool { return s.Entrant == p.Me })
}

// shownEntrants has the newest first, where they see themselves arrive.
func (p Page) shownEntrants() []*tournament.Entrant {
	newest := slices.Clone(p.T.Entrants)
	slices.Reverse(newest)
	return few(newest, newestFew, p.Everyone, func(e *tournament.Entrant) bool { return e == p.Me })
}

func (p Page) shownRound() (tournament.Round, []tournament.Table) {
	if p.Round >= 1 && p.Round <= len(p.T.Rounds) {
		return p.T.Rounds[p.Round-1], p.T.Rounds[p.Round-1].Tables
	}
	return p.T.Latest(), few(p.T.Latest().Tables, firstFew, false, func(t tournament.Table) bool { return t.Game == p.Situation.table.Game })
}

// few is the start of a list, and the reader's own item wherever that is.
func few[Item any](all []Item, n int, whole bool, own func(Item) bool) []Item {
	if whole || len(all) <= n+slackShown {
		return all
	}
	if i := slices.IndexFunc(all, own); i >= n {
		return append(all[:n:n], all[i])
	}
	return all[:n]
}
