package browser_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestTwentyEntriesWithoutASignalOutlastAReloadAndARestartAndCountOnceInOrder(t *testing.T) {
	k := keepScore(t, "three_busts=500")
	k.enter(1000)
	k.see("#status", "Bob’s turn")
	k.awaitKept()

	k.signal.fail(noSignal)
	k.enter(50, 100, 0, 150, 200, 0, 250, 300, 0, 350)
	k.awaitWaiting(10)
	k.site.Restart(time.Minute, k.table.By)
	k.reload()
	k.awaitWaiting(10)
	k.see("#status", "Cat’s turn")
	k.enter(400, 450, 500, 550, 600, 650, 700, 750, 800, 850)
	k.awaitWaiting(20)
	k.see("#status", "Ann’s turn")
	k.see("#need", "Waiting: Cat 850")
	k.see("#offline", "Go on keeping score")
	k.seeFirstTotal("2,800") // with no penalty yet for three busts
	k.see("#sheet tr:nth-child(7)", "7502,8008002,7508503,100")
	k.tap("#show-waiting")
	k.see("#waiting-list tr:nth-child(3)", "Annbust1,000")
	k.tap("#waiting .sheet-top a")
	k.keys("1", "2")

	k.signal.mend()
	k.wantSheet([]int{1000, 0, 0, 0, 450, 600, 750}, []int{50, 150, 250, 350, 500, 650, 800}, []int{100, 200, 300, 400, 550, 700, 850})
	k.awaitWaiting(0)
	k.seeFirstTotal("2,300")
	k.awaitTyped("12")
	k.table.By.Verify(k.table.Path)
}

func TestAnEntryWhoseAnswerWasLostCountsOnceThoughTwoTabsSendIt(t *testing.T) {
	k := keepScore(t, "")
	other := k
	other.window = k.tab()
	other.reload()
	k.signal.fail(losingAnswers)
	k.enter(500, 300)
	other.awaitWaiting(2)
	other.enter(200, 100)
	k.awaitWaiting(4)
	k.table.Shows("#status", "Bob’s turn")

	k.signal.mend()
	k.wantSheet([]int{500, 100}, []int{300}, []int{200})
	for _, tab := range []keeper{k, other} {
		tab.awaitWaiting(0)
		tab.see("#status", "Bob’s turn")
	}
}

func TestEntriesWaitThroughWhateverAnswersInTheServersPlace(t *testing.T) {
	storetest.Longest(t)
	for name, spoil := range map[string]fault{
		"a hotel's login": answering(http.StatusOK), "a proxy": answering(http.StatusBadGateway), "a filter": answering(http.StatusForbidden),
		"too many requests": answering(http.StatusTooManyRequests), "unavailable": answering(http.StatusServiceUnavailable), "nothing": hanging,
	} {
		t.Run(name, func(t *testing.T) {
			k := keepScore(t, "")
			k.awaitKept()
			k.signal.fail(spoil)
			k.enter(500, 0)
			k.awaitWaiting(2)
			if name == "a proxy" || name == "nothing" {
				k.reload()
			}
			apptest.Await(t, "an entry is spoiled", func() bool { return k.signal.spoiled.Load() > 0 })
			k.enter(300)
			k.awaitWaiting(3)
			k.signal.mend()
			k.wantSheet([]int{500}, []int{0}, []int{300})
		})
	}
}

func TestWaitingEntriesAreTakenBackWhetherOrNotTheServerHasThem(t *testing.T) {
	for name, spoil := range map[string]fault{"it has not": noSignal, "it has the first": losingAnswers} {
		t.Run(name, func(t *testing.T) {
			k := keepScore(t, "")
			k.signal.fail(spoil)
			k.enter(5000, 300)
			k.awaitWaiting(2)
			k.tap("#take-back")
			k.see("#status", "Bob’s turn")
			k.tap("#take-back")
			k.see("#status", "Ann’s turn")
			k.enter(500, 350)
			k.seeFirstTotal("500")
			k.signal.mend()
			k.wantSheet([]int{500}, []int{350}, nil)
		})
	}
}

func TestAnEntryThatIsTakenBackTooLateUndoesNobodyElses(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.signal.fail(losingAnswers)
	k.enter(5000)
	k.tap("#take-back")
	k.awaitWaiting(0)
	k.table.Score(300)
	k.signal.mend()
	k.seeQuestion("too-late")
	k.tap("#understood")
	k.wantSheet([]int{5000}, []int{300}, nil)
}

func TestARefusedEntryHoldsUpTheRestUntilItIsCorrected(t *testing.T) {
	k := keepScore(t, "opening=500")
	k.enter(450)
	k.see("#notice", "at least 500") // with a signal it never leaves the keypad
	k.awaitTyped("450")
	k.keys("", "", "")

	k.signal.fail(noSignal)
	k.tap("#enter")
	k.see("#notice", "Enter the turn’s points first")
	k.enter(500, 450, 600, 75, 100)
	k.signal.mend()
	k.seeQuestion("refused")
	k.see("#because", "at least 500")
	k.reload()
	k.see("#mend label", "Bob’s turn")
	k.awaitWaiting(4)
	k.tap("#mend-bust")
	k.see("#because", "multiple of 50")
	k.tap("#mended")
	k.press(kb.End + "0" + kb.Enter)
	k.see("#because", "at least 500")
	k.tap("#drop-first")
	k.wantSheet([]int{500, 750}, []int{0}, []int{600})
}

func TestWhenAnotherPhoneHasMovedTheKeeperIsAskedAndNoEntryChangesItsSeat(t *testing.T) {
	k := keepScore(t, "")
	k.signal.fail(losingAnswers)
	k.enter(500, 300, 200, 100)
	k.awaitWaiting(4)
	k.table.Score(350) // for Bob, after the entry whose answer was lost
	k.signal.mend()
	k.seeQuestion("out-of-turn")
	k.see("#waiting-list tr", "Bob300")
	k.tap("#drop-first")
	k.seeQuestion("moved")
	k.table.Shows("#status", "Cat’s turn")
	k.tap("#send-same")
	k.wantSheet([]int{500, 100}, []int{350}, []int{200})

	k.awaitWaiting(0)
	k.signal.fail(noSignal)
	k.enter(600)
	k.table.Undo().Want(303)
	k.signal.mend()
	k.see("#mend label", "Ann’s turn")
	k.tap("#mended")
	k.press("150" + kb.Enter)
	k.wantSheet([]int{500, 150}, []int{350, 600}, []int{200})
}

func TestWaitingEntriesFollowATableThatHasChangedAndStopAtOneThatChangesMeanwhile(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.table.Score(50)
	k.table.Send("/seats", "name=Dan").Want(303)
	k.table.Send("/order", "seat=3&seat=2&seat=1&seat=0").Want(303)
	k.table.Send("/resign", "seat=2").Want(303)
	k.awaitVersion(k.table.By.Game(k.table.Path).Version)
	k.signal.fail(noSignal)
	k.enter(100, 150, 200, 250, 300)
	k.see("#status", "Dan’s turn")
	k.table.Send("/return", "seat=2").Want(303)
	k.signal.mend()

	k.seeQuestion("moved")
	k.tap("#send-same")
	for _, left := range []int{4, 2} {
		k.awaitWaiting(left)
		k.see("#mend label", "Cat’s turn")
		k.tap("#mend-bust")
	}
	k.wantSheet([]int{50, 300}, []int{100, 250}, []int{0, 0}, []int{150, 200})
}

func TestAPhoneThatHoldsSomeSeatsStopsAtAnothersTurn(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.table.Path = k.table.By.Create("dice=pad&seat=me&seat=local&seat=open")
	k.site.Named("Dan").Post(k.table.Path+"/join", "").Want(303)
	k.reload()
	k.signal.fail(noSignal)
	k.enter(500, 300)
	k.see("#status", "Dan’s turn")
	k.await(element(".keypad") + ".disabled")
	k.tap("#bust")
	k.tap("#take-back")
	k.enter(350)
	k.signal.mend()
	k.wantSheet([]int{500}, []int{350}, nil)
}

func TestEntriesAfterTheEndAreShownUntilTheyAreDroppedOrTheEndIsUndone(t *testing.T) {
	k := keepScore(t, "target=2000")
	k.signal.fail(noSignal)
	k.enter(2000, 0, 0, 50, 100)
	k.signal.mend()
	k.seeQuestion("over")
	k.see("#waiting-list", "Ann502,050Bob100100")
	k.tap("#waiting .sheet-top a")
	k.see("#verdict", "Ann wins")
	k.tap("#unsent")
	k.table.Undo().Want(303)
	k.seeQuestion("out-of-turn")
	k.tap("#question summary")
	k.tap("#drop-all")
	k.wantSheet([]int{2000}, []int{0}, nil)
}

func TestEntriesOfAPhoneThatMayNoLongerKeepScoreAreShownAndNotSent(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.signal.fail(noSignal)
	k.enter(500, 300)
	k.awaitWaiting(2)
	k.as(k.site.Named("Dan"))
	k.signal.mend()
	k.reload()
	k.seeQuestion("barred")
	k.see("#waiting-list", "Ann500500Bob300300")
	k.table.Shows("#status", "Ann’s turn")
}

func TestEntriesThatWaitAreShownOnOtherPagesAndSentFromThere(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.awaitKept()
	k.signal.fail(noSignal)
	k.enter(500, 300)
	k.visit("/")
	k.see("h1", "No connection")
	k.see("#unsent", "not been sent")
	k.see("#kept", "Ann")
	k.signal.mend()
	k.wantSheet([]int{500}, []int{300}, nil)

	// The page that was kept knows nothing of those two.
	k.await(element("#play"))
	k.signal.fail(noSignal)
	k.visit("/")
	k.tap("#kept a")
	k.see("#status", "Cat’s turn")
	k.enter(75)
	k.visit("/me")
	k.signal.mend()
	k.see("h1", "Ann")
	k.tap("#unsent")
	k.seeQuestion("refused")
}

func TestEntriesForAGameThatIsGoneAreShownBeforeTheyAreDropped(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.signal.fail(noSignal)
	k.enter(500, 300)
	k.site.Exec(`DELETE FROM events`)
	k.site.Restart(0)
	k.signal.mend()
	k.reload()
	k.see("#stranded", "500 · 300")
	k.tap("#stranded button")
	k.await(`!Object.keys(localStorage).join().includes("entry")`)
}

func TestOnAHomeNetworkAnOpenScorepadKeepsScoreAndIsNotLeftByALink(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.origin = strings.Replace(k.origin, "127.0.0.1", "home.test", 1)
	k.visit(k.table.By.Post("/me/link", "").Location())
	k.tap("main form .primary")
	k.await(`!location.pathname.startsWith("/link")`)
	k.reload()
	k.await("!isSecureContext")
	k.enter(500)
	k.see("#status", "Bob’s turn")
	k.signal.fail(noSignal)
	k.enter(300)
	k.awaitWaiting(1)
	k.tap("#sheet a[href*=correct]")
	k.see("#speech", "No connection")
	k.signal.mend()
	k.wantSheet([]int{500}, []int{300}, nil)
}

func TestAScorepadWorksWhereStorageIsBlocked(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.runFirst(`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {get() { throw new Error() }})`)
	k.reload()
	k.signal.fail(noSignal)
	k.enter(500, 300)
	k.awaitWaiting(2)
	k.signal.mend()
	k.awaitWaiting(0)
	k.table.Shows("#status", "Cat’s turn")
}

func TestOnlyFiveUnfinishedScorepadsAreKeptAndNoneForAnotherPlayerOrForLong(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "target=2000")
	var games []string
	awaitKept := func(want ...string) {
		t.Helper()
		apptest.Await(t, "the kept pages are "+strings.Join(want, " "), func() bool {
			kept := eval[string](k.window, `caches.keys().then(names => names.filter(n => n.startsWith("/games/")).join())`)
			return kept == strings.Join(want, ",")
		})
	}
	k.awaitKept()
	for range 5 {
		k.table.Path = k.table.By.Create(threeAtAScorepad + "target=2000")
		games = append(games, k.table.Path)
		k.reload()
		k.awaitKept()
	}
	awaitKept(games...)
	k.table.Score(2000, 0, 0)
	awaitKept(games[:4]...)

	eval[bool](k.window, `caches.open("`+games[0]+`").then(async cache => {
		const old = await cache.match("`+games[0]+`"), headers = new Headers(old.headers);
		headers.set("Kept-At", Date.now() - 15 * 24 * 3600e3);
		await cache.put("`+games[0]+`", new Response(old.body, {headers}));
		return true;
	})`)
	k.visit("/me/delete")
	awaitKept(games[1:4]...)
	eval[bool](k.window, element("#confirm")+`.focus(), true`)
	k.press(" \t\t\r")
	k.see("h1", "You have been deleted")
	awaitKept()
}

func TestAKeptScorepadOutlivesItsReleasesFiles(t *testing.T) {
	storetest.Longest(t)
	k := keepScore(t, "")
	k.awaitKept()
	next := `// the next release` + "\n" + strings.ReplaceAll(k.table.By.Get("/worker.js").Body, ".join()", `.join("+")`)
	k.signal.fail(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if r.URL.Path != "/worker.js" {
			site.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write([]byte(next))
	})
	k.visit("/privacy")
	eval[bool](k.window, `navigator.serviceWorker.ready.then(r => r.update()).then(() => true)`)
	apptest.Await(t, "the next release has cleared the old shelf", func() bool {
		return eval[bool](k.window, `caches.keys().then(names => !names.some(name => name.includes(",")))`)
	})
	eval[bool](k.window, `caches.keys().then(names => caches.delete(names.find(name => name.includes("+"))))`)
	call(k.window, network.ClearBrowserCache, struct{}{})
	k.signal.fail(noSignal)
	k.reload()
	k.enter(500)
	k.awaitWaiting(1)
}

func TestEntriesMadeBeforeAPhoneHeardATournamentsBellAllCount(t *testing.T) {
	site, open := start(t)
	cup, s := site.Named("Olga").Organise("dice=pad&rules=standard", "Ann", "Bob", "Cat"), signalTo(t, site)
	k := keeper{open().as(cup.Client), s, cup.Table(cup.Begin(1)[0].Path()), s.URL}
	k.reload()
	k.signal.fail(noSignal)
	k.enter(100, 200, 300, 400, 500)
	k.awaitWaiting(5)
	cup.Do("bell", "")
	k.signal.mend()
	k.wantSheet([]int{100, 400}, []int{200, 500}, []int{300})
	k.see("#bell", "Bell rung")
	k.enter(600)
	k.see("#verdict", cup.JSON().Rounds[0][0].Entrants[2]+" wins")
}
