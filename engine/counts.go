package engine

import "slices"

// Counts reports whether a game, once won, earns its result points and belongs in its players' figures.
func (s Setup) Counts() bool {
	return s.Rules.Preset() != "" && s.Dice == ServerDice && !s.Coached && !s.InTournament() &&
		!slices.ContainsFunc(s.Seats, func(p Occupant) bool { return p.Kind == Local })
}

// Counts is [Setup.Counts] for those who have a seat now, since the start drops the empty ones.
// It is false too where every person is [State.Uncounted].
func (s State) Counts() bool {
	seated := s.Setup
	seated.Seats = make([]Occupant, len(s.Players))
	for i, p := range s.Players {
		seated.Seats[i] = p.Occupant
	}
	return seated.Counts() && (len(s.People()) == 0 || len(s.Counted()) > 0)
}
