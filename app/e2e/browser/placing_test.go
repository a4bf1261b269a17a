package browser_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// tournamentTableScenes are a tournament's tables, in a hall and online.
func tournamentTableScenes(site *apptest.Site, me *apptest.Client) []scene {
	// The names at a table are alike, so that no draw changes what has to fit.
	hall := func(name string, turns ...int) (apptest.Tournament, string) {
		cup := me.Organise("dice=pad&minutes=25&table_size=6", name+"a", name+"b", name+"d", name+"e", name+"o", name+"p")
		game := cup.Begin(1)[0].Path()
		me.Table(game).Score(turns...)
		return cup, game
	}
	long := strings.Repeat("W", 23)
	_, playing := hall(long, 500, 0, 1200)
	rung, lastRound := hall("Jo", 500, 0)
	paper, waiting := hall(long)
	shared, settled := hall(long, 500)
	rung.Do("bell", "")
	paper.Do("bell", "")
	shared.HandIn(1, 1, 4025, 100, 4025, 4025, 0, 3000)

	entrant := site.Named("Annabel") // who is called to a table from every other page
	online := func() (string, *apptest.Client) {
		for {
			rival := site.Named("Wilma")
			cup := rival.Organise("dice=server&minutes=25")
			cup.Admit(entrant, rival)
			table := cup.Begin(1)[0]
			if table.Entrants[0] == "Wilma" { // who then starts
				return table.Path(), rival
			}
			cup.As(entrant).Do("withdraw", "")
		}
	}
	alone, rival := online()
	rival.Post(alone+"/resign", "").Want(303)
	out, _ := online()
	entrant.Post(out+"/resign", "").Want(303)
	elsewhere := entrant.Create("seat=me&seat=local")
	return []scene{
		{name: "a tournament's scorepad", path: playing},
		{name: "its players", path: playing + "/players", tap: "#finish summary"},
		{name: "after the bell", path: lastRound},
		{name: "a table that kept paper", path: waiting},
		{name: "a shared win", path: settled},
		{name: "left alone in a tournament", path: alone, by: entrant},
		{name: "out of a tournament's game", path: out, by: entrant},
		{name: "called from the rules", path: "/rules", awaits: "#summons a", by: entrant},
		{name: "called from another table", path: elsewhere, awaits: "#summons a", tap: "#show-menu", by: entrant},
	}
}

func TestATableThatEndsTakesAnEntrantBackButAnOldOneStays(t *testing.T) {
	site, open := start(t)
	cup, ann, bob := site.Named("Olga").Organise("dice=server"), site.Named("Ann"), site.Named("Bob")
	cup.Admit(ann, bob)
	game := cup.Begin(1)[0].Path()
	me := open().as(ann).runFirst(`{ const later = setTimeout; window.setTimeout = (f, ms) => later(f, ms === 8000 ? 0 : ms) }`).open(game)
	cup.HandIn(1, 1, 500, 500)
	me.await(`location.pathname === "` + cup.Path + `"`)

	site.Clock.Advance(time.Minute)
	me.open(game)
	cup.HandIn(1, 1, 500, 650)
	me.see(".standings", "650")
	me.see("#again", "Back to the tournament")
}
