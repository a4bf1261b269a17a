package web

import (
	"cmp"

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
	return s.command(r, cmp.Or(badVersion, badKeep), func() (play.Game, error) { return s.Games.Bank(r.ctx, move, keep) })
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
	switch {
	case err != nil:
		return s.refuse(r, g, err)
	case fromHtmx(r.Ctx):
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
		t.Typed = r.form.get("faces")
	}
	r.Status(f.status)
	return s.showTable(r, g, t, f.words)
}
