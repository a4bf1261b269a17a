package site

import (
	"context"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Names words the seats of a table in a context's language, so that nobody there can be taken for another.
func Names(ctx context.Context, called []engine.Name) []string {
	return words.From(ctx).Names(called)[0]
}

// Looks is how the seats of a table are drawn.
func Looks(looks []player.Look, s engine.State) parts.Looks {
	drawn := make(parts.Looks, len(looks))
	for i, look := range looks {
		drawn[i] = parts.LookOf(s.Players[i].Kind, look.Face, look.Colour)
	}
	return drawn
}

// Look is how a player is drawn by themselves.
func Look(p player.Profile) parts.Look {
	return parts.LookOf(engine.Person, p.Look().Face, p.Look().Colour)
}

// Player is a profile as pages show it.
func (r *Request) Player(p player.Profile) parts.Me {
	return parts.Me{ID: p.ID, Name: r.Words.Name(p.Called()), Unnamed: p.Called().Typed == "", Look: Look(p), Quick: p.Quick, Unlisted: p.Unlisted, NoTips: p.NoTips, Muted: p.Muted}
}

// Players is some players as one page shows them to others, in order, with namesakes told apart.
func Players(r *Request, ids ...engine.PlayerID) ([]parts.Me, error) {
	profiles, err := r.site.Players.Profiles(r.Context, ids)
	players, called := make([]parts.Me, len(ids)), make([]engine.Name, len(ids))
	for i, id := range ids {
		players[i], called[i] = r.Player(profiles.Of(id)), profiles.Of(id).Called()
	}
	for i, name := range Names(r.Context, called) {
		players[i].Name = name
	}
	return players, err
}
