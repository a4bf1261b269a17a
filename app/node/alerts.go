package node

import (
	"time"

	"tenthousand/app/play"
	"tenthousand/app/push"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
)

// wordAlert joins package push to the view of a game, which it may not import.
func wordAlert(w *words.Catalogue, g play.Game, why push.Reason, now time.Time) (title, body string) {
	alert := tableview.Alert{State: g.State, Left: g.Due.Sub(now)}
	alert.Names = w.Names(g.Called)[0]
	switch why {
	case push.Challenged:
		return alert.OfChallenge(w)
	case push.TableFull:
		return alert.OfFullTable(w)
	case push.NearlyOut:
		return alert.OfLittleTime(w)
	default:
		return alert.OfTurn(w)
	}
}
