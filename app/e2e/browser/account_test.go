package browser_test

import (
	"strings"
	"testing"

	"tenthousand/app/player"
)

func TestATableLeftOpenOnADeviceThatIsSignedOutBecomesASpectators(t *testing.T) {
	site, open := start(t)
	ann := site.Visitor()
	game := ann.Create("seat=me&seat=local")
	borrowed := open().as(ann).open(game)
	borrowed.await(element("#roll"))

	ann.Post("/me/sign-out", "devices=others").Want(303)
	borrowed.tap("#roll")
	borrowed.see("#table", "You are watching")
	if version := ann.Game(game).Version; version != 2 {
		t.Errorf("the game is at %d", version)
	}
}

func TestAPlayerFollowsTheirPrivateLinkAndDeletesThemselvesByKeyboard(t *testing.T) {
	site, open := start(t)
	ann := site.Named("Annabel")
	me := open().open(ann.Post("/me/link", "").Location())
	me.tap("#follow")
	me.tap("#to-settings")
	me.tap("#to-delete")
	me.see("h1", "Delete Annabel?")
	eval[bool](me, element("#confirm")+`.focus(), true`)
	me.press(" \t\t\r")
	me.see("h1", "You have been deleted")
	ann.Get("/me").Want(200).Lacks("Annabel")
	me.wantNoComplaints()
}

func TestACodeIsTypedOnANewcomersHomeAndItsPageSaysSo(t *testing.T) {
	site, open := start(t)
	phone := open().as(site.Named("Annabel")).open("/me")
	phone.tap("#make-code")
	phone.await(element("#device-code"))
	code := eval[string](phone, element("#device-code")+".textContent")

	laptop := open().open("/")
	laptop.tap("#played-before")
	laptop.tap("#code")
	laptop.press(strings.ToLower(code) + "\r")
	laptop.see("h1", "Play as Annabel here?")
	laptop.tap("#follow")
	phone.see("#own-code", "has been used")

	phone.tap("#another-code")
	phone.see("#lasts", "5 more minutes")
	site.Clock.Advance(player.CodeLife)
	phone.see("#own-code", "has run out")
	phone.wantNoComplaints()
}
