package browser_test

import (
	"net/url"
	"slices"
	"testing"
)

func TestEightLikeNamesStayDistinctOnAPhone(t *testing.T) {
	site, open := start(t)
	c, form := site.Visitor(), ""
	names := []string{"Grandmother Ann", "Grandmother Bea", "Alexandra", "Alexandru", "", "", "Christopher Jr", "Christopher Sr"}
	for _, name := range names {
		form += "&seat=local&seat_name=" + url.QueryEscape(name)
	}
	me := open().as(c)
	me.resize(360, 560)
	seen := eval[[]string](me.open(c.Create(form)), `[...document.querySelectorAll(".scores bdi")].map(name =>
		[...name.children.length ? name.children : [name]].map(part => [...part.textContent].filter((_, i) => {
			const letter = new Range();
			letter.setStart(part.firstChild, i), letter.setEnd(part.firstChild, i + 1);
			const ellipsis = part.scrollWidth > part.clientWidth ? 12 : 0;
			return letter.getBoundingClientRect().right <= part.getBoundingClientRect().right + 0.5 - ellipsis;
		}).join("")).join(""))`)
	if len(slices.Compact(slices.Sorted(slices.Values(seen)))) != 8 {
		t.Errorf("the names read %q", seen)
	}
}

func TestEightPlayersWithTheirOwnDiceNeedNoScrollingOnASmallPhone(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := open().as(c)
	me.resize(360, 560)
	refereed := c.Create("seat=me&local_seats=7&dice=real&opening=500")
	c.Post(refereed+"/roll", "version=2&faces=112335").Want(303)
	for _, game := range []string{refereed, c.Create("seat=me&local_seats=7&dice=pad&opening=500")} {
		awkward := eval[[]string](me.open(game), `[...document.querySelectorAll(".controls button, .spot")].filter(e => {
			const box = e.getBoundingClientRect();
			return box.bottom > innerHeight || Math.min(box.width, box.height) < 44;
		}).map(e => e.outerHTML.slice(0, 40) + JSON.stringify(e.getBoundingClientRect()))`)
		if len(awkward) > 0 {
			t.Errorf("too small, or below the fold: %q", awkward)
		}
	}
}
