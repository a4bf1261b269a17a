package setup_test

import (
	"net/http"
	"path"
	"testing"

	"tenthousand/app/apptest"
)

func TestTheFormAsksForARaceOrANumberOfTurnsAndHidesWhatThenDoesNothing(t *testing.T) {
	me := apptest.One(t).Visitor()
	const aboutTheTarget = "#target-field[hidden], #ending-field[hidden], #exact-field[hidden]"
	race := me.Get("/new?seat=me&seat=local&dice=pad&rules=classic").WantCount(aboutTheTarget, 0).WantCount("#turns_by-race[checked]", 1)
	form := race.AsDrawn("#new-game", "turns_by", "turns", "turns_turns", "7")
	me.Get("/new?"+form).WantCount(aboutTheTarget, 3).WantText("#summary b", "Classic, 7 turns").
		WantText("#the-end summary small", "1 change").
		Want(http.StatusOK, "Everyone has 7 turns").Lacks("The first to bank", "got there first")
	if got := me.Game(me.Create(form)).State.Setup.Rules.String(); got != "classic,turns=7" {
		t.Errorf("the rules are %s", got)
	}
	me.Get("/new?seat=me&seat=easy&rules=ten_turns").WantText("#summary b", "Ten turns")
	me.Post("/games", race.AsDrawn("#new-game", "turns_by", "turns", "turns_turns", "31")).Want(http.StatusUnprocessableEntity, "1 to 30").
		WantAttr("#turns_turns", "value", "31")
}

func TestAnExactFinishWithTurnsIsRefusedBesideItsFieldAndBothAreKept(t *testing.T) {
	me := apptest.One(t).Visitor()
	const rules = "rules=cinq_mille&turns=5&name=Kept"
	for route, form := range map[string]string{"/games": rules + "&seat=me&seat=easy", "/clubs": rules} {
		me.Post(route, form).Want(http.StatusUnprocessableEntity).WantCount("#exact-field:not([hidden]) #exact[checked][aria-invalid]", 1).
			WantText("#exact-field .problem", "A game with a number of turns has no target to hit exactly. Switch off one of the two.").
			WantAttr("#turns_turns", "value", "5").WantAttr("#name", "value", "Kept")
	}
	me.Post("/me/rules", "rules=cinq_mille,turns=5&name=Ours").Want(http.StatusUnprocessableEntity, "no target to hit")
	me.Get("/rules?rules=cinq_mille,turns=5").Want(http.StatusUnprocessableEntity, "no target to hit")
}

func TestOneSeatIsAllowedOnlyWithTurnsAndNeverInAClub(t *testing.T) {
	me := apptest.One(t).Visitor()
	me.Create("seat=me&seat=easy&rules=cinq_mille")
	alone := me.Get(me.Get("/new").Find("#with-alone").AttrOr("href", "")).WantText("h1", "Just me").
		WantText("#summary b", "Le 5000, 10 turns")
	if game := me.Game(me.Create(alone.AsDrawn("#new-game"))); !game.State.Alone() || game.Deal == nil || game.State.Setup.Rules.Hand != 5 {
		t.Errorf("the game has %d seats, the deal %v and the rules %s", len(game.Scores), game.Deal, game.State.Setup.Rules)
	}
	for _, form := range []string{"seat=me", "seat=me&seat=easy&deal=on", "seat=me&dice=pad&deal=on"} {
		if game := me.Game(me.Create("rules=ten_turns&" + form)); game.Deal != nil {
			t.Errorf("%s makes a deal", form)
		}
	}
	me.Post("/games", alone.AsDrawn("#new-game", "turns_by", "race")).
		Want(http.StatusUnprocessableEntity, "A game alone needs a number of turns")

	club := me.Post("/clubs", "name=Pub&rules=ten_turns").Location()
	me.Post("/games", "seat=me&club="+path.Base(club)).Want(http.StatusUnprocessableEntity, "no place in its league")
}

func TestRulesWithTurnsLeadToTheirOddsAndRulesWithoutAnySayWhy(t *testing.T) {
	me := apptest.One(t).Visitor()
	me.Get("/rules?rules=ten_turns").Want(http.StatusOK, "/odds?rules=ten_turns", "/strategy?rules=ten_turns").
		Want(http.StatusOK, "one more turn each", "Try it alone").Lacks("10,000.", "no exact odds")
	for _, page := range []string{"/rules", "/odds", "/strategy"} {
		me.Get(page+"?rules=own=aa:50/ab:50").Want(http.StatusOK, "With these combinations")
	}
}
