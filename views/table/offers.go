package table

import (
	"errors"
	"math/bits"
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

// offer is everything that the table says about one set of lifted dice. The
// fragment carries one for each legal set, so the script only looks them up.
type offer struct {
	keep                      string // the positions as digits; "" for none, "?" for any set that is not legal
	remark                    string // said before the reading, or instead of one
	kept                      rules.Dice
	reading                   rules.Reading
	banks                     string // of the idle offer: the keep that Bank lifts by itself, if any
	total                     string
	roll, rollNote            string
	bank, bankNote            string
	allows                    string // "roll", "bank" or both
	hot, everything, concedes bool
}

func (t *View) offerList(m *markup) {
	m.tag(`<div id="offers" hidden>`)
	for _, o := range t.offers() {
		m.tag("<i").attribute("data-keep", o.keep).attribute("data-total", o.total)
		m.attribute("data-roll", o.roll).attribute("data-roll-note", o.rollNote).attribute("data-bank", o.bank).attribute("data-bank-note", o.bankNote)
		m.attribute("data-allows", o.allows).attribute("data-banks", o.banks)
		m.flag("data-hot", o.hot).flag("data-concedes", o.concedes).flag("data-everything", o.everything).tag(">").text(o.remark)
		t.readingOf(m, o.kept, o.reading)
		m.tag("</i>")
	}
	m.tag("</div>")
}

func (t *View) liftPrompt() string { return t.w.OfferPrompt() }

func (t *View) offers() []offer {
	idle := offer{remark: t.liftPrompt(), total: t.w.Number(t.Turn.Points), roll: t.rollVerb(), bank: t.w.OfferBank()}
	illegal := idle
	illegal.keep, illegal.remark = "?", t.w.OfferNotLegal()
	offers := append(make([]offer, 0, 2+len(t.selections)), idle, illegal)

	most := 0 // dice in any one keep
	for _, s := range t.selections {
		offers, most = append(offers, t.offer(s)), max(most, len(s.Keep))
	}
	if len(t.selections) > 0 {
		richest := t.Richest(t.selections)
		offers[2+richest].everything = true
		offers[0] = t.withRichestBank(idle, offers[2+richest], t.selections[richest], most)
		offers = append(offers, t.refusedOffers(illegal, most)...)
	}
	return offers
}

// withRichestBank lets Bank, with nothing lifted, take the most points. That is
// nearly always what a bank is, so it is offered wherever it is allowed and does not concede the game.
func (t *View) withRichestBank(idle, richest offer, s rules.Selection, mostDice int) offer {
	total := t.Turn.Points + s.Reading.Points()
	if t.CheckBank(s) != nil || t.fallsShort(total) {
		return idle
	}
	idle.allows, idle.banks, idle.bank, idle.bankNote = "bank", richest.keep, richest.bank, richest.bankNote
	if t.Mover().Score+total < t.Setup.Rules.Target && len(s.Keep) == mostDice {
		idle.bankNote = t.w.OfferWithAll()
	}
	return idle
}

// fallsShort reports whether a bank of these points would lose a last turn.
func (t *View) fallsShort(points int) bool {
	beat, last := t.ToBeat()
	return last && points < t.RulesFor(t.Turn.Seat).ToPass(t.Mover().Score, beat)
}

// refusedOffers has the engine's reason for each set of bright dice that looks
// right but is not: four 4s where only three count, too few under keep_all, or
// too many points for an exact target.
func (t *View) refusedOffers(illegal offer, mostDice int) (offers []offer) {
	var bright int
	for _, s := range t.selections {
		for _, position := range s.Keep {
			bright |= 1 << position
		}
	}
	if bits.OnesCount(uint(bright)) == mostDice && !t.Setup.Rules.KeepAll && !t.Setup.Rules.Exact {
		return nil // any set is part of the one largest selection
	}
	for set := bright; set > 0; set = (set - 1) & bright {
		var keep []int
		for position := range t.Turn.Pending() {
			if set>>position&1 == 1 {
				keep = append(keep, position)
			}
		}
		_, err := t.ReadKeep(keep)
		if errors.Is(err, rules.ErrSpareDice) || errors.Is(err, rules.ErrLeftOver) || errors.Is(err, rules.ErrKeepAll) || errors.Is(err, engine.ErrTooMuch) {
			why, _ := refusal.Of(err)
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

func (t *View) offer(s rules.Selection) offer {
	total := t.Turn.Points + s.Reading.Points()
	o := offer{
		reading: s.Reading, total: t.w.Number(total), hot: s.Hot, allows: "roll",
		roll: t.rollLabel(s.Left), rollNote: t.risk(s.Left, total), bank: t.w.OfferBankPoints(total),
	}
	o.keep = keepKey(s.Keep)
	o.kept, _ = t.Turn.Pending().At(s.Keep)
	err := t.CheckBank(s)
	score := t.Mover().Score + total
	wins, lastTurns := t.AfterBank(total)
	switch short, _ := refusal.Of(err); {
	case t.CheckRoll(s) != nil:
		o.allows, o.roll, o.rollNote, o.bankNote = "bank", t.rollVerb(), t.w.OfferOnTarget(), t.w.OfferWins()
	case errors.Is(err, engine.ErrUnproved):
		o.bankNote = t.w.OfferUnproved()
	case errors.Is(err, rules.ErrShortOfOpening):
		o.bankNote = t.w.OfferMoreToOpen(short.Count)
	case errors.Is(err, rules.ErrShortOfMinimum):
		o.bankNote = t.w.OfferMoreToBank(short.Count)
	case errors.Is(err, rules.ErrMustRollHotDice):
		o.bankNote = t.w.OfferMustRoll()
	case t.fallsShort(total):
		o.allows, o.bankNote = "roll bank", t.w.OfferNotEnough()
		o.concedes = true
	case wins:
		o.allows, o.bankNote = "roll bank", t.w.OfferWins()
	case len(lastTurns) > 0:
		o.allows, o.bankNote = "roll bank", t.w.OfferOthersStillPlay(len(lastTurns))
	case t.Setup.Rules.Exact:
		o.allows, o.bankNote = "roll bank", t.w.OfferLeaves(t.Setup.Rules.Room(score, 0))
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

// bustChance is that of the mover's throwing some dice with these points in the turn.
func (t *View) bustChance(dice, points int) string {
	return t.w.Percent(t.Risks[dice] + t.Overshoots.Chance(dice, t.Setup.Rules.Room(t.Mover().Score, points)))
}

func (t *View) risk(dice, points int) string { return t.w.OfferRisk(t.bustChance(dice, points)) }

// stake is the risk of one side of a choice between two throws.
func (t *View) stake(dice, points int) string {
	return t.w.OfferDiceAndRisk(dice, t.bustChance(dice, points))
}
