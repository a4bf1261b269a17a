package site

import (
	"time"

	"tenthousand/app/tournament"
	"tenthousand/views/parts"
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
