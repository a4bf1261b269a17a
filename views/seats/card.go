package seats

import (
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Card is one seat, wherever its score is shown.
type Card struct {
	Score  int
	Look   parts.Look
	Class  string
	Name   Name
	Note   string
	Bubble Bubble
}

// Card is a seat's as the game stands.
func (s Seats) Card(seat engine.Seat) Card {
	p, look := &s.Players[seat], s.Looks.Of(seat)
	card := Card{
		Score: p.Score, Look: look, Class: look.Class(),
		Name: NameOf(s.Name(seat)), Bubble: s.bubble(seat),
	}
	moving, out := s.Status == engine.Playing && s.Turn.Seat == seat, p.Resigned && s.Begun() && !s.Alone()
	switch {
	case moving, s.Won(seat):
		card.Class += " current"
	case out:
		card.Class += " out"
	}
	switch {
	case out && s.SitOut() && s.Status == engine.Playing:
		card.Class += " resting"
		card.Note = s.W.ScoresSittingOut()
	case out:
		card.Note = s.W.ScoresOut()
	case p.Beaten && s.Status == engine.Playing:
		card.Class += " out resting"
		card.Note = s.W.TurnsBeaten()
	case s.Guests.Has(seat):
		card.Note = s.W.ClubGuest()
	case s.IsYou(seat):
		card.Note = s.W.ScoresYou()
	case seat == 0 && s.Setup.IsPar():
		card.Note = s.W.DealPar()
	case p.Kind.Computer():
		card.Note = s.W.Opponent(string(p.Kind))
	}
	return card
}
