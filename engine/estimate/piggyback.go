package estimate

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// offers are the sizes of bank for which a take-over is worked out. Any other lies between two of them.
var offers = []int{0, 300, 600, 1000, 1500, 2200, 3200, 5000, 8000, 14_000, 30_000}

// usualDice is what a bank leaves, when it matters to leave few.
const usualDice = 2

// leaving values a bank by the dice that it leaves. The next seat takes it over if that is worse for the mover.
func (e *estimate) leaving(t table, end ending, bank func(points int) float64) func(points, dice int) float64 {
	me, next := t.Standings[0], t.Standings[1]
	if next.Score == 0 && next.Rules(e.ruleSet).Opening > 0 {
		return nil
	}
	room, last := e.ruleSet.Room(next.Score, 0), t.Last(e.ruleSet)
	var taken func(engine.Offer) float64
	if !last {
		taken = e.takenOver(t)
	}
	return func(points, dice int) float64 {
		switch offer := (engine.Offer{Points: points, Dice: dice}); {
		case points >= room:
			return bank(points)
		case last || e.ruleSet.Reached(me.Score+points):
			return min(bank(points), end.holds(me.Score+points, offer))
		default:
			return min(bank(points), taken(offer))
		}
	}
}

// takenOver gives the mover's chance after a bank that the next seat takes over, to stop soon or to go for the target.
func (e *estimate) takenOver(t table) func(engine.Offer) float64 {
	least, most := slices.Min(e.gains[1:e.ruleSet.Hand+1]), slices.Max(e.gains[:])+rules.Step
	type chances struct{ lost, withLeast, withMost float64 }
	known := make([]*chances, len(offers))
	at := func(i int) *chances {
		if known[i] == nil {
			then := t.passed(e.short(t.Standings[0], offers[i]))
			lost := e.chanceAfter(then, then.Standings[0].Busted(e.ruleSet))
			known[i] = &chances{lost, e.banksOn(then, offers[i]+int(least)), e.banksOn(then, offers[i]+int(most))}
		}
		return known[i]
	}
	return func(o engine.Offer) float64 {
		points := min(o.Points, offers[len(offers)-1])
		i, _ := slices.BinarySearch(offers, points)
		size := blend{i - 1, i, float64(points-offers[i-1]) / float64(offers[i]-offers[i-1])}
		gain, risk := (e.gains[o.Dice]-least)/(most-least), e.risks[o.Dice]
		lost := size.of(func(i int) float64 { return at(i).lost })
		chance := risk*lost + (1-risk)*size.of(func(i int) float64 { return (1-gain)*at(i).withLeast + gain*at(i).withMost })
		if !e.ruleSet.Races() {
			return chance
		}
		finishes, answered := e.finish(t.Standings[1].Score, o, t.Mine()+o.Points, t.Order == t.Seats-1, t.Seats == 2)
		return min(chance, (1-finishes)*lost+finishes*answered)
	}
}

// banksOn is the chance of a table's last seat, once its mover has banked a turn that it took over and so put that on offer in turn.
func (e *estimate) banksOn(t table, banked int) float64 {
	after, shifted := e.short(t.Standings[0], banked), t
	shifted.Standings[1] = e.short(t.Standings[1], e.passedOn(banked))
	chance := e.chanceAfter(shifted, after)
	if t.Seats > 2 || !e.ruleSet.Races() {
		return chance
	}
	back := t.passed(after)
	finishes, answered := e.finish(back.Mine(), engine.Offer{Points: banked, Dice: usualDice}, after.Score, back.Order == 0, true)
	back = back.passed(back.Standings[0].Busted(e.ruleSet))
	_, lost := e.bestStyle(e.course.facing(back, 1), back.Standings[1])
	return max(chance, (1-finishes)*lost+finishes*(1-answered))
}

// finish is the chance that a seat on a score reaches the target by taking over an offer, and that a rival then
// passes it. Later says that the rival comes later in the round, and next that it has that bank on offer.
func (e *estimate) finish(score int, o engine.Offer, rival int, later, next bool) (finishes, answered float64) {
	need := max(e.ruleSet.Target-score-o.Points, rules.Step)
	if e.ruleSet.HasLastTurn(later) {
		answered = e.pursuit.Chance(score + o.Points + need + int(e.gains[o.Dice]) - rival)
	}
	if e.ruleSet.HasLastTurn(later) && next {
		answered = max(answered, e.pursuit.With(usualDice, score+rules.Step-rival))
	}
	return e.pursuit.With(o.Dice, need), answered
}

// passedOn is what a bank of a turn that was taken over gives the seat after, who may take it over in turn.
func (e *estimate) passedOn(banked int) int {
	const kept = 0.7 // the share that is not passed on again
	return int(kept * max((1-e.risks[usualDice])*(float64(banked)+e.gains[usualDice])-e.pace, 0))
}

// chanceAfter is that of a table's last seat, once its mover's turn has left a standing short of any target.
func (e *estimate) chanceAfter(t table, after solver.Standing) float64 {
	if t.Last(e.ruleSet) {
		t.Standings[0] = after
		end := e.ending(t.Position, 1)
		return end.chance(t.Seats - 1)
	}
	t = t.passed(after)
	_, chance := e.bestStyle(e.course.facing(t, t.Seats-2), t.Standings[t.Seats-2])
	return chance
}
