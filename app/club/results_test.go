package club_test

import (
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// table is a league's rows, each as "rank name played won score".
func table(c apptest.Club, period string) string {
	var rows []string
	for _, row := range c.By.Get(c.Path + "?period=" + period).Want(200).Find("#league tbody tr").EachIter() {
		var cells []string
		for _, cell := range row.Find("td, bdi, small").EachIter() {
			cells = append(cells, strings.Fields(cell.Text())[0])
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, " | ")
}

func wantTable(t *testing.T, c apptest.Club, period, want string) {
	t.Helper()
	if got := table(c, period); got != want {
		t.Errorf("the league (%s) is %q, want %q", period, got, want)
	}
}

func TestTonightIsTheLatestRunOfGamesWhateverTheClockSays(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	newYear := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, game := range []struct {
		hours int
		turns []int
	}{{-9, []int{0, 5000}}, {-3, []int{1000}}, {-1, []int{300, 1200}}, {4, []int{1500}}} {
		site.Clock.Set(newYear.Add(time.Duration(game.hours) * time.Hour))
		anns.Tonight("Ann", "Gran").Score(game.turns...)
	}
	site.Clock.Advance(6*time.Hour - time.Minute)
	wantTable(t, anns, "tonight", "1 Ann 3 2 2,800 | 2 Gran 3 1 1,200")
	wantTable(t, anns, "year", "1 Ann 1 1 1,500 | 2 Gran 1 0 0")
	wantTable(t, anns, "all", "1 Gran 4 2 6,200 | 1 Ann 4 2 2,800")
	anns.By.Get(anns.Path+".json").Want(200, `{"name":"Gran","played":4,"won":2,"score":6200}`)
	site.Clock.Advance(time.Minute)
	anns.By.Get(anns.Path+"?period=tonight").Want(200, "No game has been finished tonight").WantCount("#records", 0)

	for range 7 { // a club that never sleeps
		site.Clock.Advance(5 * time.Hour)
		anns.Tonight("Ann", "Bob").Score(1000)
	}
	wantTable(t, anns, "tonight", "1 Ann 5 5 5,000 | 2 Bob 5 0 0")
}

func TestAStruckGameStaysInTheListAndCountsForNothingUntilItIsPutBack(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		other := apptest.Start(t, site.Store)
		other.Clock.Set(site.Clock.Now())
		bobs.By = bobs.By.At(other.URL)
		anns.Tonight("Ann", "Bob").Score(1000)
		game := anns.Tonight("Gran", "Bob")
		id := path.Base(game.Path)
		strike := func(by apptest.Club, fields string) apptest.Reply {
			return by.By.Post(anns.Path+"/strike", "game="+id+fields)
		}
		strike(anns, "").Want(422, "has a winner")
		game.Score(0, 9000)
		bobs.Stands("Ann 1/1, Bob 1/2, Gran 0/1")
		strike(bobs, "").Want(403, "owner")
		bobs.By.Get(anns.Path+"?striking").WantCount("#games form, #striking", 0)

		form := anns.By.Get(anns.Path + "?striking").Fields("#game-" + id + " + form").Encode()
		for range 2 {
			anns.By.Post(anns.Path+"/strike", form).Want(303)
		}
		isOut := func() {
			t.Helper()
			for _, c := range []apptest.Club{anns, bobs} {
				c.Stands("Ann 1/1, Bob 0/1, Gran 0/0")
				wantTable(t, c, "tonight", "1 Ann 1 1 1,000 | 2 Bob 1 0 0")
				page := c.By.Get(c.Path).WantText("#games #game-"+id+" .badge", "Struck").WantCount("#rivals tbody tr", 1)
				page.WantCount("#records a[href$="+id+"]", 0).WantCount(".struck-game", 1)
				c.By.Get(c.Path + ".csv").Want(200).Lacks(id)
			}
		}
		isOut()
		game.Undo().Want(303)
		isOut()
		game.Score(8000)
		isOut()
		site.Command("rebuild")
		isOut()

		for range 2 {
			strike(anns, "&struck=off").Want(303)
		}
		wantTable(t, bobs, "all", "1 Ann 1 1 1,000 | 2 Bob 2 1 8,000 | 3 Gran 1 0 0")
		bobs.By.Get(anns.Path).WantCount(".struck-game", 0)
	})
}

func TestAnOwnerStrikesNoGameOfAnotherClub(t *testing.T) {
	anns, bobs := apptest.One(t).Smiths()
	game := anns.Tonight("Ann", "Bob")
	game.Score(1000)
	bobs.By.Post(bobs.By.Post("/clubs", "name=Mine").Location()+"/strike", "game="+path.Base(game.Path)).Want(422)
	anns.Stands("Ann 1/1, Bob 0/1, Gran 0/0")
}

func TestTheListOfGamesMarksTheWinnerEvenWithTheLowestScore(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	pub := ann.Club(ann.Post("/clubs", "name=Pub&rules=classic&"+list("Bob, Cy, Di, Ed")).Location())
	game := pub.Tonight("Ann", "Bob", "Cy", "Di", "Ed")
	game.Score(1000, 1000, 1000, 1000)
	ann.Get(pub.Path).WantCount(".games .won", 0)
	for _, seat := range "0123" {
		game.Send("/resign", "seat="+string(seat)).Want(303)
	}
	ann.Get(pub.Path).WantText("#games .won bdi", "Ed").WantCount("#games [aria-label=Winner]", 1)
}

func TestAClubsCSVHasEveryoneInEveryGameThatCounts(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		site.Clock.Set(time.Date(2030, 3, 4, 20, 0, 0, 0, time.UTC))
		anns, bobs := site.Smiths()
		anns.By.Post(anns.Path+"/edit", "name="+url.QueryEscape(`Café "Ș"/..\;名`)).Want(303)
		first := anns.Tonight("Ann", "Gran", "Bob")
		first.Score(0, 0, 1000)
		site.Clock.Advance(24 * time.Hour)
		second := anns.By.Table(anns.By.Create("dice=pad&seat=me&seat=local&seat=local&seat_name=&seat_name=%3D1%2B1&seat_name=Gran&club=" +
			path.Base(anns.Path)))
		second.Score(900, 100)
		second.Send("/resign", "seat=0").Want(303)
		second.Score(1000)
		anns.Tonight("Ann", "Bob").Score(500)
		anns.By.Post(anns.Path+"/rename", anns.Member("Gran")+"&name=Zo%C3%AB").Want(303)

		file := bobs.By.Get(bobs.By.Get(anns.Path).Find("#spreadsheet").AttrOr("href", "")).Want(200)
		file.WantHeader("Content-Disposition", `attachment; filename="ten-thousand-cafe-s.csv"`)
		a, b := "2030-03-04,"+path.Base(first.Path), "2030-03-05,"+path.Base(second.Path)
		want := []string{
			"\ufeffdate,game,name,score,place", a + ",Bob,1000,1", a + ",Ann,0,2", a + ",Zoë,0,2",
			b + ",Zoë,1000,1", b + ",'=1+1,100,2", b + ",Ann,900,3", "",
		}
		if file.Body != strings.Join(want, "\r\n") {
			t.Errorf("the file is\n%s", file.Body)
		}
		site.Visitor().Get(anns.Path + ".csv").Want(403)
	})
}

func TestALatecomerCountsUnlessACorrectionEndsTheGameBeforeTheyCame(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	late := func() apptest.Table {
		game := anns.Tonight("Ann", "Gran")
		game.Score(500)
		game.Send("/seats", anns.Member("Bob")+"&score=200").Want(303)
		game.Score(100, 300)
		return game
	}
	played, missed := late(), late()
	played.Score(500)
	anns.By.Get(played.Path+".csv").Want(200, "1,Bob,300,500\r\n2,Ann,500,1000")
	missed.Send("/correct", "seat=0&turn=1&points=1000&confirm=on").Want(303)
	wantTable(t, anns, "all", "1 Ann 2 2 2,000 | 2 Bob 1 0 500 | 3 Gran 2 0 100")
	anns.By.Get(anns.Path+".csv").Want(200, path.Base(played.Path)+",Bob,500,2").Lacks(path.Base(missed.Path) + ",Bob")
}
