package web_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func oneSite(t *testing.T) *apptest.Site {
	t.Parallel()
	return apptest.Start(t, storetest.SQLite(t))
}

func TestRulesFromAGameAreThatGamesWithAWayBack(t *testing.T) {
	me := oneSite(t).Visitor()
	game := me.Create("seat=me&seat=local&rules=tavern")
	for _, page := range []string{"", "/replay", "/review", "/dice"} {
		learn := me.Get(me.Get(game+page).Find(".masthead a:contains('Learn')").AttrOr("href", "")).Want(200, "Back to the game")
		ruleSet := me.Get(learn.Find("#its-rules").AttrOr("href", "")).Want(200, "These are its rules")
		if ruleSet.Text(".tabs [aria-current]") != "Tavern" || ruleSet.Find("#back-to-game").AttrOr("href", "") != game {
			t.Errorf("from %s the rules are %s", page, ruleSet.Text("main"))
		}
		other, _, _ := strings.Cut(ruleSet.Find(".tabs a").AttrOr("href", ""), "#")
		me.Get(other).Want(200, "It is not played as shown here", game)
	}
	me.Get("/rules?game=none").Want(200).Lacks("Back to the game")
}

func TestTheTableAsksTheEngineWhatIsNeeded(t *testing.T) {
	me := oneSite(t).Visitor()
	last := realDice(me, "standard,target=1000,minimum=500")
	last.roll("", "666234")
	last.bank("666")
	last.roll("", "444455")
	last.bank("444455")
	last.roll("", "444234")
	last.roll("444", "236")
	last.roll("", "223346")
	last.roll("", "444234")
	last.roll("444", "126")
	last.bank("1")
	me.Get(last.path).Want(200, "Player 2 needs 500 to pass 1,100")

	classic := realDice(me, "classic")
	classic.roll("", "444423")
	if lifted := me.Get(classic.path).Text(`#offers [data-keep="0123"]`); lifted != "Only three 4s count at this table" {
		t.Errorf("with four 4s lifted it says %q", lifted)
	}
	classic.post("/bank", "4444", "").Want(422, "Only three 4s count at this table.")
	classic.post("/bank", "4", "").Want(422, "only as part of three 4s")

	tips := realDice(me, "standard,minimum=500")
	tips.roll("", "123446")
	me.Get(tips.path).Want(200, "you cannot bank yet")
}

func TestAClockOwnsUpToItsFirstMove(t *testing.T) {
	me := oneSite(t).Visitor()
	me.Get(me.Create("seat=me&seat=local&clock=10")).Want(200, "10 s a move, 5 minutes for the first", "first has 5 minutes")
	me.Get(me.Create("seat=me&seat=local&clock=600")).Want(200, "600 s a move").Lacks("5 minutes")
}

func TestAnOpenDailyShowsItsDeadlineAndMidnightBringsANewOne(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := beginDaily(me)
		const deadline = `datetime="2027-03-15T01:00:00Z"`
		for _, path := range []string{"/", "/daily", game, game + "/dice"} {
			me.Get(path).Want(200, deadline)
		}
		poll := me.Get("/daily").Find("#daily").AttrOr("hx-get", "")
		if me.Get(game).Find(".deadline[hidden]").Length() != 1 {
			t.Error("the warning shows at noon")
		}

		site.Clock.Advance(12*time.Hour + time.Second)
		me.Get(poll).Want(200, "Ready", "Carry on").Lacks("24h ", "Next game in") // with its space, which no id has
		me.Get("/daily").Want(200, "Yesterday’s game is lost unless", game, deadline)
		if me.Get(game).Find(".deadline:not([hidden])").Length() != 1 {
			t.Error("there is no warning in the last hour")
		}
	})
}

func TestAClosedDaysGamesFollowThePlayersChoiceAboutBeingWatched(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, other := site.Visitor(), site.Visitor()
		game := beginDaily(me)
		me.Post(game+"/resign", "").Want(303)
		pages := []string{"/daily/2027-03-14", "/players/" + string(me.Game(game).State.Setup.Host)}
		site.Clock.Advance(13 * time.Hour)
		for _, path := range pages {
			other.Get(path).Want(200, game)
		}
		watched := me.Create("seat=me&seat=easy")
		featured := other.Get("/watch").Want(200, watched).Find("#watch").AttrOr("hx-get", "")

		me.Post("/me", "listed=off").Want(303)
		for _, path := range append(pages, featured) {
			other.Get(path).Want(200).Lacks(game, watched)
		}
		me.Get(pages[0]).Want(200, game)
	})
}

func TestResigningBeforeAnyThrowHasNoAccuracyAndIsNoTurn(t *testing.T) {
	me := oneSite(t).Visitor()
	game := me.Create("seat=me&seat=easy&rules=tavern")
	me.Post(game+"/resign", "").Want(303)
	if got := awaitPage(me, game+"/review", "no choice was made").Text("th:contains('Accuracy') ~ td"); got != "––" {
		t.Errorf("the accuracies are %s", got)
	}
	for range 2 { // worked out, and then remembered
		if page := me.Get("/me").Lacks("Accuracy"); figure(page, "Mean turn") != "–" || figure(page, "Games") != "1" {
			t.Errorf("the figures are %s", page.Text(".figures"))
		}
	}
}

func TestAPrivateLinkSaysWhatWouldBeLostAndOffersAWayBack(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		link, laptop := named(site, "Ann").Post("/me/link", "").Location(), named(site, "Bob")
		site.Visitor().Get(link).Lacks("out of reach")
		laptop.Create("seat=me&seat=easy")
		game := laptop.Create("seat=me&seat=hard&seat=easy")

		asking := laptop.Get(link).Want(200, "2 games will be out of reach")
		kept := laptop.Get(laptop.Post("/me/link", fieldsOf(asking, "form:has(#keep)").Encode()).Location()).Want(200, "Your way back to Bob")
		laptop.Post(kept.Find("form:has(#follow)").AttrOr("action", ""), "").Want(303)
		laptop.Get("/me").Want(200, "Ann").Lacks(game)

		laptop.Post(strings.TrimPrefix(kept.Find("#link").AttrOr("value", ""), site.URL), "").Want(303)
		laptop.Get("/me").Want(200, "Bob", game)
	})
}

func TestOddsGivesNoAdviceOnAGameThatIsOver(t *testing.T) {
	me := oneSite(t).Visitor()
	me.Get("/odds?rules=classic&theirs=10,500&order=1").Want(200, "This game is over", "wins at once").Lacks("Win by rolling", "<progress")
	me.Get("/odds?theirs=80000").Want(200, "This game is over", "80,000", "no last turn").Lacks("Win by rolling")
	me.Get("/odds?mine=10000").Want(422, "your turns are over")
	const lastRound = "/odds?changes=target%3D1000,ending%3Dlast_round&theirs="
	awaitPage(me, lastRound+"1000", "your last turn, and it has to bank 1,050").Want(200, "Roll 3 dice")
	me.Get(lastRound+"80000").Want(200, "As good as over").Lacks("Roll 3 dice")
}
