package site

import (
	"context"
	"strings"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Names words the seats of a table in a context's language, so that nobody there can be taken for another.
func Names(ctx context.Context, called []player.Name) []string { return namesTogether(ctx, called)[0] }

func namesTogether(ctx context.Context, tables ...[]player.Name) [][]string {
	all := make([][]words.Name, len(tables))
	for t, called := range tables {
		all[t] = make([]words.Name, len(called))
		for i, name := range called {
			all[t][i] = words.Name(name)
		}
	}
	return words.From(ctx).Names(all...)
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

// Name words one name, as its owner would type it, in the visitor's language.
func (r *Request) Name(called player.Name) string { return r.Words.Name(words.Name(called)) }

// Player is a profile as pages show it.
func (r *Request) Player(p player.Profile) parts.Me {
	return parts.Me{ID: p.ID, Name: r.Name(p.Called()), Unnamed: p.Called().Typed == "", Look: Look(p), Quick: p.Quick, Unlisted: p.Unlisted, NoTips: p.NoTips, Muted: p.Muted}
}

// Company is some players as one page shows them to others, in order, with namesakes told apart.
func (r *Request) Company(ids ...engine.PlayerID) ([]parts.Me, error) {
	profiles, err := r.Players.Profiles(r.Context, ids)
	company, called := make([]parts.Me, len(ids)), make([]player.Name, len(ids))
	for i, id := range ids {
		company[i], called[i] = r.Player(profiles.Of(id)), profiles.Of(id).Called()
	}
	for i, name := range Names(r.Context, called) {
		company[i].Name = name
	}
	return company, err
}

// ClubName words a club's name, which the operator may have erased or hidden.
func (r *Request) ClubName(typed string) string { return r.Words.ClubName(typed) }

// CleanName is [player.CleanName] for a person's name that the visitor has typed.
func (r *Request) CleanName(typed string) (string, error) {
	profile, err := r.Profile()
	if err != nil {
		return "", err
	}
	return r.CleanNameBy(profile, typed)
}

// CleanNameBy is [Request.CleanName] where the visitor's profile has been read.
func (r *Request) CleanNameBy(author player.Profile, typed string) (string, error) {
	name, err := player.CleanName(typed)
	switch {
	case !author.MayName():
		return "", player.ErrNamesLocked
	case err == nil && name != author.Chosen && r.Words.Resemblance(name) == words.Posing:
		return "", refusal.Error{Code: "name_of_computer"}
	}
	return name, err
}

// OwnName reads the visitor's name from a form that is for saving it. It is nil where the field
// is as it was drawn, and empty where a page's field was cleared, for the name that is made for them.
func (r *Request) OwnName(f Form) (*string, error) {
	fromPage, blank := f.Has("shown_name"), strings.TrimSpace(f.Get("name")) == ""
	if f.Unchanged("name") || fromPage && blank && f.Get("shown_name") == r.Name(player.Profile{ID: r.Me.ID}.Called()) {
		return nil, nil
	}
	if err := r.CheckOwnForm(); err != nil || fromPage && blank {
		return new(""), err
	}
	name, err := r.CleanName(f.Get("name"))
	return &name, err
}

// NewName is a name that was typed into a page's own field, and sent by a button that does something else.
// It is nil where that field was left empty, or as it was drawn.
func (r *Request) NewName(f Form) (*string, error) {
	if !f.Has("shown_name") || strings.TrimSpace(f.Get("name")) == "" {
		return nil, nil
	}
	return r.OwnName(f)
}

// Rename saves such a name, once the rest of its request has been done. It does nothing with nil.
func (r *Request) Rename(name *string) error {
	if name == nil {
		return nil
	}
	return r.UpdateProfile(player.Change{Name: name})
}
