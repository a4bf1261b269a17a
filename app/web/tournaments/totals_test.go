package tournaments_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"tenthousand/app/apptest"
)

// typeTotals fills in a table's form and sends it.
func typeTotals(cup apptest.Tournament, page apptest.Reply, typed ...string) apptest.Reply {
	cup.T.Helper()
	fields := page.WantCount("#totals [name=score]", len(typed)).Fields("#totals")
	fields["score"] = typed
	return cup.Send("results", fields.Encode())
}

func totalsForm(cup apptest.Tournament, table int) apptest.Reply {
	cup.T.Helper()
	return cup.Get(fmt.Sprintf("%s/results?round=1&table=%d", cup.Path, table)).Want(http.StatusOK)
}

func wantTyped(t *testing.T, page apptest.Reply, want ...string) {
	t.Helper()
	if got := page.Fields("#totals")["score"]; !slices.Equal(got, want) {
		t.Fatalf("the form holds %q, want %q", got, want)
	}
}

func wantScore(cup apptest.Tournament, name string, want int) {
	cup.T.Helper()
	scores := map[string]int{}
	for _, s := range cup.JSON().Standings {
		scores[s.Name] = s.Score
	}
	if got, listed := scores[name]; !listed || got != want {
		cup.T.Fatalf("%s should have %d in %v", name, want, scores)
	}
}

func TestTotalsLeadOnToTheNextTableThatLacksThem(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("table_size=2", sevenNames[:6]...)
		tables := cup.Begin(1)
		cup.HandIn(1, 3, 0, 50)
		form := totalsForm(cup, 2).WantText("[for=score-1]", tables[1].Entrants[1]).WantAttr("[autofocus]", "id", "score-0")
		next := arrive(me, typeTotals(cup, form, "4.500", " 12 050 ")).WantText("h1", "Round 1, table 1").
			Want(http.StatusOK, "Table 2 is saved:", tables[1].Entrants[0]+" 4,500", tables[1].Entrants[1]+" 12,050")
		version := me.Game(tables[1].Path()).Version
		arrive(me, typeTotals(cup, form, "4.500", " 12 050 ")).WantText("h1", "Round 1, table 1")
		if again := me.Game(tables[1].Path()).Version; again != version {
			t.Errorf("a second tap took the game from version %d to %d", version, again)
		}
		arrive(me, typeTotals(cup, next, "0", "3,000")).WantCount("#all-in", 1).WantAttr("#done", "href", cup.Path)
		wantScore(cup, tables[1].Entrants[1], 12050)

		cup.Begin(2)
		earlier := totalsForm(cup, 2)
		wantTyped(t, earlier, "4500", "12050")
		arrive(me, typeTotals(cup, earlier, "4500", "1250")).WantCount("#totals", 0).WantText(".tabs [aria-current]", "Round 1")
		wantScore(cup, tables[1].Entrants[1], 1250)
	})
}

func TestABadTotalIsNamedBesideItsFieldAndNothingIsLost(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("", sevenNames[:4]...)
	cup.Begin(1)
	page := typeTotals(cup, totalsForm(cup, 1), "4.500", "4,5", "", "<lots>").Want(http.StatusUnprocessableEntity).
		WantCount("[aria-invalid]", 3).WantAttr("[autofocus]", "id", "score-1").WantText("#score-2-problem", "Type the total, or 0.")
	wantTyped(t, page, "4.500", "4,5", "", "<lots>")
	for _, form := range []string{"table=1&score=50", "table=1&score=50&score=x&score=0&score=0", "table=2&score=50", "score=50"} {
		cup.Send("results", "round=1&"+form).Want(http.StatusUnprocessableEntity)
	}
	wantTables(cup, "unbegun")
	cup.Get(cup.Path + "/results?round=2").Want(http.StatusNotFound)
}

func TestAFormOfTotalsReplacesNothingThatItDidNotShow(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		cup := site.Visitor().Organise("table_size=2", sevenNames[:4]...)
		tables := cup.Begin(1)
		stays, comes := tables[0].Entrants[1], tables[1].Entrants[0]
		form := totalsForm(cup, 1)
		cup.Do("move", "round=1&table=1&entrant="+comes+"&swap="+tables[0].Entrants[0])
		form = typeTotals(cup, form, "100", "200").Want(http.StatusConflict, "someone was moved").WantText("[for=score-0]", comes)
		wantTyped(t, form, "", "200")

		cup.HandIn(1, 1, 7000, 8000)
		form = typeTotals(cup, form, "300", "200").Want(http.StatusConflict, "got other totals", "8,000")
		wantScore(cup, stays, 8000)
		wantTyped(t, form, "300", "200")
		typeTotals(cup, form, "300", "200").Want(http.StatusSeeOther)
		wantScore(cup, stays, 200)
	})
}

func TestTheFormOfATableInPlayHasItsScoresSoFar(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("", "Ann", "Bob")
	table := cup.Begin(1)[0]
	wantTyped(t, totalsForm(cup, 1), "", "")
	cup.Table(table.Path()).Score(500, 300, 50)
	wantTyped(t, totalsForm(cup, 1).Want(http.StatusOK, "its scores so far"), "550", "300")
}
