package table

import (
	"errors"
	"slices"
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
)

// offer is everything that the table says about one set of lifted dice. The
// fragment carries one for each legal set, so the script only looks them up.
type offer struct {
	keep            string // the positions as digits; "" for none, "?" for any set that is not legal
	remark          string // said before the reading, or instead of one
	reading         engine.Reading
	total           string
	roll, rollNote  string
	bank, bankNote  string
	allows          string // "roll", "bank" or both
	hot, everything bool
}

func (t *View) liftPrompt() string { return t.w.OfferPrompt() }

func (t *View) offers() []offer {
	idle := offer{remark: t.liftPrompt(), total: t.w.Number(t.Turn.Points), roll: t.rollVerb(), bank: t.w.OfferBank()}
	illegal := idle
	illegal.keep, illegal.remark = "?", t.w.OfferNotLegal()
	offers := []offer{idle, illegal}

	selections := t.selections
	best := 0
	for i, s := range selections {
		offers = append(offers, t.offer(s))
		if b := selections[best]; len(s.Keep) > len(b.Keep) || len(s.Keep) == len(b.Keep) && s.Reading.Points() > b.Reading.Points() {
			best = i
		}
	}
	if len(selections) > 0 {
		offers[2+best].everything = true
		offers = append(offers, t.spareOffers(illegal, selections, selections[best])...)
	}
	return offers
}

// spareOffers has the engine's reason for each set of bright dice that no
// further lifting can make legal, such as four 4s where only three count.
func (t *View) spareOffers(illegal offer, selections []engine.Selection, largest engine.Selection) (offers []offer) {
	if !slices.ContainsFunc(selections, func(s engine.Selection) bool {
		return len(s.Keep) == len(largest.Keep) && !slices.Equal(s.Keep, largest.Keep)
	}) {
		return nil // every bright die is in the one largest selection
	}
	throw := t.Turn.Pending()
	for set := 1; set < 1<<len(throw); set++ {
		var keep []int
		for position := range throw {
			if set>>position&1 == 1 {
				keep = append(keep, position)
			}
		}
		if _, err := t.Setup.Rules.ReadKeep(throw, keep); errors.As(err, new(engine.SpareDiceError)) {
			why, _ := engine.Explain(err)
			illegal.keep, illegal.remark = keepKey(keep), t.w.Remark(why)
			offers = append(offers, illegal)
		}
	}
	return offers
}

func keepKey(positions []int) (key string) {
	for _, position := range positions {
		key += strconv.Itoa(position)
	}
	return key
}

func (t *View) offer(s engine.Selection) offer {
	total := t.Turn.Points + s.Reading.Points()
	o := offer{
		reading: s.Reading, total: t.w.Number(total), hot: s.Hot(), allows: "roll",
		roll: t.rollLabel(s.Left), rollNote: t.risk(s.Left), bank: t.w.OfferBankPoints(total),
	}
	o.keep = keepKey(s.Keep)
	if o.hot {
		o.remark = t.w.OfferHot() + " "
	}
	err := t.CheckBank(s)
	score := t.Mover().Score + total
	beat, last := t.ToBeat()
	switch short, isShort := errors.AsType[engine.ShortBankError](err); {
	case isShort && short.Opening:
		o.bankNote = t.w.OfferMoreToOpen(short.Missing)
	case isShort:
		o.bankNote = t.w.OfferMoreToBank(short.Missing)
	case errors.Is(err, engine.ErrMustRollHotDice):
		o.bankNote = t.w.OfferMustRoll()
	case last && total < t.Setup.Rules.ToPass(t.Mover().Score, beat):
		o.allows, o.bankNote = "roll bank", t.w.OfferNotEnough()
	default:
		o.allows, o.bankNote = "roll bank", t.w.OfferMakes(score)
	}
	return o
}

func (t *View) rollVerb() string { return parts.Pick(t.realDice(), t.w.OfferEnter(), t.w.OfferRoll()) }

func (t *View) rollLabel(dice int) string {
	if t.realDice() {
		return t.w.OfferEnterDice(dice)
	}
	return t.w.OfferRollDice(dice)
}

func (t *View) risk(dice int) string { return t.w.OfferRisk(t.w.Percent(t.Risks[dice])) }
