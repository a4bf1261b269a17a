package engine

import (
	"cmp"
	"slices"
)

// beginClosing marks who is owed a last turn after a seat reaches the target.
// The caller has made s.Players its own.
func (s *State) beginClosing(reached Seat) {
	s.Closing = true
	for _, seat := range s.Active() {
		s.Players[seat].Owed = s.WouldAnswer(seat, reached)
	}
}

// WouldAnswer reports whether a seat would have a last turn if another were the first to reach the target.
func (s State) WouldAnswer(seat, reached Seat) bool {
	later := s.placeOf(seat) > s.placeOf(reached)
	return seat != reached && s.Setup.Rules.HasLastTurn(later) && (later || !s.TimeCalled)
}

// callOffUnearnedClosing resumes normal play when nobody still playing is at
// the target. The caller has made s.Players its own.
func (s *State) callOffUnearnedClosing() {
	if s.Closing && s.Setup.Rules.Races() && s.LeadingScore() < s.Setup.Rules.Target {
		s.Closing = false
		for i := range s.Players {
			s.Players[i].Owed = false
		}
	}
}

// longestCommand is the room that is kept for one more command: a player's
// eight seats joined or left, and the event that ends the game.
const longestCommand = MaxSeats + 1

func (s State) full() bool { return s.Version > MaxEvents-longestCommand }

func (d *decision) finishIfDecided() {
	if d.Status == Playing {
		if reason, winner, decided := d.outcome(); decided {
			d.finish(reason, winner)
		}
	}
	if d.Status != Over && d.full() {
		d.emit(Finished{Reason: Abandoned})
	}
}

func (s State) outcome() (reason Reason, winner Seat, decided bool) {
	var active, contenders, people, activePeople, owed int
	for _, p := range s.Players {
		active += one(!p.Resigned)
		contenders += one(!p.Resigned && !p.Beaten)
		people += one(!p.Kind.Computer())
		activePeople += one(!p.Kind.Computer() && !p.Resigned)
		owed += one(p.Owed)
	}
	needsRivals := !s.Alone() && !s.Setup.InTournament()
	switch {
	case s.Settled():
		return OnTotals, s.Leader(), true
	case active == 0: // a game alone
		return PeopleLeft, 0, true
	case active == 1 && needsRivals:
		return LastOneLeft, s.Leader(), true
	case s.Closing && !s.Setup.Rules.Races() && (owed == 0 || contenders == 1 && needsRivals):
		return TurnsPlayed, s.Leader(), true
	case s.Closing && owed == 0:
		return ReachedTarget, s.Leader(), true
	case s.TimeCalled && !s.Closing && !s.RoundBegun():
		return Called, s.Leader(), true
	case people > 0 && activePeople == 0:
		return PeopleLeft, slices.MaxFunc(s.Contenders(), func(a, b Seat) int { return s.Players[a].Score - s.Players[b].Score }), true
	}
	return "", 0, false
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func (d *decision) finish(reason Reason, winner Seat) { d.emit(d.result(reason, winner)) }

func (s State) result(reason Reason, winner Seat) Finished {
	switch {
	case s.Alone():
		return Finished{Reason: reason}
	case s.Setup.InTournament():
		return s.tableResult(reason, winner)
	}
	return Finished{Reason: reason, Winner: &winner, ResultPoints: s.resultPoints(winner)}
}

// WinPoints is the result points of any win, before those for its lead.
const WinPoints = 100

// resultPoints gives the winner 100 and 1 for each full 100 of lead, to at most
// 200, and everyone else 4 for each full 1,000 of their score.
func (s State) resultPoints(winner Seat) []int {
	points := make([]int, len(s.Players))
	for i, p := range s.Players {
		points[i] = 4 * (p.Score / 1000)
	}
	points[winner] = WinPoints + min(s.Lead(winner)/100, 100)
	return points
}

// Lead is by how much a seat is ahead of the best other score, or 0.
func (s State) Lead(seat Seat) int {
	others := s.Scores()
	others[seat] = 0
	return max(s.Players[seat].Score-slices.Max(others), 0)
}

// AfterBank tells what the mover's bank of these points would lead to: a win,
// or last turns for some seats. Below the target, or before the last of the turns, it is neither.
func (s State) AfterBank(points int) (wins bool, lastTurns []Seat) {
	mover := s.Turn.Seat
	if ruleSet := s.Setup.Rules; s.Alone() || !ruleSet.Reached(s.Mover().Score+points) && (ruleSet.Races() || !s.Closing) {
		return false, nil
	}
	s = Evolve(s, Banked{Seat: mover, Points: points})
	reason, winner, decided := s.outcome()
	return decided && s.result(reason, winner).Won(mover), s.seats(func(p Player) bool { return p.Owed })
}

// Standings lists the seats of a game that has a winner, in the order in which they finished.
func (s State) Standings() []Seat {
	seats := s.seats(func(Player) bool { return true })
	slices.SortStableFunc(seats, func(a, b Seat) int {
		p, q := s.Players[a], s.Players[b]
		return cmp.Or(one(s.Won(b))-one(s.Won(a)), one(p.Resigned)-one(q.Resigned), q.Score-p.Score)
	})
	return seats
}
