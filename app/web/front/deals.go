package front

import (
	"tenthousand/app/web/site"
	"tenthousand/engine"
	frontview "tenthousand/views/front"
)

// deals is who has played the visitor's dice, and whose new ones wait for them.
func (h *Handlers) deals(r *site.Request) (shown frontview.Deals, err error) {
	news, err := h.Deals.News(r.Context, r.Me.ID)
	if err != nil || len(news.Played)+len(news.Offers) == 0 {
		return shown, err
	}
	var ids []engine.PlayerID
	for _, p := range news.Played {
		ids = append(ids, p.Player)
	}
	for _, o := range news.Offers {
		ids = append(ids, o.Maker)
	}
	players, err := site.Players(r, ids...)
	for i, p := range news.Played {
		shown.Played = append(shown.Played,
			frontview.Played{Deal: p.Deal, By: players[i], Number: p.Number, Score: p.Score, Mine: p.Mine, Others: p.Others})
	}
	for i, o := range news.Offers {
		shown.Offers = append(shown.Offers, frontview.NewDice{Deal: o.Deal, By: players[len(news.Played)+i], Score: o.Score})
	}
	return shown, err
}
