package web_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

func languageOf(page apptest.Reply) string { return page.Find("html").AttrOr("lang", "") }

func speaking(site *apptest.Site, language words.Language) *apptest.Client {
	c := site.Visitor()
	c.Post("/me", "language="+string(language)).Want(303)
	return c
}

func TestTheLanguageFollowsTheBrowserUntilOneIsChosen(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		me, german := site.Visitor(), []string{"Accept-Language", "de-CH,de;q=0.9,en;q=0.5"}
		gets := func(want string, c *apptest.Client, path string, headers ...string) {
			t.Helper()
			if page := c.At(other.URL).Get(path, headers...); languageOf(page) != want || !strings.Contains(page.Header.Get("Vary"), "Accept-Language, Cookie") {
				t.Errorf("%s is in %s, and varies by %q", path, languageOf(page), page.Header.Get("Vary"))
			}
		}
		gets("de", me, "/", german...)
		gets("de", me, "/nothing", german...)
		gets("en", me, "/?lang=xx")

		form := fieldsOf(me.Get("/rules?rules=zilch&lang=es"), "#languages")
		gets("es", me, "/", german...)
		form.Set("language", "fr")
		if back := me.Post("/me", form.Encode()).Location(); back != "/rules?rules=zilch" || rowsOf(site, "players") > 0 {
			t.Errorf("the switch leads to %s, or has stored a player", back)
		}
		gets("fr", me, "/", german...)
		gets("es", me, "/watch", parts.PageLanguage, "es") // an older tab's request
		gets("fr", me, "/")
		me.Post("/me", "language=tlh").Want(422, "en, de, es, fr ou ro")

		me.Post("/me", "name=Ana&language=ro").Want(303)
		gets("ro", me, "/me")
		phone, _ := secondDevice(site, me)
		gets("ro", phone, "/", german...)
	})
}

func TestEveryPageHasTheSwitchAndItLeadsOnlyWithinTheSite(t *testing.T) {
	site := oneSite(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=local")
	for _, path := range []string{"/", "/new", "/me", "/tv", "/nothing", game, game + "/tv", game + "/replay?at=2"} {
		if page := me.Get(path); page.Find("#languages button").Length() != 5 || fieldsOf(page, "#languages").Get("back") != path {
			t.Errorf("%s has the switch %q", path, page.Text("#languages"))
		}
	}
	if back := fieldsOf(me.Post(game+"/bank", "version=2", "Referer", site.URL+game).Want(422), "#languages").Get("back"); back != game {
		t.Errorf("after a refusal it leads to %s", back)
	}
	for _, back := range []string{"//example.org", `/\example.org`, "https://example.org", "/\t/example.org", "example.org", "*"} {
		if to := me.Post("/me", "language=de&back="+url.QueryEscape(back)).Location(); to != "/" {
			t.Errorf("%q leads to %s", back, to)
		}
	}
}

func TestAPublicPageHasAnAddressForEachLanguage(t *testing.T) {
	site := oneSite(t)
	me := site.Visitor()
	alternates := me.Get("/rules?lang=de&rules=zilch").Find("link[rel=alternate]")
	for _, link := range alternates.EachIter() {
		page := site.Visitor().Get(strings.TrimPrefix(link.AttrOr("href", ""), site.URL)).Want(200, "Zilch")
		if want := strings.Replace(link.AttrOr("hreflang", ""), "x-default", "en", 1); languageOf(page) != want || page.Find("link[rel=alternate]").Length() != 6 {
			t.Errorf("%s is in %s", link.AttrOr("href", ""), languageOf(page))
		}
	}
	if private := me.Get(me.Create("seat=me&seat=open")).Find("link[rel=alternate]"); alternates.Length() != 6 || private.Length() > 0 {
		t.Errorf("the rules have %d addresses, and a table %d", alternates.Length(), private.Length())
	}
}

func TestEveryoneAtATableReadsItInTheirOwnLanguage(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		german, french, romanian := speaking(site, "de"), speaking(other, "fr"), speaking(other, "ro")
		game := german.Create("seat=me&seat=open&dice=pad&target=20.000")
		french.Post(game+"/join", "").Want(303)
		streams := map[string]*apptest.Stream{"9.850": german.Stream(game), "9\u00a0850": french.Stream(game), "9,850": site.Visitor().Stream(game)}
		watching := romanian.Stream(game)

		table{game, german}.send("/score", "points=9.850").Want(303)
		version := german.Game(game).Version
		for score, stream := range streams {
			stream.At(version).Want(200, score)
		}
		watching.At(version).Want(200, romanian.Get(pageOf(german)).Text("h1")).Lacks(german.Get("/me").Text("h1"))
		table{game, french}.send("/score", "points="+url.QueryEscape("1\u202f250")).Want(303)
		if scores := german.Game(game).State.Players; scores[0].Score != 9850 || scores[1].Score != 1250 {
			t.Errorf("the scores are %+v", scores)
		}
	})
}

func TestEachLanguageHasItsManifestOfflinePageAndPresetButJSONStaysEnglish(t *testing.T) {
	site := oneSite(t)
	for language, want := range map[words.Language][2]string{
		"en": {"Ten Thousand", "standard,target=5000"}, "de": {"Zehntausend", "zehntausend"}, "fr": {"Dix Mille", "cinq_mille"},
		"es": {"Diez Mil", "diez_mil"}, "ro": {"Zece mii", "standard,target=5000"},
	} {
		me, stranger := speaking(site, language), site.Visitor()
		page := me.Get("/new?show=rules&seat=me&seat=local")
		if first, second := page.Find("#preset-0[checked]").AttrOr("value", ""), page.Find("#preset-1").AttrOr("value", ""); first != "standard" || second != want[1] {
			t.Errorf("%s offers %s and %s", language, first, second)
		}
		var app, own struct{ Name, Description, Lang string }
		err := json.Unmarshal([]byte(stranger.Get(page.Find("link[rel=manifest]").AttrOr("href", "")).Body), &app)
		if err != nil || app.Name != want[0] || app.Lang != string(language) || strings.Contains(app.Description, "luck") != (language == "en") {
			t.Errorf("%s has the manifest %+v (%v)", language, app, err)
		}
		if offline := stranger.Get("/offline?lang=" + string(language)); languageOf(offline) != string(language) || offline.Header.Get("Set-Cookie") != "" {
			t.Errorf("%s has the offline page %s", language, offline.Text("h1"))
		}
		if err := json.Unmarshal([]byte(me.Get("/me.json").Body), &own); err != nil || own.Name != stranger.Get(pageOf(me)).Text("h1") {
			t.Errorf("%s has the JSON %+v (%v)", language, own, err)
		}
		for _, game := range []string{beginDaily(me), pair(me)} {
			if ruleSet := me.Game(game).State.Setup.Rules; ruleSet.Preset() != "standard" {
				t.Errorf("%s plays %s", language, ruleSet)
			}
		}
	}
}

func TestTheTableWithItsStylesScriptAndFontFitsIn60KBInEachLanguage(t *testing.T) {
	site := oneSite(t)
	for _, language := range words.Offered() {
		me := speaking(site, language)
		game := me.Create("seat=me&seat=local&dice=real")
		me.Post(game+"/roll", "version=2&faces=111111").Want(303) // the throw with the most selections
		paths := []string{game}
		for _, loaded := range me.Get(game).Find("script[src], link[rel=stylesheet], link[rel=preload]").EachIter() {
			paths = append(paths, loaded.AttrOr("src", loaded.AttrOr("href", "")))
		}
		total := 0
		for _, path := range paths {
			total += len(me.Get(path, "Accept-Encoding", "gzip").Want(200).Body)
		}
		t.Logf("%s: %d bytes in %d files", language, total, len(paths))
		if len(paths) != 4 || total > 60_000 {
			t.Errorf("%s: %d bytes in %v", language, total, paths)
		}
	}
}
