package web

import (
	"cmp"
	"slices"
	"strings"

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
	if err := s.saveTypedName(r); err != nil {
		return s.refuse(r, g, err)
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
		if err == nil {
			err = s.saveTypedName(r)
		}
		if err != nil {
			return g, err
		}
		if slices.ContainsFunc(g.People(), func(seat engine.Seat) bool { return !g.Players[seat].Empty() }) || g.CheckStart(r.me.ID) != nil {
			return s.Games.Start(r.ctx, g.ID, r.me.ID)
		}
		// Without its open seats, this is a game of computers alone.
		return s.begin(r, 0, func(admit func() error) (play.Game, error) {
			if err := admit(); err != nil {
				return g, err
			}
			return s.Games.Start(r.ctx, g.ID, r.me.ID)
		})
	})
}

func (s *Server) rematch(r *request) error {
	g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
	if err != nil {
		return err
	}
	next, err := s.begin(r, len(g.People()), func(admit func() error) (play.Game, error) {
		if err := admit(); err != nil {
			return g, err
		}
		return s.Games.Rematch(r.ctx, g.ID, r.me.ID)
	})
	if err != nil {
		return s.refuse(r, next, err)
	}
	s.askForOdds(r, next)
	return r.seeOther(views.GamePath(next.ID))
}

func (s *Server) askForSeat(r *request) error {
	return s.command(r, nil, func() (play.Game, error) {
		g, err := s.Games.Show(r.ctx, r.gameID(), r.me.ID)
		if err == nil {
			err = s.saveTypedName(r)
		}
		if err == nil && g.CheckRequest() == nil {
			err = s.enrol(r)
		}
		if err != nil {
			return g, err
		}
		return s.Games.AskForSeat(r.ctx, g.ID, r.me.ID)
	})
}

func (s *Server) dropSeatRequest(r *request) error {
	latecomer := cleanID[engine.PlayerID](cmp.Or(r.form.get("player"), string(r.me.ID)))
	return s.command(r, nil, func() (play.Game, error) { return s.Games.DropRequest(r.ctx, r.gameID(), r.me.ID, latecomer) })
}

func (s *Server) nameSeat(r *request) error {
	slot, badSlot := r.form.integer("slot")
	name, badName := player.CleanName(r.form.get("name"))
	if badName != nil {
		r.refusedName = &views.RefusedName{Slot: &slot, Typed: r.form.text("name"), Problem: badName.Error()}
	}
	return s.command(r, cmp.Or(badSlot, badName), func() (play.Game, error) {
		return s.Games.NameSeat(r.ctx, r.gameID(), r.me.ID, slot, name)
	})
}

// saveTypedName takes a name that was typed on a table's page and sent by another button than Save.
func (s *Server) saveTypedName(r *request) error {
	typed := r.form.get("name")
	if !r.form.has("shown_name") || typed == r.form.get("shown_name") || strings.TrimSpace(typed) == "" {
		return nil
	}
	name, err := player.CleanName(typed)
	if err != nil {
		r.refusedName = &views.RefusedName{Typed: r.form.text("name"), Problem: err.Error()}
		return err
	}
	return s.updateProfile(r, player.Change{Name: &name})
}
