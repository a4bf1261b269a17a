package node

import (
	"context"

	"tenthousand/app/internal/push"
	"tenthousand/app/play"
	"tenthousand/views"
)

// wordAlert joins package push, which has no words, to the catalogue.
func (n *Node) wordAlert(language string, g play.Game, why push.Reason) (title, body string) {
	words := views.In(views.WithLanguage(context.Background(), views.Negotiate(language)))
	alert := views.Alert{State: g.State, Left: g.Due.Sub(n.config.Now())}
	called := make([]views.Name, len(g.Called))
	for i, name := range g.Called {
		called[i] = views.Name(name)
	}
	alert.Names = words.Names(called)[0]
	switch why {
	case push.Challenged:
		return words.AlertOfChallenge(alert)
	case push.TableFull:
		return words.AlertOfFullTable(alert)
	case push.NearlyOut:
		return words.AlertOfLittleTime(alert)
	default:
		return words.AlertOfTurn(alert)
	}
}
