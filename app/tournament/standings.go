package tournament

import (
	"cmp"
	"slices"
)

// Standing is what an entrant's finished games add up to.
type Standing struct {
	*Entrant
	Rank, Score, Wins, Best, Played int
}

func standings(entrants []*Entrant, rounds []Round, by RankBy) []Standing {
	all := make([]Standing, len(entrants))
	for i, e := range entrants {
		all[i].Entrant = e
	}
	for _, round := range rounds {
		for _, table := range round.Tables {
			if table.Status != Finished {
				continue
			}
			for _, seat := range table.Seats {
				all[seat.Index].add(seat)
			}
		}
	}
	slices.SortStableFunc(all, by.compare)
	for i := range all {
		all[i].Rank = i + 1
		if i > 0 && by.compare(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

func (s *Standing) add(seat Seat) {
	s.Score, s.Best, s.Played = s.Score+seat.Score, max(s.Best, seat.Score), s.Played+1
	if seat.Won {
		s.Wins++
	}
}

// compare puts the better first.
func (by RankBy) compare(a, b Standing) int {
	if by == ByWins {
		return cmp.Or(b.Wins-a.Wins, b.Score-a.Score, b.Best-a.Best)
	}
	return cmp.Or(b.Score-a.Score, b.Wins-a.Wins, b.Best-a.Best)
}

// StandingOf is an entrant's own.
func (t *Tournament) StandingOf(e *Entrant) Standing {
	return t.Standings[slices.IndexFunc(t.Standings, func(s Standing) bool { return s.Entrant == e })]
}

// Owed counts the tables, of any round, that the standings still wait for. Some can outlast the last round.
func (t *Tournament) Owed() (tables int) {
	for _, r := range t.Rounds {
		tables += len(r.Unfinished())
	}
	return tables
}

// Podium lists those of the first three ranks who have scored or won. Where some are level, that can be more than three.
func (t *Tournament) Podium() []Standing {
	return slices.DeleteFunc(slices.Clone(t.Standings), func(s Standing) bool { return s.Rank > 3 || s.Score+s.Wins == 0 })
}
