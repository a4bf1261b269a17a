package web

import (
	"cmp"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views"
)

func (s *Server) join(r *request) error {
	g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
	if err != nil {
		return err
	}
	if len(g.SeatsFor(r.me.ID)) == 0 {
		return r.seeOther(views.GamePath(g.ID))
	}
	if err := s.enrol(r); err != nil {
		return err
	}
	return s.command(r, nil, func() (play.Game, error) { return s.Games.Join(r.ctx, g.ID, r.me.ID) })
}

func (s *Server) start(r *request) error {
	return s.command(r, nil, func() (play.Game, error) {
		g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
		seated := slices.ContainsFunc(g.People(), func(seat engine.Seat) bool { return !g.Players[seat].Empty() })
		if err == nil && !seated && g.CheckStart(r.me.ID) == nil {
			err = s.admitGame(r, 0) // without its open seats, this is a game of computers alone
		}
		if err != nil {
			return g, err
		}
		return s.Games.Start(r.ctx, g.ID, r.me.ID)
	})
}

func (s *Server) rematch(r *request) error {
	g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
	if err == nil {
		err = s.admitGame(r, len(g.People()))
	}
	if err == nil {
		g, err = s.Games.Rematch(r.ctx, g.ID, r.me.ID)
	}
	if err != nil {
		return s.refuse(r, g, err)
	}
	return r.seeOther(views.GamePath(g.ID))
}

func (s *Server) nameSeat(r *request) error {
	slot, badSlot := r.form.integer("slot")
	name, badName := player.CleanName(r.form.get("name"))
	return s.command(r, cmp.Or(badSlot, badName), func() (play.Game, error) {
		return s.Games.NameSeat(r.ctx, r.gameID(), r.me.ID, slot, name)
	})
}
