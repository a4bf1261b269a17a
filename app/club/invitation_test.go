package club_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestANewcomerPicksTheirListedNameAndTheOwnerAgreesOnTheClubsPage(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		anns.Tonight("Ann", "Gran").Score(0, 1000)
		gran, link, name := site.Visitor(), anns.Invitation(), anns.Member("Gran")
		gran.Get(link).WantText("#listed bdi", "Gran").WantAttr("#listed [checked]", "value", "")
		for range 2 {
			gran.Post(link, name).WantLocation(anns.Path)
		}
		gran.Get(anns.Path).Want(200, "You have said that you are Gran", "when Ann agrees").WantCount("form.claim", 0)
		bobs.By.Get(anns.Path).WantCount("#open .callout", 0)

		late := site.Visitor()
		late.Get(link).WantCount("#listed", 0)
		late.Post(link, name+"&shown_name=&name=Edith").Want(422, "Someone else has claimed").WantAttr("#name", "value", "Edith")
		late.Get(anns.Path).Want(403)

		question := anns.By.Get(anns.Path+"?only=open", "HX-Request", "true").Want(200, "Someone who has joined says that they are Gran")
		anns.By.Post(anns.Path+"/answer", question.Fields("form.claim").Encode()+"&agree=on").WantLocation(anns.Path)
		gran.Club(anns.Path).Stands("Ann 0/1, Bob 0/0, Gran 1/1")
		gran.Get(anns.Path).WantCount("#open .callout", 0).WantText("#league .mine bdi", "Gran")
	})
}

func TestTheListedNameThatLooksLikeANewcomersIsChosenForThem(t *testing.T) {
	site := apptest.One(t)
	ann := site.Named("Ann")
	link := ann.Club(ann.Post("/clubs", "name=Pub&"+list("Zoë", "Tim Day", "Lou", "Lou Reed", "Al Fox", "Al Roe")).Location()).Invitation()
	for name, want := range map[string]string{
		"zoe": "Zoë", "Tim": "Tim Day", "Zoë Ball": "Zoë", "Lou": "Lou", "Al": "", "Tim Fox": "", "Ann": "",
	} {
		site.Named(name).Get(link).WantText("#listed label:has([checked]) bdi", want).WantCount("#listed [checked]", 1)
	}
}

func TestANewcomerWhoTypesAListedNameIsAskedWhetherItIsTheirs(t *testing.T) {
	site := apptest.One(t)
	anns, _ := site.Smiths()
	gran, lou := site.Visitor(), site.Visitor()
	lou.Get(lou.Post(anns.Invitation(), "shown_name=&name=Lou").Location()).WantCount("#listed", 0)
	welcome := gran.Post(anns.Invitation(), "shown_name=&name=gran").Location()
	offer := gran.Get(welcome).Want(200, "Gran is on the club’s list already")
	gran.Post(anns.Path+"/claim", offer.Fields("#listed").Encode()).WantLocation(anns.Path)
	gran.Get(welcome).WantCount("#listed", 0)
	anns.Agree()
	anns.Stands("Ann 0/0, Bob 0/0, Lou 0/0, gran 0/0")
}
