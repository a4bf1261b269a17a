package tournaments_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func peopleOf(cup apptest.Tournament) apptest.Reply {
	cup.T.Helper()
	return cup.Get(cup.Path + "/entrants").Want(http.StatusOK)
}

func personPage(cup apptest.Tournament, name string) apptest.Reply {
	cup.T.Helper()
	return follow(cup.Client, peopleOf(cup), "#list a:contains('"+name+"')")
}

func TestAPastedListSaysWhatBecameOfIt(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("")
		paste := func(page apptest.Reply, list string) apptest.Reply {
			return press(me, page, "#add-names button", "names", list)
		}
		bad := "Zoe\n\n" + strings.Repeat("x", 40) + "\nÉva"
		page := paste(peopleOf(cup), bad).Want(http.StatusUnprocessableEntity, "Line 3").WantCount("#list", 0)
		if kept := page.Find("#names").Text(); kept != bad {
			t.Errorf("the list has become %q", kept)
		}
		for range 2 {
			arrive(me, paste(page, "1. Zoe\n2. Éva\n3. Ann")).WantText("#added", "3 names were added.").WantText("#list bdi", "AnnÉvaZoe")
		}
		page = arrive(me, paste(peopleOf(cup), "Zoe\nÉva\nAnn\nAnn")).
			WantText("#added", "1 name was added. Here already, and not added again: 3.").WantCount("#namesakes a", 2)
		second := follow(me, page, "#namesakes a:last-child")
		press(me, second, "#rename button", "name", " ").Want(http.StatusUnprocessableEntity).WantCount("#name[aria-invalid]", 1)
		arrive(me, press(me, second, "#rename button", "name", "Ann B")).WantText("h1", "Ann B")
		arrive(me, press(me, second, "#rename button")).WantText("h1", "Ann B")
		peopleOf(cup).WantCount("#namesakes", 0)
		me.Get(cup.Path+"/entrants?q=EVA").WantText("#list bdi", "Éva")
	})
}

func TestAFullListIsLightAndKeepsAPasteThatDoesNotFit(t *testing.T) {
	names := make([]string, 300)
	for i := range names {
		names[i] = fmt.Sprint("Wilhelmina Feathers ", i)
	}
	cup := apptest.One(t).Visitor().Organise("", names...)
	cup.Begin(1)
	page := peopleOf(cup).WantCount("#list li", 300)
	if len(page.Body) > 70_000 {
		t.Errorf("the list takes %d bytes", len(page.Body))
	}
	press(cup.Client, page, "#add-names button", "names", "Ann").Want(http.StatusUnprocessableEntity, "300 people at most").
		WantText("#names", "Ann")
}

func TestPeopleAreMovedOnlyBetweenTablesThatHaveNotBegun(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("table_size=2", sevenNames[:6]...)
		tables := cup.Begin(1)
		wantSeats := func(table int, want ...string) {
			t.Helper()
			if got := cup.JSON().Rounds[0][table-1].Entrants; !slices.Equal(got, want) {
				t.Fatalf("table %d has %q, want %q", table, got, want)
			}
		}
		one, two := tables[0].Entrants, tables[1].Entrants
		me.Table(tables[2].Path()).Score(500)
		personPage(cup, tables[2].Entrants[0]).WantCount("#seats, #take-out", 0)
		ways := follow(me, personPage(cup, one[0]).WantCount("#take-out", 0), "#seats a").
			WantText("#toward button", "Swap with "+two[0]+"Swap with "+two[1]) // to add them would leave someone alone
		var moved apptest.Reply
		for range 2 {
			moved = arrive(me, press(me, ways, "button:contains('"+two[1]+"')"))
		}
		wantSeats(1, two[1], one[1])
		wantSeats(2, two[0], one[0])
		follow(me, moved.WantText("#print-again", "Print the cards again: Table 1 and Table 2"), "#print-again").WantCount(".table-card", 2)

		cup.Do("entrants", "names=Hal")
		late := follow(me, peopleOf(cup), "#unseated a")
		toFirst, toSecond := follow(me, late, "#seats li:first-child a"), follow(me, late, "#seats li:last-child a")
		seated := arrive(me, press(me, toSecond, "button:contains('Add to table 2')"))
		press(me, toFirst, "button:contains('Add to table 1')").Want(http.StatusConflict)
		wantSeats(2, two[0], one[0], "Hal")
		arrive(me, press(me, seated, "#take-out")).WantText("#print-again", "Print the cards again: Table 2")
		wantSeats(2, two[0], one[0])
	})
}

func TestSomeoneIsWithdrawnAndBroughtBack(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("", "Ann", "Bob", "Cy")
		arrive(me, press(me, personPage(cup, "Cy"), "#withdraw button")).WantText("#list bdi", "AnnBob")
		me.Table(cup.Begin(1)[0].Path()).Score(300)
		arrive(me, press(me, personPage(cup, "Bob"), "#withdraw button")).WantCount("#list a:contains('withdrawn')", 1)
		arrive(me, press(me, personPage(cup, "Bob"), "#bring-back")).Lacks("withdrawn").WantCount("#withdraw", 1)
	})
}

func TestClaimsAreAnsweredInThePanelOrAllAtOnce(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("dice=server", sevenNames[:5]...)
		listed := cup.JSON()
		claim := func(i int) {
			cup.As(site.Visitor()).Do("claim", "code="+listed.Code+"&entrant="+listed.Standings[i].Entrant)
		}
		for i := range 5 {
			claim(i)
		}
		panel := deskOf(cup).WantCount("#claims li", 3)
		press(me, panel, "#claims li:contains('Is this Ann?') [value=off]").WantLocation(cup.Path)
		all := follow(me, panel, "#all-claims").WantCount("#claims li", 4)
		claim(0)
		press(me, panel, "#claims li:contains('Is this Ann?') [value=on]").WantLocation(cup.Path) // that was another's claim
		arrive(me, press(me, all, "#agree-to-all")).WantCount("#claims li", 1).WantText("#list a:contains('no device') bdi", "Ann")
	})
}

func TestEntryIsClosedAndOpened(t *testing.T) {
	site := apptest.One(t)
	cup := site.Visitor().Organise("")
	open, join := peopleOf(cup), "code="+cup.JSON().Code
	for range 2 {
		press(cup.Client, open, "#switch-entry").Want(http.StatusSeeOther)
	}
	cup.As(site.Visitor()).Send("join", join).Want(http.StatusForbidden)
	press(cup.Client, peopleOf(cup), "#switch-entry").Want(http.StatusSeeOther)
	cup.As(site.Visitor()).Do("join", join)
}

func TestASecondOrganiserIsNamedOrInvitedAndDismissed(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me, bob, helper := site.Named("Olga"), site.Named("Bob"), site.Visitor()
		cup := me.Organise("", "Ann")
		cup.Admit(bob)
		page := follow(me, peopleOf(cup), "#to-organisers").WantText("#entrant option", "Choose…Bob").WantCount("#organisers details", 0)
		page = arrive(me, press(me, page, "#appoint", "entrant", page.Find("#entrant option").Last().AttrOr("value", "")))
		bob.Get(cup.Path+"/organisers").WantCount("#organisers li", 2).WantCount("#organisers details", 1)

		link := strings.TrimPrefix(page.Find("#link").AttrOr("value", ""), site.URL)
		question := helper.Get(link).Want(http.StatusOK)
		helper.Get(cup.Path + "/entrants").Want(http.StatusForbidden)
		for range 2 {
			press(helper, question, "#accept").WantLocation(cup.Path)
		}
		peopleOf(cup.As(helper))
		helper.Get(link).WantLocation(cup.Path)
		site.Visitor().Get(link).Want(http.StatusNotFound, "has been used")
		site.Visitor().Post(link, "").Want(http.StatusNotFound)

		arrive(me, press(me, page, "#dismiss-"+bob.ID()+" button")).WantCount("#organisers li", 2)
		bob.Get(cup.Path + "/entrants").Want(http.StatusForbidden)
		cup.As(helper).Send("dismiss", "organiser="+me.ID()).Want(http.StatusForbidden)
		cup.As(helper).Send("dismiss", "organiser="+helper.ID()).WantLocation(cup.Path)
	})
}

func TestWithdrawingSomeoneWhoseTableHasNotBegunOffersToFreeTheirSeat(t *testing.T) {
	me := apptest.One(t).Visitor()
	cup := me.Organise("", "Ann", "Bob", "Sue")
	cup.Begin(1)
	page := arrive(me, press(me, personPage(cup, "Sue"), "#withdraw button")).
		WantText("#still-seated", "They still have a seat at table 1 in this round.")
	arrive(me, press(me, page, "#take-out")).WantCount("#still-seated", 0)
	if seated := cup.JSON().Rounds[0][0].Entrants; len(seated) != 2 || slices.Contains(seated, "Sue") {
		t.Errorf("the table seats %v", seated)
	}
}

func TestAClubsMembersAreFilledInOnlyForOneOfThem(t *testing.T) {
	site := apptest.One(t)
	anns, bobs := site.Smiths()
	cup := anns.By.Organise("club=" + path.Base(anns.Path))
	outsider := site.Named("Olga")
	cup.Admit(bobs.By, outsider)
	follow(anns.By, peopleOf(cup), "#club-members").WantText("#add-names textarea", "Ann Gran")
	cup.Do("organisers", "entrant=Olga")
	outsider.Get(cup.Path+"/entrants?members").Want(http.StatusOK).WantCount("#club-members", 0).Lacks("Gran")
}
