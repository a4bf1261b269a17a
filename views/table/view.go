package table

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/views/controls"
	"tenthousand/views/felt"
	"tenthousand/views/finale"
	"tenthousand/views/lobby"
	"tenthousand/views/rematch"
	"tenthousand/views/seats"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

// View is a table in one language. It gives each part what that part is drawn from.
type View struct {
	*story.Story
	table *Table
}

// Live is a table that can be played at.
func Live(ctx context.Context, t *Table) View {
	v := View{story.Of(words.From(ctx), t.State, t.Names, t.Viewer), t}
	v.ID, v.Looks, v.Organiser, v.Replaced = t.ID, t.Looks, t.Tournament.Organiser, t.Tournament.Replaced
	if t.Scorekeeper {
		v.KeepScore()
	}
	if seat, declined := t.Decliner(); declined {
		v.Forsaken = v.Seats().PresenceOf(seat).Former
	}
	return v
}

// Replayed is a table without its controls.
func Replayed(ctx context.Context, t Table) View {
	v := Live(ctx, &t)
	v.Replay, v.Viewer, v.Held, v.Scorekeeper = true, "", nil, false
	return v
}

// Seats are the table's, with their people.
func (v View) Seats() seats.Seats {
	return seats.Seats{Story: v.Story, Guests: v.table.Guests, Presence: v.table.Presence}
}

func (v View) next() rematch.Next { return rematch.Next{Story: v.Story, Plans: &v.table.Plans} }

func (v View) tools() felt.Tools {
	t := v.table
	return felt.Tools{
		Story: v.Story, RulesLink: v.toSheet("house-rules"), Pass: felt.Until(t.PassAt, t.Now),
		Rematched: t.Plans.Rematch != "" && !t.Plans.RematchUntouched, Reopens: t.Plans.RematchUntouched,
	}
}

func (v View) felt() *felt.Felt {
	t := v.table
	f := &felt.Felt{
		Story: v.Story, Tools: v.tools(), Clock: felt.Until(t.Deadline, t.Now),
		Throw: felt.Throw{Story: v.Story, Intent: t.Intent, Lifted: t.Lifted, Advised: t.Advice.Keep},
		Notes: felt.Notes{Story: v.Story, NextGame: v.next().News()},
	}
	if !t.Coached {
		f.Notes.Advice = t.Advice.Text
	}
	if closes := v.Closes(); !closes.IsZero() {
		f.Notes.Warning = felt.Until(closes.Add(-2*time.Hour), t.Now)
	}
	if mover := v.Turn.Seat; v.Status == engine.Playing && !engine.OverDays(v.Setup.Clock) && v.Seats().Away(mover) {
		f.Notes.Awaited = new(v.Seats().PresenceOf(mover).Absence(t.Now))
	}
	return f
}

func (v View) coach() controls.Coach {
	c := controls.Coach{W: v.W, Says: v.table.Advice.Text}
	if _, offered := v.Offer(); v.Choosing() || offered && v.MyMove() {
		c.Hint = v.Path("/hint")
	}
	return c
}

func (v View) onlooker() controls.Onlooker {
	if v.Setup.InTournament() {
		return controls.Onlooker{}
	}
	mine, _ := v.table.Keeping.Of(v.Viewer)
	mayAsk := v.Setup.Dice.Own() && v.Status == engine.Playing && !v.table.Keeping.InClub
	return controls.Onlooker{W: v.W, Game: v.ID, Mine: mine, MayAsk: mayAsk, MayCopy: v.Scorepad() && v.Status == engine.Playing}
}

// Move is the mover's buttons.
func (v View) Move() *controls.Move {
	return &controls.Move{Story: v.Story, Busts: v.table.Busts, Pad: controls.PadOf(v.Story, v.table.Typed)}
}

// AfterTurn is the buttons of a table that [Table.OffersNext].
func (v View) AfterTurn() controls.AfterTurn {
	return controls.AfterTurn{W: v.W, Game: v.ID, Turn: v.Turn.Number, Next: v.table.Next, AlertsLink: v.toSheet("alerts")}
}

// Finale is for a game that has a result.
func (v View) Finale() *finale.Finale {
	return &finale.Finale{Seats: v.Seats(), Next: v.next(), Tools: v.tools(), Details: v.table.Details}
}

func (v View) lobby() *lobby.Lobby {
	return &lobby.Lobby{
		Seats: v.Seats(), Next: v.next(), Tools: v.tools(), Marks: v.Marks(),
		Public: v.table.Public, MayBePublic: v.table.MayBePublic, AlertsLink: v.toSheet("alerts"),
	}
}
