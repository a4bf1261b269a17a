package club

import (
	"cmp"
	"slices"

	"tenthousand/engine"
)

// Result is one finished game, as far as present members played it.
type Result struct {
	Game  engine.GameID
	Seats []Seat

	finished int64
}

// Seat is how a member did in one game.
type Seat struct {
	Member   MemberID
	Won      bool
	BestTurn int
	Score    int
}

// resultOf leaves out guests, and a member who had two seats, as one can have after a claim: nobody beats themselves.
func resultOf(game storedResult, seats []Seat) Result {
	r := Result{Game: game.game, Seats: make([]Seat, 0, len(seats)), finished: game.finished}
	for i, seat := range seats {
		same := func(other Seat) bool { return other.Member == seat.Member }
		if seat.Member != "" && !slices.ContainsFunc(seats[:i], same) && !slices.ContainsFunc(seats[i+1:], same) {
			r.Seats = append(r.Seats, seat)
		}
	}
	return r
}

func (r Result) index(member MemberID) int {
	return slices.IndexFunc(r.Seats, func(s Seat) bool { return s.Member == member })
}

// Standing is a row of a league table.
type Standing struct {
	Member            MemberID
	Rank, Played, Won int
	Score             int // the sum of their final scores
}

// Record belongs to whoever set it first. Its Figure is 0 until someone has.
type Record struct {
	Member MemberID
	Figure int
	Game   engine.GameID // in which it was set
}

// Rivalry is the games that one member has shared with another, and who won them. A win that they shared is neither's.
type Rivalry struct {
	Rival               MemberID
	Games, Wins, Losses int
}

// mostRivalries is the members whose rivalries are kept up for a period.
const mostRivalries = 64

// sums adds up results, which it is given in the order in which they were finished.
type sums struct {
	results              []Result
	tallies              map[MemberID]tally
	bestTurn, longestRun Record
	rivalries            map[MemberID]rivalries // of those who have been asked about
}

// tally is one member's. A game that they sat out does not end their run of wins.
type tally struct{ played, won, score, run int }

func newSums() *sums {
	return &sums{tallies: map[MemberID]tally{}, rivalries: map[MemberID]rivalries{}}
}

func (p *sums) add(game Result) {
	p.results = append(p.results, game)
	for _, seat := range game.Seats {
		t := p.tallies[seat.Member]
		t.played, t.score = t.played+1, t.score+seat.Score
		if seat.Won {
			t.won, t.run = t.won+1, t.run+1
		} else {
			t.run = 0
		}
		p.tallies[seat.Member] = t
		if t.run > p.longestRun.Figure {
			p.longestRun = Record{seat.Member, t.run, game.Game}
		}
		if seat.BestTurn > p.bestTurn.Figure {
			p.bestTurn = Record{seat.Member, seat.BestTurn, game.Game}
		}
		if r, kept := p.rivalries[seat.Member]; kept {
			r.add(seat.Member, game)
		}
	}
}

// table ranks members by wins, and then by fewer games. Those still level share a rank, and are listed by score.
// One who has not played has none.
func (p *sums) table(members []Member) []Standing {
	table := make([]Standing, len(members))
	for i, m := range members {
		t := p.tallies[m.ID]
		table[i] = Standing{Member: m.ID, Played: t.played, Won: t.won, Score: t.score}
	}
	order := func(a, b Standing) int {
		return cmp.Or(min(b.Played, 1)-min(a.Played, 1), b.Won-a.Won, a.Played-b.Played)
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Or(order(a, b), b.Score-a.Score) })
	for i := range table {
		if i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		} else if table[i].Played > 0 {
			table[i].Rank = i + 1
		}
	}
	return table
}

// headToHead lists a member's rivals: the most often met first, and then the first met.
func (p *sums) headToHead(member MemberID) []Rivalry {
	r, kept := p.rivalries[member]
	if !kept {
		if len(p.rivalries) == mostRivalries {
			clear(p.rivalries)
		}
		r = rivalries{}
		for _, game := range p.results {
			r.add(member, game)
		}
		p.rivalries[member] = r
	}
	list := make([]Rivalry, len(r))
	for _, rival := range r {
		list[rival.met] = rival.Rivalry
	}
	slices.SortStableFunc(list, func(a, b Rivalry) int { return b.Games - a.Games })
	return list
}

// rivalries are one member's, by rival.
type rivalries map[MemberID]*rivalry

type rivalry struct {
	Rivalry
	met int // how many others were met before
}

func (r rivalries) add(member MemberID, game Result) {
	own := game.index(member)
	for i, other := range game.Seats {
		if own < 0 || i == own {
			continue
		}
		rival := r[other.Member]
		if rival == nil {
			rival = &rivalry{Rivalry{Rival: other.Member}, len(r)}
			r[other.Member] = rival
		}
		rival.Games++
		if won := game.Seats[own].Won; won && !other.Won {
			rival.Wins++
		} else if other.Won && !won {
			rival.Losses++
		}
	}
}
