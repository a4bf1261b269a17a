package club

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Nothing that a club's results add up to is stored, so an undo or a claim leaves nothing to mend.
// Instead a node keeps the results in a ledger, and reads only the games that have changed since its revision.
const (
	resultsHeld = 100_000 // in the ledgers of all clubs together
	// rereadEvery is the revisions after which a ledger is begun again, at its new weight.
	rereadEvery = 500
)

// revise marks some games as changed for the league. Games is SQL for their ids, with one argument.
// Raising the club's row makes revisions take turns, so none is stored behind a later one.
func revise(games, argument string) []store.Statement {
	return []store.Statement{
		store.SQL(`UPDATE clubs SET revision = revision + 1 WHERE id IN (SELECT club FROM club_games WHERE game IN (`+games+`))`, argument),
		store.SQL(takeRevision+` WHERE game IN (`+games+`)`, argument),
	}
}

const takeRevision = `UPDATE club_games SET revision = COALESCE((SELECT c.revision FROM clubs c WHERE c.id = club_games.club), 0)`

// Follow is a [play.Follower]. A game that gains a winner, or loses one by an undo, changes the league.
func Follow(_ context.Context, step play.Step) (play.Effects, error) {
	if step.Before.Result.Winner == nil && step.After.Result.Winner == nil {
		return play.Effects{}, nil
	}
	return play.Effects{Statements: revise(`$1`, string(step.After.ID))}, nil
}

// RecountAll goes with a rebuild, which can change any result.
func RecountAll() []store.Statement {
	return []store.Statement{store.SQL(`UPDATE clubs SET revision = revision + 1`), store.SQL(takeRevision)}
}

// League is what a club's results add up to in one period.
type League struct {
	Table                []Standing
	Rivals               []Rivalry // of one member
	BestTurn, LongestRun Record
	Latest               []Seat // of the last game of all, or nil if there has been none
}

// AllTime stands for every year.
const AllTime = 0

// League adds up one year's results, with the rivalries of a member.
func (c *Clubs) League(ctx context.Context, club Club, year int, of MemberID) (League, error) {
	key := ledgerKey{club.Invitation, club.revision / rereadEvery}
	l, _ := c.ledgers.Get(key, int(min(club.revision, MostGames))+rereadEvery, func() (*ledger, error) { return newLedger(), nil })
	l.mu.Lock()
	defer l.mu.Unlock()
	if club.revision > l.revision {
		changed, err := c.changedSince(ctx, club.ID, l.revision)
		if err != nil {
			return League{}, err
		}
		l.enter(changed)
		l.revision = club.revision
	}
	return l.league(club.Members, year, of), nil
}

// ledgerKey has the invitation and not the id, which a club that was closed and made again can share.
type ledgerKey struct {
	invitation string
	age        int64
}

type ledger struct {
	mu       sync.Mutex
	revision int64
	games    map[engine.GameID]storedResult

	members []Member        // for whom the periods are added up
	periods map[int]*period // by year; nil if they must be added up from the start
	last    storedResult    // the latest that is in them
	fresh   []storedResult  // which come after that
}

func newLedger() *ledger { return &ledger{revision: -1, games: map[engine.GameID]storedResult{}} }

func (l *ledger) league(members []Member, year int, of MemberID) League {
	l.addUp(members)
	p := cmp.Or(l.periods[year], newPeriod())
	league := League{Table: p.table(members), Rivals: p.headToHead(of), BestTurn: p.bestTurn, LongestRun: p.longestRun}
	if all := l.periods[AllTime].results; len(all) > 0 {
		league.Latest = append([]Seat{}, all[len(all)-1].Seats...)
	}
	return league
}

type storedResult struct {
	game            engine.GameID
	finished, began int64
	seats           []projection.SeatResult // nil for a game that has no result, or no longer
	members         []MemberID              // by seat, where the seat is at another's device
}

func byFinish(a, b storedResult) int {
	return cmp.Or(cmp.Compare(a.finished, b.finished), cmp.Compare(a.began, b.began), cmp.Compare(a.game, b.game))
}

// changedSince may also read what came after the revision that its caller knows, and will then be asked for that again.
func (c *Clubs) changedSince(ctx context.Context, club ID, revision int64) (map[engine.GameID]storedResult, error) {
	// The rest is read by key. In a join, PostgreSQL expects many of a small club's games to have changed, and scans every club's.
	games, err := store.Select[engine.GameID](ctx, c.db, `SELECT game FROM club_games WHERE club = $1 AND revision > $2`, club, revision)
	if err != nil {
		return nil, err
	}
	rows, err := projection.Results(ctx, c.db, games)
	if err != nil {
		return nil, err
	}
	changed := make(map[engine.GameID]storedResult, len(games))
	for _, game := range games {
		changed[game] = storedResult{} // as it stays if a rebuild has found it damaged
	}
	for _, row := range rows {
		changed[row.Game] = storedResult{row.Game, row.Finished, row.Began, row.Seats, make([]MemberID, len(row.Seats))}
	}
	seats, err := store.SelectInChunks[struct {
		Game   engine.GameID
		Slot   int
		Member MemberID
	}](ctx, c.db, `SELECT game, slot, member FROM club_seats WHERE game IN (?)`, games)
	for _, s := range seats {
		r := changed[s.Game]
		if i := slices.IndexFunc(r.seats, func(seat projection.SeatResult) bool { return seat.Slot == s.Slot }); i >= 0 {
			r.members[i] = s.Member
		}
	}
	return changed, err
}

// enter keeps the sums if all that has changed is that more games have been finished.
func (l *ledger) enter(changed map[engine.GameID]storedResult) {
	for id, r := range changed {
		if _, known := l.games[id]; known || r.seats != nil && byFinish(r, l.last) < 0 {
			l.periods = nil
		}
		delete(l.games, id)
		if r.seats != nil {
			l.games[id], l.fresh = r, append(l.fresh, r)
		}
	}
}

// addUp brings the periods up to date. It gives each seat to the present member who sat there, if any.
func (l *ledger) addUp(members []Member) {
	if l.periods == nil || !slices.Equal(members, l.members) {
		l.members, l.periods, l.fresh = members, map[int]*period{AllTime: newPeriod()}, slices.Collect(maps.Values(l.games))
	}
	present, byPlayer := map[MemberID]MemberID{}, map[engine.PlayerID]MemberID{}
	for _, m := range members {
		present[m.ID], byPlayer[m.Player] = m.ID, m.ID
	}
	delete(byPlayer, "")
	slices.SortFunc(l.fresh, byFinish)
	for _, g := range l.fresh {
		seats := make([]Seat, len(g.seats))
		for i, s := range g.seats {
			seats[i] = Seat{cmp.Or(present[g.members[i]], byPlayer[s.Player]), s.Won, s.BestTurn}
		}
		result := resultOf(g.game, seats)
		for _, year := range []int{AllTime, time.UnixMilli(g.finished).UTC().Year()} {
			if l.periods[year] == nil {
				l.periods[year] = newPeriod()
			}
			l.periods[year].add(result)
		}
		l.last = g
	}
	l.fresh = nil
}
