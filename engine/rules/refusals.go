package rules

import "tenthousand/engine/refusal"

// Keeps and banks that the rules do not allow. All but the first three come with arguments.
var (
	ErrNothingKept     = refusal.Error{Code: "nothing_kept"}
	ErrNothingToBank   = refusal.Error{Code: "nothing_to_bank"}
	ErrMustRollHotDice = refusal.Error{Code: "must_roll_hot_dice"}
	ErrShortOfOpening  = refusal.Error{Code: "short_of_opening"}
	ErrShortOfMinimum  = refusal.Error{Code: "short_of_minimum"}
	ErrKeepAll         = refusal.Error{Code: "keep_all"}
	ErrSpareDice       = refusal.Error{Code: "spare_dice"}
	ErrLeftOver        = refusal.Error{Code: "left_over"}
)

// DeadDice refuses a keep in which these dice do not score.
func DeadDice(dead Dice) refusal.Error {
	return refusal.Error{Code: "dead_dice", Faces: dead.String(), Count: len(dead)}
}

// WrongDiceCount refuses a throw or a keep with the wrong number of dice.
func WrongDiceCount(want, got int) error {
	return refusal.Error{Code: "wrong_dice_count", Count: want, Most: got}
}

func named(parts []Part) []refusal.Part {
	all := make([]refusal.Part, len(parts))
	for i, p := range parts {
		all[i] = refusal.Part{Combo: int(p.Combo), Face: int(p.Face), Count: p.Count, Faces: p.Dice().String()}
	}
	return all
}

// PartsOf returns the combinations that a refusal names, without their points.
func PartsOf(why refusal.Error) []Part {
	all := make([]Part, len(why.Parts))
	for i, p := range why.Parts {
		all[i] = Part{Combo: Combo(p.Combo), Face: Face(p.Face), Count: p.Count}
		dice, _ := ParseDice(p.Faces) // they were written from dice
		copy(all[i].Faces[:], dice)
	}
	return all
}
