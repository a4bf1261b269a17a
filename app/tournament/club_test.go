package tournament_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func inClub(club apptest.Club, form string, names ...string) apptest.Tournament {
	club.By.T.Helper()
	return club.By.Organise("club="+path.Base(club.Path)+"&"+form, names...)
}

// entrant is the field that names one in a form.
func entrant(cup apptest.Tournament, name string) string {
	cup.T.Helper()
	for _, s := range cup.JSON().Standings {
		if s.Name == name {
			return "entrant=" + s.Entrant
		}
	}
	cup.T.Fatalf("%s has not entered", name)
	return ""
}

func claim(cup apptest.Tournament, by *apptest.Client, name string) {
	cup.T.Helper()
	cup.As(by).Do("claim", "code="+cup.JSON().Code+"&"+entrant(cup, name))
}

func agree(cup apptest.Tournament, with *apptest.Client, name string) {
	cup.T.Helper()
	cup.Do("answers", "agree=on&claimant="+with.ID()+"&"+entrant(cup, name))
}

func rename(cup apptest.Tournament, name, to string) {
	cup.T.Helper()
	cup.Do("entrants/"+strings.TrimPrefix(entrant(cup, name), "entrant="), "name="+to)
}

func TestAClubsTournamentCountsForMembersThroughTotalsCorrectionsAndSharedWins(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		anns, bobs := site.Smiths()
		elsewhere := bobs.By.At(other.URL).Club(bobs.Path)
		cup := inClub(anns, "", "ann", "Gran", "Cy")
		cup.Admit(bobs.By)
		game := cup.Begin(1)[0].Game
		elsewhere.Stands("Ann 0/0, Bob 0/0, Gran 0/0")
		handInByName(cup, 1, map[string]int{"ann": 100, "Gran": 900, "Cy": 500, "Bob": 300})
		elsewhere.Stands("Ann 0/1, Bob 0/1, Gran 1/1")
		handInByName(cup, 1, map[string]int{"ann": 900, "Gran": 900, "Cy": 500, "Bob": 300})
		elsewhere.Stands("Ann 1/1, Bob 0/1, Gran 1/1")
		anns.By.Get(anns.Path).Want(http.StatusOK).WantText("#rivals tbody tr:contains(Gran) td:last-child", "0–0")
		elsewhere.By.Get(anns.Path+".csv").Want(http.StatusOK, game+",Ann,900,1", game+",Gran,900,1", game+",Cy,500,3", game+",Bob,300,4")

		anns.By.Post(anns.Path+"/rename", anns.Member("Gran")+"&name=Granny").Want(http.StatusSeeOther)
		cup.Begin(2)
		handInByName(cup, 2, map[string]int{"Gran": 50})
		elsewhere.Stands("Ann 1/2, Bob 0/2, Granny 2/2")
	})
}

func TestNoMemberCountsTwiceAndALaterClaimOrRenamingMovesEarlierRounds(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		cup := inClub(anns, "table_size=6", "Gran", "Gran", "Bobby", "Bob", "Anne")
		cup.Begin(1)
		handInByName(cup, 1, map[string]int{"Bobby": 500})
		anns.Stands("Ann 0/0, Bob 0/1, Gran 0/0")
		claim(cup, bobs.By, "Bobby")
		agree(cup, bobs.By, "Bobby")
		anns.Stands("Ann 0/0, Bob 1/1, Gran 0/0")
		rename(cup, "Anne", "Ann")
		rename(cup, "Gran #1", "Other+Gran")
		anns.Stands("Ann 0/1, Bob 1/1, Gran 0/1")
	})
}

func TestAClubListsATournamentAndNotItsTablesAndItsOwnerCanStrikeIt(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		cup := inClub(bobs, "", "Ann", "Gran")
		game := cup.Begin(1)[0]
		handInByName(cup, 1, map[string]int{"Gran": 500})
		anns.By.Get(anns.Path).WantAttr("#running a", "href", cup.Path)
		page := anns.By.Get(anns.Path + "?striking")
		page.WantAttr("#tournaments a", "href", cup.Path).WantCount("#spreadsheet", 1).WantCount("#game-"+game.Game, 0)
		strike := page.Fields("#tournaments form").Encode()
		bobs.By.Post(anns.Path+"/strike", "tournament="+path.Base(cup.Path)).Want(http.StatusForbidden)
		anns.By.Post(anns.Path+"/strike", strike).Want(http.StatusSeeOther)
		cup.Begin(2)
		handInByName(cup, 2, map[string]int{"Gran": 500})
		anns.Stands("Ann 0/0, Bob 0/0, Gran 0/0")
		page = anns.By.Get(anns.Path+"?striking").WantText("#tournaments .badge", "Struck")
		anns.By.Post(anns.Path+"/strike", page.Fields("#tournaments form").Encode()).Want(http.StatusSeeOther)
		anns.Stands("Ann 0/2, Bob 0/0, Gran 2/2")
	})
}

func TestOutsidersLearnNothingOfTheClubAndMembersHaveNoSayAtItsTables(t *testing.T) {
	site := apptest.One(t)
	anns, bobs := site.Smiths()
	cup, helper := inClub(anns, "", "Gran", "Cy"), site.Named("Di")
	cup.Admit(helper)
	cup.Do("organisers", entrant(cup, "Di"))
	game := cup.Begin(1)[0].Path()
	anns.By.Post(anns.Path+"/rename", anns.Member("Gran")+"&name=Nana").Want(http.StatusSeeOther)
	bobs.By.Table(game).Send("/score", "seat=0&points=500").Want(http.StatusForbidden)
	cup.HandIn(1, 1, 100, 200, 300)
	for _, outsider := range []*apptest.Client{site.Visitor(), helper} {
		for _, page := range []string{
			cup.Path, cup.Path + ".json", cup.Path + ".csv", cup.Path + "/tv", game, game + ".json", game + ".csv", game + "/replay", "/", "/me",
		} {
			outsider.Get(page).Want(http.StatusOK).Lacks("Smiths", path.Base(anns.Path), "Nana", ">guest<")
		}
	}
}

func TestATournamentGoesOnOutsideAClubThatItsOrganiserLeavesOrThatCloses(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		left, closed := inClub(bobs, "", "Gran", "Cy"), inClub(anns, "", "Gran", "Cy")
		play := func(cup apptest.Tournament, round int) {
			cup.Begin(round)
			handInByName(cup, round, map[string]int{"Gran": 500})
		}
		play(left, 1)
		bobs.By.Post(bobs.Path+"/remove", bobs.Member("Bob")).Want(http.StatusSeeOther)
		play(left, 2)
		play(closed, 1)
		anns.Stands("Ann 0/0, Gran 2/2")
		anns.By.Post(anns.Path+"/close", "confirm=on").Want(http.StatusSeeOther)
		play(closed, 2)
		site.WantRows(0, "club_games")
		site.WantRows(0, "seat_names")
		wantStandings(left, "1 Gran 1000 2 2", "2 Cy 0 0 2")
		wantStandings(closed, "1 Gran 1000 2 2", "2 Cy 0 0 2")
		if strings.Contains(closed.Get(closed.Path).Want(http.StatusOK).Text("main"), "Smiths") {
			t.Error("the closed club is still named")
		}
	})
}

func TestARoundThatAFullClubHasNoRoomForIsPlayedOutsideIt(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	site.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 19999)
		INSERT INTO club_games (game, club) SELECT 'old' || i, $1 FROM n`, path.Base(anns.Path))
	inClub(anns, "table_size=2", "Ann", "Gran", "Cy", "Di").Begin(1)
	site.WantRows(0, "club_games WHERE tournament <> ''")
}

func TestTournamentsLeaveAClubRoomForItsOwnGames(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	site.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9999)
		INSERT INTO club_games (game, club, tournament) SELECT 'old' || i, $1, 'old' FROM n`, path.Base(anns.Path))
	inClub(anns, "", "Ann", "Gran").Begin(1)
	inClub(anns, "", "Ann", "Gran").Begin(1)
	site.WantRows(10_000, "club_games")
	anns.Tonight("Ann", "Gran")
	site.WantRows(10_001, "club_games")
}
