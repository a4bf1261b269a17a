package tournaments_test

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

var sevenNames = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"}

// press posts the form of a page's button as a browser would, with some fields changed. Changes are names and values in turn.
func press(c *apptest.Client, page apptest.Reply, button string, changes ...string) apptest.Reply {
	c.T.Helper()
	form := "form:has(" + button + ")"
	fields, pressed := page.WantCount(button, 1).Fields(form), page.Find(button)
	if name, named := pressed.Attr("name"); named {
		fields.Set(name, pressed.AttrOr("value", ""))
	}
	for i := 0; i < len(changes); i += 2 {
		fields.Set(changes[i], changes[i+1])
	}
	return c.Post(page.Find(form).AttrOr("action", ""), fields.Encode())
}

// follow opens a page's link.
func follow(c *apptest.Client, page apptest.Reply, link string) apptest.Reply {
	c.T.Helper()
	return c.Get(page.WantCount(link, 1).Find(link).AttrOr("href", "")).Want(http.StatusOK)
}

// arrive opens the page to which a post has led.
func arrive(c *apptest.Client, reply apptest.Reply) apptest.Reply {
	c.T.Helper()
	return c.Get(reply.Location()).Want(http.StatusOK)
}

func deskOf(cup apptest.Tournament) apptest.Reply {
	cup.T.Helper()
	return cup.Get(cup.Path).Want(http.StatusOK)
}

func wantTables(cup apptest.Tournament, want string) {
	cup.T.Helper()
	var rounds []string
	for _, round := range cup.JSON().Rounds {
		var statuses []string
		for _, table := range round {
			statuses = append(statuses, table.Status)
		}
		rounds = append(rounds, strings.Join(statuses, " "))
	}
	if got := strings.Join(rounds, "; "); got != want {
		cup.T.Fatalf("the tables are %q, want %q", got, want)
	}
}

func TestOnlyAnOrganiserMayUseTheOrganisersRoutes(t *testing.T) {
	source, err := os.ReadFile("../routes_organiser.go")
	if err != nil {
		t.Fatal(err)
	}
	routes := regexp.MustCompile(`app\.(Get|Post)\("/tournaments/:id([^"]*)"`).FindAllStringSubmatch(string(source), -1)
	if len(routes) < 20 {
		t.Fatalf("only %d routes were found", len(routes))
	}
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		cup, entrant := site.Visitor().Organise("", sevenNames...), site.Named("Hal")
		cup.Admit(entrant)
		cup.Begin(1)
		before := cup.JSON()
		fill := strings.NewReplacer(":entrant", before.Standings[0].Entrant, ":round", "1", ":table", "1", ":key", "guess")
		form := "round=1&table=1&unfinished=stop&names=Ida&name=Ida&open=off&entrant=" + before.Standings[0].Entrant
		for _, route := range routes {
			want := http.StatusForbidden
			switch {
			case route[2] == "/sheet":
				want = http.StatusOK
			case strings.HasSuffix(route[2], ":key"):
				want = http.StatusNotFound
			}
			for _, c := range []*apptest.Client{entrant, site.Visitor()} {
				path := cup.Path + fill.Replace(route[2])
				if route[1] == "Get" {
					c.Get(path).Want(want).Lacks(before.Code)
				} else {
					c.Post(path, form).Want(want)
				}
			}
		}
		entrant.Get(cup.Path).WantCount("#desk", 0).Lacks(before.Code, "/cards/")
		if after := cup.JSON(); after.Revision != before.Revision {
			t.Errorf("the tournament has changed to %+v", after)
		}
	})
}

func TestThePanelHasOneMainButtonFromEntryToThePrizeList(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("rounds=2", "Ann")
		code := cup.JSON().Code
		next := func(text string) apptest.Reply { t.Helper(); return deskOf(cup).WantText("#desk .primary", text) }
		page := next("Begin round 1 1 person").WantAttr("#begin", "aria-disabled", "true").WantCount("#desk .qr", 1).
			WantText("#begin-notes", "A round needs two people who can be seated.").
			WantText("#entry-code", code[:3]+" "+code[3:]).WantAttr("#to-projector", "href", cup.Path+"/tv?code="+code)
		press(me, page, "#begin").Want(http.StatusUnprocessableEntity)

		cup.Do("entrants", "names=Bob,Cy,Di,Ed")
		page = next("Begin round 1 5 people at 2 tables")
		for range 2 {
			press(me, page, "#begin").WantLocation(cup.Path)
		}
		wantTables(cup, "unbegun unbegun")
		tables := cup.JSON().Rounds[0]
		next("Type totals").WantCount(".still-out a", 2)
		cup.HandIn(1, 1, make([]int, len(tables[0].Entrants))...)
		next("Type totals").WantText(".still-out a", "2").WantAttr("#type-totals", "href", cup.Path+"/results?round=1&table=2")
		cup.HandIn(1, 2, make([]int, len(tables[1].Entrants))...)

		between := next("Begin round 2 5 people at 2 tables")
		press(me, between, "#finish button").WantLocation(cup.Path)
		page = next("Print the results")
		for range 2 {
			press(me, page, "#another-round button").WantLocation(cup.Path)
		}
		press(me, between, "#finish button").Want(http.StatusConflict)
		wantTables(cup, "finished finished; unbegun unbegun")
	})
}

func TestThePanelSaysWhoCannotBeSeatedOnlineAndWhenARoundBeginsByItself(t *testing.T) {
	site := apptest.One(t)
	cup := site.Visitor().Organise("dice=server&automatic=on", "Ann", "Bob", "Cy")
	cup.Admit(site.Named("Di"), site.Named("Ed"))
	deskOf(cup).WantText("#begin small", "2 people at 1 table").Want(http.StatusOK, "cannot be seated: 3")
	cup.Begin(1)
	deskOf(cup).WantCount("#print-cards", 0)
	cup.Get(cup.Path + "/cards").Want(http.StatusNotFound)
	cup.Send("rounds", "round=2").Want(http.StatusConflict).WantCount("#stop", 1).WantCount("#leave", 0)
	cup.Send("rounds", "round=2&unfinished=leave").Want(http.StatusUnprocessableEntity)
	cup.HandIn(1, 1, 500, 0)
	deskOf(cup).Want(http.StatusOK, "Round 2 begins in 0:30")
}

func TestBeginningARoundAsksAboutUnfinishedTables(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("table_size=2", sevenNames[:6]...)
		tables := cup.Begin(1)
		cup.HandIn(1, 1, 500, 300)
		me.Table(tables[1].Path()).Score(1000, 400)
		cup.Send("rounds", "round=2").Want(http.StatusConflict, "Or begin round 2 now")
		cup.Send("end", "round=1").Want(http.StatusConflict, "Or end the round now")
		question := follow(me, deskOf(cup), "#begin-anyway").Want(http.StatusOK, tables[1].Entrants[0], tables[2].Entrants[1]).
			WantText("#unfinished .table-name", "Table 2Table 3").WantAttr("#unfinished a", "href", cup.Path+"/results?round=1&table=2")
		wantTables(cup, "finished playing unbegun")

		press(me, question, "#leave").WantLocation(cup.Path)
		press(me, question, "#stop").WantLocation(cup.Path) // the other organiser's answer comes too late
		wantTables(cup, "finished playing unbegun; unbegun unbegun unbegun")
		deskOf(cup).WantText("#still-out-1 a", "23")

		me.Table(cup.JSON().Rounds[1][0].Path()).Score(2000, 0)
		last := follow(me, follow(me, deskOf(cup), "#begin-anyway"), "#only-end").Want(http.StatusOK, "Or end the round now")
		for range 2 {
			press(me, last, "#stop").WantLocation(cup.Path)
		}
		wantTables(cup, "finished playing unbegun; finished awaits_totals awaits_totals")
		if got := cup.JSON(); got.Status != "between" || got.Standings[0].Score < 2000 {
			t.Errorf("the tournament is %+v", got)
		}
		cup.Get(cup.Path + "/unfinished").WantLocation(cup.Path)
		cup.Begin(3)
		follow(me, deskOf(cup).WantCount("#begin-anyway", 0), "#end-round").Want(http.StatusOK, "Or end the round now")
		press(me, last, "#stop").WantLocation(cup.Path)
		press(me, question, "#stop").Want(http.StatusConflict, "has moved on")
		wantTables(cup, "finished playing unbegun; finished awaits_totals awaits_totals; unbegun unbegun unbegun")
	})
}

func TestManyUnfinishedTablesAreNamedByTheirNumbers(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("table_size=2", append(sevenNames[:7:7], "Hal", "Ida", "Jo")...)
	cup.Begin(1)
	cup.HandIn(1, 2, 0, 50)
	cup.Send("rounds", "round=2").Want(http.StatusConflict).WantText("#unfinished a", "1345")
}

func TestNoTableIsEndedForARoundThatCannotBegin(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("", "Ann", "Bob")
	cup.Begin(1)
	cup.Send("rounds", "round=3&unfinished=stop").Want(http.StatusUnprocessableEntity, "The next round is round 2.")
	cup.Do("withdraw", "entrant=Ann")
	cup.Send("rounds", "round=2&unfinished=stop").Want(http.StatusUnprocessableEntity, "needs two people")
	wantTables(cup, "unbegun")
}

func TestTheBellIsPutOffOnceAndRungOnlyForTheRoundThatWasShown(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("minutes=25", "Ann", "Bob")
		cup.Begin(1)
		site.Clock.Advance(time.Minute)
		first := deskOf(cup)
		for range 2 {
			press(me, first, "#more-time").WantLocation(cup.Path)
		}
		deskOf(cup).WantText("[role=timer]", "29:00")
		cup.HandIn(1, 1, 100, 200)
		cup.Begin(2)
		press(me, first, "#ring button").Want(http.StatusConflict)
		press(me, first, "#more-time")
		cup.Send("bell", "round=two").Want(http.StatusUnprocessableEntity)
		second := deskOf(cup).WantText("[role=timer]", "25:00")
		for range 2 {
			press(me, second, "#ring button").WantLocation(cup.Path)
		}
		wantTables(cup, "finished; awaits_totals")
		deskOf(cup).WantCount("#ring, #more-time", 0)
	})
}

func TestTheOrganisersPagesAreInTheReadersLanguage(t *testing.T) {
	me := apptest.One(t).Visitor()
	cup := me.Organise("table_size=2&minutes=25", "Ж", "Ж", "Щ", "Ю", "Я")
	cup.Do("settings", "name=Ω")
	cup.Begin(1)
	person := "/entrants/" + cup.JSON().Standings[0].Entrant
	for _, page := range []string{"", "/entrants", person, person + "?table=2", "/results", "/results?round=1&table=1", "/organisers",
		"/settings", "/cards", "/sheet"} {
		me.Reader().Reads(cup.Path + page)
	}
	me.Reader().Check("the question", me.Post(cup.Path+"/rounds", "round=2", apptest.Pseudo...))
}
