package history

import (
	"math"
	"slices"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Fairness is the page on which a game's dice can be checked.
type Fairness struct {
	ID     engine.GameID
	Game   engine.State
	Events []engine.Event
	Names  []string
	Seed   string // in hex; empty while it is secret
	Looks  parts.Looks
	// Checked is set once every event has been recomputed. WrongAt is then the first that differs, or 0.
	Checked bool
	WrongAt int
}

// verdict claims no more than was checked: without the seed, that is the rules alone.
func (f Fairness) verdict(w *words.Catalogue) (headline, detail string) {
	throws := 0
	for _, event := range f.Events {
		if _, rolled := event.(engine.Rolled); rolled {
			throws++
		}
	}
	switch {
	case f.WrongAt > 0:
		return w.VerdictWrong(), w.VerdictWrongAt(f.WrongAt)
	case f.Seed != "":
		return w.VerdictFair(), w.VerdictAllThrows(throws)
	case f.Game.Setup.Dice.Own():
		return w.VerdictByTheRules(), w.FairnessRealDice()
	}
	return w.VerdictSoFar(), w.VerdictStillSealed()
}

// diceTally is one player's throws, beside what chance would give.
type diceTally struct {
	faces            [7]int
	dice, throws     int
	busts            int
	expected, wobble float64 // the mean and the variance of the number of busts
}

func (f Fairness) tallies() []diceTally {
	type throw struct {
		engine.Rolled
		version, room int
	}
	var (
		throws []throw
		then   engine.State // followed only where a risk depends on the score
	)
	for i, event := range f.Events {
		if f.Game.Setup.Rules.Exact {
			then = engine.Evolve(then, event)
		}
		switch e := event.(type) {
		case engine.Rolled:
			throws = append(throws, throw{e, i + 1, then.Room()})
		case engine.Undone:
			throws = slices.DeleteFunc(throws, func(t throw) bool { return t.version > e.To })
		}
	}
	tallies := make([]diceTally, len(f.Game.Players))
	busts := f.Game.Setup.Rules.BustOdds()
	for _, throw := range throws {
		t, risk := &tallies[throw.Seat], busts.Of(len(throw.Faces), throw.room)
		t.throws++
		t.dice += len(throw.Faces)
		t.expected += risk
		t.wobble += risk * (1 - risk)
		t.busts = f.Game.Players[throw.Seat].Busts
		for _, face := range throw.Faces {
			t.faces[face]++
		}
	}
	return tallies
}

func (t diceTally) perFace() float64 { return float64(t.dice) / 6 }

// height scales a count so that the expected one stands halfway up, unless a face would overflow.
func (t diceTally) height(count float64) int {
	return int(100 * count / max(2*t.perFace(), float64(slices.Max(t.faces[:])), 1))
}

func (t diceTally) words(w *words.Catalogue) string {
	spread := 2 * math.Sqrt(t.wobble)
	return w.FairnessBustsInThrows(w.FairnessBusts(t.busts), w.Decimal(t.perFace(), 1), w.Decimal(max(0, t.expected-spread), 0), w.Decimal(t.expected, 1), w.Decimal(min(float64(t.throws), t.expected+spread), 0), w.FairnessThrows(t.throws))
}
