package bot

import (
	"math"
	"slices"

	"tenthousand/engine"
)

// temper is what moves a computer to speak. Easy is excitable, Medium polite, and Hard nearly silent.
type temper struct {
	admires, pities, regrets int // the points of a person's bank, of their bust, and of its own
	praise, beaten           engine.Reaction
}

var tempers = map[engine.Kind]temper{
	engine.Easy:   {admires: 2000, pities: 800, regrets: 500, praise: engine.Wow, beaten: engine.Wow},
	engine.Medium: {admires: 2500, pities: 1000, regrets: math.MaxInt, praise: engine.WellPlayed, beaten: engine.GoodGame},
	engine.Hard:   {admires: 3500, pities: math.MaxInt, regrets: math.MaxInt, praise: engine.WellPlayed, beaten: engine.WellPlayed},
}

// Remark is what a table's first computer says about the turn that ended last,
// or about the result. It follows from the position, so nothing is stored.
func Remark(s engine.State) (engine.Seat, engine.Reaction) {
	first := slices.IndexFunc(s.Players, func(p engine.Player) bool { return p.Kind.Computer() })
	if first < 0 || s.Last == nil || len(s.People()) == 0 {
		return 0, ""
	}
	seat, t, last := engine.Seat(first), tempers[s.Players[first].Kind], s.Last
	byPerson, busted := !s.Players[last.Seat].Kind.Computer(), last.End == engine.EndBusted
	switch {
	case s.Status == engine.Over && s.Result.Reason != engine.ReachedTarget && s.Result.Reason != engine.TurnsPlayed:
	case s.Won(seat):
		return seat, engine.GoodGame
	case s.Status == engine.Over:
		return seat, t.beaten
	case byPerson && last.End == engine.EndBanked && last.Points >= t.admires:
		return seat, t.praise
	case byPerson && busted && last.Points >= t.pities:
		return seat, engine.Ouch
	case last.Seat == seat && busted && last.Points >= t.regrets:
		return seat, engine.Oops
	}
	return 0, ""
}
