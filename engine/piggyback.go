package engine

import "tenthousand/engine/rules"

// Offer is a banked turn that the next player may take over, under piggyback.
type Offer struct {
	Points int `json:"points"`
	Dice   int `json:"dice"` // that the turn left
}

// Offer returns what the mover may take over now, and whether there is anything.
func (s State) Offer() (Offer, bool) {
	begun := s.Turn.Throws > 0 || s.Turn.Taken != Offer{}
	if !s.Setup.Rules.Piggyback || s.Setup.Dice == PadDice || begun || s.Last == nil || s.Last.End != EndBanked || s.CheckPlaying() != nil {
		return Offer{}, false
	}
	// By a new order, someone can follow themselves.
	if s.Last.Seat == s.Turn.Seat || !s.WouldBeOffered(s.Turn.Seat, s.Last.Points) {
		return Offer{}, false
	}
	return Offer{Points: s.Last.Points, Dice: s.Last.DiceLeft()}, true
}

// WouldBeOffered reports whether a seat could take over a turn of these points, were it next.
func (s State) WouldBeOffered(seat Seat, points int) bool {
	ruleSet, score := s.RulesFor(seat), s.Players[seat].Score
	return ruleSet.Piggyback && (score > 0 || ruleSet.Opening == 0) && ruleSet.Room(score, points) > 0
}

// TakeOver begins a turn with the [Offer], and throws its dice.
type TakeOver struct {
	Seat  Seat
	Faces rules.Dice // with real dice only
}

func (c TakeOver) decide(d *decision) error {
	if err := d.checkTurn(c.Seat); err != nil {
		return err
	}
	offer, open := d.Offer()
	if !open {
		return ErrNoOffer
	}
	d.emit(TookOver{Seat: c.Seat, Points: offer.Points, Dice: offer.Dice})
	return d.roll(c.Faces)
}
