package engine

import "tenthousand/engine/refusal"

// Reaction is one of the few things that can be said at a table. It is no event.
type Reaction string

// The reactions.
const (
	GoodLuck   Reaction = "good_luck"
	GoOn       Reaction = "go_on"
	WellPlayed Reaction = "well_played"
	Wow        Reaction = "wow"
	Ouch       Reaction = "ouch"
	Oops       Reaction = "oops"
	Thanks     Reaction = "thanks"
	GoodGame   Reaction = "good_game"
)

// Reactions lists them all, in the order in which they are offered.
func Reactions() []Reaction {
	return []Reaction{GoodLuck, GoOn, WellPlayed, Wow, Ouch, Oops, Thanks, GoodGame}
}

// ParseReaction reads one by its name.
func ParseReaction(name string) (Reaction, error) {
	var names []string
	for _, r := range Reactions() {
		if string(r) == name {
			return r, nil
		}
		names = append(names, string(r))
	}
	return "", refusal.NotAChoice("reaction", name, names...)
}
