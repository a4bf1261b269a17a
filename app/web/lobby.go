package web

import (
	"cmp"

	"github.com/boombuler/barcode/qr"

	"tenthousand/app/play"
	"tenthousand/app/player"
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
	return s.command(r, nil, func() (play.Game, error) { return s.Games.Start(r.ctx, r.gameID(), r.me.ID) })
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

// qrCode is empty for a link too long to encode, which can still be copied.
func qrCode(link string) views.QR {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil
	}
	modules := make(views.QR, code.Bounds().Dy())
	for y := range modules {
		for x := range code.Bounds().Dx() {
			red, _, _, _ := code.At(x, y).RGBA()
			modules[y] = append(modules[y], red == 0)
		}
	}
	return modules
}
