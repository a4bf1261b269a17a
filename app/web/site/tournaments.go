package site

import (
	"strings"
	"time"

	"tenthousand/app/tournament"
	"tenthousand/views/parts"
	view "tenthousand/views/tournaments"
)

// TournamentListings words a list of tournaments.
func TournamentListings(r *Request, headings []tournament.Heading) []parts.TournamentListing {
	listings := make([]parts.TournamentListing, len(headings))
	for i, t := range headings {
		listings[i] = parts.TournamentListing{
			ID: t.ID, Name: r.Words.TournamentName(t.Name), Day: time.UnixMilli(t.Day).UTC(), Organises: t.Organises,
		}
	}
	return listings
}

// Summons is the visitor's. They have none at their table, and a tournament's own page takes them there itself.
func (r *Request) Summons() (summons parts.Summons, err error) {
	if r.Me.New {
		return summons, nil
	}
	online, err := r.site.Tournaments.Online(r.Context, r.Me.ID)
	for _, t := range online {
		switch call := view.SituationOf(t, r.Me.ID).Call(); {
		case call.Game != "" && strings.HasPrefix(r.Path(), parts.GamePath(call.Game)):
			return parts.Summons{}, nil
		case call.Awaited && summons.Game == "" && r.Path() != parts.TournamentPath(t.ID):
			summons = call
		}
	}
	return summons, err
}
