package club

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Result is one finished game, as far as present members played it.
type Result struct {
	Game     engine.GameID
	Finished time.Time
	Seats    []Seat
}

// Seat is how a member did in one game.
type Seat struct {
	Member   MemberID
	Won      bool
	BestTurn int
}

// Results are a club's, in the order in which they were finished. Nothing that
// they add up to is stored, so an undo, a claim or a rebuild leaves nothing to mend.
type Results []Result

// Results reads all of a club's.
func (c *Clubs) Results(ctx context.Context, club Club) (Results, error) {
	type place struct {
		Game engine.GameID
		Slot int
	}
	seats, err := events.Select[struct {
		Game   engine.GameID
		Slot   int
		Member MemberID
	}](ctx, c.store, `SELECT s.game, s.slot, s.member FROM club_members m JOIN club_seats s ON s.member = m.id WHERE m.club = $1 AND NOT m.gone`, club.ID)
	if err != nil {
		return nil, err
	}
	byPlace, byPlayer := make(map[place]MemberID, len(seats)), map[engine.PlayerID]MemberID{}
	for _, s := range seats {
		byPlace[place{s.Game, s.Slot}] = s.Member
	}
	for _, m := range club.Members {
		byPlayer[m.Player] = m.ID
	}
	delete(byPlayer, "")

	games, err := events.Select[struct {
		ID       engine.GameID
		Results  []byte
		Finished int64 `db:"updated_at"`
	}](ctx, c.store, `SELECT g.id, g.results, g.updated_at FROM club_games c JOIN games g ON g.id = c.game
		WHERE c.club = $1 AND g.results IS NOT NULL ORDER BY g.updated_at, g.created_at, g.id`, club.ID)
	results := make(Results, len(games))
	for i, g := range games {
		var all []projection.SeatResult
		if err := json.Unmarshal(g.Results, &all); err != nil {
			return nil, err
		}
		results[i] = Result{Game: g.ID, Finished: time.UnixMilli(g.Finished).UTC()}
		for _, s := range all {
			results[i].add(Seat{cmp.Or(byPlace[place{g.ID, s.Slot}], byPlayer[s.Player]), s.Won, s.BestTurn})
		}
	}
	return results, err
}

// add counts once a member who had two seats, as one can have after a claim.
func (r *Result) add(seat Seat) {
	switch i := r.index(seat.Member); {
	case seat.Member == "":
	case i < 0:
		r.Seats = append(r.Seats, seat)
	default:
		r.Seats[i] = Seat{seat.Member, seat.Won || r.Seats[i].Won, max(seat.BestTurn, r.Seats[i].BestTurn)}
	}
}

func (r Result) index(member MemberID) int {
	return slices.IndexFunc(r.Seats, func(s Seat) bool { return s.Member == member })
}

// In narrows the results to one year, by UTC.
func (r Results) In(year int) Results {
	return slices.DeleteFunc(slices.Clone(r), func(g Result) bool { return g.Finished.Year() != year })
}

// Standing is a row of a league table.
type Standing struct {
	Member            MemberID
	Rank, Played, Won int
}

// League ranks members by wins, and then by fewer games. Those still level share a rank; one who has not played has none.
func (r Results) League(members []Member) []Standing {
	table, row := make([]Standing, len(members)), make(map[MemberID]*Standing, len(members))
	for i, m := range members {
		table[i].Member, row[m.ID] = m.ID, &table[i]
	}
	for _, game := range r {
		for _, seat := range game.Seats {
			if s := row[seat.Member]; s != nil {
				if s.Played++; seat.Won {
					s.Won++
				}
			}
		}
	}
	order := func(a, b Standing) int {
		return cmp.Or(min(b.Played, 1)-min(a.Played, 1), b.Won-a.Won, a.Played-b.Played)
	}
	slices.SortStableFunc(table, order)
	for i := range table {
		if i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		} else if table[i].Played > 0 {
			table[i].Rank = i + 1
		}
	}
	return table
}

// Rivalry is the games that one member has shared with another, and who won them.
type Rivalry struct {
	Rival               MemberID
	Games, Wins, Losses int
}

// HeadToHead lists a member's rivals, the most often met first.
func (r Results) HeadToHead(member MemberID) (rivalries []Rivalry) {
	for _, game := range r {
		own := game.index(member)
		for i, other := range game.Seats {
			if own < 0 || i == own {
				continue
			}
			at := slices.IndexFunc(rivalries, func(v Rivalry) bool { return v.Rival == other.Member })
			if at < 0 {
				at, rivalries = len(rivalries), append(rivalries, Rivalry{Rival: other.Member})
			}
			if rivalries[at].Games++; game.Seats[own].Won {
				rivalries[at].Wins++
			} else if other.Won {
				rivalries[at].Losses++
			}
		}
	}
	slices.SortStableFunc(rivalries, func(a, b Rivalry) int { return b.Games - a.Games })
	return rivalries
}

// Record belongs to whoever set it first. Its Figure is 0 until someone has.
type Record struct {
	Member MemberID
	Figure int
	Game   engine.GameID // in which it was set
}

// Records finds the best turn, and the longest run of wins. A game that a member sat out does not end their run.
func (r Results) Records() (bestTurn, longestRun Record) {
	runs := map[MemberID]int{}
	for _, game := range r {
		for _, seat := range game.Seats {
			if runs[seat.Member]++; !seat.Won {
				runs[seat.Member] = 0
			}
			if runs[seat.Member] > longestRun.Figure {
				longestRun = Record{seat.Member, runs[seat.Member], game.Game}
			}
			if seat.BestTurn > bestTurn.Figure {
				bestTurn = Record{seat.Member, seat.BestTurn, game.Game}
			}
		}
	}
	return bestTurn, longestRun
}
