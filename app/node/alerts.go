package node

import (
	"time"

	"tenthousand/app/play"
	"tenthousand/app/push"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
)

// wordAlert joins package push, which has no words, to the catalogue.
func wordAlert(language string, g play.Game, why push.Reason, now time.Time) (title, body string) {
	w := words.In(words.Negotiate(language))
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
