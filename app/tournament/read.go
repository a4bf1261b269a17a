package tournament

import (
	"context"
	"slices"
	"sync"
	"time"

	"tenthousand/app/club"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// cached is a node's latest snapshot of a tournament. Of a crowd that finds it behind, one reads the store and the rest wait.
type cached struct {
	mu     sync.Mutex
	latest *Tournament
}

// Revision is a tournament's, as stored now.
func (ts *Tournaments) Revision(ctx context.Context, id ID) (int64, error) {
	revision, found, err := store.Find[int64](ctx, ts.db, `SELECT revision FROM tournaments WHERE id = $1`, id)
	if err == nil && !found {
		err = ErrNoSuchTournament
	}
	return revision, err
}

// Get returns a tournament as the store has it now. That is one small query, unless it has changed.
func (ts *Tournaments) Get(ctx context.Context, id ID) (*Tournament, error) {
	revision, err := ts.Revision(ctx, id)
	if err != nil {
		return nil, err
	}
	c := &cached{latest: &Tournament{Revision: -1}}
	if known, found, _ := ts.cache.PeekOrAdd(id, c); found {
		c = known
		ts.cache.Get(id) // which counts as a use
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest.Revision < revision {
		t, err := ts.read(ctx, id, c.latest)
		if err != nil {
			return nil, err
		}
		c.latest = t
	}
	return c.latest, nil
}

// read takes several queries, in such an order that none names a thing which a later one lacks.
// A change that comes in between raises the revision, and so has it read again.
func (ts *Tournaments) read(ctx context.Context, id ID, earlier *Tournament) (*Tournament, error) {
	t, err := ts.readHeading(ctx, id)
	if err != nil {
		return nil, err
	}
	if t.decisions != earlier.decisions { // as after a rebuild, which can mend a listing and leave its version
		earlier = &Tournament{}
	}
	if t.Rounds, err = ts.readRounds(ctx, id, earlier); err != nil {
		return nil, err
	}
	if err := ts.readPeople(ctx, t); err != nil {
		return nil, err
	}
	t.seatEntrants()
	t.Standings = standings(t.Entrants, t.Rounds, t.Plan.RankBy)
	return t, nil
}

// shownName is the name of row n, unless whoever typed it is banned.
var shownName = `CASE WHEN ` + player.Banned("n.author") + ` THEN '' ELSE n.name END AS name`

func (ts *Tournaments) readHeading(ctx context.Context, id ID) (*Tournament, error) {
	row, _, err := store.Find[struct {
		Name, Rules, Code, Secret, Invitation string
		Dice                                  engine.DiceKind
		Size, Rounds, Minutes                 int
		Ranking                               RankBy
		Automatic, Open                       bool
		Club                                  club.ID
		Created, Revision, Decisions          int64
	}](ctx, ts.db, `SELECT `+shownName+`, rules, code, secret, invitation, dice, table_size AS size, rounds, minutes, rank_by AS ranking,
		automatic, entry_open AS open, club, created_at AS created, revision, decisions FROM tournaments n WHERE id = $1`, id)
	if err != nil {
		return nil, err
	}
	ruleSet, err := rules.Parse(row.Rules)
	if err != nil {
		return nil, events.ErrUnknownRule
	}
	return &Tournament{
		ID: id, Name: row.Name, Club: row.Club, CreatedAt: moment(row.Created), Revision: row.Revision,
		Plan:      Plan{ruleSet, row.Dice, row.Size, row.Rounds, row.Minutes, row.Ranking, row.Automatic},
		EntryOpen: row.Open, Code: row.Code, Invitation: row.Invitation, secret: row.Secret, decisions: row.Decisions,
	}, nil
}

// moment is a stored time, of which 0 is none.
func moment(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

func (ts *Tournaments) readRounds(ctx context.Context, id ID, earlier *Tournament) ([]Round, error) {
	rows, err := store.Select[struct {
		Round, Number      int
		Game               engine.GameID
		Began, Bell, Ended int64
	}](ctx, ts.db, `
		SELECT t.round, t.number, t.game, r.began_at AS began, r.bell_at AS bell, r.ended_at AS ended
		FROM tournament_tables t JOIN tournament_rounds r ON r.tournament = t.tournament AND r.round = t.round
		WHERE t.tournament = $1 ORDER BY t.round, t.number`, id)
	if err != nil {
		return nil, err
	}
	games := make([]engine.GameID, len(rows))
	for i, row := range rows {
		games[i] = row.Game
	}
	tables, err := ts.readTables(ctx, games, earlier)
	var rounds []Round
	for _, row := range rows {
		if row.Round > len(rounds) {
			rounds = append(rounds, Round{Number: row.Round, BeganAt: moment(row.Began), BellAt: moment(row.Bell), EndedAt: moment(row.Ended)})
		}
		table, found := tables[row.Game]
		if !found { // a rebuild has found its game damaged
			table = Table{Number: row.Number, Game: row.Game, Status: NoResult}
		}
		rounds[row.Round-1].Tables = append(rounds[row.Round-1].Tables, table)
	}
	return rounds, err
}

// readTables reads only those of some games that have moved since an earlier snapshot.
func (ts *Tournaments) readTables(ctx context.Context, games []engine.GameID, earlier *Tournament) (map[engine.GameID]Table, error) {
	heads, err := projection.Heads(ctx, ts.db, games)
	if err != nil {
		return nil, err
	}
	tables := make(map[engine.GameID]Table, len(games))
	for _, round := range earlier.Rounds {
		for _, table := range round.Tables {
			tables[table.Game] = table
		}
	}
	var moved []engine.GameID
	for _, head := range heads {
		if tables[head.ID].version != head.Version {
			moved = append(moved, head.ID)
		}
	}
	listings, err := projection.Listings(ctx, ts.db, moved)
	for _, g := range listings {
		tables[g.ID] = tableOf(g)
	}
	return tables, err
}

// tableOf knows its entrants only by their ids, until [Tournament.seatEntrants].
func tableOf(g projection.Listing) Table {
	table := Table{
		Number: g.Tournament.Table, Game: g.ID, TimeCalled: g.TimeCalled, SeatedAt: g.CreatedAt,
		version: g.Version, updatedAt: g.UpdatedAt,
	}
	switch {
	case g.Result.HasResult():
		table.Status = Finished
	case g.Status == engine.Over && g.Dice.Own():
		table.Status = AwaitsTotals
	case g.Status == engine.Over:
		table.Status = NoResult
	case g.Version > engine.FirstMoveAt:
		table.Status = InPlay
	default:
		table.Status = Unbegun
	}
	for i, s := range g.Seats {
		seat := Seat{Entrant: &Entrant{ID: s.Entrant}, Won: g.Won(engine.Seat(i)), Out: s.Resigned, away: s.Away}
		if table.Status == Finished {
			seat.Score = g.Scores[i]
		}
		table.Seats = append(table.Seats, seat)
	}
	return table
}

func (ts *Tournaments) readPeople(ctx context.Context, t *Tournament) error {
	organisers, err := store.Select[engine.PlayerID](ctx, ts.db, `SELECT player FROM organisers WHERE tournament = $1 ORDER BY number`, t.ID)
	if err != nil {
		return err
	}
	rows, err := store.Select[struct {
		ID                       engine.EntrantID
		Number, Back             int
		Name                     string
		Author, Player, Claimant engine.PlayerID
		Withdrawn                bool
	}](ctx, ts.db, `SELECT id, number, back_after AS back, `+shownName+`, author, player, claimant, withdrawn
		FROM entrants n WHERE tournament = $1 ORDER BY number`, t.ID)
	if err != nil {
		return err
	}
	players := slices.Clone(organisers)
	for _, row := range rows {
		players = append(players, row.Player, row.Claimant)
	}
	profiles, err := ts.players.Profiles(ctx, slices.DeleteFunc(players, func(id engine.PlayerID) bool { return id == "" }))
	for _, id := range organisers {
		t.Organisers = append(t.Organisers, profiles.Of(id))
	}
	for i, row := range rows {
		t.Entrants = append(t.Entrants, &Entrant{
			ID: row.ID, Index: i, Number: row.Number, Listed: row.Name, Author: row.Author,
			Player: profiles.Of(row.Player), Claimant: profiles.Of(row.Claimant), Withdrawn: row.Withdrawn, backAfter: row.Back,
		})
	}
	return err
}

// seatEntrants gives each seat this snapshot's entrant, and each entrant what their last seat says of them.
func (t *Tournament) seatEntrants() {
	byID := make(map[engine.EntrantID]*Entrant, len(t.Entrants))
	for _, e := range t.Entrants {
		byID[e.ID] = e
	}
	for _, round := range t.Rounds {
		for i, table := range round.Tables {
			seats := make([]Seat, 0, len(table.Seats)) // an earlier snapshot may share the old ones
			for _, seat := range table.Seats {
				if seat.Entrant = byID[seat.ID]; seat.Entrant == nil { // they were moved out and withdrew, between two queries
					continue
				}
				seat.Seated, seat.Away = round.Number, seat.away && seat.backAfter < round.Number
				seats = append(seats, seat)
			}
			round.Tables[i].Seats = seats
		}
	}
}
