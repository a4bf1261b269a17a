package browser_test

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/odds/solved"
	"tenthousand/app/puzzle"
	"tenthousand/events/storetest"
)

// scene is a page, with whatever must be there before it is judged and whatever must be tapped. A tap may lead to a page that has then.
// Several taps are parted by semicolons.
type scene struct {
	name, path, awaits, tap, then string

	by *apptest.Client // who sees it, if not the player whom the rest are for
}

// everyScene sets up each page and state for one player.
func everyScene(site *apptest.Site, me *apptest.Client) []scene {
	friend := site.Visitor()
	const short = "&rules=classic,target=1500,first=host"
	dice := func(form string, moves ...string) string {
		game := me.Create("seat=me&seat=local&dice=real" + form)
		for _, move := range moves {
			route, fields, _ := strings.Cut(move, " ")
			me.Table(game).Send(route, fields).Want(303)
		}
		return game
	}
	const straight = "keep=0&keep=1&keep=2&keep=3&keep=4&keep=5"
	won := dice(short, "/roll faces=111234", "/bank keep=0", "/roll faces=123456", "/bank "+straight)
	byProgram := dice(short, "/roll faces=123456")
	me.Post(byProgram+"/bank", "version=3&"+straight, "Accept", "application/json").Want(200)
	const seatFor = "&seat=local&seat_name="
	longNames := strings.Repeat(seatFor+url.QueryEscape("محمد عبد الرحمن الطويل")+seatFor+strings.Repeat("W", 24), 4)
	eight := dice("&target=1000"+strings.Repeat("&seat=local", 6), "/roll faces=123456", "/bank "+straight)
	reviewed := me.Create("dice=real&rules=standard,target=1000,piggyback=on,ending=at_once" + longNames)
	for _, move := range [][2]string{
		{"/roll", "faces=666123"}, {"/bank", "keep=3"}, {"/roll", "take=on&faces=11111"}, {"/bank", strings.TrimSuffix(straight, "&keep=5")},
	} {
		me.Table(reviewed).Send(move[0], move[1]).Want(303)
	}
	offered := dice("&piggyback=on", "/roll faces=111234", "/bank keep=0", "/roll faces=223346", "/resign seat=1")
	rated := me.Create("seat=me&seat=easy&rules=tavern")
	apptest.PlayOut(rated, me)
	daily := me.Post("/daily", "").Location()
	me.Post(daily+"/resign", "").Want(303)

	full, gathering := friend.Create("seat=me&seat=open"), me.Create("seat=me&seat=open&seat=open")
	site.Visitor().Post(full+"/join", "").Want(303)
	friend.Post(gathering+"/join", "").Want(303)
	club := me.Post("/clubs", "name=The+Smiths&rules=classic,target=1000").Location()
	me.Post(club+"/members", "name="+strings.Repeat("W", 24)).Want(303)
	invitation := friend.Club(friend.Post("/clubs", "name=Pub").Location()).Invitation()
	pad := func(form string, turns ...int) string {
		game := me.Create("seat=me&dice=pad" + form)
		me.Table(game).Score(turns...)
		return game
	}
	sheet := pad("&local_seats=5", 650, 0, 1200, 9950, 50, 300, 400)
	pad("&seat=local&seat_name=&seat_name="+strings.Repeat("W", 24)+"&club="+path.Base(club), 0, 1000)
	rival := site.Named(strings.Repeat("W", 24))
	rivals := rival.Create("seat=me&seat=open&seat=open&clock=86400&public=on")
	challenge := rival.Post("/players/"+string(me.Game(won).State.Setup.Host)+"/challenge", "").Location()
	overDays := func(turns int) string {
		game := rival.Create("seat=me&seat=open&clock=259200&first=host")
		me.Post(game+"/join", "").Want(303)
		apptest.PlayUntil(game, func(g apptest.Game) bool { return g.State.Players[0].Turns+g.State.Players[1].Turns == turns }, rival, me)
		return game
	}
	spoken := overDays(0)
	rival.Post(spoken+"/react", "reaction=well_played").Want(303)
	ended := overDays(2)
	rival.Post(ended+"/resign", "").Want(303)
	apptest.PlayOut(me.Create("seat=me&seat=medium"), me)
	apptest.Await(site.T, "there is a rating", func() bool { return strings.Contains(me.Get("/me").Body, "rating-now") })
	rivalsPage := "/players/" + string(rival.Game(rivals).State.Setup.Host)
	friend.Post(rivalsPage+"/report", "").Want(303)
	coached := me.Create("seat=me&seat=easy&coach=on&first=host")
	apptest.PlayUntil(coached, func(g apptest.Game) bool { return len(g.Faces) > 0 }, me)
	seek := me.Post("/pair", "").Location()
	site.Clock.Advance(15 * time.Second)
	return slices.Concat([]scene{
		{name: "looking for a person", path: seek, awaits: "#meanwhile"},
		{name: "in the queue, with the computer", path: me.Create("seat=me&seat=easy&first=host"), awaits: ".queued"},
		{name: "a challenge", path: challenge},
		{name: "an open table", path: rivals},
		{name: "since my last move", path: overDays(1)},
		{name: "after my turn", path: overDays(2)},
		{name: "alerts", path: overDays(2), tap: ".asks-alerts"},
		{name: "reactions", path: spoken, tap: "#show-reactions"},
		{name: "a finale between people", path: ended},
		{name: "a scorepad", path: sheet},
		{name: "a correction", path: sheet + "/correct?seat=0&turn=1"},
		{name: "a scorepad's finale", path: pad("&seat=local&rules=classic", 0, 10000)},
		{name: "the television", path: sheet + "/tv"},
		{name: "a wrong code", path: "/join/AAA"},
		{name: "my clubs and tournaments", path: "/clubs"},
		{name: "a new club", path: "/clubs/new"},
		{name: "a club", path: club},
		{name: "its members", path: club + "/members", tap: ".members summary"},
		{name: "an invitation to a club", path: invitation},
		{name: "home", path: "/"},
		{name: "a new game", path: "/new?rules=boxed&target=5250&seat=me&seat=local"},
		{name: "house rules", path: "/new?show=rules&rules=zilch,four=x3,short_straights=on&seat=me&seat=local", tap: "#scoring summary"},
		{name: "own combinations", path: "/new?seat=me&seat=local&drafting=on&combination_dice=224466&combination_faces=any&four=500&" +
			"own=13456:500/abbccc:10000"},
		{name: "close to an own combination", path: dice("&own=abbccc:1000", "/roll faces=221146"), tap: ".dead"},
		{name: "an offer", path: dice("&piggyback=on", "/roll faces=111234", "/bank keep=0")},
		{name: "a run of busts", path: dice("&three_busts=500", "/roll faces=223346")},
		{name: "who is playing", path: "/new"},
		{name: "against the computer", path: "/new?with=computer"},
		{name: "friends online", path: "/new?with=friends"},
		{name: "any seats", path: "/new?with=anyone"},
		{name: "the menu", path: won, tap: "#show-menu"},
		{name: "the menu, unfolded", path: rated, tap: "#show-menu; #doors summary; #own-name-fold summary; #record summary"},
		{name: "a last turn among eight", path: eight},
		{name: "hot dice lifted", path: dice("", "/roll faces=111555"), tap: "#lift-all"},
		{name: "a lost Daily", path: daily},
		{name: "a finale with accuracy", path: rated, awaits: "#accuracy", tap: "#share-button"},
		{name: "offline", path: "/offline"},
		{name: "the waiting room", path: me.Create("seat=me&seat=open&seat=hard")},
		{name: "an invitation", path: friend.Create("seat=me&seat=open")},
		{name: "a roll-off of eight, with a clock", path: me.Create("rules=boxed&clock=30" + longNames)},
		{name: "dice lifted", path: dice("", "/roll faces=112335"), tap: "#lift-all"},
		{name: "a refusal", path: dice("", "/roll faces=112335"), tap: "#roll", awaits: "#notice .toast"},
		{name: "hot dice", path: dice("", "/roll faces=123456", "/roll faces=112335&"+straight)},
		{name: "a bust", path: dice("", "/roll faces=112335", "/roll keep=0&faces=23346")},
		{name: "a last turn", path: dice("&target=1000", "/roll faces=123456", "/bank "+straight)},
		{name: "the rules at the table", path: me.Create("seat=me&seat=easy&rules=boxed,first=host"), tap: "#show-rules"},
		{name: "resigning", path: me.Create("seat=me&seat=easy"), tap: "#show-menu; #show-resign"},
		{name: "a win", path: won},
		{name: "a program's win", path: byProgram},
		{name: "spectating", path: friend.Create("seat=me&seat=easy" + short)},
		{name: "the review", path: won + "/review", awaits: ".decisions"},
		{name: "an estimated review of eight", path: reviewed + "/review", awaits: ".decisions", tap: "#ledger summary"},
		{name: "an offer tried again", path: offered + "/try?at=5"},
		{name: "the replay", path: won + "/replay?at=3", awaits: ".errors"},
		{name: "trying again", path: won + "/try?at=3"},
		{name: "a verdict", path: won + "/try?at=3&keep=0&move=bank"},
		{name: "learn", path: "/learn"},
		{name: "the leaders", path: "/leaders"},
		{name: "strategy", path: "/strategy?rules=standard,target=2000", awaits: "#banking"},
		{name: "a throw ranked", path: "/odds?rules=tavern&faces=115236", awaits: "p.source"},
		{name: "the dice", path: rated + "/dice"},
		{name: "a latecomer", path: full},
		{name: "closing a table", path: gathering, tap: "#leave"},
		{name: "a game's own rules", path: "/rules?game=" + path.Base(won)},
		{name: "odds of a game that is over", path: "/odds?theirs=80000"},
		{name: "watch", path: "/watch"},
		{name: "the Daily", path: "/daily"},
		{name: "the odds", path: "/odds?rules=tavern", awaits: "p.source"},
		{name: "my page", path: "/me"},
		{name: "my figures", path: "/me", tap: "#rating summary; #figures summary"},
		{name: "my reminder", path: me.Post("/me/reminder", "at=18:00&zone=America/Argentina/Buenos_Aires").Location()},
		{name: "my settings", path: "/me/settings"},
		{name: "another's page", path: "/players/" + string(friend.Game(friend.Create("seat=me&seat=open")).State.Setup.Host)},
		{name: "my private link", path: me.Post("/me/link", "").Location()},
		{name: "my code", path: me.Post("/me/code", "").Location()},
		{name: "a code that has run out", path: "/me/code/BCDFGHJK"},
		{name: "played here before", path: "/link"},
		{name: "a wrong code", path: "/link/BCDFGH"},
		{name: "the rules", path: "/rules"},
		{name: "not found", path: "/games/none"},
		{name: "privacy", path: "/privacy"},
		{name: "deleting me", path: "/me/delete"},
		{name: "signing out", path: "/me/settings", tap: "#sign-out-this summary"},
		{name: "reporting a name", path: rivalsPage + "?report#report"},
		{name: "the operator's page", path: adminLink(site), tap: ".case summary"},
		{name: "a hint", path: coached + "/hint", awaits: ".advised"},
		{name: "a coach among eight", path: me.Create("coach=on&first=host&rules=ten_turns&seat=me" + strings.Repeat("&seat=easy", 7))},
		{name: "the chances of eight", path: friend.Create("first=host&seat=me&local_seats=7"), awaits: ".chance"},
		{name: "the odds of three", path: "/odds?rules=zilch,turns=10,opening=500,stay_open=on&theirs=3000/14500&busts=2/0/1&turn=500"},
		{name: "a refused question", path: "/odds?theirs=0/lots"},
		{name: "the strategy of ten turns", path: "/strategy?rules=zilch,turns=10,opening=500,stay_open=on,piggyback=on", awaits: "#alone"},
		{name: "a club's name and rules", path: club + "/edit"},
		{name: "a television's code", path: "/tv"},
	}, claimScenes(me, rival), guestScenes(me, club), turnScenes(me), leagueScenes(me, rival),
		invitationScenes(site, me), puzzleScenes(me), savedRulesScenes(me), crowdScenes(me), playerScenes(site, me), mergingScenes(site, me),
		entrantScenes(site, me), organiserScenes(site, me), dealScenes(site, me),
		tournamentTableScenes(site, me), projectorScenes(me))
}

// mergingScenes are another player's link: the question, its no, and a game that stands in the way.
func mergingScenes(site *apptest.Site, me *apptest.Client) []scene {
	twin, rival := site.Named("Wilhelmina Featherstone"), site.Visitor()
	for _, other := range []*apptest.Client{twin, rival} {
		game := other.Create("seat=me&seat=open")
		me.Post(game+"/join", "").Want(303)
		if other == twin {
			twin.Post(game+"/resign", "").Want(303)
		}
	}
	link := twin.Post("/me/link", "").Location()
	return []scene{
		{name: "are both of these you", path: link},
		{name: "another's private link", path: link + "?merge=off"},
		{name: "two players in one game", path: rival.Post("/me/link", "").Location()},
	}
}

// savedRulesScenes are set-up and its side pages, for a player who has saved some rules.
func savedRulesScenes(me *apptest.Client) []scene {
	const saved = "rules=wild,minimum=300,four=x3,piggyback=on"
	me.Post("/me/rules", saved+"&name="+strings.Repeat("W", 24)).Want(303)
	return []scene{
		{name: "saved rules on offer", path: "/new?with=device&show=rules&" + saved},
		{name: "saving rules", path: "/me/rules?rules=classic,opening=300&back=/new", tap: "#saved-rules summary"},
		{name: "changing who plays", path: "/new?show=who&" + saved},
		{name: "several computers", path: "/new?seat=me&seat=easy&seat=hard&seat=hard"},
		{name: "setting up for twelve", path: "/new?seat=me&local_seats=11&dice=pad"},
	}
}

// claimScenes are a name that has no device, as a member sees it, and as the owner does once it is claimed.
func claimScenes(me, other *apptest.Client) []scene {
	withName := func(owner, member *apptest.Client) string {
		club := owner.Post("/clubs", "name="+strings.Repeat("W", 24)).Location()
		owner.Post(club+"/members", "name="+strings.Repeat("M", 24)).Want(303)
		member.Post(owner.Club(club).Invitation(), "").Want(303)
		return club
	}
	theirs, mine := withName(other, me), withName(me, other)
	name := other.Get(mine+"/members").Find("[data-action=claim] [name=member]").AttrOr("value", "")
	other.Post(mine+"/claim", "member="+name).Want(303)
	return []scene{
		{name: "claiming a name", path: theirs + "/members", tap: "[data-action=claim] summary"},
		{name: "a claim to answer", path: mine + "/members", awaits: "form.callout"},
	}
}

// leagueScenes are a club that began from a list: its invitation, a claim, its evening and a struck game.
func leagueScenes(me, other *apptest.Client) []scene {
	found := func(owner *apptest.Client) apptest.Club {
		return owner.Club(owner.Post("/clubs", "name=Quiz&rules=classic&names=Grandma+Wilhelmina,Christopher,"+strings.Repeat("M", 24)).Location())
	}
	mine, theirs := found(me), found(other)
	for _, struck := range []string{"off", "on"} {
		game := mine.Tonight("Wilhelmina", "Christopher", "MMM")
		game.Score(9950, 50_000)
		me.Post(mine.Path+"/strike", "game="+path.Base(game.Path)+"&struck="+struck).Want(303)
	}
	other.Post(mine.Invitation(), mine.Member("Christopher")).Want(303)
	return []scene{
		{name: "an invitation with a list", path: theirs.Invitation(), tap: "#listed label:last-of-type"},
		{name: "tonight's league, a claim and a struck game", path: mine.Path + "?period=tonight&striking"},
	}
}

// guestScenes are a club's scorepad with a member, a guest and a corrected entry.
func guestScenes(me *apptest.Client, club string) []scene {
	seats := "club=" + path.Base(club) + "&dice=pad&seat=me&seat=local&seat=local" +
		"&seat_name=&seat_name=Lou&seat_name=" + strings.Repeat("W", 24)
	corrected := func(points int) string {
		game := me.Create(seats)
		me.Table(game).Score(0, 300, 450)
		me.Table(game).Send("/correct", fmt.Sprint("seat=1&turn=1&points=", points)).Want(303)
		return game
	}
	game := corrected(350)
	return []scene{
		{name: "a club's seats", path: "/new?with=anyone&" + seats},
		{name: "a guest, and a corrected entry", path: game},
		{name: "choosing members", path: game + "/players"},
		{name: "entries struck out", path: corrected(1000)},
	}
}

// invitationScenes are a finale and a waiting room whose other player waits elsewhere.
func invitationScenes(site *apptest.Site, me *apptest.Client) []scene {
	other := site.Named(strings.Repeat("M", 24))
	game := me.Create("seat=me&seat=open")
	other.Post(game+"/join", "").Want(303)
	other.Post(game+"/resign", "").Want(303)
	room := me.Post(game+"/rematch", "").Location()
	other.Post("/players/"+string(me.Game(game).State.Setup.Host)+"/challenge", "").Want(303)
	return []scene{{name: "challenged at the finale", path: game}, {name: "challenged while waiting", path: room}}
}

func puzzleScenes(me *apptest.Client) []scene {
	table := solved.Standard()
	miss := func(page string) string {
		p, _ := puzzle.Parse(puzzle.ID(path.Base(page)))
		options := table.Options(p.State())
		move, form := apptest.Post(p.State(), options[len(options)-1].Choice)
		return me.Post(page, form+"&move="+path.Base(move)).Location()
	}
	fixed := func(seed uint64) string { return "/puzzles/" + string(puzzle.Find(table, seed, puzzle.Wish{}).ID()) }
	me.Post("/puzzles/run", "").Want(303)
	var lastOfRun string
	for range puzzle.RunMisses {
		lastOfRun = miss(me.Get("/puzzles/run").Location())
	}
	return []scene{
		{name: "a puzzle", path: fixed(1), tap: "#lift-all"},
		{name: "a puzzle missed", path: miss(fixed(2)), awaits: "#reason"},
		{name: "a run's end", path: lastOfRun, awaits: "#run-over"},
	}
}

// mainScenes are the ones that every run looks at.
var mainScenes = []string{
	"home", "house rules", "dice lifted", "a last turn among eight", "a win", "a scorepad", "the review", "the Daily",
}

// scenesToJudge is every scene under TENTHOUSAND_TEST_ALL=1. That takes minutes, so other runs have the main ones.
func scenesToJudge(site *apptest.Site, me *apptest.Client) []scene {
	scenes := everyScene(site, me)
	if storetest.All() {
		return scenes
	}
	scenes = slices.DeleteFunc(scenes, func(s scene) bool { return !slices.Contains(mainScenes, s.name) })
	if len(scenes) != len(mainScenes) {
		site.T.Fatalf("of the main scenes, there are only %v", scenes)
	}
	return scenes
}

// adminLink makes one that lasts by the site's clock.
func adminLink(site *apptest.Site) string {
	services, err := node.OpenServices(site.T.Context(), node.StoreSettings{Data: site.Store.Folder})
	if err != nil {
		site.T.Fatal(err)
	}
	defer services.Close()
	token, err := services.Moderator.NewLink(site.Clock.Now().Add(time.Hour))
	if err != nil {
		site.T.Fatal(err)
	}
	return "/admin/" + string(token)
}

func (w *window) show(s scene) {
	w.t.Helper()
	if by := cmp.Or(s.by, w.judged); by != w.player && by != nil {
		w.as(by)
	}
	w.open(s.path)
	if s.awaits != "" && s.awaits != "#notice .toast" {
		w.await(element(s.awaits))
	}
	for tap := range strings.FieldsFuncSeq(s.tap, func(r rune) bool { return r == ';' }) {
		w.tap(tap)
	}
	if last := cmp.Or(s.then, s.awaits); last != "" {
		w.await(element(last))
	}
}
