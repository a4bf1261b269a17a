package learn

import (
	"strings"

	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Reason says in a sentence why a decision's best answer beats the one made.
func Reason(w *words.Catalogue, ruleSet rules.Set, busts rules.BustOdds, d review.Decision) string {
	r := reasoning{
		w: w, ruleSet: ruleSet, busts: busts, Decision: d,
		theme: d.Theme(ruleSet), best: d.After(ruleSet, d.Best.Choice), made: d.After(ruleSet, d.Made.Choice),
	}
	for _, reason := range []func() string{r.ofOffer, r.ofScoring, r.ofFreeThrow, r.ofEnding, r.ofTiming, r.ofKeeping} {
		if sentence := reason(); sentence != "" {
			return sentence
		}
	}
	return w.ReasonWeighed()
}

// reasoning's methods each give a sentence that is true of the decision, or else nothing.
type reasoning struct {
	review.Decision
	w          *words.Catalogue
	ruleSet    rules.Set
	busts      rules.BustOdds
	theme      review.Theme
	best, made review.Outcome
}

func (r reasoning) risk(o review.Outcome) string {
	return r.w.Percent(r.busts.Of(o.Left, r.ruleSet.Room(r.Position.Mine(), o.Points)))
}

// lead is over the best rival, once an outcome is banked.
func (r reasoning) lead(o review.Outcome) int {
	return r.Position.Mine() + o.Points - r.Position.Theirs()
}

func (r reasoning) ofOffer() string {
	switch {
	case r.Best.Take:
		return r.w.ReasonTakeOver(r.best.Points, r.risk(r.best))
	case r.Made.Take:
		return r.w.ReasonStartAfresh(r.made.Points, r.risk(r.made))
	}
	return ""
}

func (r reasoning) ofScoring() string {
	kept, _ := r.Throw.At(r.Best.Keep)
	reading, _ := r.ruleSet.Read(kept)
	fewer := len(kept) < len(r.Made.Keep)
	switch {
	case r.best.Beats(r.made) && len(reading) == 1 && (len(kept) > 2 || reading[0].Combo == rules.OwnCombo):
		return r.w.ReasonMissedSet(reading.Points(), r.w.Set(reading[0]))
	case r.best.Points > r.made.Points && fewer && r.theme == review.KeepMore && (r.Best.Bank || r.best.Left < r.made.Left):
		return r.w.ReasonFewerScoreMore(r.best.Points - r.made.Points)
	}
	return ""
}

func (r reasoning) ofFreeThrow() string {
	safe := r.busts.Of(r.best.Left, r.ruleSet.Room(r.Position.Mine(), r.best.Points)) == 0
	// Of a bank that loses the game, there is worse to say.
	return parts.Pick(safe && r.Made.Bank && r.Made.Worth > 0 && !r.Best.Bank, r.w.ReasonFreeThrow(), "")
}

func (r reasoning) ofEnding() string {
	w, at := r.w, r.Position
	last, following := at.Last(r.ruleSet), at.Following(r.ruleSet)
	behind, playsOff := at.Mine() <= at.Theirs(), !r.ruleSet.Races()
	switch {
	case r.theme != review.LastTurn:
	case r.Best.Bank:
		return r.ofLastBank(last, following)
	case r.Made.Bank && r.lead(r.made) == 0 && playsOff: // so it did not have to pass
	case last && behind && (r.lead(r.made) <= 0 || following == 0):
		return w.ReasonNeeds(r.best.Left, at.Standings[0].Rules(r.ruleSet).ToPass(at.Mine(), at.Theirs()), r.best.Points)
	case r.Made.Bank && following > 1:
		return w.ReasonLeadTooSmallForMany(r.lead(r.made), r.risk(r.best))
	case r.Made.Bank && following == 1:
		return w.ReasonLeadTooSmall(r.lead(r.made), r.risk(r.best))
	}
	return ""
}

func (r reasoning) ofLastBank(last bool, following int) string {
	w, at, lead := r.w, r.Position, r.lead(r.best)
	wins := lead > 0 && following == 0
	switch {
	case wins && !last:
		return w.ReasonWins(r.best.Points)
	case wins && at.Mine() <= at.Theirs():
		return w.ReasonPasses(r.best.Points, at.Theirs())
	case wins:
		return w.ReasonEndsAhead(r.best.Points)
	case r.Made.Bank:
	case lead == 0 && !r.ruleSet.Races():
		return w.ReasonDrawsLevel(r.best.Points, r.risk(r.made))
	case lead > 0 && !last && following == 1:
		return w.ReasonFinishes(lead, r.risk(r.made))
	case lead > 0:
		return w.ReasonLeadWillDo(lead, r.risk(r.made))
	}
	return ""
}

func (r reasoning) ofTiming() string {
	w, at, made := r.w, r.Position, r.made
	switch {
	case r.theme == review.ThirdBust:
		return w.ReasonThirdBust(made.Left, review.Threat(r.ruleSet, at), made.Points, r.risk(made))
	case r.theme == review.BankEarly && review.Standing(r.ruleSet, at) > 0:
		return w.ReasonProtectLead(made.Left, at.Mine()-at.Theirs(), made.Points, r.risk(made))
	case r.theme == review.BankEarly, r.Best.Bank && !r.Made.Bank && r.theme == review.KeepFewer:
		return w.ReasonTooMuchToRisk(made.Left, made.Points, r.risk(made))
	case r.theme == review.Chase && r.lead(made) < 0:
		return w.ReasonChase(at.Theirs()-at.Mine(), made.Points, r.risk(made))
	case r.theme == review.Chase, r.theme == review.RollOn:
		return w.ReasonTooLittle(made.Left, made.Points, r.risk(made))
	}
	return ""
}

func (r reasoning) ofKeeping() string {
	w, best, made := r.w, r.best, r.made
	extra, moreDice := best.Points-made.Points, best.Left > made.Left && !r.Best.Bank
	nearTheEnd := r.ruleSet.Exact || r.ruleSet.Reached(r.Position.Mine()+made.Points)
	switch {
	case extra < 0 && moreDice:
		return w.ReasonKeepFewer(best.Left, -extra, r.risk(best), r.risk(made))
	case extra < 0 && r.Best.Bank && r.ruleSet.Piggyback && !nearTheEnd:
		return w.ReasonLeaveLess(-extra)
	case extra < 0 && r.theme == review.KeepFewer && r.ruleSet.Races():
		return w.ReasonStayShort(-extra)
	case extra > 0 && r.Best.Bank && r.Made.Bank:
		return w.ReasonBankItAll(extra)
	case moreDice:
		return w.ReasonMoreDice(best.Left, r.risk(best), r.risk(made))
	case extra > 0:
		return w.ReasonKeepMore(extra)
	}
	return ""
}

// Situation is all that bears on a decision besides its dice.
func Situation(w *words.Catalogue, ruleSet rules.Set, at solver.Position) string {
	at = at.Under(ruleSet)
	facts := []string{[...]string{
		w.ReviewSituationAlone(at.Mine(), at.Turn), w.ReviewSituation(at.Mine(), at.Theirs(), at.Turn),
		w.ReviewSituationMany(at.Mine(), at.Theirs(), at.Turn),
	}[min(len(at.Rivals()), 2)]}
	if at.Left > 1 && !at.Last(ruleSet) {
		facts = append(facts, w.ReviewTurnsToFollow(at.Left-1))
	}
	if busts := at.Standings[0].Busts; busts > 0 {
		facts = append(facts, w.ReviewAfterBusts(busts))
	}
	situation := strings.Join(facts, " · ")
	return parts.Pick(at.Last(ruleSet), w.ReviewOnLastTurn(situation), situation)
}
