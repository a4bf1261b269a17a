package browser_test

import (
	_ "embed"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/views/words"
)

//go:embed testdata/legible.js
var legible string

// family has names that begin alike, and the longest that there can be.
var family = []string{
	"Wolfeschlegelsteinhausen", "Wolfeschlegelsteinhauser", "Grandma Wilhelmina", "Grandpa Wilhelm", "Margaret", "Marcus",
	"Christopher", "Christine", "Anna Maria Magdalena Sr", "Anna Maria Magdalena Jr", "Ștefănuț", "Jo",
}

// widest are twelve names that take the most room.
func widest() (names []string) {
	for _, last := range "ABCDEFGHJKMN" {
		names = append(names, strings.Repeat("W", 23)+string(last))
	}
	return names
}

func tableOf(c *apptest.Client, form string, names []string) apptest.Table {
	c.T.Helper()
	for _, name := range names {
		form += "&seat=local&seat_name=" + url.QueryEscape(name)
	}
	return c.Table(c.Create(form))
}

// fiveFigures is a scorepad after a round in which each seat made more than the next. It returns their totals.
func fiveFigures(c *apptest.Client, names []string) (game apptest.Table, totals []string) {
	c.T.Helper()
	game = tableOf(c, "dice=pad&rules=classic,target=20000", names)
	for seat := range names {
		game.Score(19_000 - 50*seat)
		totals = append(totals, words.From(c.T.Context()).Number(19_000-50*seat))
	}
	return game, totals
}

// reads checks that these texts can be read whole, as the page stands, in letters of at least some size.
func (w *window) reads(selector string, pixels int, want ...string) {
	w.t.Helper()
	if got := awaitValue[[]string](w, fmt.Sprintf("(\n%s)(%q, %d)", legible, selector, pixels)); !slices.Equal(got, want) {
		w.t.Errorf("at %s, %s reads %q, want %q", eval[string](w, `innerWidth + "×" + innerHeight`), selector, got, want)
	}
}

// hasInReach checks that the buttons and the dice are large enough for a finger, and above the fold.
func (w *window) hasInReach() {
	w.t.Helper()
	awkward := eval[[]string](w, `[...document.querySelectorAll(".controls button, .spot")].filter(e => {
		const box = e.getBoundingClientRect();
		return box.bottom + scrollY > innerHeight || Math.min(box.width, box.height) < 44;
	}).map(e => e.outerHTML.slice(0, 40) + JSON.stringify(e.getBoundingClientRect()))`)
	if len(awkward) > 0 {
		w.t.Errorf("too small, or below the fold: %q", awkward)
	}
}

func TestReadingNoticesANameThatIsCutCoveredSmallOrOutOfSight(t *testing.T) {
	_, open := start(t)
	me := open()
	for _, fault := range []string{
		"overflow: hidden; width: 2em; white-space: nowrap", "position: relative; z-index: -1", "font-size: 9px", "margin-top: 100vh",
	} {
		eval[bool](me.open("/privacy"), fmt.Sprintf(`document.querySelector("h1").style.cssText = %q, true`, fault))
		if got := eval[[]string](me, "(\n"+legible+`)("h1", 12)`); !strings.Contains(got[0], "…") {
			t.Errorf("with %s, it reads %q", fault, got)
		}
	}
}

func TestEveryNameAndTotalOfAScorepadIsReadOnAPhoneAboveTheKeypad(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := judge(open(), c)
	look := func(names []string, pixels int, heights ...int64) {
		game, totals := fiveFigures(c, names)
		me.open(game.Path)
		for _, height := range heights {
			me.resize(360, height)
			me.reads("#sheet .name", pixels, names...)
			me.reads("#sheet [data-total]", 16, totals...)
			me.hasInReach()
		}
	}
	for _, seats := range []int{2, 4, 5, 6, 8, 9, 12} {
		look(family[:seats], 12, 640, 740)
	}
	look(widest(), 10, 640)
	look(slices.Concat(family[2:8], []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Flo"}), 12, 560) // what a browser leaves of 640
}

func TestEveryNameAndTotalIsReadOnATelevision(t *testing.T) {
	site, open := start(t)
	c, television := site.Visitor(), open()
	look := func(names []string, pixels int) {
		game, totals := fiveFigures(c, names)
		television.open(game.Path + "/tv")
		for _, heading := range []string{"’s turn", " wins"} {
			for _, height := range []int{720, 1080} {
				television.resize(int64(height*16/9), int64(height))
				television.see("h1", heading)
				television.reads(".lanes .name", pixels*height/1080, names...)
				television.reads(".lanes b", 48*height/1080, totals...)
				television.reads("h1", pixels*height/1080, names[0]+heading)
			}
			if heading != " wins" {
				game.Score(1000)
				totals[0] = "20,000"
			}
		}
	}
	for _, seats := range []int{4, 8, 10, 12} {
		look(family[:seats], 46)
	}
	look(widest(), 30)
}

func TestEightWithTheirOwnDiceSeeEveryScoreAndNeedNoScrollingOnASmallPhone(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := judge(open(), c)
	look := func(names []string, height int64) {
		game := tableOf(c, "dice=real&target=1000", names)
		game.Roll("", "123456")
		game.Bank("123456")
		game.Roll("", "112335") // with the warning of a last turn
		me.resize(360, height)
		me.open(game.Path).reads(".scores .name", 12, names...)
		me.reads(".scores b", 15, "1,500", "0", "0", "0", "0", "0", "0", "0")
		me.hasInReach()
	}
	look(family[:8], 640)
	look([]string{"Grandmother Ann", "Bea", "Alexandra", "Alexandru", "Margaret", "Marcus", "Christopher Jr", "Christopher Sr"}, 560)
}

func TestAnEarlyEntryAmongTwelveIsCorrectedWithOrWithoutTheScript(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := tableOf(c, "dice=pad", family)
	game.Score(slices.Repeat([]int{100}, 24)...)

	me := judge(open(), c)
	me.resize(360, 640)
	me.open(game.Path).tap(`[data-seat="7"] summary`)
	me.tap(`[data-seat="7"] .box a`)
	me.see("h1", "Christine, turn 1")
	me.keys("3", "00")
	me.tap("#enter")
	me.see(`[data-seat="7"] [data-total]`, "400")

	// The next entry brings every total back.
	me.tap(`[data-seat="7"] summary`)
	me.see(`[data-seat="7"] .corrected`, "300")
	me.tap("#bust")
	me.await(`!document.querySelector("#sheet [open]")`)
	me.reads("#sheet .name", 12, family...)
	me.wantNoComplaints()

	plain := judge(open(), c).withoutScripts().open(game.Path)
	for _, target := range []string{`[data-seat="11"] summary`, `[data-seat="11"] .box a`} {
		plain.tapAt(awaitValue[point](plain, fmt.Sprintf(
			`(e => e.checkVisibility() && !document.getAnimations().some(a => a.playState === "running") &&
			(b => ({x: b.x + b.width / 2, y: b.y + b.height / 2}))(e.getBoundingClientRect()))(%s)`, element(target))))
	}
	plain.see("h1", "Jo, turn 1")
}

// crowdScenes are a full scorepad and its ending.
func crowdScenes(me *apptest.Client) []scene {
	full, _ := fiveFigures(me, family)
	full.Send("/pass", "").Want(303)
	me.Post(full.Path+"/resign", "seat=2").Want(303)
	slipped := tableOf(me, "dice=pad&rules=classic", family)
	slipped.Score(350, 0, 15_000)
	return []scene{
		{name: "twelve on a scorepad", path: full.Path},
		{name: "one line of twelve", path: full.Path, tap: `[data-seat="0"] summary`},
		{name: "twelve on a television", path: full.Path + "/tv"},
		{name: "a slip among twelve", path: slipped.Path},
	}
}
