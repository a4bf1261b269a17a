//go:build unix

package crossbrowser

import (
	"slices"
	"testing"

	"tenthousand/app/apptest"
)

// scene is a page, with whatever must be tapped, and something that must then be on show.
type scene struct{ name, path, tap, shows string }

const straight = "keep=0&keep=1&keep=2&keep=3&keep=4&keep=5"

func wonGame(c *apptest.Client) string {
	return realDice(c, "&rules=classic,target=1500,first=host", "/roll faces=111234", "/bank keep=0", "/roll faces=123456", "/bank "+straight)
}

func walkTheTable(_ *testing.T, site *apptest.Site, me *window) {
	c := site.Visitor()
	thrown := c.Create("seat=me&seat=local")
	scorepad := c.Create("seat=me&dice=pad&local_seats=3")
	c.Table(scorepad).Score(650, 0, 1200, 50, 300)
	me.as(c).walk(
		scene{name: "waiting room", path: c.Create("seat=me&seat=open"), shows: ".invitation .qr"},
		scene{name: "first throw", path: thrown, tap: "#roll", shows: ".tumbling .die"},
		scene{name: "lifted dice", path: realDice(c, "", "/roll faces=112335"), tap: "#lift-all", shows: ":checked + .die"},
		scene{name: "menu", path: thrown, tap: "#show-menu", shows: "#menu .sheet-card"},
		scene{name: "bust", path: realDice(c, "", "/roll faces=112335", "/roll keep=0&faces=23346"), shows: ".bust .die"},
		scene{name: "finale", path: wonGame(c), shows: "#verdict"},
		scene{name: "scorepad", path: scorepad, shows: ".keypad"},
	)
}

func walkThePages(_ *testing.T, site *apptest.Site, me *window) {
	me.walk(scene{name: "home", path: "/", shows: ".hero .die"})
	c := site.Visitor()
	me.open(c.Post("/me/link", "").Location()).tap("#follow")
	me.await(`location.pathname === "/me"`)
	me.walk(
		scene{name: "who is playing", path: "/new", shows: "#with-friends"},
		scene{name: "set-up", path: "/new?with=friends", shows: "#create"},
		scene{name: "house rules", path: "/new?show=rules&rules=zilch,four=x3&seat=me&seat=local", tap: "#scoring summary", shows: "#straight"},
		scene{name: "review", path: wonGame(c) + "/review", shows: ".decisions"},
		scene{name: "me", path: "/me", shows: ".player"},
		scene{name: "daily", path: "/daily", shows: ".calendar"},
		scene{name: "puzzle", path: "/puzzles/today", shows: ".mat .die"},
	)
}

// walk inspects each scene at both sizes.
func (w *window) walk(scenes ...scene) {
	w.t.Helper()
	screens := []size{phone, desktop}
	for _, s := range scenes {
		if s.tap != "" {
			w.resize(phone)
		}
		w.open(s.path)
		if s.tap != "" {
			w.tap(s.tap)
		}
		if w.size != screens[0] { // resizing is slow
			slices.Reverse(screens)
		}
		for _, screen := range screens {
			w.resize(screen)
			w.await(element(s.shows) + "?.getBoundingClientRect().height > 10")
			w.inspect(s.name)
		}
	}
}

// WebKit has dropped this underline when it was written with the text-decoration shorthand.
func findUnderlines(t *testing.T, _ *apptest.Site, me *window) {
	type underline struct{ Line, Colour, Thickness string }
	const accent = "rgb(245, 172, 50)"
	me.open("/").tap(`.sections [href="/daily"]`)
	me.see(".sections [aria-current]", "Daily")
	for selector, want := range map[string]underline{
		".sections [aria-current]":  {"underline", accent, "3px"},
		"#languages [aria-current]": {"underline", accent, "2px"},
	} {
		got := eval[underline](me, `(s => ({line: s.textDecorationLine, colour: s.textDecorationColor, thickness: s.textDecorationThickness}))
			(getComputedStyle(`+element(selector)+`))`)
		if got != want {
			t.Errorf("%s has %+v, want %+v", selector, got, want)
		}
	}
}

func leaveAPage(t *testing.T, _ *apptest.Site, me *window) {
	me.open("/")
	eval[nothing](me, `void document.addEventListener("htmx:error",
		() => (sessionStorage.banner = document.getElementById("offline").hidden ? "hidden" : "shown"))`)
	eval[nothing](me, `void htmx.ajax("GET", "/slow/part", {source: "main", swap: "none"})`)
	apptest.Await(t, "the part is asked for", me.relay.asked.Load)
	me.open("/slow/page")
	if banner := eval[string](me, `sessionStorage.banner ?? "never told"`); banner != "hidden" {
		t.Errorf("the notice of a lost connection was %s", banner)
	}
}
