package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/events/storetest"
	"tenthousand/views/words"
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
	k.seeFirstTotal("550")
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

func TestAThrowThatAnotherPhoneHasJustEnteredIsHeldBackOnce(t *testing.T) {
	k := keepScore(t, "")
	k.table.Score(0)
	k.see("#status", "Bob’s turn")
	k.tap("#bust")
	k.see("#overtaken", "not entered: Ann bust")
	k.wantSheet([]int{0}, nil, nil)
	k.tap("#overtaken button")
	k.tap("#bust")
	k.wantSheet([]int{0}, []int{0}, nil)
	k.wantNoComplaints()
}

func TestTheScreensOfWaitingEntriesMeetWCAGAndFitInAnyLanguage(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.runFirst(loadAxe)
	for _, language := range words.Offered() {
		look := func(screen string) {
			t.Helper()
			for _, size := range [][2]int64{{640, 360}, {320, 568}} {
				k.resize(size[0], size[1])
				for _, fault := range slices.Concat(eval[[]string](k.window, misfits), eval[[]string](k.window, brokenWords)) {
					t.Errorf("%s, %s at %v: %s", language, screen, size, fault)
				}
			}
			k.resize(360, 640)
			if language != "en" {
				return
			}
			faults := k.violations(everyRule)
			k.theme("dark")
			for _, fault := range append(faults, k.violations(rulesOfColour)...) {
				t.Errorf("%s: %s", screen, fault)
			}
			k.theme("light")
		}
		k.table.Path = k.table.By.Create(threeAtAScorepad + "seat=local&seat_name=" + strings.Repeat("W", 24))
		k.visit(fmt.Sprint(k.table.Path, "?lang=", language))
		k.signal.fail(noSignal)
		k.enter(75, 0, 50)
		k.awaitWaiting(3)
		look("waiting")
		k.tap("#show-waiting")
		look("the list")
		k.signal.mend()
		k.seeQuestion("refused")
		look("a refusal")
		k.tap("#mend-bust")
		k.awaitWaiting(0)
		k.awaitVersion(8)
		k.keys("1")
		k.table.Score(50)
		k.await(element("#overtaken") + ".open")
		look("overtaken")
	}
}
