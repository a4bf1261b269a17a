package daily

import (
	"context"

	"tenthousand/app/odds/solved"
	"tenthousand/app/play"
	"tenthousand/engine"
)

// measuresHeld is how many attempts' measures a node remembers. A day's page asks for its visitor's every few seconds.
const measuresHeld = 10_000

// Measure is how an attempt compares with perfect play, which needs nobody else on the board.
type Measure struct {
	Par      int // result points
	ParWon   bool
	ParGame  engine.GameID
	Accuracy float64
	Chose    bool // false if the player made no decision, and so has no accuracy
}

// Measure is for a player's own attempt, once it is over.
func (b *Boards) Measure(ctx context.Context, attempt engine.GameID, player engine.PlayerID) (Measure, error) {
	return b.measures.Get(attempt, 1, func() (Measure, error) {
		ctx := context.WithoutCancel(ctx) // others may be waiting for it
		g, records, err := b.config.Games.History(ctx, attempt, player)
		if err != nil {
			return Measure{}, err
		}
		par, err := b.config.Pars.Of(ctx, g.Setup, player)
		if err != nil {
			return Measure{}, err
		} else if par == nil {
			return Measure{}, play.ErrDailyHidden
		}
		graded, err := b.config.Odds.Review(attempt, records, solved.Standard())
		if err != nil {
			return Measure{}, err
		}
		mine := graded.Players[0]
		return Measure{par.Points, par.Won, par.Game, mine.Accuracy, mine.Chose()}, nil
	})
}
