package organiser

import (
	"slices"
	"strings"

	"tenthousand/app/tournament"
	"tenthousand/app/tournament/draw"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const (
	// claimsInPanel leaves the rest of the page in reach when a whole hall claims its names.
	claimsInPanel = 3
	// mostNamed unfinished tables are shown with their people. More are only numbers, so that the answers stay in sight.
	mostNamed = 3
)

// Panel is the top of a tournament's page, for an organiser. It has no field to type in, since it is drawn again at any time.
type Panel struct {
	Desk
	Entry  parts.Invitation
	Origin string
}

// typed is an address of this site as it is typed into another device.
func (p Panel) typed(path string) string {
	_, host, _ := strings.Cut(p.Origin, "://")
	return host + path
}

func (d Desk) nextRound() int { return len(d.T.Rounds) + 1 }

// status is how far the tournament has got.
func (d Desk) status(w *words.Catalogue) string {
	switch d.T.Stage() {
	case tournament.Entering:
		return w.TournamentNotBegun()
	case tournament.Playing:
		return w.TournamentRoundOf(len(d.T.Rounds), d.T.Plan.Rounds)
	case tournament.Between:
		return w.TournamentRoundIsOver(len(d.T.Rounds))
	default:
		return w.TournamentIsOver()
	}
}

// seating says how the next round would be seated.
func (d Desk) seating(w *words.Catalogue) string {
	ready := len(d.T.Ready())
	if tables := len(draw.Sizes(ready, d.T.Plan.TableSize)); tables > 0 {
		return w.DeskAtTables(tables, w.DeskPeopleReady(ready))
	}
	return w.DeskPeopleReady(ready)
}

func (d Desk) entrants(match func(*tournament.Entrant) bool) []*tournament.Entrant {
	return slices.DeleteFunc(slices.Clone(d.T.Entrants), func(e *tournament.Entrant) bool { return !match(e) })
}

func (d Desk) withoutDevice() int {
	return len(d.entrants(func(e *tournament.Entrant) bool { return !e.Withdrawn && d.T.NeedsDevice(e) }))
}

func (d Desk) claimed() []*tournament.Entrant {
	return d.entrants(func(e *tournament.Entrant) bool { return e.Claimant.ID != "" })
}
