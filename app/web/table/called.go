package table

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/controls"
	"tenthousand/views/words"
)

type tableInLanguage struct {
	game     engine.GameID
	language words.Language
}

type wordedNames struct {
	called []engine.Name
	names  []string
}

// names words those of a game's seats, and then of its latecomers. Telling namesakes apart
// costs as much as drawing the scores, so the answer is kept, and is not to be changed.
func (l *Layout) names(ctx context.Context, g *play.Game) []string {
	called := slices.Clip(g.Called)
	for _, r := range g.Requests {
		called = append(called, r.Name)
	}
	key := tableInLanguage{g.ID, words.From(ctx).Language()}
	worded, _ := l.worded.Peek(key)
	if !slices.Equal(worded.called, called) {
		worded = wordedNames{called, site.Names(ctx, called)}
		l.worded.Add(key, worded)
	}
	return worded.names
}

// keepingAt words scorekeepers apart from the seats: one is often the same person as a seat, which must not be renamed for that.
func keepingAt(ctx context.Context, g *play.Game) controls.Keeping {
	keeping := controls.Keeping{InClub: len(g.Members) > 0}
	if len(g.Keepers) == 0 {
		return keeping
	}
	called := make([]engine.Name, len(g.Keepers))
	for i, k := range g.Keepers {
		called[i] = k.Name
	}
	for i, name := range site.Names(ctx, called) {
		k := g.Keepers[i]
		keeping.Keepers = append(keeping.Keepers, controls.Keeper{Player: k.Player, Name: name, Agreed: k.Agreed, Declined: k.Declined})
	}
	return keeping
}
