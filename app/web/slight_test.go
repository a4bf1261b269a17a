package web_test

import (
	"strings"
	"testing"
)

func TestAReviewFoldsAwayTheErrorsThatHardlyMattered(t *testing.T) {
	me := oneSite(t).Visitor()
	table := realDice(me, "standard")
	table.roll("", "111234")
	table.bank("1")
	table.roll("", "111111")
	table.bank("111111")
	table.roll("", "523466") // so far behind that little is left to lose
	table.bank("5")
	me.Post(table.path+"/resign", "seat=0").Want(303)

	page := awaitPage(me, table.path+"/review", "Luck and skill").Want(200, "hardly mattered")
	if shown, folded := page.Find("#errors > .decisions .badge"), page.Find("#slight:not([open]) .badge"); shown.Length() == 0 || shown.Is(".fine") || folded.Length() == 0 || folded.Not(".fine").Length() > 0 {
		t.Errorf("it shows %q, and folds away %q", shown.Text(), folded.Text())
	}
	back := me.Get(page.Find("#slight .try").AttrOr("href", "")+"&keep=0&move=roll").Find("#next").AttrOr("href", "")
	back, card, _ := strings.Cut(back, "#")
	if me.Get(back).Find("#slight[open] #"+card).Length() != 1 {
		t.Errorf("%s hides the error that was tried", back)
	}
}
