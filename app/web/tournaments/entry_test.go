package tournaments_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestTheCodeLeadsToOneTapThatEntersUnderTheTypedName(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		cup, bob := site.Named("Ann").Organise(""), other.Visitor()
		code := cup.JSON().Code
		bob.Get("/join?code="+strings.ToLower(code[:3]+"+"+code[3:])).Want(200).WantText("h1", "Autumn Cup")
		page := bob.Get("/join/"+code).WantCount("#listed", 0)

		long := strings.Repeat("b", 25)
		cup.As(bob).Send("join", page.AsDrawn("#entry", "name", long)).Want(422).WantAttr("#name", "value", long).WantCount("#name-problem", 1)
		for range 2 {
			cup.As(bob).Do("join", page.AsDrawn("#entry", "name", "Bob"))
		}
		bob.Get(cup.Path).WantText("#lead h2", "You are in").WantText("#standings h2", "1 person has entered").
			WantText("#lead .entered-as", "Bob")
		bob.Get("/new?with=computer").WantAttr("#name", "value", "Bob")
		bob.Get("/join/" + code).WantLocation(cup.Path)

		cup.As(site.Visitor()).Do("join", "name=Cy&code="+code)
		if got := cup.JSON().Standings; len(got) != 2 || got[1].Name != "Cy" {
			t.Errorf("the entrants are %v", got)
		}
	})
}

func TestTheLinkForWatchingNeverGivesTheCodeAway(t *testing.T) {
	site := apptest.One(t)
	cup, bob, stranger := site.Named("Ann").Organise("", "Dot"), site.Named("Bob"), site.Visitor()
	code := cup.JSON().Code
	cup.Admit(bob)
	stranger.Get(cup.Path).Want(200).Lacks(code).WantAttr("#by-code", "action", "/join")
	bob.Get(cup.Path).Want(200).Lacks(code)
	for _, route := range []string{"join", "claim"} {
		const form = "entrant=Dot&shown_name=&name=" + "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
		cup.As(stranger).Send(route, form).Want(403).Lacks(code)
		cup.As(bob).Send(route, form).Want(422).Lacks(code)
	}
}

func TestEveryWrongCodeCountsAsAGuess(t *testing.T) {
	site := apptest.Limited(t)
	cup := site.Named("Ann").Organise("", "Dot")
	code, bob := cup.JSON().Code, site.Named("Bob")
	cup.Admit(bob)
	wrong := strings.Repeat("B", 7)
	for _, guess := range []func(*apptest.Client){
		func(c *apptest.Client) {
			c.Get("/join/"+wrong).Want(404, "No tournament has that code").WantAttr("#code", "value", wrong)
		},
		func(c *apptest.Client) { c.Get("/join/BBBBBB").Want(404) },
		func(c *apptest.Client) { cup.As(c).Send("join", "code="+wrong).Want(403) },
		func(c *apptest.Client) { cup.As(c).Send("claim", "entrant=Dot&code="+wrong).Want(403) },
	} {
		guesser := site.Named("Guy")
		for range 10 {
			guess(guesser)
		}
		guesser.Get("/join/" + code).Want(429).Lacks("Autumn Cup")
		cup.As(guesser).Send("join", "code="+code).Want(429)
		cup.As(guesser).Send("claim", "entrant=Dot&code="+code).Want(429)
	}
	for range 10 {
		bob.Get("/join/" + wrong).Want(404)
	}
	cup.As(bob).Do("join", "") // an entrant needs none
}

func TestSomeoneWhoTypesAListedNameIsAskedWhetherItIsTheirs(t *testing.T) {
	site := apptest.One(t)
	cup, dot := site.Named("Ann").Organise("", "Zoe", "Émile", "Dot Lee"), site.Visitor()
	page := dot.Get("/join/"+cup.JSON().Code).WantText("#listed li:nth-child(2)", "Émile")
	asked := cup.As(dot).Send("join", page.AsDrawn("#entry", "name", " dot  lee")).Want(409).
		WantText("#namesakes [name=entrant]", "Yes, I am Dot Lee")
	if n := len(cup.JSON().Standings); n != 3 {
		t.Fatalf("%d have entered before the answer", n)
	}
	cup.As(dot).Do("join", asked.AsDrawn("#entry", "namesake", "on"))
	if n := len(cup.JSON().Standings); n != 4 {
		t.Errorf("%d have entered after it", n)
	}
}

func TestAClaimantWaitsAndIsToldTheAnswer(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup := site.Named("Ann").Organise("dice=server", "Dot", "Eve")
		code := cup.JSON().Code
		claim := func(c *apptest.Client, name string) string {
			return cup.As(c).Send("claim", "code="+code+"&entrant="+name).Location()
		}
		dot, fake := other.Named("Dotty"), other.Named("Fay")
		dots, fakes := claim(dot, "Dot"), claim(fake, "Eve")
		dot.Get(dots).Want(200, "only a name on the list").WantText("#lead h2", "Waiting for the organiser").
			WantText("#claim", "You have said that you are Dot. The organiser has yet to agree, and sees you as Dotty.")
		site.Visitor().Get("/join/"+code).WantCount("#listed", 0)
		cup.As(fake).Send("claim", "code="+code+"&entrant=Dot").Want(422, "Someone else has claimed that name")

		cup.Do("answers", "agree=on&entrant="+cup.JSON().Standings[0].Entrant+"&claimant="+dot.ID())
		cup.Do("answers", "agree=off&entrant="+cup.JSON().Standings[1].Entrant+"&claimant="+fake.ID())
		dot.Get(dots).WantText("#lead h2", "You are in").WantText("#lead .entered-as", "Dot")
		fake.Get(fakes).WantText("#lead h2", "The organiser did not agree")
		site.Visitor().Get(fakes).WantText("#lead h2", "It has not begun yet")
	})
}

func TestClosedFullAndOverAreSaidPlainly(t *testing.T) {
	site := apptest.One(t)
	ann, bob := site.Named("Ann"), site.Visitor()
	closed, full, over := ann.Organise("", "Dot"), ann.Organise("", numbered(300)...), ann.Organise("rounds=1", "Dot", "Eve")
	drawn := bob.Get("/join/" + closed.JSON().Code)
	closed.Do("entry", "open=off")
	over.Begin(1)
	over.HandIn(1, 1, 100, 200)
	for _, c := range []struct {
		cup    apptest.Tournament
		says   string
		listed int
	}{
		{closed, "Entry is closed. Ask an organiser to add you.", 1},
		{full, "A tournament takes 300 people at most.", 300},
		{over, "This tournament is over.", 0},
	} {
		bob.Get("/join/"+c.cup.JSON().Code).Want(200).WantText("#closed", c.says).WantCount("#join", 0).WantCount("#listed[open] li", c.listed)
	}
	closed.As(bob).Send("join", drawn.AsDrawn("#entry", "name", "Bob")).Want(403).WantCount("#closed", 1)
}

func TestLeavingAsksFirst(t *testing.T) {
	site := apptest.One(t)
	cup, bob := site.Named("Ann").Organise("", "Dot"), site.Named("Bob")
	bob.Get(cup.Path + "/leave").WantLocation(cup.Path)
	cup.Admit(bob)
	bob.Get(cup.Path).WantAttr("#leave", "href", cup.Path+"/leave")
	bob.Get(cup.Path+"/leave").Want(200, "Your name comes off the list")
	cup.Begin(1)
	cup.HandIn(1, 1, 100, 100)
	cup.As(bob).Do("withdraw", bob.Get(cup.Path+"/leave").Want(200, "You keep what you have scored").AsDrawn("main form"))
	bob.Get(cup.Path).WantText("#lead h2", "You have left the tournament").WantText(".ranking .mine th", "Bob you withdrawn").
		WantCount("#leave", 0)
	cup.As(bob).Do("join", bob.Get(cup.Path).AsDrawn("#own-join"))
	bob.Get(cup.Path).WantText("#lead h2", "Round 1 is over")
}

func numbered(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint("Guest ", i+1))
	}
	return names
}
