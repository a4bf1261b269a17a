package club_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestANameIsClaimedWithTheOwnersConsentAndKeepsItsRecord(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		anns.Tonight("Ann", "Gran").Score(0, 1000)
		gran, name := site.Visitor(), anns.Member("Gran")
		gran.Post(anns.Invitation(), "shown_name=x&name=Edith").Want(303)
		anns.Tonight("Ann", "Edith").Score(1000)

		gran.Post(anns.Path+"/claim", name).Want(303)
		bobs.By.Post(anns.Path+"/claim", name).Want(422, "Someone else has claimed")
		anns.Stands("Ann 1/2, Bob 0/0, Edith 0/1, Gran 1/1")
		answer := anns.By.Get(anns.Path+"/members").Want(200, "Edith says that they are Gran").Fields("form.callout").Encode() + "&agree=on"
		gran.Post(anns.Path+"/answer", answer+"&shown_to=").Want(403)
		for range 2 {
			anns.By.Post(anns.Path+"/answer", answer).Want(303)
		}
		gran.Club(anns.Path).Stands("Ann 1/2, Bob 0/0, Edith 1/2")
	})
}

func TestTheOwnerIsAskedBeforeBecomingOneWithAName(t *testing.T) {
	anns, _ := apptest.One(t).Smiths()
	anns.Tonight("Gran", "Bob").Score(1000)
	anns.By.Get(anns.By.Post(anns.Path+"/claim", anns.Member("Gran")).Location()).Want(200, "Are you Gran?", "cannot be undone")
	anns.Stands("Ann 0/0, Bob 0/1, Gran 1/1")
	anns.Agree()
	anns.Stands("Ann 1/1, Bob 0/1")
}
