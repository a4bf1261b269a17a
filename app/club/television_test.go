package club_test

import (
	"path"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// livingRoom is a television that was given the code of a club's game.
type livingRoom struct {
	site       *apptest.Site
	anns, bobs apptest.Club
	first      apptest.Table
	television *apptest.Client
}

func switchOn(site, televisions *apptest.Site) livingRoom {
	site.T.Helper()
	l := livingRoom{site: site, television: televisions.Visitor()}
	l.anns, l.bobs = site.Smiths()
	l.first = l.begin(l.anns)
	l.television.Get("/tv/" + l.anns.By.Code(l.first.Path)).WantLocation(l.first.Path + "/tv")
	return l
}

func (l livingRoom) begin(c apptest.Club) apptest.Table {
	l.site.Clock.Advance(time.Second)
	return c.Tonight("Ann", "Bob")
}

func (l livingRoom) enter(game apptest.Table, points int) {
	l.site.Clock.Advance(time.Second)
	game.Score(points)
}

func stays(screen *apptest.Client, on apptest.Table) apptest.Reply {
	screen.T.Helper()
	return screen.Get(on.Path + "/tv").Want(200)
}

func goesOn(screen *apptest.Client, from, to apptest.Table) {
	screen.T.Helper()
	screen.Get(from.Path + "/tv").WantLocation(to.Path + "/tv")
	stays(screen, to).WantCount("#follows", 1)
}

func TestATelevisionFollowsItsClubOnAnotherNodeButABareLinkDoesNot(t *testing.T) {
	storetest.Sequential(t)
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		l, outsider := switchOn(site, other), other.Visitor()
		l.enter(l.first, 1000)
		stays(l.television, l.first).WantText("#verdict", "Ann wins")
		second := l.begin(l.bobs)
		goesOn(l.television, l.first, second)
		goesOn(l.bobs.By, l.first, second)
		stays(outsider, l.first).WantCount("#follows", 0).Lacks(path.Base(second.Path))

		// It is switched off for a week, and opens the page that it had.
		l.enter(second, 1000)
		third := l.begin(l.anns)
		l.enter(third, 1000)
		site.Clock.Advance(7 * 24 * time.Hour)
		goesOn(l.television, l.first, third)
	})
}

func TestATelevisionStaysWithItsTableAndShowsItsResultBeforeGoingToAnother(t *testing.T) {
	site := apptest.One(t)
	l := switchOn(site, site)
	beside := l.begin(l.bobs)
	l.enter(beside, 100)
	stays(l.television, l.first)
	l.enter(l.first, 1000)
	l.enter(beside, 100)
	stays(l.television, l.first)
	site.Clock.Advance(time.Minute)
	goesOn(l.television, l.first, beside)
}

func TestATelevisionLeavesAGameThatItsPlayersLeftButOnlyForOneInPlay(t *testing.T) {
	site := apptest.One(t)
	l := switchOn(site, site)
	second := l.begin(l.anns)
	site.Clock.Advance(time.Hour)
	stays(l.television, l.first)
	l.enter(second, 100)
	goesOn(l.television, l.first, second)
}

func TestATelevisionPassesOverWaitingRoomsGamesWithNoResultAndGamesOverDays(t *testing.T) {
	site := apptest.One(t)
	l := switchOn(site, site)
	l.enter(l.first, 1000)
	site.Clock.Advance(time.Second)
	ann, online := l.anns.By, "seat=me&seat=open&club="+path.Base(l.anns.Path)
	ann.Post(ann.Create(online)+"/resign", "").Want(303)
	l.bobs.By.Post(ann.Create(online+"&clock=86400")+"/join", "").Want(303)
	room := ann.Table(ann.Create(online + "&clock=60"))
	stays(l.television, l.first)
	l.bobs.By.Post(room.Path+"/join", "").Want(303)
	goesOn(l.television, l.first, room)
}

func TestATelevisionStopsFollowingWhenTheInvitationIsReplacedUntilItIsGivenACode(t *testing.T) {
	site := apptest.One(t)
	l := switchOn(site, site)
	l.enter(l.first, 1000)
	l.anns.By.Post(l.anns.Path+"/link", "").Want(303)
	second := l.begin(l.anns)
	stays(l.television, l.first).WantCount("#follows", 0)
	goesOn(l.bobs.By, l.first, second)
	l.television.Get("/tv/" + l.anns.By.Code(second.Path)).Want(303)
	goesOn(l.television, l.first, second)
}

func TestSomeoneWhoHasLeftAClubCannotFollowItWithTheCodeOfTheirOldGame(t *testing.T) {
	site := apptest.One(t)
	l, his := switchOn(site, site), site.Visitor()
	l.enter(l.first, 1000)
	old := l.begin(l.bobs)
	l.enter(old, 1000)
	l.anns.By.Post(l.anns.Path+"/remove", l.anns.Member("Bob")).Want(303)
	site.Clock.Advance(time.Second)
	next := l.anns.Tonight("Ann", "Gran")
	his.Get("/tv/" + l.bobs.By.Code(old.Path)).WantLocation(old.Path + "/tv")
	stays(his, old)
	stays(l.bobs.By, old)
	goesOn(l.television, old, next)
}

func TestOneClubsTelevisionDoesNotFollowAnother(t *testing.T) {
	site := apptest.One(t)
	ours, theirs := switchOn(site, site), switchOn(site, site)
	theirs.enter(theirs.first, 1000)
	goesOn(theirs.television, theirs.first, theirs.begin(theirs.anns))
	stays(ours.television, theirs.first)
}
