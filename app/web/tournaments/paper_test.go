package tournaments_test

import (
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestACardLetsAPhoneKeepItsTablesScoreForThatRound(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, phone := site.Visitor(), site.Visitor()
		cup := me.Organise("table_size=2", sevenNames[:4]...)
		tables := cup.Begin(1)
		cards := follow(me, deskOf(cup), "#print-cards").WantCount(".table-card .qr", 2).
			WantText(".table-card:last-child th", strings.Join(tables[1].Entrants, "")).WantCount(".table-card:last-child tbody tr", 10)
		link := strings.TrimPrefix(cards.Find(".table-card a").Last().AttrOr("href", ""), site.URL)
		key := link[strings.LastIndex(link, "/")+1:]
		for _, page := range []string{cup.Path, cup.Path + ".json", cup.Path + "/sheet", tables[1].Path()} {
			phone.Get(page).Want(http.StatusOK).Lacks(key)
		}
		me.Get(link).WantLocation(tables[1].Path())

		phone.Get(link).Want(http.StatusOK)
		question := phone.Get(link).Want(http.StatusOK, "Round 1, table 2", tables[1].Entrants[0]) // looking is not holding
		for range 2 {
			press(phone, question, "#keep-score").WantLocation(tables[1].Path())
		}
		phone.Get(link).WantLocation(tables[1].Path())
		phone.Table(tables[1].Path()).Score(500, 300)
		phone.Post(cup.Path+"/cards/1/1/"+key, "").Want(http.StatusNotFound)

		cup.Do("rounds", "round=2&unfinished=stop")
		site.Visitor().Get(link).Want(http.StatusForbidden, "round 1, which is over")
	})
}

func TestACardHasABoxForEveryTurnThatItsRulesNeed(t *testing.T) {
	site := apptest.One(t)
	for rules, want := range map[string]struct {
		rows int
		last string
	}{"standard,turns=15": {15, "15"}, "standard,turns=25": {13, "25"}, "standard": {14, "28"}, "standard,target=1000": {12, "12"}} {
		cup := site.Visitor().Organise("rules="+rules, "Ann", "Bob")
		cup.Begin(1)
		cup.Get(cup.Path+"/cards").WantCount("tbody tr", want.rows).WantCount("tbody td:contains('"+want.last+"')", 2)
	}
}

func TestTheSheetHasTheStandingsAndEveryRoundForAnyone(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		cup := site.Visitor().Organise("rounds=2", "Ann", "Bob")
		sheet := func() apptest.Reply { return site.Visitor().Get(cup.Path + "/sheet").Want(http.StatusOK) }
		sheet().WantCount("#provisional", 1)
		winner := cup.Begin(1)[0].Entrants[1]
		cup.HandIn(1, 1, 500, 4000)
		cup.Begin(2)
		cup.Do("end", "round=2&unfinished=leave")
		sheet().WantCount("#provisional", 1)
		cup.HandIn(2, 1, 100, 100)
		sheet().WantCount("#provisional", 0).WantCount(".sheet-round", 2).WantCount(".sheet-round .won", 3).
			WantText("#standings tbody tr:first-child bdi", winner).Want(http.StatusOK, "4,100")
	})
}

func TestTheStandingsAreASpreadsheetAndSayWhileAResultIsOwed(t *testing.T) {
	site := apptest.One(t)
	cup := site.Visitor().Organise("rounds=2", "=Ann", "Bob")
	cup.Begin(1)
	cup.Do("entrants", "names=Cy")
	cup.Do("rounds", "round=2&unfinished=leave")
	handInScores(cup, 2, 1, map[string]int{"=Ann": 300, "Bob": 200})
	watcher := site.Visitor()
	watcher.Get(cup.Path).WantCount("#lead #provisional", 1).WantCount(".podium li", 2)
	watcher.Get(cup.Path+"/sheet").WantCount("#provisional", 1)

	handInScores(cup, 1, 1, map[string]int{"=Ann": 100, "Bob": 900})
	watcher.Get(cup.Path).WantCount("#provisional", 0)
	file := follow(watcher, watcher.Get(cup.Path+"/sheet").WantCount("#provisional", 0), "#standings-file").Body
	const want = "\ufeffrank,name,score,wins,played,round_1,round_2\r\n" +
		"1,Bob,1100,1,2,900,200\r\n2,'=Ann,400,1,2,100,300\r\n3,Cy,0,0,1,,0\r\n"
	if file != want {
		t.Errorf("the file is %q, want %q", file, want)
	}
}
