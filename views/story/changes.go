package story

import (
	"tenthousand/engine"
	"tenthousand/views/words"
)

// changedLast reports whether a change to the table is the latest thing that has happened at it.
func (s *Story) changedLast() bool {
	c := s.Changed
	return c != nil && (s.Last == nil || c.Version >= s.Last.Version) && c.Version > s.Turn.ThrownAt &&
		(s.Correction == nil || c.Version > s.Correction.Version)
}

// TableNews says how a table whose people sit together has just changed, if it has.
func (s *Story) TableNews() words.Text {
	if s.Settled() && s.Status == engine.Playing { // a step of a replay
		return words.Plain(s.W.PlacingSettled())
	}
	if s.Changed == nil || s.Changed.Version != s.Version || !s.Together() || s.Status != engine.Playing {
		return words.Text{}
	}
	switch e := s.Changed.Event.(type) {
	case engine.Added:
		if e.Score > 0 {
			return s.W.StoryAddedOn(s.Name(e.Seat), e.Score)
		}
		return s.W.StoryAdded(s.Name(e.Seat))
	case engine.Resigned:
		return s.W.StorySitsOut(s.Name(e.Seat))
	case engine.Returned:
		return s.W.StoryReturned(s.Name(e.Seat))
	case engine.Reordered:
		if s.RoundBegun() {
			return words.Plain(s.W.StoryReorderedLater())
		}
		return words.Plain(s.W.StoryReordered())
	}
	return words.Text{}
}

// SitOut reports whether a seat that leaves only sits out, since its table plays on and can have it back.
// A tournament's plays on even for one.
func (s *Story) SitOut() bool {
	return s.Together() && (len(s.Players) > engine.MinSeats || s.Setup.InTournament())
}
