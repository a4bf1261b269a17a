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

// Follow is a [play.Follower]. A game that gains a result, loses one by an undo or has it corrected changes the league.
func Follow(_ context.Context, step play.Step) (play.Effects, error) {
	if !step.Before.Result.HasResult() && !step.After.Result.HasResult() {
		return play.Effects{}, nil
	}
	return play.Effects{Statements: revise(`$1`, string(step.After.ID))}, nil
}

// Recount goes with a change to what is stored of one game's result.
func Recount(game engine.GameID) []store.Statement { return revise(`$1`, string(game)) }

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

// League adds up one period's results, with the rivalries of a member.
func (c *Clubs) League(ctx context.Context, club Club, period Period, of MemberID) (league League, err error) {
	err = c.withLedger(ctx, club, func(l *ledger) { league = l.league(club.Members, period, of) })
	return league, err
}

// withLedger brings a club's ledger up to date, and holds it while it is read.
func (c *Clubs) withLedger(ctx context.Context, club Club, read func(*ledger)) error {
	key := ledgerKey{club.Invitation, club.revision / rereadEvery}
	l, _ := c.ledgers.Get(key, int(min(club.revision, MostGames))+rereadEvery, func() (*ledger, error) { return newLedger(), nil })
	l.mu.Lock()
	defer l.mu.Unlock()
	if club.revision > l.revision {
		changed, err := c.changedSince(ctx, club.ID, l.revision)
		if err != nil {
			return err
		}
		l.enter(changed)
		l.revision = club.revision
	}
	read(l)
	return nil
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

	members []Member         // for whom the periods are added up
	periods map[Period]*sums // each year and all time; nil if they must be added up from the start
	last    storedResult     // the latest that is in them
	fresh   []storedResult   // which come after that
}

func newLedger() *ledger { return &ledger{revision: -1, games: map[engine.GameID]storedResult{}} }

func (l *ledger) league(members []Member, period Period, of MemberID) League {
	l.addUp(members)
	p := cmp.Or(l.periods[period], newSums())
	if !period.evening.IsZero() {
		for _, result := range evening(l.periods[AllTime].results, period.evening) {
			p.add(result)
		}
	}
	league := League{Table: p.table(members), Rivals: p.headToHead(of), BestTurn: p.bestTurn, LongestRun: p.longestRun}
	if all := l.periods[AllTime].results; len(all) > 0 {
		league.Latest = append([]Seat{}, all[len(all)-1].Seats...)
	}
	return league
}

type storedResult struct {
	game            engine.GameID
	finished, began int64
	seats           []projection.SeatResult // nil for a game that is struck, or has no result
	members         []MemberID              // by seat, where the seat is at another's device
}

func byFinish(a, b storedResult) int {
	return cmp.Or(cmp.Compare(a.finished, b.finished), cmp.Compare(a.began, b.began), cmp.Compare(a.game, b.game))
}

// changedSince may also read what came after the revision that its caller knows, and will then be asked for that again.
func (c *Clubs) changedSince(ctx context.Context, club ID, revision int64) (map[engine.GameID]storedResult, error) {
	// The rest is read by key. In a join, PostgreSQL expects many of a small club's games to have changed, and scans every club's.
	revised, err := store.Select[struct {
		Game   engine.GameID
		Struck bool
	}](ctx, c.db, `SELECT game, struck FROM club_games WHERE club = $1 AND revision > $2`, club, revision)
	if err != nil {
		return nil, err
	}
	var games []engine.GameID
	changed := make(map[engine.GameID]storedResult, len(revised))
	for _, row := range revised {
		changed[row.Game] = storedResult{} // as it stays if it is struck, or a rebuild has found it damaged
		if !row.Struck {
			games = append(games, row.Game)
		}
	}
	rows, err := projection.Results(ctx, c.db, games)
	if err != nil {
		return nil, err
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

// addUp brings the periods up to date.
func (l *ledger) addUp(members []Member) {
	if l.periods == nil || !slices.Equal(members, l.members) {
		l.members, l.periods, l.fresh = members, map[Period]*sums{AllTime: newSums()}, slices.Collect(maps.Values(l.games))
	}
	roll := newRoll(members)
	slices.SortFunc(l.fresh, byFinish)
	for _, g := range l.fresh {
		seats := make([]Seat, len(g.seats))
		for i, s := range g.seats {
			seats[i] = Seat{roll.at(g, i), s.Won, s.BestTurn, s.Score}
		}
		result := resultOf(g, seats)
		for _, period := range []Period{AllTime, Year(time.UnixMilli(g.finished).UTC().Year())} {
			if l.periods[period] == nil {
				l.periods[period] = newSums()
			}
			l.periods[period].add(result)
		}
		l.last = g
	}
	l.fresh = nil
}

// roll is the present members.
type roll struct {
	byID     map[MemberID]MemberID
	byPlayer map[engine.PlayerID]MemberID
}

func newRoll(members []Member) roll {
	r := roll{map[MemberID]MemberID{}, map[engine.PlayerID]MemberID{}}
	for _, m := range members {
		r.byID[m.ID], r.byPlayer[m.Player] = m.ID, m.ID
	}
	delete(r.byPlayer, "")
	return r
}

// at is the one who played a seat in a game, if any did.
func (r roll) at(g storedResult, seat int) MemberID {
	if g.seats[seat].Absent {
		return ""
	}
	return cmp.Or(r.byID[g.members[seat]], r.byPlayer[g.seats[seat].Player])
}
