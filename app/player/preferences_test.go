package player_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/parts"
)

func TestAFaceAndAColourAreChosenUnderMeAndFollowMeToTheTable(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("")
	table := bob.Stream(game)
	ann.Post("/me", "face=13").Want(422, "from 1 to 12")
	for _, c := range []*apptest.Client{bob, ann} {
		back := c.Post("/me", "face=4&colour=3&saved=look").Location()
		if page := c.Get(strings.Split(back, "#")[0]); page.Text("#my-look .saved") != "Saved" || page.Find(".saved").Length() != 1 {
			t.Errorf("%s does not confirm the save where it was made", back)
		}
	}
	// Both want pink, and one is lent the next colour.
	table.Until(func(f apptest.Frame) bool {
		return f.Find(".scores .k3.s2").Length() == 1 && f.Find(".scores .k3.s3").Length() == 1
	})
}

func TestOneSaveKeepsANameAndThePreferencesBesideIt(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	form := me.Get("/me/settings").WantCount("form:has(#name):has(#listed) button", 1)
	refused := me.Post("/me", form.AsDrawn("#my-look", "name", strings.Repeat("W", 25), "listed", "off")).Want(422)
	me.Get("/me.json").Want(200, `"chosen_name":"Ann"`, `"listed":true`)
	me.Post("/me", refused.AsDrawn("#my-look", "name", "Annie")).Want(303)
	me.Get("/me.json").Want(200, `"chosen_name":"Annie"`, `"listed":false`)
}

func TestTipsAreShownUntilTheyAreDismissedOrAGameIsFinished(t *testing.T) {
	site := apptest.One(t)
	for name, enough := range map[string]func(*apptest.Client){
		"dismissed": func(c *apptest.Client) { c.Post("/me", "tips=off").Want(303) },
		"finished":  func(c *apptest.Client) { c.Post(c.Create("seat=me&seat=easy")+"/resign", "").Want(303) },
	} {
		me := site.Visitor()
		game := me.Create("seat=me&seat=easy")
		before := me.Get(game).Find("#teaching").Length()
		enough(me)
		if after := me.Get(game).Find("#teaching").Length(); before != 1 || after != 0 {
			t.Errorf("%s: tips were %d and then %d", name, before, after)
		}
	}
}

func TestAFormChangesOnlyWhatWasChangedInIt(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		for _, name := range []string{"Ann", ""} {
			me := site.Visitor()
			me.Post("/me", "shown_name=x&name="+name).Want(303)
			game := me.Create("seat=me&seat=local")
			old, table, sheet := me.Get("/me/settings"), me.Get(me.Create("seat=me&seat=open")), me.Get(game+"/players")
			phone, _ := site.SecondDevice(me)
			phone.Post("/me", "name=Annie&listed=off&face=3&colour=5").Want(303)
			phone.Post(game+"/name", "slot=1&name=Gran").Want(303)

			me.Post("/me", old.AsDrawn("#my-look")).Want(303)
			me.Post("/me", old.AsDrawn("#my-look", "tips", "off")).Want(303)
			me.Post(game+"/name", table.AsDrawn("#rename")).Want(303)
			me.Post(game+"/name", sheet.AsDrawn("#players-sheet")).Want(303)
			me.Get("/me.json").Want(200, `"chosen_name":"Annie","face":3,"colour":5`, `"listed":false,"tips":false`, "Gran")
		}
	})
}

func TestAFormActsOnlyForThePlayerWhomItWasShownTo(t *testing.T) {
	site := apptest.One(t)
	owner := site.Named("Ann")
	for _, me := range []*apptest.Client{site.Named("Bob"), site.Visitor()} {
		old, form := me.Get("/me/settings"), me.Get("/new?with=computer")
		me.Post(owner.Post("/me/link", "").Location(), "").Want(303)
		me.Post("/me", old.AsDrawn("#my-look", "name", "Robert")).Want(422, "another player")
		me.Post("/me", old.AsDrawn("#my-look", "listed", "off")).Want(422, "another player")
		me.Post("/games", form.AsDrawn("#new-game", "name", "Robert")+"&seat=me").Want(422, "another player")
		if download, has := old.Find("#download").Attr("href"); has {
			me.Get(download).Want(422, "another player")
		}
	}
	owner.Get("/me.json").Want(200, `"chosen_name":"Ann"`, `"listed":true`, `"games":[]`)
}

func TestTheLanguageFollowsTheBrowserUntilOneIsChosen(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		me, german := site.Visitor(), []string{"Accept-Language", "de-CH,de;q=0.9,en;q=0.5"}
		gets := func(want string, c *apptest.Client, path string, headers ...string) {
			t.Helper()
			page := c.At(other.URL).Get(path, headers...)
			if page.Language() != want || !strings.Contains(page.Header.Get("Vary"), "Accept-Language, Cookie") {
				t.Errorf("%s is in %s, and varies by %q", path, page.Language(), page.Header.Get("Vary"))
			}
		}
		gets("de", me, "/", german...)
		gets("de", me, "/nothing", german...)
		gets("en", me, "/?lang=xx")

		form := me.Get("/rules?rules=zilch&lang=es").Fields("#languages")
		gets("es", me, "/", german...)
		form.Set("language", "fr")
		me.Post("/me", form.Encode()).WantLocation("/rules?rules=zilch")
		site.WantRows(0, "players")
		gets("fr", me, "/", german...)
		gets("es", me, "/watch", parts.PageLanguage, "es") // an older tab's request
		gets("fr", me, "/")
		me.Post("/me", "language=tlh").Want(422, "en, de, es, fr ou ro")

		me.Post("/me", "name=Ana&language=ro").Want(303)
		gets("ro", me, "/me")
		phone, _ := site.SecondDevice(me)
		gets("ro", phone, "/", german...)
	})
}
