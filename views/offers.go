package views

import (
	"errors"
	"slices"
	"strconv"

	"tenthousand/engine"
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

const liftPrompt = "Tap the dice to keep"

func (t *Table) offers() []offer {
	idle := offer{remark: liftPrompt, total: number(t.Turn.Points), roll: t.rollVerb(), bank: "Bank"}
	illegal := idle
	illegal.keep, illegal.remark = "?", "Not all of these score yet"
	offers := []offer{idle, illegal}

	selections := t.Setup.Rules.Selections(t.Turn.Pending())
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
func (t *Table) spareOffers(illegal offer, selections []engine.Selection, largest engine.Selection) (offers []offer) {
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
			illegal.keep, illegal.remark = keepKey(keep), capital(err.Error())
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

func (t *Table) offer(s engine.Selection) offer {
	total := t.Turn.Points + s.Reading.Points()
	o := offer{
		reading: s.Reading, total: number(total), hot: s.Hot(), allows: "roll",
		roll: t.rollLabel(s.Left), rollNote: t.risk(s.Left), bank: "Bank " + number(total),
	}
	o.keep = keepKey(s.Keep)
	if o.hot {
		o.remark = "Hot dice! "
	}
	err := t.CheckBank(s)
	score := t.Mover().Score + total
	beat, last := t.ToBeat()
	switch short, isShort := errors.AsType[engine.ShortBankError](err); {
	case isShort:
		o.bankNote = number(short.Missing) + pick(short.Opening, " more to open", " more to bank")
	case errors.Is(err, engine.ErrMustRollHotDice):
		o.bankNote = "hot dice must roll"
	case last && total < t.Setup.Rules.ToPass(t.Mover().Score, beat):
		o.allows, o.bankNote = "roll bank", "not enough to win"
	default:
		o.allows, o.bankNote = "roll bank", "makes "+number(score)
	}
	return o
}

func (t *Table) rollVerb() string { return pick(t.realDice(), "Enter", "Roll") }

func (t *Table) rollLabel(dice int) string { return t.rollVerb() + " " + diceCount(dice) }

func (t *Table) risk(dice int) string { return percent(t.Risks[dice]) + " chance of a bust" }
