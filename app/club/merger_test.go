package club_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestTwoMembersWhoBecomeOneKeepBothRecordsAndTheClub(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		anns, bobs := site.Smiths()
		anns.Tonight("Ann", "Gran").Score(1000)
		anns.Tonight("Gran", "Bob").Score(1000)
		bobs.Tonight("Ann", "Gran").Score(1000)
		anns.Tonight("Ann", "Bob", "Gran").Score(1000)
		elsewhere := bobs.By.At(other.URL).Club(anns.Path)
		elsewhere.Stands("Ann 3/3, Bob 0/2, Gran 1/4")

		anns.By.MergeInto(bobs.By).Want(303)
		elsewhere.Stands("Bob 2/3, Gran 1/4")
		bobs.By.Post(anns.Path+"/members", "name=Gramps").Want(303)
		bobs.By.Get(anns.Path + "/members").Want(200).Lacks("former player")
		site.WantRows(1, `clubs WHERE owner = $1`, bobs.By.ID())
	})
}

func TestAMemberTakesTheirRecordToAPlayerFromOutsideTheClub(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		bobs.Tonight("Gran", "Bob").Score(0, 1000)
		anns.Tonight("Ann", "Bob").Score(1000)
		anns.Stands("Ann 1/1, Bob 1/2, Gran 0/1")
		bobs.By.Post(anns.Path+"/claim", anns.Member("Gran")).Want(303)
		robert := site.Named("Robert")
		bobs.By.MergeInto(robert).Want(303)
		robert.Club(anns.Path).Stands("Ann 1/1, Gran 0/1, Robert 1/2")
		anns.By.Get(anns.Path+"/members").Want(200, "Robert says that they are Gran")
	})
}
