package site

import (
	"context"
	"strings"

	"tenthousand/app/player"
	"tenthousand/engine"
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

// Looks is how the seats of a table are drawn.
func Looks(looks []player.Look, s engine.State) views.Looks {
	drawn := make(views.Looks, len(looks))
	for i, look := range looks {
		drawn[i] = views.LookOf(s.Players[i].Kind, look.Face, look.Colour)
	}
	return drawn
}

// Look is how a player is drawn by themselves.
func Look(p player.Profile) views.Look {
	return views.LookOf(engine.Person, p.Look().Face, p.Look().Colour)
}

// Name words one name in the visitor's language.
func (r *Request) Name(called player.Name) string { return r.Words.Name(views.Name(called)) }

// Player is a profile as pages show it.
func (r *Request) Player(p player.Profile) views.Me {
	return views.Me{ID: p.ID, Name: r.Name(p.Called()), Unnamed: p.Chosen == "", Look: Look(p), Quick: p.Quick, Unlisted: p.Unlisted, NoTips: p.NoTips, Muted: p.Muted}
}

// NewName is a name that was typed into a page's own field, whichever button sent it.
// It is nil where that field was left empty, or as it was drawn.
func (f Form) NewName() (*string, error) {
	typed := f.Get("name")
	if !f.Has("shown_name") || typed == f.Get("shown_name") || strings.TrimSpace(typed) == "" {
		return nil, nil
	}
	name, err := player.CleanName(typed)
	return &name, err
}
