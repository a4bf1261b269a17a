package web_test

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// asDrawn is what a browser posts for a form, with some fields changed.
func asDrawn(page apptest.Reply, form string, changes ...string) string {
	fields := url.Values{}
	for _, input := range page.Find(form).First().Find("input[type=hidden], input[type=text], input[checked]").EachIter() {
		fields.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for i := 0; i < len(changes); i += 2 {
		fields.Set(changes[i], changes[i+1])
	}
	return fields.Encode()
}

func TestAFormChangesOnlyWhatWasChangedInIt(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		for _, name := range []string{"Ann", ""} {
			me := site.Visitor()
			me.Post("/me", "shown_name=x&name="+name).Want(303)
			game := me.Create("seat=me&seat=local")
			old, table := me.Get("/me"), me.Get(game)
			phone, _ := secondDevice(site, me)
			phone.Post("/me", "name=Annie&listed=off&face=3&colour=5").Want(303)
			phone.Post(game+"/name", "slot=1&name=Gran").Want(303)

			me.Post("/me", asDrawn(old, "#my-look")).Want(303)
			me.Post("/me", asDrawn(old, "#my-preferences", "tips", "off")).Want(303)
			me.Post(game+"/name", asDrawn(table, "#rename")).Want(303)
			me.Post(game+"/name", asDrawn(table, "#menu form:has([name=slot])")).Want(303)
			me.Get("/me.json").Want(200, `"chosen_name":"Annie","face":3,"colour":5`, `"listed":false,"tips":false`, "Gran")
		}
	})
}

func TestAClubsFormChangesOnlyWhatWasChangedInIt(t *testing.T) {
	anns, _ := smiths(oneSite(t))
	old := anns.by.Get(anns.path + "/edit")
	anns.by.Post(anns.path+"/edit", "name=The+Joneses&target=2000").Want(303)
	anns.by.Post(anns.path+"/edit", asDrawn(old, "#new-game", "opening", "500")).Want(303)
	anns.by.Get(anns.path+".json").Want(200, "The Joneses", "classic,target=2000,opening=500")
}

func TestAFormActsOnlyForThePlayerWhomItWasShownTo(t *testing.T) {
	site := oneSite(t)
	owner := named(site, "Ann")
	for _, me := range []*apptest.Client{named(site, "Bob"), site.Visitor()} {
		old, form := me.Get("/me"), me.Get("/new?with=computer")
		me.Post(owner.Post("/me/link", "").Location(), "").Want(303)
		me.Post("/me", asDrawn(old, "#my-look", "name", "Robert")).Want(422, "another player")
		me.Post("/me", asDrawn(old, "#my-preferences", "listed", "off")).Want(422, "another player")
		me.Post("/games", asDrawn(form, "#new-game", "name", "Robert")+"&seat=me").Want(422, "another player")
		if download, has := old.Find("#download").Attr("href"); has {
			me.Get(download).Want(422, "another player")
		}
	}
	owner.Get("/me.json").Want(200, `"chosen_name":"Ann"`, `"listed":true`, `"games":[]`)
}

func TestADeviceThatWasSignedOutOrDeletedIsToldAndMakesNoPlayer(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		for _, end := range [][2]string{{"/me/sign-out", "devices=others"}, {"/me/delete", "confirm=on"}} {
			me := named(site, "Zedekiah")
			phone, _ := secondDevice(site, me)
			old, cookie := phone.Get("/me"), cookieOf(phone)
			me.Post(end[0], end[1]).Want(303)
			players := rowsOf(site, "players")

			site.Visitor().Post("/me", "name=Zedekiah", cookie...).Want(403, "signed out")
			site.Visitor().Get("/me.zip", cookie...).Want(403, "signed out")
			phone.Get("/").Want(200, "has been signed out")
			phone.Get("/").Lacks("signed out")
			phone.Post("/me", asDrawn(old, "#my-look", "face", "2")).Want(403, "signed out")
			phone.Get(old.Find("#download").AttrOr("href", "")).Want(403, "signed out")
			if rowsOf(site, "players") != players {
				t.Error("a player was made")
			}
			phone.Create("seat=me&seat=easy")
		}
	})
}

func TestAPageViewCannotReplaceAPlayersCookie(t *testing.T) {
	site := oneSite(t)
	cookies := func(reply apptest.Reply) (set []string) {
		for _, line := range reply.Header.Values("Set-Cookie") {
			if cookie, _, _ := strings.Cut(line, ";"); !strings.HasSuffix(cookie, "=") {
				set = append(set, cookie)
			}
		}
		return set
	}
	hers, first := cookieOf(named(site, "Ann"))[1], cookies(site.Visitor().Get("/")) // as when Safari leaves hers out
	if len(first) != 1 || !strings.HasPrefix(first[0], "tenthousand_new=") {
		t.Fatalf("a page set %v", first)
	}
	both := []string{"Cookie", first[0] + "; " + hers}
	for _, reply := range []apptest.Reply{site.Visitor().Get("/me", both...).Want(200, "Ann"), site.Visitor().Post("/me", "tips=off", both...)} {
		if set := cookies(reply); len(set) > 0 && !slices.Equal(set, []string{hers}) {
			t.Errorf("her browser was given %v", set)
		}
	}
	settled := []string{strings.Replace(first[0], "_new", "", 1)}
	for _, reply := range []apptest.Reply{site.Visitor().Post("/me", "language=de", "Cookie", first[0]), site.Visitor().Get("/me.json", "Cookie", first[0])} {
		if set := slices.DeleteFunc(cookies(reply), func(c string) bool { return strings.Contains(c, "language") }); !slices.Equal(set, settled) {
			t.Errorf("a newcomer was given %v", set)
		}
	}
}

func TestARefusedRequestRenamesNobody(t *testing.T) {
	site := oneSite(t)
	me, renaming := named(site, "Ann"), "shown_name=Ann&name=Annie"
	room := me.Create("seat=me&seat=open")
	me.Post(room+"/start", renaming).Want(422)
	anns, _ := smiths(site)
	reserved := anns.by.Create("seat=me&seat=open&club=" + path.Base(anns.path))
	me.Post(reserved+"/join", renaming).Want(403)
	me.Post(reserved+"/ask", renaming).Want(403)
	me.Get("/me.json").Want(200, `"chosen_name":"Ann"`)

	me.Post(room+"/name", "name=Annie").Want(303)
	me.Get("/me.json").Want(200, `"chosen_name":"Annie"`)
}

func TestAStreamHasTheRoleThatItsReaderHasNow(t *testing.T) {
	storetest.Slow(t)
	twoNodes(t, func(_ *testing.T, a, b *apptest.Site) {
		ann, bob, cat := named(a, "Ann"), named(a, "Bob"), named(a, "Cat")
		game := ann.Create("seat=me&seat=open&seat=open")
		bob.At(b.URL).Get(game).Want(200)
		bob.Post(game+"/join", "").Want(303)
		streams := []*apptest.Stream{bob.At(b.URL).Stream(game), cat.At(b.URL).Stream(game)}
		streams[1].Next()
		cat.Post(game+"/join", "").Want(303)

		a.Clock.Advance(time.Minute) // past the leases that joining gave
		awaitLooking(a, game, 2)
		bob.Post("/me/sign-out", "devices=this").Want(303)
		cat.Post("/me/sign-out", "devices=this").Want(303)
		for _, stream := range streams {
			for open := true; open; {
				_, open = stream.Next()
			}
		}
	})
}
