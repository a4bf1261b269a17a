package web_test

import (
	"bufio"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/storetest"
)

// In the pseudo-language every letter of the catalogue has an accent, so a plain one came from somewhere else.
var pseudo = []string{"Accept-Language", "en-XA"}

var (
	plainWord = regexp.MustCompile(`[A-Za-z]+`)
	// Addresses, what was typed, and the names and values that forms and rule text take.
	notWords = regexp.MustCompile(`http://\S+|"[^"]*"|\w+=\w+|(\w+|Ţĥìš) ɱùšţ ƀè [^"]*`)
	// The attributes that nobody reads or hears.
	forMachines = regexp.MustCompile(`^(hx-.*|class|id|href|src|rel|type|name|for|form|formaction|formmethod|action|method|role|lang|hreflang|dir|charset|media|property|as|` +
		`value|download|datetime|d|viewBox|preserveAspectRatio|autocomplete|autocapitalize|spellcheck|translate|inputmode|scope|` +
		`aria-(hidden|current|live|atomic|pressed|disabled|invalid|describedby|labelledby|haspopup)|` +
		`data-(key|shows|allows|sound|purpose|stamp|switch|copy|share|values|action|stream|next|when|player))$`)
)

func englishIn(page apptest.Reply) (found []string) {
	note := func(text string) {
		if plainWord.MatchString(notWords.ReplaceAllString(text, "")) && !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	page.Find("*").Each(func(_ int, element *goquery.Selection) {
		for _, attribute := range element.Nodes[0].Attr {
			switch {
			case element.Is("meta"):
				if attribute.Key == "content" && element.Is("[name=description], [property]:not([property='og:image'], [property='og:locale'])") {
					note(attribute.Val)
				}
			case !forMachines.MatchString(attribute.Key), attribute.Key == "value" && element.Is("input[name=name]"):
				note(attribute.Val)
			}
		}
		element.Not("code, noscript, #languages button").Contents().Each(func(_ int, child *goquery.Selection) {
			if goquery.NodeName(child) == "#text" {
				note(child.Text())
			}
		})
	})
	return found
}

// reader is a visitor who asks for the pseudo-language, and minds any English.
type reader struct{ *apptest.Client }

func (r reader) check(what string, page apptest.Reply) apptest.Reply {
	r.T.Helper()
	// The parser takes what is in a <noscript> for text.
	page.Body = strings.NewReplacer("<noscript>", "", "</noscript>", "").Replace(page.Body)
	if found := englishIn(page); len(found) > 0 {
		r.T.Errorf("%s has English: %q", what, found)
	}
	if page.Status != http.StatusSeeOther && !strings.ContainsAny(page.Body, "àèìòù") {
		r.T.Errorf("%s is not in the pseudo-language", what)
	}
	return page
}

func (r reader) reads(paths ...string) {
	r.T.Helper()
	for _, path := range paths {
		r.check(path, r.Get(path, pseudo...))
	}
}

func (r reader) isRefused(path string, forms ...string) {
	r.T.Helper()
	for _, form := range forms {
		for _, htmx := range []string{"true", ""} {
			if reply := r.check(path+" "+form, r.Post(path, form, append([]string{"HX-Request", htmx}, pseudo...)...)); reply.Status < 400 {
				r.T.Errorf("%s %s was not refused", path, form)
			}
		}
	}
}

// follows has each reader look at a game at each of its people's moves, and at its past once it is over.
func follows(game string, players []*apptest.Client, readers ...reader) {
	end := apptest.PlayUntil(game, func(apptest.Game) bool {
		for _, r := range readers {
			r.reads(game)
		}
		return false
	}, players...)
	for _, r := range readers {
		r.reads(game, game+"/review", game+"/dice", game+"/replay?speed=2")
	}
	for version := 1; version <= end.Version; version += 1 + end.Version/40 {
		readers[0].reads(game + "/replay?at=" + strconv.Itoa(version))
	}
}

func TestEnglishIsFoundWhereThereIsAny(t *testing.T) {
	found := englishIn(oneSite(t).Visitor().Get("/"))
	for _, want := range []string{"Play now", "Main", "Ten Thousand: the dice game of pushing your luck"} {
		if !slices.Contains(found, want) {
			t.Errorf("%q was not found", want)
		}
	}
}

func TestNoEnglishIsLeftOnTheWayThroughGames(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	me, stranger := reader{site.Visitor()}, reader{site.Visitor()}
	me.reads("/", "/me", "/watch", "/daily", "/daily/2027-03-01", "/new", "/new?rules=boxed,opening=100&clock=45", "/odds?rules="+short)
	awaitPage(me.Client, "/odds?rules="+short, "Win by rolling")
	for _, form := range []string{
		"seat=me&seat=easy&rules=tavern", "seat=me&seat=local&seat=hard&seat=hard&seat=easy&rules=wild,target=1000",
		"seat=me&seat=medium&coach=on&rules=" + short, "seat=me&seat=easy&clock=300&rules=boxed,target=2000,minimum=300,roll_hot_dice=on",
	} {
		game := me.Create(form)
		me.reads("/", "/watch", game+"/dice", game+"/hint", "/rules?game="+path.Base(game), "/rules?rules=classic&game="+path.Base(game))
		follows(game, []*apptest.Client{me.Client}, me, stranger)
	}
	awaitPage(me.Client, "/me", "in the latest game")
	me.reads("/me", "/me?result=unfinished", "/watch", "/players/"+string(me.Game(beginDaily(me.Client)).State.Setup.Host), "/", "/daily")

	daily := beginDaily(me.Client)
	stranger.reads(daily)
	follows(daily, []*apptest.Client{me.Client}, me)
	stranger.Post(beginDaily(stranger.Client)+"/resign", "").Want(303)
	late := reader{site.Visitor()}
	open := beginDaily(late.Client)
	site.Clock.Advance(12*time.Hour + time.Minute)
	late.reads("/daily", "/", open)
	follows(beginDaily(me.Client), []*apptest.Client{me.Client}, me)
	site.Clock.Advance(time.Hour)
	late.AwaitGame(open, "the day has closed", func(g apptest.Game) bool { return g.Status == engine.Over })
	late.reads(open, "/daily/2027-03-14")
	me.reads("/", "/daily", "/daily/2027-03-14")
}

func TestNoEnglishIsLeftAmongFriends(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	host, guest, late := reader{site.Visitor()}, reader{site.Visitor()}, reader{site.Visitor()}
	everyone := func(game string) {
		t.Helper()
		for _, r := range []reader{host, guest, late} {
			r.reads(game, "/")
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
		runOut(site, host.Client, game, seconds*time.Second)
		everyone(game)
	}
	next := guest.Post(game+"/rematch", "").Location()
	for _, r := range []reader{host, late} {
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
	host.reads(closed, closed+"/review")

	link := host.Post("/me/link", "").Location()
	host.reads(link)
	guest.reads(link, guest.Post("/me/link", "then="+strings.TrimPrefix(link, "/link/")).Location())
}

func TestNoEnglishIsLeftAmongStrangers(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	ann, bob := reader{site.Visitor()}, reader{site.Visitor()}
	both := func(game string) {
		t.Helper()
		ann.reads(game, "/")
		bob.reads(game, "/", "/watch")
	}
	game := pair(ann.Client)
	site.Clock.Advance(15 * time.Second)
	both(game)
	ann.reads(ann.Create("seat=me&seat=easy"), "/new", "/new?with=friends&clock=86400&public=on", ann.Create("seat=me&seat=open&public=on&clock=86400"))
	pair(bob.Client)
	bob.Post(game+"/react", "reaction=wow").Want(303)
	both(game)
	runOut(site, ann.Client, game, 30*time.Second)
	both(game)

	game = challenge(ann.Client, bob.Client, "")
	both(game)
	bob.Post(game+"/join", "").Want(303)
	takeTurn(game, ann.Client, bob.Client)
	both(game)
	ann.reads(pageOf(bob.Client))
	ann.Post(pageOf(bob.Client)+"/block", "").Want(303)
	ann.reads(pageOf(bob.Client), "/me")
	bob.isRefused(pageOf(ann.Client)+"/challenge", "")

	bobs := pageOf(bob.Client)
	ann.reads(ann.Post(bobs+"/report", "").Location(), "/privacy", "/me/delete", "/admin")
	command(site, "ban", bobs)
	ann.reads(bobs)
	bob.reads("/me")
	bob.isRefused("/me", "name=1")
	bob.reads(bob.Post("/me/sign-out", "devices=others").Location())
	bob.reads(bob.Post("/me/delete", "confirm=on").Location())
	ann.reads(bobs, game)
	ann.reads(ann.Post("/me/sign-out", "devices=this").Location())
}

func TestNoEnglishIsLeftInRefusals(t *testing.T) {
	site := oneSite(t)
	me, stranger := reader{site.Visitor()}, reader{site.Visitor()}
	me.reads("/nothing", "/games/none", "/players/none", "/link/none", "/daily/soon", "/daily/2099-01-01", "/watch?page=x", "/me?opponent=x", "/me?result=x",
		"/rules?rules=x", "/rules?rules=standard,x", "/rules?rules=x=1", "/odds?mine=x", "/odds?mine=20000", "/odds?order=2", "/odds?dice=7",
		"/odds?turn=1", "/odds?theirs=10000", "/odds?theirs=10000&rules=classic", "/games/none/roll")
	for _, preset := range rules.Presets() {
		me.reads("/rules?rules=" + preset.Name)
	}
	me.isRefused("/games", "seat=me", "seat=me&seat=me", "seat=me&seat=x", "seat=me&seat=easy&target=1", "seat=me&seat=easy&many=x",
		"seat=me&seat=easy&dice=real", "seat=me&seat=easy&dice=x", "seat=me&seat=local&dice=real&clock=10", "seat=me&seat=easy&clock=1",
		"seat=me&seat=local&coach=on", "seat=me&seat=easy&listed=x")
	me.isRefused("/me", "name=", "name=%FF", "name=1%0A2", "name="+strings.Repeat("1", 25), "name="+url.QueryEscape(strings.Repeat("👨‍👩‍👧‍👦", 9)), "pace=x")

	table := realDice(me.Client, "classic,opening=500,twos_wipe=on,six_wins=on,roll_hot_dice=on")
	game := me.Get("/").Find("ul.games a").AttrOr("href", "")
	at := func() string { return "version=" + strconv.Itoa(me.Game(game).Version) }
	me.isRefused(game+"/roll", "version=1", "version=x", at()+"&faces=123", at()+"&faces=7", at()+"&keep=0&faces=123456")
	stranger.isRefused(game+"/roll", at())
	table.roll("", "444415")
	me.reads(game, game+"/dice", game+"/review", game+"/hint", game+"/replay?at=x", game+"/replay?speed=3")
	me.isRefused(game+"/bank", at(), at()+"&keep=0", at()+"&keep=0&keep=1", at()+"&keep=0&keep=1&keep=2&keep=3", at()+"&keep=4", at()+"&keep=9",
		at()+"&keep=4&keep=4", at()+"&keep=4&faces=1")
	me.isRefused(game+"/resign", "", "seat=5")
	me.isRefused(game+"/name", "slot=1&name=", "slot=0&name=1")
	for _, route := range []string{"/pass", "/rematch", "/start"} {
		me.isRefused(game+route, at())
	}
	stranger.isRefused(game+"/ask", "")
	for _, throw := range [][2]string{{"44415", "1"}, {"1", "223344"}, {"223344", "222234"}, {"", "666666"}} {
		table.roll(throw[0], throw[1])
		me.reads(game)
	}
}

func TestEachStreamOfATableHasItsOwnLanguage(t *testing.T) {
	site := oneSite(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=local")
	inEnglish := site.Visitor().Stream(game)
	inEnglish.At(2)
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+game+"/stream", nil)
	request.Header.Set(pseudo[0], pseudo[1])
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	lines, moved := bufio.NewScanner(response.Body), false
	for lines.Scan() && (!moved || !strings.HasPrefix(lines.Text(), "data: ")) {
		if moved = strings.HasPrefix(lines.Text(), "id: ") && lines.Text() != "id: 2"; lines.Text() == "id: 2" {
			me.Post(game+"/roll", "version=2").Want(303)
		}
	}
	reader{me}.check("the stream", apptest.Reply{Body: strings.TrimPrefix(lines.Text(), "data: ")})
	inEnglish.At(3).Want(200, "Player 2", "You are watching")
}

func TestADefaultNameIsNeverStoredAsText(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store storetest.Location) {
		me := apptest.Start(t, store).Visitor()
		game := me.Create("seat=me&seat=local&seat=local&seat_name=&seat_name=&seat_name=Gran&target=1000")
		me.Post("/me", "name="+url.QueryEscape(me.Get("/me").Text("h1"))).Want(303)
		me.Post(game+"/name", "slot=1&name=Player+2").Want(303)
		apptest.PlayOut(game, me)
		next := me.Post(game+"/rematch", "").Location()
		if first := me.Get(next).Text(".scores li:first-child bdi"); first != "Player 2" {
			t.Errorf("the rematch begins with %q", first)
		}
		var stored []string
		if err := sqlx.NewDb(store.SQL(t), "").Select(&stored, `SELECT name FROM seat_names WHERE name <> '' UNION SELECT name FROM players WHERE name <> ''`); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(stored, []string{"Gran"}) {
			t.Errorf("the store has the names %q", stored)
		}
	})
}
