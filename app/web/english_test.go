package web_test

import (
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/storetest"
)

// follows has each reader look at a game at each of its people's moves, and at its past once it is over.
func follows(game string, players []*apptest.Client, readers ...apptest.Reader) {
	end := apptest.PlayUntil(game, func(apptest.Game) bool {
		for _, r := range readers {
			r.Reads(game)
		}
		return false
	}, players...)
	for _, r := range readers {
		r.Reads(game, game+"/review", game+"/dice", game+"/replay?speed=2")
	}
	for version := 1; version <= end.Version; version += 1 + end.Version/40 {
		readers[0].Reads(game + "/replay?at=" + strconv.Itoa(version))
	}
}

func TestEnglishIsFoundWhereThereIsAny(t *testing.T) {
	found := apptest.One(t).Visitor().Get("/").English()
	for _, want := range []string{"Play now", "Main", "Ten Thousand: the dice game of pushing your luck"} {
		if !slices.Contains(found, want) {
			t.Errorf("%q was not found", want)
		}
	}
}

func TestNoEnglishIsLeftOnTheWayThroughGames(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	me, stranger := site.Visitor().Reader(), site.Visitor().Reader()
	me.Reads("/", "/me", "/me/settings", "/watch", "/daily", "/daily/2027-03-01", "/new", "/new?rules=boxed,opening=100&clock=45",
		"/odds?rules="+apptest.SmallRules)
	me.AwaitPage("/odds?rules="+apptest.SmallRules, "Win by rolling")
	for _, form := range []string{
		"seat=me&seat=easy&rules=tavern", "seat=me&seat=local&seat=hard&seat=hard&seat=easy&rules=wild,target=1000",
		"seat=me&seat=medium&coach=on&rules=" + apptest.SmallRules,
		"seat=me&seat=easy&clock=300&rules=boxed,target=2000,minimum=300,roll_hot_dice=on",
	} {
		game := me.Create(form)
		me.Reads("/", "/watch", game+"/dice", game+"/hint", "/rules?game="+path.Base(game), "/rules?rules=classic&game="+path.Base(game))
		follows(game, []*apptest.Client{me.Client}, me, stranger)
	}
	me.AwaitPage("/me", "in the latest game")
	me.Reads("/me", "/me?result=unfinished", "/watch", "/players/"+string(me.Game(me.BeginDaily()).State.Setup.Host), "/", "/daily")

	daily := me.BeginDaily()
	stranger.Reads(daily)
	follows(daily, []*apptest.Client{me.Client}, me)
	stranger.Post(stranger.BeginDaily()+"/resign", "").Want(303)
	late := site.Visitor().Reader()
	open := late.BeginDaily()
	site.Clock.Advance(12*time.Hour + time.Minute)
	late.Reads("/daily", "/", open)
	follows(me.BeginDaily(), []*apptest.Client{me.Client}, me)
	site.Clock.Advance(time.Hour)
	late.AwaitGame(open, "the day has closed", func(g apptest.Game) bool { return g.Status == engine.Over })
	late.Reads(open, "/daily/2027-03-14")
	me.Reads("/", "/daily", "/daily/2027-03-14")
}

func TestNoEnglishIsLeftAmongFriends(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	host, guest, late := site.Visitor().Reader(), site.Visitor().Reader(), site.Visitor().Reader()
	everyone := func(game string) {
		t.Helper()
		for _, r := range []apptest.Reader{host, guest, late} {
			r.Reads(game, "/")
		}
	}
	game := host.Create("seat=me&seat=open&seat=open&clock=10&target=1000")
	everyone(game)
	guest.Post(game+"/join", "").Want(303)
	everyone(game)
	host.Post(game+"/start", "").Want(303)
	everyone(game)
	late.Post(game+"/ask", "").Want(303)
	everyone(game)
	for _, seconds := range []time.Duration{300, 300, 10, 10, 10} {
		site.RunOut(host.Client, game, seconds*time.Second)
		everyone(game)
	}
	next := guest.Post(game+"/rematch", "").Location()
	for _, r := range []apptest.Reader{host, late} {
		everyone(game)
		everyone(next)
		r.Post(game+"/rematch", "").Want(303)
	}
	everyone(game)
	guest.Post(next+"/resign", "").Want(303)
	everyone(next)
	follows(next, []*apptest.Client{guest.Client, host.Client, late.Client}, host, late)

	closed := host.Create("seat=me&seat=open")
	host.Post(closed+"/resign", "").Want(303)
	host.Reads(closed, closed+"/review")

	link := host.Post("/me/link", "").Location()
	host.Reads(link)
	guest.Reads(link, guest.Post("/me/link", "then="+strings.TrimPrefix(link, "/link/")).Location())
}

func TestNoEnglishIsLeftAmongStrangers(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	ann, bob := site.Visitor().Reader(), site.Visitor().Reader()
	both := func(game string) {
		t.Helper()
		ann.Reads(game, "/")
		bob.Reads(game, "/", "/watch")
	}
	game := ann.Pair()
	site.Clock.Advance(15 * time.Second)
	both(game)
	ann.Reads(ann.Create("seat=me&seat=easy"), "/new", "/new?with=friends&clock=86400&public=on",
		ann.Create("seat=me&seat=open&public=on&clock=86400"))
	bob.Pair()
	bob.Post(game+"/react", "reaction=wow").Want(303)
	both(game)
	site.RunOut(ann.Client, game, 30*time.Second)
	both(game)

	game = ann.Challenge(bob.Client, "")
	both(game)
	bob.Post(game+"/join", "").Want(303)
	apptest.TakeTurn(game, ann.Client, bob.Client)
	both(game)
	ann.Reads(bob.Page())
	ann.Block(bob.Client)
	ann.Reads(bob.Page(), "/me", "/me/settings")
	bob.IsRefused(ann.Page()+"/challenge", "")

	bobs := bob.Page()
	ann.Reads(ann.Post(bobs+"/report", "").Location(), "/privacy", "/me/delete", "/admin")
	site.Command("ban", bobs)
	ann.Reads(bobs)
	bob.Reads("/me", "/me/settings")
	bob.IsRefused("/me", "name=1")
	bob.Reads(bob.Post("/me/sign-out", "devices=others").Location())
	bob.Reads(bob.Post("/me/delete", "confirm=on").Location())
	ann.Reads(bobs, game)
	ann.Reads(ann.Post("/me/sign-out", "devices=this").Location())
}

func TestNoEnglishIsLeftInRefusals(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, stranger := site.Visitor().Reader(), site.Visitor().Reader()
	me.Reads("/nothing", "/games/none", "/players/none", "/link/none", "/daily/soon", "/daily/2099-01-01", "/watch?page=x",
		"/me?opponent=x", "/me?result=x",
		"/rules?rules=x", "/rules?rules=standard,x", "/rules?rules=x=1", "/odds?mine=x", "/odds?mine=20000", "/odds?order=2", "/odds?dice=7",
		"/odds?turn=1", "/odds?theirs=10000", "/odds?theirs=10000&rules=classic")
	me.IsRefused("/learn", "")
	for _, preset := range rules.Presets() {
		me.Reads("/rules?rules=" + preset.Name)
	}
	me.IsRefused("/games", "seat=me", "seat=me&seat=me", "seat=me&seat=x", "seat=me&seat=easy&target=1", "seat=me&seat=easy&many=x",
		"seat=me&seat=easy&dice=real", "seat=me&seat=easy&dice=x", "seat=me&seat=local&dice=real&clock=10", "seat=me&seat=easy&clock=1",
		"seat=me&seat=local&coach=on", "seat=me&seat=easy&listed=x")
	me.IsRefused("/me", "name=", "name=%FF", "name=1%0A2", "name="+strings.Repeat("1", 25),
		"name="+url.QueryEscape(strings.Repeat("👨‍👩‍👧‍👦", 9)), "pace=x")

	table := me.RealDice("classic,opening=500,twos_wipe=on,six_wins=on,roll_hot_dice=on")
	game := me.Get("/").Find("ul.games a").AttrOr("href", "")
	at := func() string { return "version=" + strconv.Itoa(me.Game(game).Version) }
	me.IsRefused(game+"/roll", "version=1", "version=x", at()+"&faces=123", at()+"&faces=7", at()+"&keep=0&faces=123456")
	stranger.IsRefused(game+"/roll", at())
	table.Roll("", "444415")
	me.Reads(game, game+"/dice", game+"/review", game+"/hint", game+"/replay?at=x", game+"/replay?speed=3")
	me.IsRefused(game+"/bank", at(), at()+"&keep=0", at()+"&keep=0&keep=1", at()+"&keep=0&keep=1&keep=2&keep=3", at()+"&keep=4",
		at()+"&keep=9",
		at()+"&keep=4&keep=4", at()+"&keep=4&faces=1")
	me.IsRefused(game+"/resign", "", "seat=5")
	me.IsRefused(game+"/name", "slot=1&name=", "slot=0&name=1")
	for _, route := range []string{"/seats", "/return", "/order", "/copy", "/rematch", "/start"} {
		me.IsRefused(game+route, at()+"&score=1&seat=0")
	}
	stranger.IsRefused(game+"/ask", "")
	for _, throw := range [][2]string{{"44415", "1"}, {"1", "223344"}, {"223344", "222234"}, {"", "666666"}} {
		table.Roll(throw[0], throw[1])
		me.Reads(game)
	}
}

func TestLearningIsInTheCatalogue(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Visitor().Reader()
	game := me.Create("seat=me&seat=easy")
	me.GiveUpAfter(game, 8, apptest.WorstChoice)
	site.AwaitJobs()
	try := me.Get(game+"/review").Find(".try").AttrOr("href", "")
	me.Reads("/learn", "/leaders", "/me", "/strategy", "/strategy?rules=zilch", "/odds?faces=152346", "/odds?faces=23",
		"/strategy?rules=zilch,turns=4,opening=500,stay_open=on,piggyback=on", "/odds?rules=ten_turns&theirs=-",
		"/odds?rules=zilch,turns=4,opening=500,stay_open=on&theirs=500/0&left=1", "/odds?theirs=0/0&faces=152346",
		"/odds?faces=1111111", game+"/review", try, try+"&move=roll")
	me.Post("/puzzles/run", "").Want(303)
	for _, route := range []string{"/puzzles/next", "/puzzles/today", "/puzzles/again", "/puzzles/run"} {
		p := me.Puzzle(me.Get(route).Location())
		me.Reads(p.Path)
		me.Reads(me.Post(p.Path, p.Form(false)).Location())
	}
}

func TestEveryNewPresetIsPlayedVerifiedAndReviewed(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Visitor().Reader()
	for _, ruleSet := range []string{"zilch", "standard,piggyback=on", "wild,stay_open=on", "zehntausend", "cinq_mille", "diez_mil"} {
		game := me.Create("seat=me&seat=hard&target=2000&rules=" + ruleSet)
		follows(game, []*apptest.Client{me.Client}, me)
		me.Verify(game)
		me.AwaitPage(game+"/review", "Luck and skill")
		me.AwaitPage("/odds?changes=target=2000&rules="+ruleSet, "Win ")
	}
}
