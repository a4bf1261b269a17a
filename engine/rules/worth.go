package rules

import (
	"strconv"
	"strings"

	"tenthousand/engine/refusal"
)

// KindWorth is what four, five or six of a kind is worth. The zero value leaves that to [Many].
type KindWorth struct {
	By     Formula
	Amount int
}

// Formula is how a [KindWorth] uses its amount.
type Formula int

// The ways to value four or more of a kind.
const (
	AsMany      Formula = iota
	FixedSum            // the amount
	TimesTriple         // so many times three of that face
	TriplePlus          // three of that face, and the amount
)

// Range gives the amounts that are allowed: from one step to most.
func (f Formula) Range() (step, most int) {
	switch f {
	case FixedSum:
		return Step, 10000
	case TimesTriple:
		return 1, 10
	case TriplePlus:
		return Step, 5000
	default:
		return 0, 0
	}
}

// String writes w as rule text does: "many", "1500", "x2" or "plus100".
func (w KindWorth) String() string {
	amount := strconv.Itoa(w.Amount)
	switch w.By {
	case FixedSum:
		return amount
	case TimesTriple:
		return "x" + amount
	case TriplePlus:
		return "plus" + amount
	default:
		return "many"
	}
}

// parseKindWorth also reads the signs that people write for times and plus.
func parseKindWorth(text string) (KindWorth, bool) {
	if text == "many" {
		return KindWorth{}, true
	}
	sign := strings.TrimRight(text, "0123456789,.'’ \u00a0\u202f")
	amount, numeric := ParseNumber(text[len(sign):])
	w := KindWorth{Amount: amount}
	switch sign {
	case "":
		w.By = FixedSum
	case "x", "×", "*":
		w.By = TimesTriple
	case "plus", "+":
		w.By = TriplePlus
	}
	step, most := w.By.Range()
	return w, numeric && 0 < amount && amount <= most && amount%step == 0
}

// MarshalText writes the value as rule text.
func (w KindWorth) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (w *KindWorth) UnmarshalText(text []byte) error {
	read, ok := parseKindWorth(string(text))
	if !ok {
		return refusal.Error{Code: "not_a_worth", Field: "four, five or six of a kind", Typed: string(text)}
	}
	*w = read
	return nil
}

// Penalty is the points that a third bust running costs; 0 for none.
type Penalty int

// WholeScore is the penalty that takes everything.
const WholeScore Penalty = -1

// BustsToPenalty is the length of the run of busts that is penalised.
const BustsToPenalty = 3

// Of is what the penalty takes from a score.
func (p Penalty) Of(score int) int {
	if p == WholeScore {
		return score
	}
	return min(int(p), score)
}

// String writes p as rule text does.
func (p Penalty) String() string {
	if p == WholeScore {
		return "all"
	}
	return strconv.Itoa(int(p))
}

// MarshalText writes the value as rule text.
func (p Penalty) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *Penalty) UnmarshalText(text []byte) error {
	if string(text) == WholeScore.String() {
		*p = WholeScore
		return nil
	}
	points, err := strconv.ParseUint(string(text), 10, 16)
	*p = Penalty(points)
	return err
}
