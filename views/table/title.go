package table

import (
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// title is the tab's, which says when it is the viewer's turn.
func (t *View) title() string {
	switch {
	case t.MyMove():
		return "● " + t.status().String()
	case t.Seeking():
		return t.w.MeetLooking()
	case t.Status == engine.Waiting && (t.seated() || t.hosting()):
		return t.w.TableWaitingForPlayers()
	case t.Status == engine.Waiting:
		return t.w.TableInvited()
	}
	return parts.Matchup(t.w, t.Names)
}

func (t *View) description() string {
	return parts.Pick(t.Status == engine.Waiting, t.w.TableInvitation(), "")
}
