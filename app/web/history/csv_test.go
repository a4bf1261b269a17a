package history_test

import (
	"net/url"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func turns(rows ...string) string {
	return "\ufeffround,name,points,total\r\n" + strings.Join(append(rows, ""), "\r\n")
}

func wantCSV(t *testing.T, game apptest.Table, want string) {
	t.Helper()
	if got := game.By.Get(game.Path + ".csv").Want(200).Body; got != want {
		t.Errorf("the file is\n%s\nwant\n%s", got, want)
	}
}

func TestAScorepadsCSVHasEachTurnAsCorrected(t *testing.T) {
	zoe := apptest.One(t).Named("Zoë")
	game := zoe.Table(zoe.Create("seat=me&seat=local&dice=pad&rules=classic,target=2000&seat_name=&seat_name=" + url.QueryEscape("=1+1")))
	wantCSV(t, game, turns())
	game.Score(1000, 0, 500, 300, 50)
	game.Send("/correct", "seat=1&turn=1&points=150").Want(303)
	wantCSV(t, game, turns("1,Zoë,1000,1000", "1,'=1+1,150,150", "2,Zoë,500,1500", "2,'=1+1,300,450", "3,Zoë,50,1550"))
	game.Send("/correct", "seat=0&turn=2&points=1000&confirm=on").Want(303) // which ends the game there
	wantCSV(t, game, turns("1,Zoë,1000,1000", "1,'=1+1,150,150", "2,Zoë,1000,2000"))

	day := zoe.Get(game.Path+".csv").WantHeader("Content-Type", "text/csv; charset=utf-8").Header.Get("Content-Disposition")
	if !strings.HasPrefix(day, `attachment; filename="ten-thousand-`) || !strings.HasSuffix(day, path.Base(game.Path)+`.csv"`) {
		t.Errorf("it is saved as %s", day)
	}
}

func TestAGamesCSVCountsWhatABustLosesAndWhatAPenaltyCosts(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	game := ann.RealDice("classic,three_busts=500")
	game.Roll("", "111234")
	game.Bank("111")
	game.Roll("", "123346")
	game.Roll("1", "22334")
	for range 5 {
		game.Roll("", "223346")
	}
	wantCSV(t, game, turns(
		"1,Ann,1000,1000", "1,Player 2,0,0", "2,Ann,0,1000", "2,Player 2,0,0", "3,Ann,0,1000", "3,Player 2,0,0", "4,Ann,-500,500"))
}

func TestAGamesCSVIsOnlyForThoseWhoMaySeeTheGame(t *testing.T) {
	site := apptest.One(t)
	ann := site.Named("Ann")
	daily := ann.BeginDaily()
	ann.Post(daily+"/resign", "").Want(303)
	wantCSV(t, ann.Table(daily), turns())
	site.Visitor().Get(daily + ".csv").Want(403)
	site.Visitor().Get(ann.Create("seat=me&seat=open") + ".csv").Want(200)
	ann.Get("/games/none.csv").Want(404)
}

func TestACSVHasSemicolonsOnlyWhereTheyAreAskedFor(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	file := ann.RealDice("classic").Path + ".csv"
	ann.Get(file, "Accept-Language", "de").Want(200, "round,name")
	ann.Get(file+"?separator=semicolon").Want(200, "round;name")
	ann.Get(file+"?separator=local", "Accept-Language", "nl,en;q=0.8").Want(200, "round;name")
	ann.Get(file+"?separator=local", "Accept-Language", "es-MX,es;q=0.8").Want(200, "round,name")
	ann.Get(file+"?separator=local").Want(200, "round,name")
	ann.Get(file+"?separator=tab").Want(422, "semicolon")
}
