package history

import (
	"context"
	"math"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// The accuracies that earn praise. A sensible player, such as the Medium computer, has about 84.
const (
	wellEnough = 70
	wellPlayed = 88
)

// verdict says what decided the game for the seat.
func (r Review) verdict(ctx context.Context) words.Text {
	w, side := words.From(ctx), r.side()
	own, who, reason := r.Graded.Players[side], r.who(ctx, side), r.Game.Result.Reason
	// slight is a difference too small to speak of. The more play, the less each has at stake.
	slight := 0.06 / float64(len(r.Game.Players))
	luck, skill, unplayed := own.Dice(), own.Others.Errors-own.Errors, own.Others.Forfeits-own.Forfeited
	won := r.Game.Won(side)
	switch {
	case r.Game.Players[side].Resigned, side == 0 && (reason == engine.DayClosed || reason == engine.DealClosed):
		return w.ReviewGivenUp(who)
	case r.Game.Alone():
		return words.Plain(r.verdictAlone(w))
	case won && (reason == engine.LastOneLeft || reason == engine.DayClosed || unplayed > max(luck, skill, slight)):
		return w.ReviewWonByDefault(who)
	case won && skill > max(luck, slight):
		return w.ReviewWonBySkill(who)
	case won && skill > -slight && own.Chose() && own.Accuracy < wellEnough: // the others erred as much
		return w.ReviewWonDespiteErrors(who)
	case won && skill > -slight:
		return w.ReviewWonByBoth(who)
	case won:
		return w.ReviewWonByLuck(who)
	case own.Table < min(luck, skill, unplayed, -slight):
		return w.ReviewLostByChanges(who)
	case unplayed < min(luck, skill, -slight) && r.ranOutOfTime(side):
		return w.ReviewLostOnTime(who)
	case unplayed < min(luck, skill, -slight):
		return w.ReviewLostByAbsence(who)
	case skill > -slight && own.Accuracy >= wellEnough:
		return w.ReviewLostByLuck(who)
	case -own.Errors < min(luck, -slight):
		return w.ReviewLostByChoices(who)
	}
	return w.ReviewLostByBoth(who)
}

func (r Review) ranOutOfTime(seat engine.Seat) bool {
	for turn := range r.Game.Log() {
		if turn.Seat == seat && turn.End == engine.EndTimedOut {
			return true
		}
	}
	return false
}

func (r Review) verdictAlone(w *words.Catalogue) string {
	own, score := r.Graded.Players[0], r.Game.Players[0].Score
	// About a third of all games have dice within this of the average.
	usual := 0.45 * r.Graded.AverageTurn * math.Sqrt(float64(r.Game.Setup.Rules.Turns))
	switch well := own.Accuracy >= wellPlayed; {
	case own.Luck > usual:
		return parts.Pick(well, w.ReviewKindDiceWell(score), w.ReviewKindDicePoorly(score))
	case own.Luck < -usual:
		return parts.Pick(well, w.ReviewHardDiceWell(score), w.ReviewHardDicePoorly(score))
	default:
		return parts.Pick(well, w.ReviewUsualDiceWell(score), w.ReviewUsualDicePoorly(score))
	}
}
