package browser_test

import (
	"testing"
	"time"
)

func TestATelevisionGoesOnToItsClubsNextGameWithOrWithoutTheScript(t *testing.T) {
	site, open := start(t)
	anns, bobs := site.Smiths()
	first := anns.Tonight("Ann", "Gran")
	code := "/tv/" + anns.By.Code(first.Path)
	televisions := []*window{open().open(code), open().withoutScripts().open(code)}
	first.Score(1000)
	for _, television := range televisions {
		television.see("#verdict", "Ann wins")
	}
	site.Clock.Advance(time.Minute)
	bobs.Tonight("Gran", "Bob").Score(350)
	for _, television := range televisions {
		television.see("#last", "Gran banked 350")
		television.wantNoComplaints()
	}
}
