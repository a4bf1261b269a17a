package engine

import (
	"errors"
	"testing"
)

func TestARefusedKeepSaysWhatWouldCount(t *testing.T) {
	for _, c := range []struct{ rules, throw, keep, want string }{
		{"classic", "444423", "4444", "only three 4s count at this table"},
		{"classic", "444441", "44441", "only three 4s count at this table"},
		{"standard", "444123", "4", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "444423", "44", "the 4s count only as part of three 4s: keep one more die"},
		{"standard", "444555", "5554", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "222333", "23", "the 2 and the 3 count only as part of three 3s and three 2s: keep four more dice"},
		{"standard", "123456", "12", "the 2 counts only as part of a straight: keep four more dice"},
		{"standard", "223344", "2233", "the 2s and the 3s count only as part of three pairs: keep two more dice"},
		{"tavern", "123345", "123345", "only one 3 counts in this throw"},
		{"standard", "444123", "42", "the 2 does not score"},
		{"standard", "433343", "433343", "the 4s do not score: these are not three different pairs"},
	} {
		err := sitWithRealDice(t, c.rules, "A B").play("roll " + c.throw).try("keep " + c.keep + " bank")
		says(t, err, c.want)
		if _, dead := errors.AsType[DeadDiceError](err); !dead {
			t.Errorf("%v is no DeadDiceError", err)
		}
	}
}

func TestPassingALeaderTakesABankThatIsAllowed(t *testing.T) {
	equal(t, rulesOf(t, "standard").ToPass(9900, 10000), 150)
	equal(t, rulesOf(t, "minimum=500").ToPass(9900, 10000), 500)
	equal(t, rulesOf(t, "minimum=500").ToPass(9000, 10000), 1050)
}

func TestResigningCountsAsATurnOnlyAfterAThrow(t *testing.T) {
	equal(t, sit(t, "standard", "A B").play("A resigns").Players[0].Turns, 0)
	equal(t, sit(t, "standard", "A B").play("roll 123446, A resigns").Players[0].Turns, 1)
}
