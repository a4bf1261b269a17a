package web_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// fieldsOf is what a page's form sends, apart from its buttons.
func fieldsOf(page apptest.Reply, form string) url.Values {
	fields := url.Values{}
	for _, input := range page.Find(form).First().Find("input[type=hidden], input[type=text]").EachIter() {
		fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return fields
}

func TestAPagesFormMakesOneGameAndAScriptsFieldsMakeTwo(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		form := fieldsOf(me.Get("/"), ".hero form").Encode() + "&seat=medium"
		taps := atOnce(t, "/games", form, me, me, me)
		game := taps[0].Location()
		if taps[1].Location() != game || taps[2].Location() != game || me.Create(form) != game || me.Get("/me").Find(".games li").Length() != 1 {
			t.Fatal("a second tap made another game")
		}
		if site.Visitor().Create(form+"&shown_to=") == game || me.Create(strings.Replace(form, "medium", "easy", 1)) == game {
			t.Error("another player, or another choice, got the same game")
		}
		site.Clock.Advance(time.Minute)
		if again := me.Create(form); again == game || me.Create(form) != again {
			t.Error("a page that was gone back to does not make one new game")
		}
		if first := me.Create("seat=me&seat=easy"); me.Create("seat=me&seat=easy") == first {
			t.Error("a script's second post made no game")
		}
		for _, path := range []string{"/", "/new", "/rules"} {
			if page := me.Get(path); page.Find(`form[action="/games"]`).Length() != page.Find("[name=once]").Length() {
				t.Errorf("a form on %s can make two games", path)
			}
		}
	})
}

func TestABankNeverDropsATypedThrow(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := realDice(site.Visitor(), "standard")
		table.roll("", "555234")
		page := table.post("/bank", "555", "246").Want(422, "You have typed a throw")
		if page.Find("[name=keep][checked]").Length() != 3 || page.Find("[name=faces]").AttrOr("value", "") != "246" {
			t.Errorf("the form came back as %s", page.Body)
		}
		table.post("/bank", "555", "+").Want(303)
	})
}

func TestUndoLiftsTheDiceThatWereKept(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		table := realDice(me, "standard")
		lifted := func() (positions string) {
			for _, die := range me.Get(table.path).Find("[name=keep][checked]").EachIter() {
				positions += die.AttrOr("value", "")
			}
			return positions
		}
		table.roll("", "151234")
		me.Post(table.path+"/roll", "version=3&keep=1&keep=2&faces=2346").Want(303)
		if table.undo().Want(303); lifted() != "12" {
			t.Errorf("%q is lifted", lifted())
		}
		if table.roll("1", "15234"); lifted() != "" {
			t.Errorf("after the next throw %q is lifted", lifted())
		}
	})
}

func TestClosingAsksWithGuestsSeatedAndAStaleWaitingRoomDoesNoHarm(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host, guest := site.Visitor(), site.Visitor()
		press := func(page apptest.Reply, button string) string {
			b := page.Find(button)
			return b.AttrOr("name", "") + "=" + b.AttrOr("value", "")
		}
		game := host.Create("seat=me&seat=open&seat=open")
		whileAlone := press(host.Get(game), "button#leave")
		guest.Post(game+"/join", "").Want(303)

		asking := host.Post(game+"/resign", whileAlone).Want(409, "1 guest has taken a seat")
		if asking.Find("button#leave").Length() > 0 || asking.Find("details #close").Length() != 1 {
			t.Error("one tap closes the table")
		}
		leave := press(guest.Get(game), "#leave")
		host.Post(game+"/start", "").Want(303)
		guest.Post(game+"/resign", leave).Want(409, "moved on")
		host.Post(game+"/resign", press(asking, "#close")).Want(409, "moved on")

		other := host.Create("seat=me&seat=open&seat=open")
		guest.Post(other+"/join", "").Want(303)
		host.Post(other+"/resign", press(host.Get(other), "#close")).Want(303)
		guest.Get(other).Want(200, "closed before the game began")
	})
}

func TestANameThatIsTooLongIsShownAgainAndTakesNoSeat(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		host, guest, long := site.Visitor(), site.Visitor(), strings.Repeat("x", 28)
		game := host.Create("seat=me&seat=open&seat=local")
		form := fieldsOf(guest.Get(game), "#my-name")

		form.Set("name", long)
		page := guest.Post(game+"/join", form.Encode()).Want(422, "Take a seat")
		if page.Find("#name").AttrOr("value", "") != long || !strings.Contains(page.Text("#name-problem"), "has 28") || host.Game(game).Version != 1 {
			t.Errorf("the page came back as %s", page.Body)
		}
		form.Set("name", "Bob")
		guest.Post(game+"/join", form.Encode()).Want(303)
		host.Get(game).Want(200, "<bdi>Bob</bdi>")

		if page = host.Post(game+"/name", "slot=2&name="+long).Want(422); page.Find("dialog[open] [aria-invalid]").AttrOr("value", "") != long {
			t.Errorf("the name of someone at the device came back as %s", page.Body)
		}
	})
}

func TestARequestFromAnOpenPageIsNeverGivenANewPlayer(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := named(site, "Ann")
		game := me.Create("seat=me&seat=local")
		for _, headers := range [][]string{{"HX-Request", "true"}, {"Sec-Fetch-Site", "same-origin"}, {"Referer", site.URL + "/watch"}} {
			for _, path := range []string{"/watch", "/daily", game, game + "/replay"} {
				if cookie := site.Visitor().Get(path, headers...).Want(200).Header.Get("Set-Cookie"); cookie != "" {
					t.Errorf("%s with %v set %s", path, headers, cookie)
				}
			}
		}
		if site.Visitor().Get("/", "Referer", "https://other.invalid/").Header.Get("Set-Cookie") == "" {
			t.Error("a newcomer got no cookie")
		}

		me.Get(game).Want(200, "Expects-Cookie")
		forgetful, asKnown := site.Visitor(), []string{"HX-Request", "true", "Expects-Cookie", "true"}
		for _, reply := range []apptest.Reply{forgetful.Get(game, asKnown...), forgetful.Get(game+"/stream", asKnown...), forgetful.Post("/me", "tips=off", asKnown...)} {
			if reply.Want(403, "did not send its cookie").Header.Get("Set-Cookie") != "" {
				t.Error("a known player's page got a new cookie")
			}
		}
	})
}
