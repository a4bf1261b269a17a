package table

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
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

// names words those of a game's seats, and then of its latecomers and scorekeepers. Telling namesakes apart
// costs as much as drawing the scores, so the answer is kept, and is not to be changed.
func (l *Layout) names(ctx context.Context, g *play.Game) []string {
	called := slices.Clip(g.Called)
	for _, r := range g.Requests {
		called = append(called, r.Name)
	}
	for _, k := range g.Keepers {
		called = append(called, k.Name)
	}
	key := tableInLanguage{g.ID, words.From(ctx).Language()}
	worded, _ := l.worded.Peek(key)
	if !slices.Equal(worded.called, called) {
		worded = wordedNames{called, site.Names(ctx, called)}
		l.worded.Add(key, worded)
	}
	return worded.names
}
