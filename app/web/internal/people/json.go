package people

import (
	"tenthousand/app/internal/rating"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// mostGamesListed bounds /me.json.
const mostGamesListed = 10_000

type ownDocument struct {
	ID          engine.PlayerID    `json:"id"`
	Name        string             `json:"name"`
	Rating      *rating.Rating     `json:"rating"`
	Provisional bool               `json:"provisional"`
	Games       []projection.Entry `json:"games"`
}

// JSON says who the visitor is. It stores a newcomer, so that the id is one that others can challenge.
func JSON(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	history, err := r.Ratings.Own(r.Context, profile.ID)
	if err != nil {
		return err
	}
	games, err := projection.Entries(r.Context, r.Store, profile.ID, mostGamesListed)
	if err != nil {
		return err
	}
	me := ownDocument{ID: profile.ID, Name: r.Name(profile.Called()), Provisional: history.Settled < 1, Games: append([]projection.Entry{}, games...)}
	if history.Rating > 0 {
		me.Rating = &history.Rating
	}
	return site.SendJSON(r, me)
}
