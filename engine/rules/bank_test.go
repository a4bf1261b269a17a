package rules

import "testing"

func TestPassingALeaderTakesABankThatIsAllowed(t *testing.T) {
	equal(t, rulesOf(t, "standard").ToPass(9900, 10000), 150)
	equal(t, rulesOf(t, "minimum=500").ToPass(9900, 10000), 500)
	equal(t, rulesOf(t, "minimum=500").ToPass(9000, 10000), 1050)
}
