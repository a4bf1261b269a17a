package play

import (
	"slices"
	"time"

	"tenthousand/app/limit"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Game is a snapshot of one game: its fold, and what is stored beside its
// events. It is never changed once made, so it can be shared.
type Game struct {
	projection.Game
	Extras
	// Due is when a computer or a clock acts next; zero once the game is over.
	Due time.Time
	// Coaching is the person's latest decision in a coached game, until they make another or begin a turn.
	Coaching *Decision
	// Freed is the dice that an undo has put back into the throw, until the next move.
	Freed rules.Dice

	seed      *engine.Seed // nil with real dice
	movedHere bool         // this node stored the latest event
	payer     limit.Payer  // whoever last moved through this node, who also pays for what computers and clocks then store
}

// Decision is a choice, and the position in which it was made.
type Decision struct {
	Position engine.State
	Choice   engine.Choice
}

// after returns g with more records applied. Each call is given whole moves.
func (g Game) after(records []events.Record) (Game, error) {
	for i, r := range records {
		if g.Setup.Coached && !g.computerMoves() {
			g.Coaching = g.coachingAfter(records[i:])
		}
		switch r.Event.(type) {
		case engine.Undone:
			g.Freed = g.UndoFrees()
		case engine.Kept, engine.Rolled, engine.TimedOut, engine.Passed, engine.Resigned:
			g.Freed = nil
		}
		var err error
		g.Game, err = g.After(r)
		if err != nil {
			return g, err
		}
	}
	return g, nil
}

// coachingAfter is [Game.Coaching] once the first of the rest of a person's move has happened.
func (g Game) coachingAfter(rest []events.Record) *Decision {
	switch e := rest[0].Event.(type) {
	case engine.Kept:
		if len(rest) > 1 {
			keep, _ := g.Turn.Throw.Find(e.Faces)
			_, banked := rest[1].Event.(engine.Banked)
			return &Decision{g.State, engine.Choice{Keep: keep, Bank: banked}}
		}
	case engine.TookOver:
		return &Decision{g.State, engine.Choice{Take: true}}
	case engine.Rolled:
		if _, declined := g.Offer(); declined {
			return &Decision{Position: g.State}
		}
		if g.Turn.Throws == 0 && g.Turn.Taken == (engine.Offer{}) {
			return nil
		}
	}
	return g.Coaching
}

func (g Game) computerMoves() bool { return g.Status == engine.Playing && g.Mover().Kind.Computer() }

func (g Game) thrower() engine.Thrower {
	if g.seed == nil {
		return nil
	}
	return g.seed.Throw
}

// GameSeats lists a state's seats for naming.
func GameSeats(id engine.GameID, s engine.State) []player.GameSeat {
	seats := make([]player.GameSeat, len(s.Players))
	for i, p := range s.Players {
		seats[i] = player.GameSeat{Game: id, Slot: p.Slot, Occupant: p.Occupant}
	}
	return seats
}

// Involves reports whether a player is the host, sits at the table, or is invited to.
func (g Game) Involves(player engine.PlayerID) bool {
	return player != "" &&
		(player == g.Setup.Host || slices.ContainsFunc(g.Players, func(p engine.Player) bool { return p.Player == player }))
}

// Attends reports whether others can see that a player is at the table.
func (g Game) Attends(player engine.PlayerID) bool { return g.Shared() && g.Involves(player) }

// ActiveSeatsOf lists the seats that a player moves for, and has not resigned.
func (g Game) ActiveSeatsOf(player engine.PlayerID) []engine.Seat {
	return slices.DeleteFunc(g.SeatsOf(player), func(seat engine.Seat) bool { return g.Players[seat].Resigned })
}
