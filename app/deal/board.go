package deal

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Entry is one player's game of a deal, as a viewer may know it.
type Entry struct {
	Number   int // from 1, the maker's, as they were begun. It never changes
	From     int // the Number of whoever sent them the link, or 0
	Player   engine.PlayerID
	Game     engine.GameID // empty unless the viewer may see it
	Finished bool
	Score    int // 0 until it is finished, since a running score would tell of single turns
	Rank     int // 0 until then, and for a program. Equals share one
	Program  bool
}

// Board is a deal as one viewer may know it. It leaves out other players who are banned or deleted, and their programs' results.
type Board struct {
	Deal
	Results []Entry // the finished games, the best first, and last any that the viewer's own program played
	Playing []Entry // the rest, as they were begun
	Mine    *Entry  // or nil
	Full    bool

	Commitment string
	Seed       *engine.Seed // nil until it has closed

	unfinished []engine.GameID
}

// Board returns a deal's.
func (d *Deals) Board(ctx context.Context, id engine.DealID, viewer engine.PlayerID) (b Board, err error) {
	if b.Deal, err = find(ctx, d.db, id); err != nil {
		return Board{}, err
	}
	if b.Commitment, b.Seed, err = d.games.SeedOf(ctx, b.Dice()); err != nil {
		return Board{}, err
	}
	knows, err := d.games.Knows(ctx, b.Dice(), viewer)
	if err != nil {
		return Board{}, err
	}
	if b.Full, err = d.isFull(ctx, id); err != nil {
		return Board{}, err
	}
	entries, err := store.Select[Entry](ctx, d.db, `
		SELECT p.number, p.sender AS "from", g.player, g.game, g.score IS NOT NULL AS finished, COALESCE(g.score, 0) AS score,
			g.program
		FROM `+projection.DealGames+` g JOIN deal_places p ON p.game = g.game
		WHERE g.deal = $1 AND (g.player = $2 OR NOT g.program AND NOT `+player.Gone("g.player")+`)`, id, viewer)
	b.place(entries, viewer, knows)
	return b, err
}

// place leaves out the others' games unless the viewer knows the dice.
func (b *Board) place(entries []Entry, viewer engine.PlayerID, knows bool) {
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Score-a.Score, a.Number-b.Number) })
	for _, e := range entries {
		if !e.Finished {
			b.unfinished = append(b.unfinished, e.Game)
		}
		if !knows && e.Player != viewer {
			e.Game = ""
		}
		if e.Finished && !e.Program {
			e.Rank = len(b.Results) + 1
			if above := len(b.Results) - 1; above >= 0 && b.Results[above].Score == e.Score {
				e.Rank = b.Results[above].Rank
			}
			b.Results = append(b.Results, e)
		} else if !e.Finished {
			b.Playing = append(b.Playing, e)
		}
		if e.Player == viewer {
			b.Mine = &e
		}
	}
	if b.Mine != nil && b.Mine.Program {
		b.Results = append(b.Results, *b.Mine)
	}
}
