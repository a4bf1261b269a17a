//go:build unix

package crossbrowser

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/views/words"
)

func playAFriend(t *testing.T, site *apptest.Site, me *window) {
	friend := site.Named("Bea")
	game := invite(me)
	eval[bool](me, `window.neverReloaded = true`)
	friend.Post(game+"/join", "").Want(http.StatusSeeOther)
	me.see(".scores", "Bea")

	g := friend.Game(game)
	for ; g.Status != engine.Over; g = friend.Game(game) {
		me.awaitVersion(g.Version)
		me.wantScores(".scores li > b", g.Scores)
		if g.State.Mover().Player == g.State.Setup.Host {
			me.move(g)
		} else {
			friend.Move(game, g)
		}
	}

	me.awaitVersion(g.Version)
	me.see("#verdict", map[bool]string{true: "You win!", false: "Bea wins"}[g.State.Won(0)])
	me.wantScores(".standings th + td", []int{slices.Max(g.Scores), slices.Min(g.Scores)})
	me.see("#again", "again")
	me.inspect("the end of a game")
	if !eval[bool](me, `window.neverReloaded === true`) {
		t.Error("the page was loaded again during the game")
	}
}

// invite goes from Home to the waiting room of a short game, and returns the path that its link holds.
func invite(me *window) string {
	me.t.Helper()
	me.open("/").tap(`.tile a[href="/new"]`)
	me.tap("#with-friends")
	me.tap("#rules-choice summary")
	me.tap("#the-end summary")
	me.fill("#target", "1000")
	me.see("#summary", "1,000")
	me.tap("#create")
	me.see("#table", "Waiting for 1 more player")
	link := eval[string](me, element("#link")+".value")
	game, ours := strings.CutPrefix(link, me.relay.url)
	if !ours {
		me.t.Fatalf("the invitation is to %s", link)
	}
	return game
}

// move makes one sensible move by tapping.
func (w *window) move(g apptest.Game) {
	w.t.Helper()
	choice := apptest.SensibleChoice(g.State)
	keep := ""
	for _, position := range slices.Sorted(slices.Values(choice.Keep)) {
		keep += strconv.Itoa(position)
		if !strings.Contains(eval[string](w, lifted), strconv.Itoa(position)) { // one tap lifts a whole set
			w.tap(fmt.Sprintf(`.spot[data-key="%d"]`, position+1))
			w.await(fmt.Sprintf(`%s.includes(%d)`, lifted, position))
		}
	}
	if got := eval[string](w, lifted); got != keep {
		w.t.Fatalf("of %v, %q is lifted and not %q", g.Faces, got, keep)
	}
	button := "#roll"
	if choice.Bank {
		button = "#bank"
	}
	w.tap(button)
	w.await(fmt.Sprintf(`%s > %d`, version, g.Version))
}

const (
	lifted  = `[...document.querySelectorAll("[name=keep]:checked")].map(die => die.value).join("")`
	version = `Number(document.getElementById("table").dataset.version)`
)

func (w *window) awaitVersion(want int) {
	w.t.Helper()
	w.await(fmt.Sprintf(`%s === %d`, version, want))
}

func (w *window) wantScores(selector string, scores []int) {
	w.t.Helper()
	var want []string
	for _, score := range scores {
		want = append(want, words.In(words.English).Number(score))
	}
	if got := w.texts(selector); !slices.Equal(got, want) {
		w.t.Fatalf("the page has the scores %q, and the server %q", got, want)
	}
}

func liftDice(t *testing.T, site *apptest.Site, me *window) {
	c := site.Visitor()
	game := realDice(c, "", "/roll faces=444523")
	me.as(c).open(game).see("#bank", "Bank 450")
	for _, step := range []struct {
		key                int
		lifted, roll, bank string
	}{
		{3, "012", "Enter 3 dice", "Bank 400"},
		{4, "0123", "Enter 2 dice", "Bank 450"},
		{4, "012", "Enter 3 dice", "Bank 400"},
	} {
		me.tap(fmt.Sprintf(`.spot[data-key="%d"]`, step.key))
		me.await(fmt.Sprintf(`%s === %q`, lifted, step.lifted))
		if got := me.texts("#roll b, #bank b"); !slices.Equal(got, []string{step.roll, step.bank}) {
			t.Errorf("with %s lifted the buttons say %q", step.lifted, got)
		}
		me.await(fmt.Sprintf(`[...document.querySelectorAll(".mat .die")]
			.map((die, i) => getComputedStyle(die).translate === "none" ? "" : i).join("") === %q`, step.lifted))
	}
	me.tap("#bank")
	me.see(".pot", "+400")
	me.wantScores(".scores li > b", c.Game(game).Scores)
}

// realDice begins a game whose throws are chosen. A move is a route and its fields.
func realDice(c *apptest.Client, form string, moves ...string) string {
	c.T.Helper()
	game := c.Create("seat=me&seat=local&dice=real" + form)
	for _, move := range moves {
		route, fields, _ := strings.Cut(move, " ")
		c.Table(game).Send(route, fields).Want(http.StatusSeeOther)
	}
	return game
}

func hearATap(_ *testing.T, site *apptest.Site, me *window) {
	me.relay.runFirst(`delete Navigator.prototype.userActivation;
		OscillatorNode.prototype.start = () => (window.sounded = true); OscillatorNode.prototype.stop = () => {}`)
	c := site.Visitor()
	me.as(c).open(c.Create("seat=me&seat=local")).tap("[data-switch=sound]")
	me.await(`window.sounded`)
}
