package deals

import (
	"time"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/words"
)

// document is a deal as JSON has it.
type document struct {
	ID         engine.DealID  `json:"id"`
	Rules      string         `json:"rules"`
	Results    []result       `json:"results"`
	Playing    int            `json:"playing"`
	Full       bool           `json:"full"`
	Par        *int           `json:"par"`
	ParGame    *engine.GameID `json:"par_game"`
	Closes     time.Time      `json:"closes"`
	Commitment string         `json:"commitment"`
	Seed       *string        `json:"seed"`
}

type result struct {
	Rank  int           `json:"rank"`
	Name  string        `json:"name"`
	Score int           `json:"score"`
	Game  engine.GameID `json:"game,omitempty"`
}

// JSON is the board, as far as the visitor may know it.
func (h *Handlers) JSON(r *site.Request) error {
	r.Speak(words.English)
	board, err := h.Deals.Board(r.Context, dealID(r), r.Me.ID)
	if err != nil {
		return err
	}
	d, err := h.view(r, board)
	if err != nil {
		return err
	}
	doc := document{
		ID: d.ID, Rules: d.Rules.String(), Results: []result{}, Playing: d.Playing, Full: board.Full,
		Closes: d.Closes, Commitment: board.Commitment,
	}
	for _, line := range d.Ranked() {
		doc.Results = append(doc.Results, result{line.Rank, line.By.Name, line.Score, line.Game})
	}
	if d.Par != nil {
		doc.Par, doc.ParGame = &d.Par.Score, &d.Par.Game
	}
	if board.Seed != nil {
		doc.Seed = new(site.SeedText(board.Seed))
	}
	return site.SendJSON(r, doc)
}
