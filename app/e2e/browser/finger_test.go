package browser_test

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

//go:embed testdata/finger.js
var finger string

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// tap presses an element as a person would: once it can be reached, and after any earlier press has been answered.
func (w *window) tap(selector string) {
	w.t.Helper()
	apptest.Await(w.t, selector+" stays still for a tap", func() bool {
		w.tapAt(awaitValue[point](w, fmt.Sprintf("finger.reach(%q)", selector)))
		missed, _ := chromedp.Run(w.ctx, chromedp.Evaluate[bool]("finger.missed")) // an error means that the tap has left the page
		return !missed
	})
}

func (w *window) tapAt(at point) {
	w.t.Helper()
	w.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (w *window) aim(selector string) point {
	w.t.Helper()
	return awaitValue[point](w, fmt.Sprintf("finger.aim(%q)", selector))
}

// settle waits until a press would no longer be taken for the second of two.
func (w *window) settle() { w.t.Helper(); w.await("finger.pause()") }

// impatient keeps the guard against a second press up until the next aim, tap or settle, however slow the test is.
func (w *window) impatient() *window { return w.runFirst("finger.patient = false") }

func (w *window) press(keys string) { w.t.Helper(); w.do(chromedp.KeyEvent(keys)) }

func (w *window) keys(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.tap(`[data-types="` + key + `"]`)
	}
}

func (w *window) tapDie(position int) {
	w.t.Helper()
	w.tap(fmt.Sprintf(`.spot[data-key="%d"]`, position+1))
}

// lift taps those of these dice that are not lifted yet.
func (w *window) lift(positions ...int) {
	w.t.Helper()
	for _, position := range positions {
		if !strings.Contains(w.lifted(), strconv.Itoa(position)) {
			w.tapDie(position)
		}
	}
}

func (w *window) lifted() string {
	return eval[string](w, `[...document.querySelectorAll("[name=keep]:checked")].map(die => die.value).join("")`)
}

func (w *window) awaitVersion(version int) {
	w.t.Helper()
	w.await(fmt.Sprintf(`%s.dataset.version >= %d`, element("#table"), version))
}

func (w *window) game() string {
	w.t.Helper()
	w.await(element("#table"))
	return eval[string](w, "location.pathname")
}

// move makes one sensible move by tapping.
func (w *window) move(g apptest.Game) {
	w.t.Helper()
	w.awaitVersion(g.Version)
	choice := apptest.SensibleChoice(g.State)
	w.lift(choice.Keep...)
	w.tap(map[bool]string{false: "#roll", true: "#bank"}[choice.Bank])
	w.awaitVersion(g.Version + 1)
}

// playOut calls move for each person's move until the game ends.
func playOut(site *apptest.Site, game string, move func(apptest.Game)) apptest.Game {
	site.T.Helper()
	for onlooker := site.Visitor(); ; {
		g := onlooker.AwaitPerson(game)
		if g.Status == engine.Over {
			return g
		}
		move(g)
		onlooker.Forget() // the move may have restarted the server
	}
}
