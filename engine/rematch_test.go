package engine

import (
	"fmt"
	"testing"
)

func (g *table) rematch(asker PlayerID) *table {
	g.t.Helper()
	must(g.t, g.CheckRematch(asker))
	return create(g.t, g.Rematch("earlier", asker, g.RematchOrder(asker)))
}

func TestAmongFriendsARematchRotatesTheSeatsAndKeepsTheSeriesScore(t *testing.T) {
	second := sit(t, "tavern", "A B C").play("bank 4000").rematch("B")
	equal(t, seated(second.Players), "B C? A?*")
	equal(t, second.Setup.Host, "B")
	equal(t, second.Setup.RematchOf, "earlier")
	second.play("D joins").caused("").play("A joins, A leaves")
	equal(t, seated(second.Players), "B C? A?*")
	third := second.play("A joins, C joins, bust, bust, bank 4000").rematch("A")
	equal(t, seated(third.Players), "C? A** B?")
}

func TestAcceptingARematchTakesEverySeatAtThatDevice(t *testing.T) {
	sit(t, "tavern", "A local B").play("bank 4000").rematch("B").play("A joins").caused("joined joined started")
}

func TestARematchMayStartWithoutThoseWhoDoNotAccept(t *testing.T) {
	g := sit(t, "tavern", "A B C").play("bust, bank 4000").rematch("A").play("C joins, A starts")
	equal(t, seated(g.Players), "C A")
}

func TestAgainstComputersARematchKeepsTheSeatsAndStartsAtOnce(t *testing.T) {
	g := sit(t, "tavern", "A easy hard").play("bust, bank 4000").rematch("A").stands("0 0 0, A to move")
	equal(t, seated(g.Players), "A easy* hard")
	equal(t, g.Setup.Rules.Preset(), "tavern")
}

func TestARematchOfADailyIsAnOrdinaryGameWithDiceOfItsOwn(t *testing.T) {
	daily := DailySetup("2026-12-25", "A")
	daily.Commitment = countingSeed().Commitment()
	next := create(t, daily).play("A resigns").rematch("A").Setup
	equal(t, next.Daily, "")
	equal(t, next.Commitment, "")
}

func TestARematchIsForThePlayersOfAFinishedGame(t *testing.T) {
	g := sit(t, "standard", "A B")
	refused(t, g.CheckRematch("A"), errRematchTooSoon)
	refused(t, g.play("B resigns").CheckRematch("C"), ErrNotSeated)
}

func TestDecliningARematchClosesItOnlyWhenTooFewAreLeft(t *testing.T) {
	offer := func(seats string) *table { return sit(t, "tavern", seats).play("bank 4000").rematch("B") }
	offer("A B").play("A leaves").caused("left finished")
	offer("A local B").play("A leaves").caused("left left finished")
	offer("A B C").play("A leaves").caused("left").play("A leaves").caused("").play("C leaves").caused("left finished")

	afterAll := offer("A B C").play("A leaves, A joins, C joins")
	equal(t, []any{afterAll.Status, len(afterAll.Active())}, []any{Playing, 3})
}

func TestARematchStartsOnceEveryoneHasAnswered(t *testing.T) {
	offer := func() *table { return sit(t, "tavern", "A B C D").play("bank 4000").rematch("B") }
	equal(t, seated(offer().play("A leaves, C joins").stands("waiting").play("D joins").caused("joined started").Players), "B C D")
	equal(t, seated(offer().play("C joins, D joins, A leaves").caused("left started").Players), "B C D")
}

func TestOnlyADeclineThatClosedTheTableIsBlamedForIt(t *testing.T) {
	offer := func() *table { return sit(t, "tavern", "A B C").play("bank 4000").rematch("B") }
	_, byHost := offer().play("A leaves, B leaves").stands("abandoned").Decliner()
	_, byAll := offer().play("A leaves, C leaves").stands("abandoned").Decliner()
	equal(t, []bool{byHost, byAll}, []bool{false, true})
}

func TestWherePeopleSitTogetherARematchIsForThoseAtTheTableNow(t *testing.T) {
	for moves, want := range map[string]string{
		"100 -B call 0":                "[2 0]",
		"100 -B B+ call 0":             "[1 2 0]",
		"+0 100 order=CADB call 0 0 0": "[0 3 1 2]",
		"100 -C -A":                    "[1 2 0]",
		"100 -C 50 -A":                 "[1 0]", // A gave up the game, and not the table
		"-A cancel":                    "[2 1]",
	} {
		equal(t, fmt.Sprint(pad(t, "standard", "A local local").play(entries(moves)).RematchOrder("A")), want)
	}
	g := pad(t, "standard", "A B C").play(entries("100 -B call 0"))
	equal(t, [][]Seat{g.RematchOrder("C"), g.RematchOrder("B")}, [][]Seat{{2, 0}, {1, 2, 0}})
}
