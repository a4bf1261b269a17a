package table

import (
	"cmp"
	"fmt"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// AskToKeep asks to keep the score on the visitor's device.
func (h *Handlers) AskToKeep(r *site.Request) error {
	return h.change(r, func(s *sheet) (play.Game, error) {
		if lobby.CheckKeeping(s.Game) == nil {
			if err := r.Enrol(); err != nil {
				return s.Game, err
			}
		}
		return h.Tables.AskToKeep(r.Context, s.Game, r.Me.ID)
	})
}

// AnswerKeeper says yes or no to such a wish. With neither, the visitor gives up their own.
func (h *Handlers) AnswerKeeper(r *site.Request) error {
	agreed := r.Form.Get("agree")
	keeper := site.CleanID[engine.PlayerID](cmp.Or(agreed, r.Form.Get("decline"), string(r.Me.ID)))
	return h.change(r, func(s *sheet) (play.Game, error) {
		return h.Tables.AnswerKeeper(r.Context, s.Game, r.Me.ID, keeper, agreed != "")
	})
}

// Copy leads to a scorepad of the visitor's own, with the same sheet.
func (h *Handlers) Copy(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	done, err := site.AdmitLong(r, g)
	if err != nil {
		return err
	}
	defer done()
	key := fmt.Sprint(r.Me.Cookie, g.ID, g.Version) // a second tap finds the copy that the first made
	copied, err := h.Tables.Copy(r.Context, g.ID, r.Me.ID, lobby.NewTable{Key: key, Admitted: r.Enrol})
	if err != nil {
		return h.refuse(r, g, err)
	}
	return h.leadTo(r, copied)
}
