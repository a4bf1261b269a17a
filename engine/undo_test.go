package engine

import (
	"slices"
	"testing"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

func sitWithRealDice(t *testing.T, ruleSet, seats string) *table {
	t.Helper()
	setup := setupOf(t, ruleSet, seats)
	setup.Dice = RealDice
	return create(t, setup)
}

func TestWithRealDiceSeatZeroStartsAndThePlayersEnterEachThrow(t *testing.T) {
	g := sitWithRealDice(t, "classic", "A B").stands("0 0, A to move")
	refused(t, g.try("roll 11233"), refusal.Error{Code: "wrong_dice_count", Count: 6, Most: 5})
	refused(t, g.decide(Roll{Faces: rules.Dice{1, 2, 3, 4, 5, 7}}), refusal.Error{Code: "not_a_face", Typed: "7"})
	g.play("roll 111552")
	refused(t, g.try("keep 11155 roll 15"), refusal.Error{Code: "wrong_dice_count", Count: 1, Most: 2})
	g.play("keep 111 roll 552, keep 55 bank").stands("1100 0, B to move")
}

func TestUndoTakesBackWholeMovesOneByOneToTheStart(t *testing.T) {
	g := sitWithRealDice(t, "wild", "A B")
	var before []State
	for _, move := range []string{
		"roll 111234", "keep 111 bank", "bust", "roll 122346", "keep 1 roll 22223", "roll 123456", "keep 123456 roll 333333",
	} {
		before = append(before, g.State)
		g.play(move)
	}
	g.stands("0 0, B wins by six_of_a_kind")
	for _, want := range slices.Backward(before) {
		version := g.Version
		equal(t, g.play("A undoes").last, []Event{Undone{Seat: want.Turn.Seat, To: want.Version}})
		want.Version = version + 1
		equal(t, g.State, want)
	}
	g.refuses("A undoes", ErrNothingToUndo)
}

func TestTheWinningBankCanBeTakenBackAndPlayedAnotherWay(t *testing.T) {
	sitWithRealDice(t, "tavern", "A B").
		play("roll 111112, keep 11111 bank").stands("4000 0, A wins by target").
		play("A undoes, keep 111 bank").stands("1000 0, B to move").
		play("A undoes, A undoes").refuses("A undoes", ErrNothingToUndo)
}

func TestUndoIsForTheHostOrWhoeverMadeTheMove(t *testing.T) {
	sitWithRealDice(t, "standard", "A B C").play("bust, bust").
		refuses("C undoes", ErrNotYourUndo).refuses("Z undoes", ErrNotSeated).
		play("B undoes").stands("0 0 0, B to move").
		refuses("B undoes", ErrNotYourUndo)
}

func TestAChangeToTheTableIsUndoneLikeAMove(t *testing.T) {
	g := sitWithRealDice(t, "standard", "A B C").play("roll 122346, keep 1 bank, roll 122346")
	for _, change := range []string{"B resigns", "C resigns", "add 100", "pass", "order CBA", "call", "cancel"} {
		want := g.State
		g.play(change).play("A undoes")
		want.Version = g.Version
		equal(t, g.State, want)
	}
	g.play("add 0").refuses("B undoes", ErrNotYourUndo).play("C resigns").refuses("B undoes", ErrNotYourUndo).play("C undoes")
	sitWithRealDice(t, "standard", "A B").play("B resigns, B undoes, call").stands("abandoned").play("A undoes").stands("0 0, A to move")
}

func TestUndoNeverCrossesATimeOutOrAnAbandonment(t *testing.T) {
	sitWithRealDice(t, "standard", "A B C").play("bust, timeout, bust, A undoes").refuses("A undoes", ErrNothingToUndo)
	g := sitWithRealDice(t, "standard", "A B").play("bust")
	must(t, g.decide(Abandon{}))
	g.refuses("A undoes", ErrNothingToUndo)
}

func TestTheServersDiceCannotBeTakenBack(t *testing.T) {
	sit(t, "standard", "A B").play("bust").refuses("A undoes", ErrNoUndo)
}
