package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAFamilyTapsOutItsCombinationsAndPlaysByThem(t *testing.T) {
	_, open := start(t)
	me := open().open("/new?seat=me&seat=local&dice=real&show=rules")
	listed := func(own string) { t.Helper(); me.await(element("[name=own]") + `.value === "` + own + `"`) }
	me.tap("#scoring summary")
	me.tap("#editor summary")
	for _, face := range "4466" {
		me.tap(`#editor [data-types="` + string(face) + `"]`)
	}
	me.tap("#combination_faces-any")
	me.tap(`#editor [data-step="-50"]`)
	me.tap("#add-combination")
	listed("aabb:450")

	// The editor has closed and is empty again, and the keyboard is on its button.
	me.await(`document.activeElement.matches("#editor:not([open]) > summary")`)
	me.tap("#editor summary")
	me.tap("#combination_dice")
	me.press("1111" + kb.Enter)
	listed("1111:500/aabb:450")
	me.see("#scoring .oddity", "never counts")
	me.tap(`#combinations [value="1111"]`)
	listed("aabb:450")

	me.tap("#create")
	me.game()
	me.tap("[name=faces]")
	me.press("221346")
	me.tap("#roll")
	me.tap(".dead")
	me.see("#reading", "It needs")
	me.await(`document.querySelectorAll("#reading .die").length === 4`)
	me.wantNoComplaints()
}

func TestACombinationIsAddedAndRemovedWithoutScripts(t *testing.T) {
	_, open := start(t)
	me := open().withoutScripts().open("/clubs/new?show=rules")
	me.tap("#scoring summary")
	me.tap("#editor summary")
	me.tap("#combination_dice")
	me.press("13456")
	me.tap("#add-combination")
	me.see("#combinations", "500")
	me.tap("#combinations button")
	me.await(element("#own-field") + " && !" + element("#combinations"))
}
