package engine

import "slices"

// Rematch is the setup of the next game of a series, asked for by a player of
// the finished game id. Everyone else's seats are held until they accept. Among
// people the seats rotate, so that another starts; against computers they stay.
func (s State) Rematch(id GameID, asker PlayerID) (Setup, error) {
	switch {
	case len(s.SeatsOf(asker)) == 0 && asker != s.Setup.Host:
		return Setup{}, ErrNotSeated
	case s.Status != Over:
		return Setup{}, Refusal("a rematch has to wait until this game is over")
	}
	places := make([]Place, len(s.Players))
	for i, p := range s.Players {
		places[i] = p.Place
		places[i].Invited = p.Player != "" && p.Player != asker
		places[i].Wins += one(s.Won(Seat(i)))
	}
	if len(s.People()) > 1 {
		places = slices.Concat(places[1:], places[:1])
	}
	next := s.Setup
	next.Places, next.Host, next.RematchOf = places, asker, id
	next.Daily, next.Commitment = "", ""
	return next, nil
}
