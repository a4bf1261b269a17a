package web_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

func TestEveryPageHasTheSwitchAndItLeadsOnlyWithinTheSite(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=local")
	for _, path := range []string{"/", "/new", "/me", "/tv", "/nothing", game, game + "/tv", game + "/replay?at=2"} {
		if page := me.Get(path); page.Find("#languages button").Length() != 5 || page.Fields("#languages").Get("back") != path {
			t.Errorf("%s has the switch %q", path, page.Text("#languages"))
		}
	}
	if back := me.Post(game+"/bank", "version=2", "Referer", site.URL+game).Want(422).Fields("#languages").Get("back"); back != game {
		t.Errorf("after a refusal it leads to %s", back)
	}
	for _, back := range []string{"//example.org", `/\example.org`, "https://example.org", "/\t/example.org", "example.org", "*"} {
		me.Post("/me", "language=de&back="+url.QueryEscape(back)).WantLocation("/")
	}
}

func TestAPublicPageHasAnAddressForEachLanguage(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	alternates := me.Get("/rules?lang=de&rules=zilch").Find("link[rel=alternate]")
	for _, link := range alternates.EachIter() {
		page := site.Visitor().Get(strings.TrimPrefix(link.AttrOr("href", ""), site.URL)).Want(200, "Zilch")
		want := strings.Replace(link.AttrOr("hreflang", ""), "x-default", "en", 1)
		if page.Language() != want || page.Find("link[rel=alternate]").Length() != 6 {
			t.Errorf("%s is in %s", link.AttrOr("href", ""), page.Language())
		}
	}
	if private := me.Get(me.Create("seat=me&seat=open")).Find("link[rel=alternate]"); alternates.Length() != 6 || private.Length() > 0 {
		t.Errorf("the rules have %d addresses, and a table %d", alternates.Length(), private.Length())
	}
}

func TestEachLanguageHasItsManifestOfflinePageAndPresetButJSONStaysEnglish(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	for language, want := range map[words.Language][2]string{
		"en": {"Ten Thousand", "standard,target=5000"}, "de": {"Zehntausend", "zehntausend"}, "fr": {"Dix Mille", "cinq_mille"},
		"es": {"Diez Mil", "diez_mil"}, "ro": {"Zece mii", "standard,target=5000"},
	} {
		me, stranger := site.Speaking(language), site.Visitor()
		page := me.Get("/new?show=rules&seat=me&seat=local")
		first, second := page.Find("#preset-0[checked]").AttrOr("value", ""), page.Find("#preset-1").AttrOr("value", "")
		if first != "standard" || second != want[1] {
			t.Errorf("%s offers %s and %s", language, first, second)
		}
		var app, own struct{ Name, Description, Lang string }
		err := json.Unmarshal([]byte(stranger.Get(page.Find("link[rel=manifest]").AttrOr("href", "")).Body), &app)
		if err != nil || app.Name != want[0] || app.Lang != string(language) ||
			strings.Contains(app.Description, "luck") != (language == "en") {
			t.Errorf("%s has the manifest %+v (%v)", language, app, err)
		}
		offline := stranger.Get("/offline?lang=" + string(language))
		if offline.Language() != string(language) || offline.Header.Get("Set-Cookie") != "" {
			t.Errorf("%s has the offline page %s", language, offline.Text("h1"))
		}
		if err := json.Unmarshal([]byte(me.Get("/me.json").Body), &own); err != nil || own.Name != stranger.Get(me.Page()).Text("h1") {
			t.Errorf("%s has the JSON %+v (%v)", language, own, err)
		}
		for _, game := range []string{me.BeginDaily(), me.Pair()} {
			if ruleSet := me.Game(game).State.Setup.Rules; ruleSet.Preset() != "standard" {
				t.Errorf("%s plays %s", language, ruleSet)
			}
		}
	}
}
