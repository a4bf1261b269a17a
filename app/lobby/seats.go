package lobby

import (
	"context"
	"errors"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ErrNotYoursToName refuses a seat that is someone's own, or at the device of another who has the say.
var ErrNotYoursToName = refusal.Error{Kind: refusal.Forbidden, Code: "not_yours_to_name"}

// Person is someone with no device of their own at a table: a member of its club, or else a name.
type Person struct {
	Name string // from [player.CleanName], or empty
	club.Sitter
}

// SeatChange says anew who has a seat at a device, or how they look.
type SeatChange struct {
	Seat   engine.Seat
	Person *Person // nil leaves that alone
	Face   int     // so does 0
}

// MayName reports whether a player can say who has a seat: one at their own device, or any such where they run the table.
func MayName(g play.Game, by engine.PlayerID, seat engine.Seat) bool {
	return !g.Setup.InTournament() && g.Players[seat].Kind == engine.Local && (g.Holds(by, seat) || g.Together() && g.Runs(by))
}

// ChangeSeats stores all of the changes or none. In a club's game, c is that club, and a seat's result goes with its person.
func (t *Tables) ChangeSeats(ctx context.Context, g play.Game, by engine.PlayerID, c club.Club, changes []SeatChange) (play.Game, error) {
	if len(changes) == 0 {
		return g, nil
	}
	if err := g.CheckNoTournament(by); err != nil {
		return g, err
	}
	people := map[int]Person{}
	for _, change := range changes {
		if !MayName(g, by, change.Seat) {
			return g, ErrNotYoursToName
		}
		if change.Person != nil {
			people[g.Players[change.Seat].Slot] = *change.Person
		}
	}
	statements, err := t.seatPeople(ctx, g, by, c, people)
	if err != nil {
		return g, err
	}
	changed, err := t.games.Change(ctx, g, append(statements, newFaces(g, by, changes)...)...)
	return changed, club.ExplainConflict(player.ExplainNaming(ctx, t.db, by, err))
}

// seatPeople returns the statements by which a player puts people in some slots of a game.
func (t *Tables) seatPeople(
	ctx context.Context, g play.Game, by engine.PlayerID, c club.Club, people map[int]Person,
) (statements []store.Statement, err error) {
	guard, sitters := player.Present(by), map[int]club.Sitter{}
	for slot, p := range people {
		if p.Name != "" {
			guard = player.Naming(by)
		}
		statements, sitters[slot] = append(statements, player.NameSeat(by, g.ID, slot, p.Name)), p.Sitter
	}
	if c.ID == "" || len(people) == 0 {
		return append(guard, statements...), nil
	}
	seated, err := t.clubs.Reseat(ctx, c, g, by, sitters)
	return slices.Concat(guard, seated, statements), err
}

// newFaces has whoever wore a face that is chosen take the chooser's. It also fixes every look as it is: one that
// was only given follows from a name and from the others, and so would move. A member who takes a seat brings their own.
func newFaces(g play.Game, by engine.PlayerID, changes []SeatChange) (statements []store.Statement) {
	looks := slices.Clone(g.Looks)
	for _, change := range changes {
		if change.Face == 0 {
			continue
		}
		if wearer := slices.IndexFunc(looks, func(l player.Look) bool { return l.Face == change.Face }); wearer >= 0 {
			looks[wearer].Face = looks[change.Seat].Face
		}
		looks[change.Seat].Face = change.Face
	}
	for seat, p := range g.Players {
		brought := slices.ContainsFunc(changes, func(c SeatChange) bool {
			return int(c.Seat) == seat && c.Face == 0 && c.Person != nil && c.Person.Member != ""
		})
		if p.Kind == engine.Local && !brought {
			statements = append(statements, player.CarryLook(by, g.ID, p.Slot, looks[seat]))
		}
	}
	return statements
}

// AddSeat seats one more person in a game that is being played, on an agreed score. In a club's game, c is that club.
func (t *Tables) AddSeat(ctx context.Context, g play.Game, move play.Move, c club.Club, who Person, score int) (play.Game, error) {
	if err := move.CheckChange(g); err != nil {
		return g, err
	}
	statements, err := t.seatPeople(ctx, g, move.By, c, map[int]Person{g.NextSlot(): who})
	if err != nil {
		return g, err
	}
	next, err := t.games.DoOnce(ctx, g, engine.Add{Score: score}, statements...)
	if err = player.ExplainNaming(ctx, t.db, move.By, err); !errors.Is(err, store.ErrConflict) {
		return next, err
	}
	now, err := t.games.Load(ctx, g.ID)
	switch {
	case err != nil:
		return now, err
	case now.Version != g.Version:
		return now, play.ErrStale
	}
	return now, club.ErrChanged
}

// forgetUndoneSeat keeps the next seat that is added from being taken for one whose adding was undone.
func forgetUndoneSeat(step play.Step) []store.Statement {
	g := step.Before
	if !g.Begun() || len(step.After.Players) >= len(g.Players) {
		return nil
	}
	slot := g.Players[len(g.Players)-1].Slot
	return []store.Statement{player.ForgetSeat(g.ID, slot), club.Unseat(g.ID, slot)}
}
