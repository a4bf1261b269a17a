package table

import (
	"cmp"
	"strings"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	tableview "tenthousand/views/table"
)

// Roll keeps the lifted dice and throws the rest, or takes over an offer.
func (h *Handlers) Roll(r *site.Request) error {
	move, badVersion := readMove(r)
	keep, badKeep := r.Form.Keep()
	faces, badFaces := rules.ParseDice(r.Form.Get("faces"))
	take, badTake := r.Form.Either("take", "on", "off")
	if err := cmp.Or(badVersion, badKeep, badFaces, badTake); err != nil {
		return h.refuseInput(r, err)
	}
	if take != nil && *take {
		if len(keep) > 0 {
			return h.refuseInput(r, engine.ErrNoOffer)
		}
		return h.move(r, move.TakeOver(faces))
	}
	return h.move(r, move.Roll(keep, faces))
}

// Bank keeps the lifted dice and ends the turn.
func (h *Handlers) Bank(r *site.Request) error {
	move, badVersion := readMove(r)
	keep, badKeep := r.Form.Keep()
	if err := cmp.Or(badVersion, badKeep, h.unplayedThrow(r)); err != nil {
		return h.refuseInput(r, err)
	}
	return h.move(r, move.Bank(keep))
}

// unplayedThrow refuses a bank that would drop the faces of a real throw.
func (h *Handlers) unplayedThrow(r *site.Request) error {
	if strings.TrimSpace(r.Form.Get("faces")) != "" {
		if g, err := h.Games.AtLeast(r.Context, r.GameID(), 1); err == nil && g.Setup.Dice == engine.RealDice {
			return refusal.Error{Code: "unplayed_throw"}
		}
	}
	return nil
}

// Undo takes back the last move of a game with real dice.
func (h *Handlers) Undo(r *site.Request) error {
	move, err := readMove(r)
	if err != nil {
		return h.refuseInput(r, err)
	}
	if key := r.Form.Get("once"); key != "" {
		return h.once(r, key, move.Undo(), nil)
	}
	return h.do(r, move.Undo())
}

// Pass ends the mover's turn for them.
func (h *Handlers) Pass(r *site.Request) error {
	move, err := readMove(r)
	if err != nil {
		return h.refuseInput(r, err)
	}
	return h.do(r, h.Games.Pass(move))
}

// Skip plays out a computer's turn without its pauses.
func (h *Handlers) Skip(r *site.Request) error {
	g, err := h.Runner.Skip(r.Context, r.GameID(), r.Me.ID)
	return h.answer(r, g, err)
}

// Resign gives up a seat, or leaves a waiting room.
func (h *Handlers) Resign(r *site.Request) error {
	if err := r.CheckSignedIn(); err != nil {
		return err
	}
	if r.Form.Has("waiting_at") {
		return h.leave(r)
	}
	var seat *engine.Seat
	if r.Form.Get("seat") != "" {
		n, err := r.Form.Integer("seat")
		if err != nil {
			return h.refuseInput(r, err)
		}
		seat = new(engine.Seat(n))
	}
	return h.do(r, marked(r, play.Resign(r.Me.ID, seat)))
}

func readMove(r *site.Request) (play.Move, error) {
	version, err := r.Form.Integer("version")
	return play.Move{By: r.Me.ID, Version: version}, err
}

// marked has a move say that a program made it, if one did.
func marked(r *site.Request, move play.Action) play.Action {
	if r.FromProgram() {
		return play.ByProgram(move)
	}
	return move
}

// do carries out the visitor's action at the table in the path, and answers.
func (h *Handlers) do(r *site.Request, action play.Action) error {
	if fromSheet(r) {
		return h.change(r, func(*sheet) (play.Game, error) {
			move, _ := readMove(r) // without a version it is stale
			return h.Games.DoFor(r.Context, r.GameID(), r.Me.ID, move.AsShown(action))
		})
	}
	g, err := h.Games.DoFor(r.Context, r.GameID(), r.Me.ID, action)
	return h.answer(r, g, err)
}

// move is [Handlers.do] for the moves that make up most of a game. Their answer leaves out what the visitor has already:
// all that is as it was at the version which was posted or, if their stream will bring the move, everything.
func (h *Handlers) move(r *site.Request, action play.Action) error {
	var before play.Game
	g, err := h.Games.DoFor(r.Context, r.GameID(), r.Me.ID, func(g play.Game) (engine.Command, error) {
		before = g
		return marked(r, action)(g)
	})
	if err != nil || !r.FromHtmx() || !takesUpdates(r) {
		return h.answer(r, g, err)
	}
	site.AskForOdds(r, h.Odds, g)
	if r.Get("Has-Stream") == "true" {
		return r.Render(tableview.Receipt(g.Version))
	}
	return r.Render(h.Layout.changes(&before, &g, r.Me.ID))
}
