package browser_test

import (
	"strings"
	"testing"

	"tenthousand/events/storetest"
)

func TestRealDiceThroughTheWorkedCasesOfTheRules(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	c := site.Visitor()
	me := open().as(c).open(c.Create("seat=me&seat=local&dice=real"))
	enter := func(faces, then string) {
		t.Helper()
		version := eval[int](me, "+"+element("#table")+".dataset.version")
		me.keys(strings.Split(faces, "")...)
		me.tap("#roll")
		me.awaitVersion(version + 1)
		me.see(".pot", then)
	}
	refused := func(why string) { t.Helper(); me.tap("#bank"); me.see("#notice", why) }
	bank := func(points string) { t.Helper(); me.tap("#bank"); me.see(".pot", "+"+points) }

	enter("112335", "0")
	me.tap("#lift-all")
	enter("124", "350")
	me.lift(0)
	enter("34", "350 lost")
	me.tap("#undo")
	me.see("#bank", "Bank 350")
	enter("34", "Bust!")

	enter("112346", "0")
	me.lift(0, 1)
	enter("1234", "300")
	me.lift(0)
	bank("300")

	enter("433343", "0")
	if !me.has(`[name=keep][value="0"]:disabled`) || !me.has(`[name=keep][value="4"]:disabled`) {
		t.Error("the 4s of 433343 can be lifted")
	}
	me.tap("#lift-all")
	bank("600")

	enter("111155", "0")
	me.tap("#lift-all")
	me.see(".hot-call", "Hot dice!")
	enter("111125", "2,100")
	me.tap("#lift-all")
	me.see(".reading", "four 1s 2,000 + a 5 50")
	bank("4,150")

	enter("123446", "100") // the only keep there is comes lifted
	me.lift(0)
	enter("52346", "150")
	bank("150")

	me.open(c.Create("seat=me&seat=local&dice=real&opening=500"))
	me.tap("[name=faces]")
	me.press("4, 4, 4, 5, 5, 2\r")
	me.lift(0, 1, 2, 3)
	refused("50 more to open")
	me.lift(4)
	bank("500")
}

func TestATypedThrowIsNeverDroppedAndItsErrorGoesOnceCorrected(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	game := c.Create("seat=me&seat=local&dice=real")
	c.Post(game+"/roll", "version=2&faces=555234").Want(303)
	me := open().as(c).open(game)
	me.lift(0, 1, 2)
	me.keys("2", "4")
	me.tap("#bank")
	me.see("#notice", "You have typed a throw")
	me.tap("#roll")
	me.see("#notice", "you entered 2")
	me.keys("6")
	if me.has("#notice .toast") {
		t.Error("the error outlives its correction")
	}
	me.tap("#roll")
	me.see(".pot", "Bust!")
	me.tap("#undo")
	me.see("#bank", "Bank 500")
	if me.lifted() != "012" {
		t.Errorf("after the undo %q is lifted", me.lifted())
	}
}
