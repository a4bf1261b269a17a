package presence_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestATableShowsWhoIsThereAndWhoHasBeenAwayHowLong(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob := site.Friends("first=host")
		anns, bobs := ann.Stream(game), bob.Stream(game)
		anns.At(3)
		bobs.At(3).Want(200, "Ann here").Lacks("is away")
		anns.Close()
		site.AwaitLooking(game, 1)
		site.Clock.Advance(2 * time.Minute)
		bobs.Showing("Ann is away").Want(200, "2 min", "Bob here")

		ann.Get(game, "Out-Of-Sight", "true", "HX-Request", "true").Want(200)
		site.Visitor().Get(game).Want(200, "Ann away")
		ann.Get(game).Want(200)
		bobs.Showing("Ann here").Lacks("is away")
	})
}

func TestAStreamHasTheRoleThatItsReaderHasNow(t *testing.T) {
	storetest.Slow(t)
	apptest.TwoNodes(t, func(_ *testing.T, a, b *apptest.Site) {
		ann, bob, cat := a.Named("Ann"), a.Named("Bob"), a.Named("Cat")
		game := ann.Create("seat=me&seat=open&seat=open")
		bob.At(b.URL).Get(game).Want(200)
		bob.Post(game+"/join", "").Want(303)
		streams := []*apptest.Stream{bob.At(b.URL).Stream(game), cat.At(b.URL).Stream(game)}
		streams[1].Next()
		cat.Post(game+"/join", "").Want(303)

		a.Clock.Advance(time.Minute) // past the leases that joining gave
		a.AwaitLooking(game, 2)
		bob.Post("/me/sign-out", "devices=this").Want(303)
		cat.Post("/me/sign-out", "devices=this").Want(303)
		for _, stream := range streams {
			for open := true; open; {
				_, open = stream.Next()
			}
		}
	})
}

func TestHomeTellsOfAGameThatEndedWhileIWasAway(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("clock=86400")
	site.Clock.Advance(time.Hour)
	bob.Post(game+"/resign", "").Want(303)
	ann.Get("/").Want(200, "While you were away", "Won")
	ann.Get(game).Want(200)
	site.AwaitLooking(game, 1)
	ann.Get("/").Lacks("While you were away")
}
