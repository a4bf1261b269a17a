// Package projector is a tournament as a hall sees it on a wall. What is shown follows from the tournament and the clock.
package projector

import (
	"slices"
	"time"

	"tenthousand/app/tournament"
	"tenthousand/views/parts"
	"tenthousand/views/tournaments"
)

const (
	seatingStays = 2 * time.Minute  // at least, unless every table has begun
	moveStays    = 45 * time.Second // after someone is moved
	// reminderEvery is the least time between two showings of the seats during play. None comes in the last minute.
	reminderEvery = 90 * time.Second
	finalStretch  = time.Minute
	podiumStays   = 20 * time.Second
	// ringing is for how long the bell swings, and is heard by a screen that has only just learnt of it.
	ringing = 15 * time.Second
)

type scene string

const (
	entering  scene = "entering"
	seating   scene = "seating"
	moved     scene = "moved"
	playing   scene = "playing"
	bell      scene = "bell"
	standings scene = "standings"
	podium    scene = "podium"
)

// Show is a tournament on one screen.
type Show struct {
	tournaments.View
	// Since is when this screen came to the tournament's stage. Lists are paged from then, whatever changes in them.
	Since time.Time
	Entry *parts.Invitation // nil unless the screen is to show the way in
}

// Frame is what a screen shows at one moment.
type Frame struct {
	Show
	paging
	scene scene

	board  board              // of the scenes that list people
	steps  steps              // of a podium that is not a list
	tables []tournament.Table // on this page, of those that are not done
}

// Frame chooses the scene and its page.
func (s Show) Frame() Frame {
	var f Frame
	switch s.T.Stage() {
	case tournament.Entering:
		f = s.list(entering, s.entrants(), s.Since)
	case tournament.Playing:
		f = s.round(s.T.Latest())
	case tournament.Between:
		f = s.list(standings, s.ranking(s.T.Standings), s.Since)
	case tournament.Over:
		f = s.finale()
	}
	f.Show = s
	return f
}

func (s Show) list(sc scene, b board, from time.Time) Frame {
	return Frame{scene: sc, board: b, paging: b.reel().at(s.Now, from)}
}

func (s Show) round(r tournament.Round) Frame {
	if r.Rung(s.Now) {
		return s.waiting(bell, r, r.BellAt)
	}
	f := s.waiting(playing, r, r.BeganAt)
	if !s.T.Plan.Online() {
		f = s.seatsOr(f, r)
	}
	return f.endingBy(r.BellAt)
}

// waiting shows the tables that play, and then those that owe their totals.
func (s Show) waiting(sc scene, r tournament.Round, from time.Time) Frame {
	tables := slices.Concat(tablesThat(r.Tables, tournament.Table.Open), tablesThat(r.Tables, owesTotals))
	pages := slices.Collect(slices.Chunk(tables, tablesOnAPage))
	p := reel{len(pages), glance}.at(s.Now, from)
	return Frame{scene: sc, paging: p, tables: pages[p.page]}
}

// seatsOr shows who sits where as a round begins, when that changes, and now and then for latecomers.
func (s Show) seatsOr(play Frame, r tournament.Round) Frame {
	all := s.seats(r.Tables)
	cycle := all.reel().cycle()
	seated := r.BeganAt.Add(max(seatingStays, 2*cycle))
	unbegun := tablesThat(r.Tables, func(t tournament.Table) bool { return t.Status == tournament.Unbegun })
	if s.Now.Before(seated) && len(unbegun) > 0 {
		return s.list(seating, all, r.BeganAt).endingBy(seated)
	}
	changed := tablesThat(unbegun, func(t tournament.Table) bool { return s.Now.Before(t.SeatedAt.Add(moveStays)) })
	if len(changed) > 0 {
		first := slices.MinFunc(changed, func(a, b tournament.Table) int { return a.SeatedAt.Compare(b.SeatedAt) }).SeatedAt
		return s.list(moved, s.seats(changed), first).endingBy(first.Add(moveStays))
	}
	gap := max(reminderEvery, 3*cycle)
	reminder := lastBeat(s.Now, seated, gap+cycle).Add(gap)
	switch {
	case !r.BellAt.IsZero() && reminder.Add(cycle+finalStretch).After(r.BellAt):
		return play
	case s.Now.Before(reminder):
		return play.endingBy(reminder)
	}
	return s.list(seating, all, reminder)
}

// finale takes turns between the podium and the standings.
func (s Show) finale() Frame {
	all, best := s.ranking(s.T.Standings), s.T.Podium()
	if len(best) == 0 {
		return s.list(standings, all, s.Since)
	}
	steps, fit := s.stepsFor(best)
	tied, first := s.ranking(best), podiumStays
	if !fit {
		first = max(first, tied.reel().cycle())
	}
	began := lastBeat(s.Now, s.Since, first+all.reel().cycle())
	switch {
	case !s.Now.Before(began.Add(first)):
		return s.list(standings, all, began.Add(first))
	case !fit:
		return s.list(podium, tied, began)
	}
	return Frame{scene: podium, steps: steps, paging: paging{pages: 1, Until: began.Add(first)}}
}

// endingBy cuts a frame short, unless the moment is zero.
func (f Frame) endingBy(moment time.Time) Frame {
	if !moment.IsZero() && moment.Before(f.Until) {
		f.Until = moment
	}
	return f
}

func tablesThat(tables []tournament.Table, are func(tournament.Table) bool) []tournament.Table {
	return slices.DeleteFunc(slices.Clone(tables), func(t tournament.Table) bool { return !are(t) })
}

func owesTotals(t tournament.Table) bool { return t.Status == tournament.AwaitsTotals }
