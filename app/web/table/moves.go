package table

import (
	"cmp"
	"strings"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Roll keeps the lifted dice and throws the rest, or takes over an offer.
func Roll(r *site.Request) error {
	move, badVersion := readMove(r)
	keep, badKeep := r.Form.Keep()
	faces, badFaces := rules.ParseDice(r.Form.Get("faces"))
	take, badTake := r.Form.Either("take", "on", "off")
	if err := cmp.Or(badVersion, badKeep, badFaces, badTake); err != nil {
		return refuseInput(r, err)
	}
	if take != nil && *take {
		if len(keep) > 0 {
			return refuseInput(r, engine.ErrNoOffer)
		}
		g, err := r.Games.TakeOver(r.Context, move, faces)
		return answer(r, g, err)
	}
	g, err := r.Games.Roll(r.Context, move, keep, faces)
	return answer(r, g, err)
}

// Bank keeps the lifted dice and ends the turn.
func Bank(r *site.Request) error {
	move, badVersion := readMove(r)
	keep, badKeep := r.Form.Keep()
	if err := cmp.Or(badVersion, badKeep, unplayedThrow(r)); err != nil {
		return refuseInput(r, err)
	}
	g, err := r.Games.Bank(r.Context, move, keep)
	return answer(r, g, err)
}

// unplayedThrow refuses a bank that would drop the faces of a real throw.
func unplayedThrow(r *site.Request) error {
	if strings.TrimSpace(r.Form.Get("faces")) != "" {
		if g, err := r.Games.AtLeast(r.Context, r.GameID(), 1); err == nil && g.Setup.Dice == engine.RealDice {
			return refusal.Error{Code: "unplayed_throw"}
		}
	}
	return nil
}

// Undo takes back the last move of a game with real dice.
func Undo(r *site.Request) error {
	move, err := readMove(r)
	if err != nil {
		return refuseInput(r, err)
	}
	g, err := r.Games.Undo(r.Context, move)
	return answer(r, g, err)
}

// Pass times out a player who has been silent too long.
func Pass(r *site.Request) error {
	move, err := readMove(r)
	if err != nil {
		return refuseInput(r, err)
	}
	g, err := r.Games.Pass(r.Context, move)
	return answer(r, g, err)
}

// Skip plays out a computer's turn without its pauses.
func Skip(r *site.Request) error {
	g, err := r.Games.Skip(r.Context, r.GameID(), r.Me.ID)
	return answer(r, g, err)
}

// Resign gives up a seat, or leaves a waiting room.
func Resign(r *site.Request) error {
	if err := r.CheckSignedIn(); err != nil {
		return err
	}
	if r.Form.Has("waiting_at") {
		return leave(r)
	}
	var seat *engine.Seat
	if r.Form.Get("seat") != "" {
		n, err := r.Form.Integer("seat")
		if err != nil {
			return refuseInput(r, err)
		}
		seat = new(engine.Seat(n))
	}
	g, err := r.Games.Resign(r.Context, r.GameID(), r.Me.ID, seat)
	return answer(r, g, err)
}

func readMove(r *site.Request) (play.Move, error) {
	version, err := r.Form.Integer("version")
	return play.Move{Game: r.GameID(), By: r.Me.ID, Version: version}, err
}
