package engine

import "errors"

// Code names a refusal in any language. A refusal with no arguments can be its code alone.
type Code string

func (c Code) Error() string        { return "refused: " + string(c) }
func (Code) refused()               {}
func (c Code) explain() Explanation { return Explanation{Code: c} }

// Explanation is a refusal as a code and arguments, to be put into a player's
// words at the edge. Each code uses only some of the arguments.
type Explanation struct {
	Code                     Code
	Field, Typed             string // the form's field, and what was in it
	Count, Least, Most, Step int
	Choices                  []string // as they are typed
	Dice                     Dice
	Sets                     []Part
}

func (e Explanation) Error() string        { return e.Code.Error() }
func (Explanation) refused()               {}
func (e Explanation) explain() Explanation { return e }

// Explain returns the code and arguments of a refusal, if it has any. The text
// of an error is English, for commands and logs.
func Explain(err error) (Explanation, bool) {
	type explainer interface {
		error
		explain() Explanation
	}
	e, ok := errors.AsType[explainer](err)
	if !ok {
		return Explanation{}, false
	}
	explanation := e.explain()
	explanation.Typed = clip(explanation.Typed)
	return explanation, explanation.Code != ""
}

// Coded gives a code to an error that has only its text.
func Coded(err error, explanation Explanation) error { return &coded{err, explanation} }

type coded struct {
	error
	explanation Explanation
}

func (c *coded) Unwrap() error        { return c.error }
func (c *coded) explain() Explanation { return c.explanation }

var codes = map[error]Code{
	ErrNotStarted:       Code("not_started"),
	ErrStarted:          Code("started"),
	ErrOver:             Code("over"),
	ErrNothingKept:      Code("nothing_kept"),
	ErrNothingThrown:    Code("nothing_thrown"),
	ErrNothingToBank:    Code("nothing_to_bank"),
	ErrMustRollHotDice:  Code("must_roll_hot_dice"),
	ErrUnproved:         Code("unproved"),
	ErrMustBank:         Code("must_bank"),
	ErrNoScorepad:       Code("no_scorepad"),
	ErrScorepad:         Code("scorepad"),
	ErrNoSuchEntry:      Code("no_such_entry"),
	ErrUndoFirst:        Code("undo_first"),
	ErrNotYourEntry:     Code("not_your_entry"),
	ErrNoOffer:          Code("no_offer"),
	ErrServerDice:       Code("server_dice"),
	ErrTooFewPlayers:    Code("too_few_players"),
	ErrNoSuchSeat:       Code("no_such_seat"),
	ErrResigned:         Code("resigned"),
	ErrNoUndo:           Code("no_undo"),
	ErrNothingToUndo:    Code("nothing_to_undo"),
	ErrNotYourTurn:      Code("not_your_turn"),
	ErrNotSeated:        Code("not_seated"),
	ErrNotHost:          Code("not_host"),
	ErrNotYourUndo:      Code("not_your_undo"),
	ErrRealDiceComputer: Code("real_dice_computer"),
	ErrRealDiceClock:    Code("real_dice_clock"),
	ErrCoachAlone:       Code("coach_alone"),
	errRematchTooSoon:   Code("rematch_too_soon"),
}

func (r Refusal) explain() Explanation   { return codes[r].explain() }
func (f Forbidden) explain() Explanation { return codes[f].explain() }

func (e DeadDiceError) explain() Explanation {
	if e.NotThreePairs {
		return Explanation{Code: "not_three_pairs", Dice: e.Faces}
	}
	return Explanation{Code: "dead_dice", Dice: e.Faces, Count: len(e.Faces)}
}

func (e PartSetError) explain() Explanation {
	if len(e.Dead.Faces) == 1 {
		return Explanation{Code: "die_of_a_set", Dice: e.Dead.Faces, Sets: e.Sets, Count: e.Missing}
	}
	return Explanation{Code: "dice_of_a_set", Dice: e.Dead.Faces, Sets: e.Sets, Count: e.Missing}
}

func (e SpareDiceError) explain() Explanation {
	return Explanation{Code: "spare_dice", Dice: Dice{e.Face}, Count: e.Most}
}

func (e LeftOverError) explain() Explanation { return Explanation{Code: "left_over", Sets: e.spare()} }

func (e KeepAllError) explain() Explanation { return Explanation{Code: "keep_all", Count: e.Dice} }

func (e TooMuchError) explain() Explanation {
	return Explanation{Code: "too_much", Count: e.Points, Most: e.Room}
}

func (e ShortBankError) explain() Explanation {
	if e.Opening {
		return Explanation{Code: "short_of_opening", Count: e.Missing, Least: e.Least}
	}
	return Explanation{Code: "short_of_minimum", Count: e.Missing, Least: e.Least}
}

func (e PositionError) explain() Explanation {
	if e.Twice {
		return Explanation{Code: "kept_twice", Count: e.Position}
	}
	return Explanation{Code: "no_such_die", Count: e.Position, Most: e.Dice - 1}
}

func (e FaceError) explain() Explanation { return Explanation{Code: "not_a_face", Typed: e.Typed} }

func (e DiceCountError) explain() Explanation {
	return Explanation{Code: "wrong_dice_count", Count: e.Want, Most: e.Got}
}

// explain knows the fields of a table's set-up.
func (e FieldError) explain() Explanation {
	x := Explanation{Code: "not_a_choice", Field: e.Field, Typed: e.Value}
	switch f, isRule := FieldNamed(e.Field); {
	case isRule && f.kind:
		x.Code = Code("not_a_worth")
	case isRule && f.Step == 0:
		x.Choices = f.Choices
	case isRule && len(f.Choices) > 0:
		x.Code, x.Least, x.Most, x.Step, x.Choices = Code("not_in_steps_or_choice"), f.Min, f.Max, f.Step, f.Choices
	case isRule:
		x.Code, x.Least, x.Most, x.Step = Code("not_in_steps"), f.Min, f.Max, f.Step
	case e == presetError(e.Value):
		x.Choices = presetNames()
	case e == SeatError(e.Value):
		x.Choices = seatChoices
	case e == diceKindError(e.Value):
		x.Choices = diceChoices
	case e == seatCountError(e.Value):
		x.Code = Code("seat_count")
	case e == ClockError(e.Value):
		x.Code, x.Least, x.Most = Code("not_a_clock"), MinClock, MaxClock
	default:
		x.Code = ""
	}
	return x
}
