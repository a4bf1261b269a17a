package player

import (
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/views"
)

// Deprecated: use [GameSeat].
type Chair = GameSeat

// English words a name as the first release did.
//
// Deprecated: pages word names in their reader's language.
func (n Name) English() string { return views.EnglishName(views.Name(n)) }

// Deprecated: use [Profile.Called].
func (p Profile) Name() string { return p.Called().English() }

// Deprecated: use [Profiles.Of].
func (p Profiles) Name(id engine.PlayerID) string { return p.Of(id).Name() }

// Deprecated: use [Roster.NamesAt].
func (r Roster) Names(table []GameSeat) []string {
	names := make([]string, len(table))
	for i, name := range r.NamesAt(table) {
		names[i] = name.English()
	}
	return names
}

// Deprecated: use [NameSeatAs].
func NameSeat(game engine.GameID, slot int, name string) events.Statement {
	return NameSeatAs("", game, slot, name)
}
