package site

import (
	"context"

	"tenthousand/app/player"
	"tenthousand/views"
)

// Names words the seats of a table in a context's language.
func Names(ctx context.Context, called []player.Name) []string {
	words, names := views.In(ctx), make([]string, len(called))
	for i, name := range called {
		names[i] = words.Name(views.Name(name))
	}
	return names
}

// Name words one name in the visitor's language.
func (r *Request) Name(called player.Name) string { return r.Words.Name(views.Name(called)) }

// Player is a profile as pages show it.
func (r *Request) Player(p player.Profile) views.Me {
	return views.Me{ID: p.ID, Name: r.Name(p.Called()), Quick: p.Quick, Unlisted: p.Unlisted, NoTips: p.NoTips}
}
