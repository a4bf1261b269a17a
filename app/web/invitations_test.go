package web_test

import (
	"path"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

func TestAChallengeFromTheFinaleIsSeenByAnOpponentStillOnIt(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		game, ann, bob := friends(site, "")
		bob.Post(game+"/resign", "").Want(303)
		bob = bob.At(other.URL)
		finale := bob.Stream(game)
		finale.Next()
		next := challenge(ann, bob, "")
		accept := finale.Until(says("Ann challenges you")).Find("#again").AttrOr("formaction", "")
		site.Visitor().Get(game).Lacks(path.Base(next))
		if bob.Post(accept, "").Location() != next || bob.Game(next).Status != engine.Playing {
			t.Error("accepting did not begin the game")
		}
		finale.Until(func(f apptest.Frame) bool { return !says("challenges you")(f) })
	})
}

func TestARematchThatIsOfferedAgainIsSeenAtTheTableThatWasDeclined(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		game, ann, bob := friends(site, "")
		bob.Post(game+"/resign", "").Want(303)
		declined := ann.Post(game+"/rematch", "").Location()
		room := ann.At(other.URL).Stream(declined)
		bob.Post(declined+"/resign", "").Want(303)
		room.Until(says("Bob declined"))
		next := bob.Post(game+"/rematch", "").Location()
		if accept := room.Until(says("has been offered")).Find("#again").AttrOr("formaction", ""); accept != next+"/join" {
			t.Errorf("the button leads to %s", accept)
		}
	})
}

func TestARematchThatItsHostClosesIsNotBlamedOnAnother(t *testing.T) {
	game, ann, bob, cat := threesome(oneSite(t))
	next := ann.Post(game+"/rematch", "").Location()
	bob.Post(next+"/resign", "").Want(303)
	ann.Post(next+"/resign", "").Want(303)
	cat.Get(next).Want(200).Lacks("Bob declined", "Not accepted")
}

func TestARematchBeginsWhenTheLastHasAnswered(t *testing.T) {
	game, ann, bob, cat := threesome(oneSite(t))
	next := ann.Post(game+"/rematch", "").Location()
	bob.Post(next+"/resign", "").Want(303)
	cat.Post(next+"/join", "").Want(303)
	ann.Get(next+".json").Want(200, `"status":"playing"`)
	verifies(ann, next)
}

func TestADeletedPlayerIsNotSaidToHaveDeclined(t *testing.T) {
	game, ann, bob := friends(oneSite(t), "dice=pad")
	bob.Post(game+"/resign", "").Want(303)
	next := ann.Post(game+"/rematch", "").Location()
	bob.Post("/me/delete", "confirm=on").Want(303)
	ann.Get(next).Want(200, "closed before").Lacks("declined", "Play again", "Tap an entry")
}
