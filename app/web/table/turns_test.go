package table_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

const aBust = "223346"

// makes plays a turn of real dice in one throw, keeping some of it. With nothing to keep, it is a bust.
func makes(table apptest.Table, keep, faces string) {
	table.By.T.Helper()
	table.Roll("", faces)
	if keep != "" {
		table.Bank(keep)
	}
}

// wantStrip checks the strip of turns as a screen reader is told it.
func wantStrip(table apptest.Table, want ...string) {
	table.By.T.Helper()
	var got []string
	for _, spoken := range table.By.Get(table.Path).Find(".turns span.unseen, .turns > .unseen:not(:has(span))").EachIter() {
		got = append(got, spoken.Text())
	}
	if !slices.Equal(got, want) {
		table.By.T.Errorf("the strip says %q, want %q", got, want)
	}
}

func TestAGameAloneCountsItsTurnsAndEndsOnItsScore(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	table := me.Table(me.Create("seat=me&dice=real&turns=3"))
	table.Shows("#status", "Turn 1 of 3")
	makes(table, "1115", "111523")
	wantStrip(table, "Turn 1: 1,050", "Turn 2: being played", "1 turn to come")
	makes(table, "", aBust)
	me.Get(table.Path).WantText("#event", "You busted").WantText("#status", "Turn 3 of 3").WantText(".note.warning", "Last turn").
		WantCount("#roll[hx-post]", 1).WantCount("#scores > li", 1).WantCount("#reactions-switch", 0)
	makes(table, "", aBust)

	wantStrip(table, "Turn 1: 1,050", "Turn 2: bust", "Turn 3: bust")
	me.Get(table.Path).WantText("#verdict", "1,050 points").WantText("#why", "You played 3 turns").
		WantCount("#last-throw .die", 6).WantCount(".standings, .confetti, #earned, #best", 0).
		Want(http.StatusOK, "Ann made 1,050 in 3 turns")
	me.Get(table.Path+"/tv").WantText("#verdict", "1,050 points")
	me.Get("/me?opponent=alone").WantText(".games .badge", "Finished")
	me.Get("/me?opponent=easy").WantCount(".games", 0)
	me.Get("/me?result=lost").WantCount(".games", 0)
	me.Verify(table.Path)
	me.Get(me.Post(table.Path+"/rematch", "seat=0").Location()).WantText("#status", "Turn 1 of 3")
}

func TestResigningAloneOnlyEndsTheGameEarly(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&rules=ten_turns")
	me.PlayAs(game, 2, apptest.SensibleChoice)
	me.Get(game).WantText("#show-resign", "End early…").Lacks("as a loss", "Yes, resign").WantCount("#to-players, #show-reactions", 0)
	me.Post(game+"/resign", "").Want(http.StatusSeeOther)
	me.Get(game).WantText("#why", "You ended the game early").WantText("#log li:first-child .loss", "ended early").
		WantCount(".turns .missed", 8).WantCount("#lineup", 0)
	me.Get("/me").WantText(".games .badge", "Ended early")

	again := me.Post(game+"/rematch", "").Location()
	me.Get(again).WantText("#status", "Turn 1 of 10").Lacks("Series")
}

func TestNoPageOfAGameOfTurnsSpeaksOfATarget(t *testing.T) {
	site := apptest.One(t)
	me, onlooker := site.Visitor(), site.Visitor()
	look := func(game string) {
		t.Helper()
		paths := []string{game, game + "/tv", game + "/replay", game + "/replay?at=2", game + "/dice", game + ".csv", "/me", "/watch"}
		for _, path := range paths {
			for _, reader := range []*apptest.Client{me, onlooker} {
				reader.Get(path).Want(http.StatusOK).Lacks("7,500", "target,", "the target", "he race", "Race to", "No result", "abandoned")
			}
		}
	}
	look(me.Create("turns=2&target=7500&seat=me&seat=open"))
	for _, seats := range []string{"seat=me", "seat=hard", "seat=me&seat=easy", "seat=me&local_seats=2&three_busts=500"} {
		game := me.Create("turns=2&target=7500&listed=on&" + seats)
		if strings.Contains(seats, "seat=me") {
			apptest.PlayUntil(game, func(apptest.Game) bool { look(game); return false }, me)
		}
		apptest.PlayOut(game, me)
		look(game)
		me.Get(game + "/review").Lacks("abandoned")
	}
	pad := me.Table(me.Create("turns=2&target=7500&dice=pad&seat=me&local_seats=5"))
	pad.Score(8000)
	look(pad.Path)
	pad.Shows("#need", "Round 1 of 2")
}

func TestALastTurnIsToldWhatTiesAndWhatWins(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	table := me.Table(me.Create("seat=me&local_seats=2&seat_name=&seat_name=Bob&seat_name=Cat&dice=real&turns=1"))
	table.Shows(".note.warning", "Last turn")
	makes(table, "15", "152334")
	table.Shows(".note.warning", "Last turn: Bob needs 150 to tie, 200 to lead")
	makes(table, "", aBust)
	table.Shows(".note.warning", "Last turn: Cat needs 150 to tie, 200 to win")
	table.Roll("", "115234")
	page := me.Get(table.Path)
	notes := map[string]string{"0": "too few: you would lose", "02": "draws level", "01": "wins the game", "": "wins the game"}
	for keep, note := range notes {
		page.WantAttr(offerFor(keep), "data-bank-note", note)
	}
	table.Bank("15")

	table.Shows("#progress", "Extra turn")
	table.Shows(".note.warning", "Ann and Cat are level: one more turn each")
	me.Get(table.Path).WantText("#scores .out .who", "Bobout")
	makes(table, "5", "523346")
	table.Shows(".note.warning", "Extra turn: Cat needs 50 to tie, 100 to win")
	makes(table, "", aBust)
	me.Get(table.Path).WantText("#verdict", "Ann wins").WantText("#why", "A tie was settled by extra turns").WantText(".standings small", "")
}

func TestALastTurnIsNotOfferedATieThatNoBankCanMake(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	pad := me.Table(me.Create("seat=me&seat=local&seat_name=&seat_name=Bob&dice=pad&turns=2&minimum=300"))
	pad.Score(500, 400)
	pad.Shows("#need", "Last turn: Ann leads by 100")
	pad.Score(0)
	pad.Shows("#need", "Last turn: Bob needs 300 to pass 500")
	pad.Score(300)
	pad.Shows("#why", "Bob had the most after 2 turns")
}

func TestAtATableTheStripIsOneRowThatFollowsTheGame(t *testing.T) {
	me := apptest.One(t).Visitor()
	table := me.RealDice("turns=30")
	for range 2 * 12 {
		makes(table, "", aBust)
	}
	me.Get(table.Path).WantText("#progress", "Turn 13 of 30").WantCount(".turns > :not(.unseen)", 10).
		WantText(".turns .to-come", "1314").WantCount(".turns span.unseen", 12).WantCount("#scores .race .at-stake", 2*12)
}

func TestACorrectionOnAScorepadOfTurnsMakesAndUnmakesATie(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	pad := me.Table(me.Create("seat=me&local_seats=2&seat_name=&seat_name=Bob&seat_name=Cat&dice=pad&turns=2"))
	pad.Score(500, 300, 450, 0, 0, 0)
	pad.Shows("#verdict", "Ann wins")
	pad.Undo().Want(http.StatusSeeOther)
	pad.Shows("#need", "Last turn: Cat needs 50 to tie, 100 to win")
	pad.Send("/correct", "seat=2&turn=1&points=500").Want(http.StatusSeeOther)
	pad.Score(0, 100)
	me.Get(pad.Path).WantText(`#sheet [data-seat="1"] small`, "out").WantCount(`[data-round="+1"]`, 1).WantCount("[data-round]", 3).
		Want(http.StatusOK, `&#34;round&#34;:[2],&#34;later&#34;:[0,2],&#34;rounds&#34;:0`)

	pad.Send("/correct", "seat=2&turn=1&points=550&warn=on").Want(http.StatusOK, "Cat wins with 550", "1 later turn will be struck out")
	pad.Send("/correct", "seat=2&turn=1&points=550").Want(http.StatusSeeOther)
	pad.Shows("#why", "Cat had the most after 2 turns")
	pad.Undo().Want(http.StatusSeeOther)
	pad.Shows("#need", "Extra turn: Cat needs 100 to tie, 150 to win")
}

func TestASeatThatComesLateToAGameOfTurnsHasLostTheRoundsThatItMissed(t *testing.T) {
	me := apptest.One(t).Visitor()
	table := me.RealDice("turns=3")
	makes(table, "", aBust)
	makes(table, "", aBust)
	table.Send("/seats", "name=Cat").Want(http.StatusSeeOther)
	makes(table, "", aBust)
	makes(table, "", aBust)
	makes(table, "1", "123346")
	wantStrip(table, "Turn 1: not played", "Turn 2: 100", "1 turn to come")
	me.Get(table.Path+"/players").WantCount("#add, #finish", 0)
}
