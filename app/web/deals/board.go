package deals

import (
	"cmp"
	"slices"

	"tenthousand/app/deal"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	dealview "tenthousand/views/deals"
	"tenthousand/views/parts"
)

// Show is the page that a deal's link opens.
func (h *Handlers) Show(r *site.Request) error {
	d, err := h.look(r)
	if err != nil {
		return err
	}
	return r.Render(d.Page(r.Page(""), r.Form.Get("all") == "on"))
}

// look reads the deal that a page is about. Its results are then no news on Home, unless a page in some other tab is only keeping up.
func (h *Handlers) look(r *site.Request) (dealview.Deal, error) {
	board, err := h.Deals.Board(r.Context, dealID(r), r.Me.ID)
	if err == nil && !r.FromHtmx() {
		err = h.Deals.Seen(r.Context, board, r.Me.ID)
	}
	if err != nil {
		return dealview.Deal{}, err
	}
	return h.view(r, board)
}

// view puts names to a board, and adds par.
func (h *Handlers) view(r *site.Request, board deal.Board) (dealview.Deal, error) {
	const maker = 1
	d := dealview.Deal{Deal: board.Deal.Deal, Rules: board.Rules, Now: r.Now(), Playing: len(board.Playing), From: sender(r)}
	if board.Full {
		d.Most = deal.MostPlayers
	}
	if board.Mine != nil {
		d.Begun, d.From = board.Mine.Game, cmp.Or(d.From, board.Mine.From)
	}
	if !slices.ContainsFunc(board.Results, func(e deal.Entry) bool { return e.Number == d.From }) {
		d.From = maker
	}
	ids := make([]engine.PlayerID, len(board.Results))
	for i, e := range board.Results {
		ids[i] = e.Player
	}
	players, err := site.Players(r, ids...)
	if err != nil {
		return d, err
	}
	for i, e := range board.Results {
		d.Results = append(d.Results,
			dealview.Result{Number: e.Number, Rank: e.Rank, Score: e.Score, By: players[i], Mine: e.Player == r.Me.ID, Game: e.Game})
	}
	par, err := h.Pars.Of(r.Context, engine.Setup{Rules: board.Rules, Deal: d.Deal}, r.Me.ID)
	if par != nil {
		hard := parts.Me{Name: r.Words.DealPar(), Look: parts.Character(engine.Hard)}
		d.Par = &dealview.Result{Score: par.Points, Game: par.Game, By: hard}
	}
	return d, err
}

// Finale is what the finale of a deal's game adds for its player. It is nil for anyone else, and for any other game.
func (h *Handlers) Finale(r *site.Request, g play.Game) (*dealview.Finale, error) {
	if g.Setup.Deal.ID == "" || g.Setup.Host != r.Me.ID {
		return nil, nil
	}
	board, err := h.Deals.Board(r.Context, g.Setup.Deal.ID, r.Me.ID)
	if err != nil || board.Mine == nil || board.Mine.Game != g.ID || !board.Mine.Finished {
		return nil, err
	}
	d, err := h.view(r, board)
	return &dealview.Finale{Deal: d, Origin: r.Origin(), Typed: r.Form.Text("name")}, err
}
