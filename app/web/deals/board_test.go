package deals_test

import (
	"fmt"
	"image/png"
	"net/url"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

const ogTitle, ogImage = `meta[property="og:title"]`, `meta[property="og:image"]`

func TestTheLinkDaresAStrangerStoresNothingAndTellsOnlyNamesAndScores(t *testing.T) {
	site := apptest.One(t)
	ann, link, game, score := sent(site)
	ann.Get(game).WantText("#share", "I made "+number(score)+" with these dice. Can you? "+site.URL+link)
	halfway := site.Named("Halfway")
	theirs := halfway.Post(link, "").Location()
	halfway.PlayAs(theirs, 5, apptest.SensibleChoice)

	stranger, made := site.Visitor(), "Ann made "+number(score)+" with these dice"
	stranger.Get(link).WantText("h1", made).WantAttr(ogTitle, "content", made+" · Ten Thousand").WantCount("main button:not([type])", 1).
		WantAttr("meta[name=robots]", "content", "noindex")
	for _, unfinished := range []*apptest.Client{stranger, halfway} {
		unfinished.Get(link).WantCount(".results tbody tr", 1).Lacks(path.Base(game), "Halfway", "/compare", "result-par")
		unfinished.Get(link+".json").Want(200, `"par":null`, `"seed":null`).Lacks(path.Base(game), path.Base(theirs), "Halfway")
		for _, hidden := range []string{link + "/compare", link + "/compare?a=1&b=1", game, game + "/replay"} {
			unfinished.Get(hidden).Want(403).WantAttr("#to-deal", "href", link)
		}
	}
	site.WantRows(2, "players")
}

func TestWhoeverSendsTheLinkOnIsItsSender(t *testing.T) {
	site := apptest.One(t)
	_, link, _, score := sent(site)
	bob, cat := site.Named("Bob"), site.Named("Cat")
	bob.Get(givesUp(bob, link, "")).WantText("#rival b", "Ann beat you by "+number(score)).
		WantText("#share", "I made 0 with these dice. Can you? "+site.URL+link+"?from=2")

	page := cat.Get(link+"?from=2").WantText("h1", "Bob made 0 with these dice")
	game := cat.Post(link, page.AsDrawn(".dare form")).Location()
	for _, mangled := range []string{"3", "99", "-1", "2.", "%ff"} { // the third has not finished
		site.Visitor().Get(link+"?from="+mangled).Want(200).WantText("h1", "Ann made "+number(score)+" with these dice")
	}
	apptest.PlayOut(game, cat)
	cat.Get(game).WantText("#rival b", "You beat Bob by "+number(score)).WantAttr("#rival", "href", link+"/compare?a=3&b=2")
}

func TestEqualsShareARankAndAFinisherSeesPar(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		_, link, _, score := sent(site)
		bob, cat := site.Named("<i>Bob</i>"), site.Named("Cat")
		game := givesUp(bob, link, "")
		apptest.PlayOut(cat.Post(link, "").Location(), cat)

		b := boardOf(bob, link)
		var lines []string
		for _, r := range b.Results {
			lines = append(lines, fmt.Sprint(r.Rank, " ", r.Name, " ", r.Score))
			bob.Get("/games/" + r.Game).Want(200)
		}
		if got, want := strings.Join(lines, ", "), fmt.Sprintf("1 Ann %d, 1 Cat %[1]d, 3 <i>Bob</i> 0", score); got != want {
			t.Errorf("the results are %s", got)
		}
		if b.Par == nil || b.Seed != nil || b.Commitment != bob.Game(game).State.Setup.Commitment {
			t.Fatalf("the deal is %+v", b)
		}
		bob.Get(link).WantText(".mine bdi", "<i>Bob</i>").WantText("#result-par td:last-child", number(*b.Par)).
			WantAttr("#result-3 a", "href", link+"/compare?a=2&b=3")
		finale := bob.Get(game).WantText("#par-replay", number(*b.Par)+" Replay par")
		bob.Get(finale.Find("#par-replay").AttrOr("href", "")).Want(200)
		cat.Get(game).Want(200).WantCount("#share-button, #rival, #own-name", 0).WantAttr("#to-deal", "href", link)
	})
}

func TestALongBoardShowsItsLeadersTheSenderAndMeUntilItIsAskedForAll(t *testing.T) {
	site := apptest.One(t)
	_, link, _, _ := sent(site)
	var me *apptest.Client
	for range 39 {
		me = site.Visitor()
		givesUp(me, link, "from=30")
	}
	page := me.Get(link).WantCount(".results tbody tr", 25+3).WantCount("#result-30, #result-40.mine, #result-par", 3)
	all, _, _ := strings.Cut(page.Find("#show-all").AttrOr("href", ""), "#")
	me.Get(all).WantCount(".results tbody tr", 40+1).WantCount("#show-all", 0)
}

func TestTheFinaleAsksForANameUntilThereIsOne(t *testing.T) {
	site := apptest.One(t)
	_, link, _, _ := sent(site)
	me := site.Visitor()
	game := givesUp(me, link, "")
	finale, tooLong := me.Get(game).WantAttr("#save-name", "formaction", game+"/name"), strings.Repeat("n", 25)
	for _, button := range []string{"/name", "/rematch"} {
		me.Post(game+button, finale.AsDrawn("#move", "name", tooLong)).Want(422).WantAttr("#board-name", "value", tooLong)
	}
	me.Post(game+"/name", finale.AsDrawn("#move", "name", "Bob")).WantLocation(game)
	me.Get(game).WantCount("#own-name", 0)
	me.Get(link).WantText(".mine bdi", "Bob")
}

func TestThePreviewIsAPictureOfTheScoreAlone(t *testing.T) {
	site := apptest.One(t)
	_, link, _, score := sent(site)
	crawler := site.Visitor()
	address, err := url.Parse(crawler.Get(link).Find(ogImage).AttrOr("content", ""))
	if err != nil || address.RequestURI() != fmt.Sprintf("/deals/preview.png?score=%d&lang=en", score) {
		t.Fatalf("the picture is at %s (%v)", address, err)
	}
	seen := map[string]bool{}
	for _, query := range []string{address.RawQuery, "score=0", "score=0&lang=de", "score=9999950&lang=fr"} {
		reply := crawler.Get(address.Path+"?"+query).Want(200).WantHeader("Content-Type", "image/png").WantHeader("Set-Cookie", "")
		size, err := png.DecodeConfig(strings.NewReader(reply.Body))
		if err != nil || size.Width != 1200 || size.Height != 630 || seen[reply.Body] {
			t.Errorf("%s is %+v (%v), or like another", query, size, err)
		}
		seen[reply.Body] = true
	}
	for _, bad := range []string{"", "-50", "125", "10000000", "many"} {
		crawler.Get(address.Path+"?score="+bad).Want(422, "score")
	}
}

func TestADealsPagesAreWhollyInTheReadersLanguage(t *testing.T) {
	site := apptest.One(t)
	maker, friend := site.Visitor(), site.Visitor()
	game, link := maker.BeginDeal("")
	friend.Reader().Reads(link)
	apptest.PlayOut(game, maker)
	friend.Reader().Reads(link, link+"/compare")
	friend.Reader().Reads(givesUp(friend, link, ""), link, link+"/compare", link+"/compare?b=par", link+"/compare?b=9", game)
	maker.BeginDeal("")
	maker.Reader().Reads("/", game)
	friend.Reader().Reads("/")
}

func TestOnlyPicturesThatHaveToBeDrawnAreLimited(t *testing.T) {
	storetest.Longest(t)
	storetest.Sequential(t)
	crawler := apptest.Limited(t).Visitor()
	picture := func(n int) apptest.Reply { return crawler.Get(fmt.Sprint("/deals/preview.png?score=", 1_000_000+50*n)) }
	last := 0
	apptest.MeetLimit(t, 120, "Too many", func(n int) apptest.Reply {
		last = n
		return picture(n)
	})
	picture(last - 1).Want(200)
}
