package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAHalfTypedEntrySurvivesAVisitToACorrection(t *testing.T) {
	k := keepScore(t, "")
	k.enter(500)
	k.see("#status", "Bob’s turn")
	k.keys("1", "2")
	k.tap("#sheet a[href*=correct]")
	k.see("h1", "Ann, turn 1")
	k.awaitTyped("")
	k.enter(550)
	k.seeTotal(0, "550")
	k.awaitTyped("12")
	k.keys("50")
	k.tap("#enter")
	k.wantSheet([]int{550}, []int{1250}, nil)
	k.wantNoComplaints()
}

func TestWhatIsHalfTypedWhenAnotherPhoneEntersIsShownAndGoesToNobody(t *testing.T) {
	k := keepScore(t, "")
	k.press("15")
	k.awaitTyped("15")
	k.table.Score(300)
	k.see("#overtaken", "not entered: Ann 15")
	k.see("#overtaken", "Bob’s turn")
	k.press("00" + kb.Enter)
	k.awaitTyped("")
	k.wantSheet([]int{300}, nil, nil)
}

func TestNeitherASecondTapNorOneThatAnotherPhoneOvertakesCountsForTheNextPerson(t *testing.T) {
	k := keepScore(t, "")
	k.impatient()
	k.reload()
	bust := k.aim("#bust")
	k.table.Score(300)
	k.see("#status", "Bob’s turn")
	k.tapAt(bust)
	k.wantSheet([]int{300}, nil, nil)

	k.tap("#bust")
	k.see("#status", "Cat’s turn")
	k.tapAt(bust)
	k.wantSheet([]int{300}, []int{0}, nil)

	k.signal.fail(noSignal)
	k.tap("#bust")
	k.see("#status", "Ann’s turn")
	k.tapAt(bust)
	k.signal.mend()
	k.wantSheet([]int{300}, []int{0}, []int{0})
}
