package tournament

import (
	"context"
	"hash/crc32"
	"slices"
	"time"

	"tenthousand/app/lobby"
	"tenthousand/app/tournament/draw"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Why a round cannot begin.
var (
	// ErrUnfinished is a question: see [Tournaments.EndRound].
	ErrUnfinished = refusal.Error{Kind: refusal.Stale, Code: "tables_unfinished"}
	ErrTooFew     = refusal.Error{Code: "too_few_entrants"}
)

// CheckBegin says why a round cannot begin now, or returns nil. One more than is planned is added.
func (t *Tournament) CheckBegin(round int) error {
	switch next := len(t.Rounds) + 1; {
	case round >= 1 && round < next:
		return ErrChanged
	case next > MostRounds:
		return refusal.Error{Code: "too_many_rounds", Most: MostRounds}
	case round != next:
		return refusal.Error{Code: "not_the_next_round", Field: "round", Count: next}
	case len(t.Ready()) < SmallestTable:
		return ErrTooFew
	case !t.Latest().Done():
		return ErrUnfinished
	}
	return nil
}

// Begin draws a round, and makes all of its games or none. It does nothing if that is the latest round already.
func (ts *Tournaments) Begin(ctx context.Context, id ID, by engine.PlayerID, round int) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		if round > 0 && round == len(t.Rounds) {
			return change{}, nil
		}
		if err := t.CheckBegin(round); err != nil {
			return change{}, err
		}
		return ts.nextRound(ctx, t)
	})
}

func (ts *Tournaments) nextRound(ctx context.Context, t *Tournament) (change, error) {
	round, now := len(t.Rounds)+1, ts.games.Now()
	var bell int64
	if t.Plan.Minutes > 0 {
		bell = now.Add(time.Duration(t.Plan.Minutes) * time.Minute).UnixMilli()
	}
	c := decision(
		store.SQL(`INSERT INTO tournament_rounds (tournament, round, began_at, bell_at) VALUES ($1, $2, $3, $4)`,
			string(t.ID), round, now.UnixMilli(), bell),
		store.SQL(`UPDATE tournaments SET rounds = $2 WHERE id = $1`, string(t.ID), max(round, t.Plan.Rounds)))
	if !t.Plan.Online() {
		c.touched = t.openGames() // whose people keep their score no longer
	}
	apart, err := ts.blockedPairs(ctx, t.Ready())
	if err != nil {
		return c, err
	}
	var tables []lineup
	for i, seats := range t.draw(apart) {
		tables = append(tables, lineup{i + 1, seats})
	}
	return ts.seat(ctx, t, round, tables, c)
}

func (t *Tournament) draw(apart [][2]int) [][]*Entrant {
	ready := t.Ready()
	numbers := slices.Repeat([]int{-1}, len(t.Entrants))
	for n, e := range ready {
		numbers[e.Index] = n
	}
	request := draw.Request{
		People: len(ready), Size: t.Plan.TableSize, Rounds: max(t.Plan.Rounds, len(t.Rounds)+1),
		Seed: uint64(crc32.ChecksumIEEE([]byte(t.secret))), Apart: apart,
	}
	for _, round := range t.Rounds {
		tables := make([][]int, len(round.Tables))
		for i, table := range round.Tables {
			for _, seat := range table.Seats {
				tables[i] = append(tables[i], numbers[seat.Index])
			}
		}
		request.Earlier = append(request.Earlier, tables)
	}
	drawn := draw.Tables(request)
	tables := make([][]*Entrant, len(drawn))
	for i, seats := range drawn {
		for _, n := range seats {
			tables[i] = append(tables[i], ready[n])
		}
	}
	return tables
}

// lineup is who is to sit at a table, in the order of play.
type lineup struct {
	table int
	seats []*Entrant
}

// seat adds to a change a new game for each of some tables.
func (ts *Tournaments) seat(ctx context.Context, t *Tournament, round int, tables []lineup, c change) (change, error) {
	games := map[engine.GameID][]*Entrant{}
	for _, l := range tables {
		seats := make([]engine.Entrant, len(l.seats))
		for i, e := range l.seats {
			seats[i] = engine.Entrant{ID: e.ID, Player: e.Player.ID}
		}
		game := lobby.RandomID[engine.GameID]()
		setup := engine.TournamentSetup(engine.Placing{Tournament: t.ID, Round: round, Table: l.table}, t.Plan.Rules, t.Plan.Dice, seats)
		deed, err := ts.games.Creation(ctx, game, engine.Create{Setup: setup})
		if err != nil {
			return c, err
		}
		c.deeds, games[game] = append(c.deeds, deed), l.seats
		c.statements = append(c.statements, store.SQL(`INSERT INTO tournament_tables (tournament, round, number, game) VALUES ($1, $2, $3, $4)
			ON CONFLICT (tournament, round, number) DO UPDATE SET game = $4`, string(t.ID), round, l.table, string(game)))
	}
	return ts.inLeague(ctx, t, c, games, nil)
}
