package web

import (
	"cmp"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/views"
)

func (s *Server) roll(r *request) error {
	move, badVersion := r.move()
	keep, badKeep := r.keep()
	faces, badFaces := engine.ParseDice(r.form.get("faces"))
	return s.command(r, cmp.Or(badVersion, badKeep, badFaces), func() (play.Game, error) { return s.Games.Roll(r.ctx, move, keep, faces) })
}

func (s *Server) bank(r *request) error {
	move, badVersion := r.move()
	keep, badKeep := r.keep()
	return s.command(r, cmp.Or(badVersion, badKeep, s.unplayedThrow(r)), func() (play.Game, error) { return s.Games.Bank(r.ctx, move, keep) })
}

const errUnplayedThrow engine.Refusal = "you have typed a throw: enter it, or delete it before you bank"

// unplayedThrow refuses a bank that would drop the faces of a real throw.
func (s *Server) unplayedThrow(r *request) error {
	if strings.TrimSpace(r.form.get("faces")) != "" {
		if g, err := s.Games.AtLeast(r.ctx, r.gameID(), 1); err == nil && g.Setup.Dice == engine.RealDice {
			return errUnplayedThrow
		}
	}
	return nil
}

func (s *Server) undo(r *request) error {
	move, badVersion := r.move()
	return s.command(r, badVersion, func() (play.Game, error) { return s.Games.Undo(r.ctx, move) })
}

func (s *Server) pass(r *request) error {
	move, badVersion := r.move()
	return s.command(r, badVersion, func() (play.Game, error) { return s.Games.Pass(r.ctx, move) })
}

func (s *Server) skip(r *request) error {
	return s.command(r, nil, func() (play.Game, error) { return s.Games.Skip(r.ctx, r.gameID(), r.me.ID) })
}

func (s *Server) resign(r *request) error {
	if r.form.has("waiting_at") {
		version, badVersion := r.form.integer("waiting_at")
		return s.command(r, badVersion, func() (play.Game, error) {
			return s.Games.Leave(r.ctx, play.Move{Game: r.gameID(), By: r.me.ID, Version: version})
		})
	}
	var seat *engine.Seat
	var badSeat error
	if r.form.get("seat") != "" {
		n, err := r.form.integer("seat")
		seat, badSeat = new(engine.Seat(n)), err
	}
	return s.command(r, badSeat, func() (play.Game, error) { return s.Games.Resign(r.ctx, r.gameID(), r.me.ID, seat) })
}

func (r *request) move() (play.Move, error) {
	version, err := r.form.integer("version")
	return play.Move{Game: r.gameID(), By: r.me.ID, Version: version}, err
}

func (r *request) keep() ([]int, error) {
	var positions []int
	for _, text := range r.form.all("keep") {
		position, err := parseInteger("keep", text)
		if err != nil {
			return nil, err
		}
		positions = append(positions, position)
	}
	return positions, nil
}

// command runs a command, unless its input was malformed, and answers with the table.
func (s *Server) command(r *request, malformed error, run func() (play.Game, error)) error {
	if malformed != nil {
		g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
		if err == nil && !g.Involves(r.me.ID) {
			err = engine.ErrNotSeated
		}
		return s.refuse(r, g, cmp.Or(err, malformed))
	}
	g, err := run()
	if err != nil {
		return s.refuse(r, g, err)
	}
	s.askForOdds(r, g)
	if fromHtmx(r.Ctx) {
		return s.showTable(r, g, s.table(r.ctx, g, r.me.ID), "")
	}
	return r.seeOther(views.GamePath(g.ID))
}

// refuse says why beside the table, with whatever was lifted and typed still
// in place. Under htmx the table is on the page already, unless it is stale.
func (s *Server) refuse(r *request, g play.Game, err error) error {
	f := explain(err)
	stale := f.status == fiber.StatusConflict
	if g.Version == 0 || f.status >= fiber.StatusTooManyRequests || fromHtmx(r.Ctx) && !stale {
		return err
	}
	t := s.table(r.ctx, g, r.me.ID)
	if !stale {
		t.Lifted, _ = r.keep()
		t.Typed = r.form.text("faces")
	}
	r.Status(f.status)
	return s.showTable(r, g, t, f.words)
}
