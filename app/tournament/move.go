package tournament

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// Move puts someone at another table of the latest round. They may have had none, as a latecomer has not.
type Move struct {
	Round   int
	Entrant engine.EntrantID
	Table   int              // or 0, to leave them out of this round
	Swap    engine.EntrantID // someone there who takes their old place, or empty
}

// CheckMove says why a move cannot be made, or returns nil.
func (t *Tournament) CheckMove(m Move) error {
	_, err := t.afterMove(m)
	return err
}

// afterMove is the tables that a move changes.
func (t *Tournament) afterMove(m Move) (changed []lineup, err error) {
	e, other, round := t.Entrant(m.Entrant), t.Entrant(m.Swap), t.Latest()
	if e == nil {
		return nil, ErrNoSuchEntrant
	}
	from, _, seated := round.SeatOf(e)
	swapsAt, _, _ := round.SeatOf(other)
	switch {
	case m.Round != round.Number:
		return nil, ErrChanged
	case m.Table < 0 || m.Table > len(round.Tables):
		return nil, ErrNoSuchTable
	case m.Table == from.Number:
		return nil, nil
	case m.Swap != "" && (m.Table == 0 || swapsAt.Number != m.Table):
		return nil, ErrChanged
	case !seated && t.NeedsDevice(e):
		return nil, errNeedsDevice
	case !seated && !t.CanSeat(e):
		return nil, refusal.Error{Code: "entrant_is_out"}
	}
	if seated {
		changed = append(changed, from.replacing(e, other))
	}
	if m.Table > 0 {
		changed = append(changed, round.Tables[m.Table-1].replacing(other, e))
	}
	for _, l := range changed {
		if round.Tables[l.table-1].Status != Unbegun {
			return nil, tableBegun(l.table)
		}
		if len(l.seats) < SmallestTable || len(l.seats) > LargestTable {
			return nil, refusal.Error{Code: "table_size", Least: SmallestTable, Most: LargestTable}
		}
	}
	return changed, nil
}

func tableBegun(number int) error { return refusal.Error{Code: "table_begun", Count: number} }

// replacing gives one entrant's seat to another. Either may be nil, and a newcomer then plays last.
func (t Table) replacing(leaver, comer *Entrant) lineup {
	var seats []*Entrant
	for _, seat := range t.Seats {
		seats = append(seats, seat.Entrant)
	}
	seats = append(seats, nil)
	seats[slices.Index(seats, leaver)] = comer
	return lineup{t.Number, slices.DeleteFunc(seats, func(e *Entrant) bool { return e == nil })}
}

// Move gives the tables that it changes new games, since a game's seats are settled when it is made. Their cards still hold.
func (ts *Tournaments) Move(ctx context.Context, id ID, by engine.PlayerID, m Move) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		changed, err := t.afterMove(m)
		if err != nil {
			return change{}, err
		}
		c := decision()
		for _, l := range changed {
			g, err := ts.games.Load(ctx, t.Latest().Tables[l.table-1].Game)
			if err != nil {
				return c, err
			}
			if g.Status == engine.Playing && !g.Untouched() {
				return c, tableBegun(l.table)
			}
			c.deeds = append(c.deeds, play.Deed{Game: g, Command: engine.Abandon{}})
		}
		return ts.seat(ctx, t, m.Round, changed, c)
	})
}
