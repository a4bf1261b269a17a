package engine

import (
	"errors"
	"fmt"
	"slices"
)

// ReadKeep is [Rules.Read] for the dice at some positions of a throw. Knowing
// the throw, its refusal can say what would count.
func (r Rules) ReadKeep(throw Dice, positions []int) (Reading, error) {
	kept, err := throw.At(positions)
	if err != nil {
		return nil, err
	}
	reading, err := r.Read(kept)
	if dead, ok := errors.AsType[DeadDiceError](err); ok {
		return nil, r.explainKeep(throw, kept, dead)
	}
	if err == nil && r.KeepAll {
		if most := len(r.Selections(throw)[0].Keep); len(kept) < most {
			return nil, KeepAllError{Dice: most}
		}
	}
	return reading, err
}

// ReadKeep is [Rules.ReadKeep] for the pending throw. It also refuses a keep that passes an exact target.
func (s State) ReadKeep(positions []int) (Reading, error) {
	reading, err := s.Setup.Rules.ReadKeep(s.Turn.Pending(), positions)
	if err == nil && reading.Points() > s.Room() {
		return nil, TooMuchError{Points: reading.Points(), Room: s.Room()}
	}
	return reading, err
}

func (r Rules) explainKeep(throw, kept Dice, dead DeadDiceError) error {
	var most counts    // of each face, in any legal selection
	var fuller Reading // the smallest legal selection that holds all the kept dice
	missing := AllDice
	for _, s := range r.scoring(throw) {
		dice, _ := throw.At(s.Keep)
		for face, n := range dice.count() {
			most[face] = max(most[face], n)
		}
		if _, holds := dice.Find(kept); holds && len(dice)-len(kept) < missing {
			fuller, missing = s.Reading, len(dice)-len(kept)
		}
	}
	if never := slices.DeleteFunc(slices.Clone(dead.Faces), func(face Face) bool { return most[face] > 0 }); len(never) > 0 {
		dead.Faces = never
		return dead
	}
	if fuller != nil {
		sets := slices.DeleteFunc(fuller, func(p Part) bool { return p.Count < 3 || p.Combo == OfAKind && !slices.Contains(dead.Faces, p.Face) })
		return PartSetError{Dead: dead, Sets: sets, Missing: missing}
	}
	for _, face := range dead.Faces {
		if kept.count()[face] > most[face] {
			return SpareDiceError{Dead: dead, Face: face, Most: most[face]}
		}
	}
	return LeftOverError{Dead: dead}
}

// PartSetError refuses dice that would score with more of the same throw.
type PartSetError struct {
	Dead    DeadDiceError
	Sets    []Part // what they are part of
	Missing int    // how many more dice that takes
}

func (PartSetError) refused()        {}
func (e PartSetError) Unwrap() error { return e.Dead }

func (e PartSetError) Error() string {
	verb, dice := "count", "dice"
	if len(e.Dead.Faces) == 1 {
		verb = "counts"
	}
	if e.Missing == 1 {
		dice = "die"
	}
	return fmt.Sprintf("%s %s only as part of %s: keep %s more %s", e.Dead.names(), verb, nameParts(e.Sets), countWords[e.Missing], dice)
}

// SpareDiceError refuses more dice of one face than can score together.
type SpareDiceError struct {
	Dead DeadDiceError
	Face Face
	Most int
}

func (SpareDiceError) refused()        {}
func (e SpareDiceError) Unwrap() error { return e.Dead }

func (e SpareDiceError) Error() string {
	if e.Most == 1 {
		return fmt.Sprintf("only one %d counts in this throw", e.Face)
	}
	return fmt.Sprintf("only %s %ds count at this table", countWords[e.Most], e.Face)
}

// LeftOverError refuses dice that can each score, but not all at once, such as a full house and a fourth of its triple.
type LeftOverError struct{ Dead DeadDiceError }

func (LeftOverError) refused()        {}
func (e LeftOverError) Unwrap() error { return e.Dead }

// spare counts the dice to leave out, face by face, since others of the same face may stay.
func (e LeftOverError) spare() (parts []Part) {
	for face, n := range e.Dead.Faces.count() {
		if n > 0 {
			parts = append(parts, Part{Face: Face(face), Count: n})
		}
	}
	return parts
}

func (e LeftOverError) Error() string {
	return "these dice do not all score together: leave out " + nameParts(e.spare())
}

func nameParts(parts []Part) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Name()
	}
	return list(names, "and")
}

// KeepAllError refuses a keep that leaves scoring dice behind, under keep_all.
type KeepAllError struct{ Dice int } // that must be kept

func (KeepAllError) refused() {}

func (e KeepAllError) Error() string {
	return fmt.Sprintf("every die that scores must be kept at this table: keep %s", countWords[e.Dice])
}
