package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

const sheetForm = "#players-sheet"

// family is Ann's scorepad to 2,000, with Bob and Cy at her phone.
func family(site *apptest.Site) apptest.Table {
	ann := site.Named("Ann")
	return ann.Table(ann.Create("dice=pad&target=2000&seat=me&seat=local&seat=local&seat_name=&seat_name=Bob&seat_name=Cy"))
}

// stands checks who is at a table, in the order of play: "Ann 500, *Bob 0, (Cy 0)" has Bob to move, and Cy sitting out.
func stands(table apptest.Table, want string) {
	table.By.T.Helper()
	g, page := table.By.Game(table.Path), table.By.Get(table.Path+"/players").Want(200)
	var seats []string
	for place, seat := range g.State.NextOrder() {
		who := page.Find(".player-rows .who").Eq(place)
		name := who.Find("input[type=text]").AttrOr("value", "") + who.Find("bdi").Text() + who.Find("[selected]:not([value=''])").Text()
		text := fmt.Sprint(name, " ", g.Scores[seat])
		if g.State.Players[seat].Resigned {
			text = "(" + text + ")"
		} else if g.Seat != nil && *g.Seat == seat {
			text = "*" + text
		}
		seats = append(seats, text)
	}
	if got := strings.Join(seats, ", "); got != want {
		table.By.T.Errorf("the table is %s, want %s", got, want)
	}
}

func TestSomeoneWhoSitsOutIsNotSaidToHaveResigned(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	ofThree := me.Table(me.Create("seat=me&seat=local&seat=local&dice=real"))
	ofThree.Roll("", "123466")
	playsOnAlone := me.Table(me.Organise("dice=pad", "Bob", "Cy").Begin(1)[0].Path())
	for _, game := range []apptest.Table{ofThree, playsOnAlone} {
		game.Send("/resign", "seat=0").Want(303)
		for _, page := range []string{"", "/tv", "/replay"} {
			me.Get(game.Path+page).Want(200, "sitting out").Lacks("resigned")
		}
	}
	ofThree.Shows("#log", "sitting out")
}

func TestPeopleComeAndGoAndEverythingFollows(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		table := family(site)
		ann := table.By
		there := ann.At(other.URL).Table(table.Path)
		table.Score(500)
		there.Send("/seats", "name=Dee&score=500").Want(303)
		table.Shows("#need", "Dee has joined, on 500")
		table.Send("/pass", "").Want(303)
		table.Send("/resign", "seat=2").Want(303)
		there.Send("/order", "seat=3&seat=1&seat=2&seat=0").Want(303)
		stands(table, "*Dee 500, Bob 0, (Cy 0), Ann 500")
		table.Score(100, 50)
		table.Send("/return", "seat=2").Want(303)
		there.Send("/call", "").Want(303)
		table.Send("/seats", "name=Eve").Want(422, "last turns have begun")
		table.By.Get(table.Path+"/players").Want(200, "last turns have begun")
		table.Score(0, 300, 50)

		g := ann.Game(table.Path)
		if g.State.Result.Reason != engine.Called || !g.State.Won(3) {
			t.Errorf("the game ended as %+v with %v", g.State.Result, g.Scores)
		}
		table.Shows("#finale", "Dee wins")
		ann.Verify(table.Path)
		for version := 1; version <= g.Version; version++ {
			page := ann.Get(fmt.Sprint(table.Path, "/replay?at=", version)).Want(200)
			if shown := strings.Contains(page.Text(".stage"), "Dee"); shown != (version >= 5) {
				t.Errorf("at version %d the replay shows Dee: %v", version, shown)
			}
		}
		ann.Get(table.Path+"/tv").Want(200, "Dee")
		site.Command("rebuild")
		ann.Get("/me").Want(200, "Dee")
	})
}

func TestAChangeIsRefusedToOutsidersAndStaleTabsAndStoresNothing(t *testing.T) {
	site := apptest.One(t)
	table := family(site)
	table.Score(500)
	for _, route := range []string{"/seats", "/pass", "/return", "/order", "/call", "/cancel"} {
		site.Named("Eve").Table(table.Path).Send(route, "name=Eve&seat=1").Want(403)
		table.By.Post(table.Path+route, "version=2&name=Eve&seat=1").Want(409)
		table.By.Post(table.Path+route, "name=Eve&seat=1").Want(422, "ersion")
	}
	table.Send("/seats", "name=Eve&score=550").Want(422, "up to the leader’s 500")
	table.Send("/seats", "name=Eve&score=lots").Want(422, "lots")
	table.Send("/seats", "name="+strings.Repeat("e", 25)).Want(422, "24")
	table.Send("/seats", "member=nobody").Want(422, "no such member")
	table.Send("/order", "seat=0&seat=0&seat=1").Want(422, "each seat")
	stands(table, "Ann 500, *Bob 0, Cy 0")

	game, ann, _ := site.Friends("")
	ann.Table(game).Send("/cancel", "").Want(422, "sit together")
	ann.Table(game).Send("/resign", "seat=1").Want(403)
}

func TestASeatThatIsUndoneLeavesNothingToTheNext(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, _ := site.Smiths()
		table := anns.Tonight("Ann", "Bob")
		table.Send("/seats", anns.Member("Gran")).Want(303)
		table.Send("/seats", "name=gran").Want(422, "two seats")
		table.Undo().Want(303)
		table.Send("/seats", "name=Lou").Want(303)
		table.Send("/seats", "name=gran").Want(303)
		stands(table, "*Ann 0, Bob 0, Lou 0, Gran 0")
		table.By.Get(table.Path+"/replay?at=4").Want(200, "change to the table was taken back")
		table.Score(0, 0, 0, 1000)
		anns.Stands("Ann 0/1, Bob 0/1, Gran 1/1")
	})
}

func TestACancelledGameCountsForNobodyAndCanBeTakenUpAgain(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	table := anns.Tonight("Ann", "Bob")
	table.Score(500)
	table.By.Get(table.Path).WantAttr("#resign p a", "href", table.Path+"/players#cancel")
	table.Send("/cancel", "").Want(303)
	table.By.Get(table.Path).Want(200, "was cancelled").WantCount("#undo", 1)
	table.By.Verify(table.Path)
	anns.Stands("Ann 0/0, Bob 0/0, Gran 0/0")
	table.Undo().Want(303)
	table.Score(1000)
	anns.Stands("Ann 0/1, Bob 1/1, Gran 0/0")
}

func TestEveryButtonOfTheSheetSavesAllThatWasTyped(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := family(site)
		ann, path := table.By, table.Path
		press := func(route string, fields ...string) apptest.Reply {
			return ann.Post(path+route, ann.Get(path+"/players").AsDrawn(sheetForm, fields...))
		}
		face := func(slot string) string {
			return ann.Get(path+"/players").Find("[name=face_"+slot+"][checked]").AttrOr("value", "")
		}
		worn := face("1") + " " + face("2")
		press("/name", "name_0", "Annie", "name_1", "Rob", "name_2", "Cyd").WantLocation(path)
		if now := face("1") + " " + face("2"); now != worn {
			t.Errorf("new names changed the faces from %s to %s", worn, now)
		}
		stands(table, "*Annie 0, Rob 0, Cyd 0")

		next := press("/order", "earlier", "2", "name_1", "Bert", "name", "Dee").Location()
		ann.Get(next).WantAttr("#newcomer", "value", "Dee").WantCount("#up-2[autofocus]", 1)
		press("/name", "name", "Dee").WantLocation(path)
		stands(table, "*Annie 0, Cyd 0, Bert 0, Dee 0")

		press("/resign", "seat", "3", "name_1", "Bo", "name_2", strings.Repeat("y", 25)).Want(422).
			WantAttr("#name_1", "value", "Bo").WantAttr("#name_2", "aria-invalid", "true")
		press("/seats", "name_1", "Bo").Want(422).WantAttr("#newcomer", "aria-invalid", "true")
		stale := ann.Get(path + "/players")
		press("/name", "name_2", "Cy").Want(303)
		table.Score(50)
		ann.Post(path+"/resign", stale.AsDrawn(sheetForm, "seat", "3", "name_1", "Bo")).Want(409, "moved on").
			WantAttr("#name_1", "value", "Bo").WantAttr("#name_2", "value", "Cy")
		stands(table, "Annie 50, *Cy 0, Bert 0, Dee 0")
		ann.Post(path+"/name", stale.AsDrawn(sheetForm, "name_1", "Bo")).Want(303)
		stands(table, "Annie 50, *Cy 0, Bo 0, Dee 0")

		bos, cys, dees := face("1"), face("2"), face("3")
		press("/name", "face_1", cys).Want(303)
		if got := []string{face("1"), face("2"), face("3")}; !slices.Equal(got, []string{cys, bos, dees}) {
			t.Errorf("after Bo chose Cy's face, %s %s %s became %s", bos, cys, dees, got)
		}
	})
}

func TestTwoMembersCanChangeSeatsInOneSave(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, _ := site.Smiths()
		table := anns.Tonight("Ann", "Gran", "Bob")
		table.Score(0, 1000)
		sheet := table.By.Get(table.Path + "/players")
		table.By.Post(table.Path+"/name", sheet.AsDrawn(sheetForm, "seat_member_1", anns.ID("Bob"))).Want(422, "two seats")
		table.By.Post(table.Path+"/name", sheet.AsDrawn(sheetForm, "seat_member_1", anns.ID("Bob"), "seat_member_2", anns.ID("Gran"))).Want(303)
		anns.Stands("Ann 0/1, Bob 1/1, Gran 0/1")
	})
}

func TestTheLastTwoAreNotOfferedToSitOut(t *testing.T) {
	table := family(apptest.One(t))
	table.By.Get(table.Path+"/players").WantCount(".away", 3)
	table.Send("/resign", "seat=1").Want(303)
	table.By.Get(table.Path+"/players").WantText(".away", "Come back")
}

func TestPlayAgainIsForThoseAtTheTableAndCanBeChanged(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		table := family(site)
		ann := table.By
		table.Send("/seats", "name=Dee").Want(303)
		table.Send("/resign", "seat=1").Want(303)
		table.Score(2000, 0, 0)
		second := ann.Table(ann.Post(table.Path+"/rematch", "").Location())
		stands(second, "*Cy 0, Dee 0, Ann 0")

		second.Score(50)
		second.Send("/cancel", "").Want(303)
		ann.Get(second.Path).WantAttr("#lineup", "href", second.Path+"/rematch")
		ann.Get(second.Path+"/rematch").WantCount("[name=seat][checked]", 3).WantAttr("[name=first][checked]", "value", "1")
		ann.Post(second.Path+"/rematch", "first=1&name=Eve").Want(422, "Choose 2 to 12").WantAttr("#newcomer_0", "value", "Eve")
		ann.Post(second.Path+"/rematch", "seat=0&seat=7").Want(422, "seat")
		third := ann.Post(second.Path+"/rematch", "seat=0&seat=2&first=2&name=&name=Eve").Location()
		ann.Post(second.Path+"/rematch", "seat=0&seat=2&first=2&name=&name=Eve").WantLocation(third)
		stands(ann.Table(third), "*Ann 0, Cy 0, Eve 0")
	})
}

func TestASlipCanBeUndoneAfterATapTooManyHasMadeTheRematch(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		table := family(site)
		ann := table.By
		table.Score(0, 0, 15000)
		mistake := ann.Post(table.Path+"/rematch", "").Location()
		ann.Get(table.Path).WantAttr("#slip #undo", "formaction", table.Path+"/reopen")
		site.Named("Eve").Table(table.Path).Send("/reopen", "").Want(403)
		ann.WantStatus(mistake, engine.Playing)
		ann.At(other.URL).Table(table.Path).Send("/reopen", "").Want(303)
		ann.WantStatus(mistake, engine.Over)
		ann.Get(mistake + "/tv").WantLocation(table.Path + "/tv")

		table.Score(1500, 2000)
		table.Shows("#need", "Ann banked 2,000")
		table.Score(0, 0)
		next := ann.Table(ann.Post(mistake+"/rematch", "").Location())
		ann.Post(table.Path+"/rematch", "").WantLocation(next.Path)
		next.Score(50)
		ann.Get(table.Path).WantCount("#undo", 0)
		table.Send("/reopen", "").Want(422, "rematch")
		ann.WantStatus(next.Path, engine.Playing)
	})
}

func TestPlayAgainInAClubTakesItsPresentRules(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	table := anns.Tonight("Ann", "Bob")
	table.Score(1000)
	ann := anns.By
	ann.Post(anns.Path+"/edit", "name=The+Smiths&rules=classic,target=1500").Want(303)
	ann.Post(table.Path+"/rematch", "seat=0&seat=1&name=Bob").Want(422, "two seats")
	next := ann.Table(ann.Post(table.Path+"/rematch", "seat=0&seat=1&"+anns.Member("Gran")).Location())
	next.Score(1000, 0, 1500)
	anns.Stands("Ann 1/2, Bob 0/2, Gran 1/1")
}

func TestAllAtOneDeviceCanChangeTheTableAndGetAnEstimatedReviewOfIt(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	table := ann.Table(ann.Create("seat=me&seat=local"))
	table.Send("/pass", "").Want(303)
	table.Shows("#felt", "Ann passed")
	table.Send("/call", "").Want(303)
	table.Undo().Want(422, "only with real dice")
	apptest.PlayOut(table.Path, ann)
	ann.Verify(table.Path)
	ann.Get(table.Path+"/review").Want(200, "These figures are estimated", "Not played")
}

func TestTheSheetAndItsKinHaveNoEnglishOfTheirOwn(t *testing.T) {
	site := apptest.One(t)
	host, watcher := site.Visitor().Reader(), site.Visitor().Reader()
	table := host.Table(host.Create("dice=pad&seat=me&seat=local&seat=local"))
	table.Score(500)
	table.Send("/resign", "seat=2").Want(303)
	watcher.Reads(table.Path, table.Path+"/players")
	watcher.Post(table.Path+"/keep", "").Want(303)
	for _, reader := range []apptest.Reader{host, watcher} {
		reader.Reads(table.Path, table.Path+"/players")
	}
	table.Send("/cancel", "").Want(303)
	host.Reads(table.Path, table.Path+"/rematch")
}
