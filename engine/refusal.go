package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// refusal marks the errors that are the player's doing, not a fault.
type refusal interface {
	error
	refused()
}

// IsRefusal reports whether err says that input is malformed or against the
// rules. [Explain] then says why.
func IsRefusal(err error) bool {
	var r refusal
	return errors.As(err, &r)
}

// Refusal is a refusal that carries nothing but its words.
type Refusal string

func (r Refusal) Error() string { return string(r) }
func (Refusal) refused()        {}

// Moves that the rules do not allow.
const (
	ErrNotStarted      Refusal = "this game has not started yet"
	ErrStarted         Refusal = "this game has already started"
	ErrOver            Refusal = "this game is over"
	ErrNothingKept     Refusal = "keep at least one die that scores first"
	ErrNothingThrown   Refusal = "there are no dice to keep yet: roll first"
	ErrNothingToBank   Refusal = "there is nothing to bank yet: roll first"
	ErrMustRollHotDice Refusal = "by this table's rules, hot dice must be rolled again"
	ErrUnproved        Refusal = "a 1 or a 5 must prove these dice before they can be banked: keep one, or roll on"
	ErrMustBank        Refusal = "these dice land on the target: bank them to win"
	ErrNoOffer         Refusal = "there is no turn to take over now"
	ErrServerDice      Refusal = "this game's dice are thrown for you, so faces cannot be entered"
	ErrTooFewPlayers   Refusal = "a game needs at least two players"
	ErrNoSuchSeat      Refusal = "there is no such seat at this table"
	ErrResigned        Refusal = "that seat has already resigned"
	ErrNoUndo          Refusal = "moves can be taken back only with real dice"
	ErrNothingToUndo   Refusal = "there is no move to take back"
)

// Forbidden refuses a command because of who gave it.
type Forbidden string

func (f Forbidden) Error() string { return string(f) }
func (Forbidden) refused()        {}

// Commands that belong to someone else.
const (
	ErrNotYourTurn Forbidden = "it is not your turn"
	ErrNotSeated   Forbidden = "you have no seat at this table"
	ErrNotHost     Forbidden = "only the host can start the game"
	ErrNotYourUndo Forbidden = "only the host, or whoever made the move, can take it back"
)

// DeadDiceError refuses a selection in which some dice do not score.
type DeadDiceError struct {
	Faces Dice
	// NotThreePairs is set for four of a kind and a pair, where three pairs would score.
	NotThreePairs bool
}

func (DeadDiceError) refused() {}

// names lists the dice, as in "the 2s and the 4".
func (e DeadDiceError) names() string {
	c := e.Faces.count()
	var names []string
	for _, face := range slices.Compact(slices.Sorted(slices.Values(e.Faces))) {
		name := "the " + strconv.Itoa(int(face))
		if c[face] > 1 {
			name += "s"
		}
		names = append(names, name)
	}
	return list(names, "and")
}

func (e DeadDiceError) Error() string {
	text := e.names() + " do not score"
	if len(e.Faces) == 1 {
		text = e.names() + " does not score"
	}
	if e.NotThreePairs {
		text += ": these are not three different pairs"
	}
	return text
}

// ShortBankError refuses a bank below the opening or the minimum.
type ShortBankError struct {
	Least, Missing int
	Opening        bool
}

func (ShortBankError) refused() {}

func (e ShortBankError) Error() string {
	if e.Opening {
		return fmt.Sprintf("you need %s more to open: a first bank is at least %s", Thousands(e.Missing), Thousands(e.Least))
	}
	return fmt.Sprintf("you need %s more to bank: every bank is at least %s", Thousands(e.Missing), Thousands(e.Least))
}

// PositionError refuses a position that is not in the throw, or is named twice.
type PositionError struct {
	Position, Dice int
	Twice          bool
}

func (PositionError) refused() {}

func (e PositionError) Error() string {
	if e.Twice {
		return fmt.Sprintf("the die at position %d is kept twice", e.Position)
	}
	return fmt.Sprintf("there is no die at position %d: this throw has positions 0 to %d", e.Position, e.Dice-1)
}

// FaceError refuses something entered as a face that no die has.
type FaceError struct{ Typed string }

func (FaceError) refused() {}

func (e FaceError) Error() string {
	return fmt.Sprintf("%q is not a face: dice show 1 to 6", e.Typed)
}

// DiceCountError refuses a real throw with the wrong number of dice.
type DiceCountError struct{ Want, Got int }

func (DiceCountError) refused() {}

func (e DiceCountError) Error() string {
	if e.Want == 1 {
		return fmt.Sprintf("this throw is of 1 die, but you entered %d", e.Got)
	}
	return fmt.Sprintf("this throw is of %d dice, but you entered %d", e.Want, e.Got)
}

// FieldError refuses the value of one named field.
type FieldError struct{ Field, Value, Allowed string }

func (FieldError) refused() {}

func (e FieldError) Error() string {
	return fmt.Sprintf("%s must be %s, not %q", e.Field, e.Allowed, clip(e.Value))
}

// clip shortens input that an error quotes back.
func clip(text string) string {
	const most = 40
	if runes := []rune(strings.TrimSpace(text)); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return strings.TrimSpace(text)
}
