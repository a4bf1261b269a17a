package load

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/player"
	"tenthousand/app/tournament"
	"tenthousand/events/storetest"
)

// page is an address, and who asks for it.
type page struct {
	by     reader
	path   string
	status int // 200, if left out
}

// A reader connects only when their page's turn has come, since a node drops a connection that says nothing.
type reader func(testing.TB) *browser

func (p page) open(t testing.TB, by *browser) time.Duration {
	began := time.Now()
	check(t, by.ask(http.MethodGet, p.path, "", max(p.status, http.StatusOK)))
	return time.Since(began)
}

// pagesOf has a page for every route, so a new one is timed too. It makes on a filled site whatever is under way, such as a round
// of a tournament. What a page lists is the same whatever the size of the store, so any more time is spent on finding it.
func pagesOf(t testing.TB, s site, at storetest.Location, games int, regular player.Visitor) map[string]page {
	me, guest := apptest.NewClient(t, s.URL), apptest.NewClient(t, s.URL)
	me.Get("/", "Cookie", "tenthousand="+string(regular.Cookie)).Want(http.StatusOK)
	cup, pad := me.Organise("dice=pad", strings.Fields("Ann Bob Cy Di Ed Flo Gus Hal")...), me.Table(me.Create("dice=pad&seat=me&seat=local"))
	guest.ID()
	cup.Admit(me)
	for i, table := range cup.Begin(1) {
		cup.HandIn(1, i+1, []int{500, 1000, 1500, 2000}[:len(table.Entrants)]...)
	}
	cup.Begin(2)
	pad.Score(500, 300)
	ended := me.Table(me.Create("dice=pad&seat=me&seat=local"))
	ended.Score(10_000, 300)
	operator, secrets := keysTo(t, at, cup)

	visit := func(cookie string, htmx bool) reader {
		return func(t testing.TB) *browser {
			b := newBrowser(t, s.URL)
			b.cookie, b.following = player.Token(cookie), htmx
			return b
		}
	}
	mine, script := visit(string(regular.Cookie), false), visit(string(regular.Cookie), true)
	admin, stranger := visit("; tenthousand_admin="+string(operator), false), visit("", false)
	guests := visit(strings.TrimPrefix(guest.Cookie()[1], "tenthousand="), false)
	game, deal, club := "/games/"+string(spreadID(2, games)), "/deals/"+string(dealOf(0)), "/clubs/"+regularsClub
	coached, waiting := me.Create("seat=me&seat=easy&coach=on"), me.Create("seat=me&seat=open")
	code := path.Base(me.Post("/me/code", "").Location())
	retry := me.AwaitPage(game+"/review", "Luck and skill").Find(`a[href*="/try?"]`).AttrOr("href", "no link to a second try")

	const leads = http.StatusSeeOther
	pages := map[string]page{
		"/(stranger)":            {by: stranger, path: "/"},
		"/admin":                 {by: admin, path: "/admin"},
		"/admin(banned)":         {by: admin, path: "/admin?banned"},
		"/admin/:token":          {admin, "/admin/" + string(operator), leads},
		"/daily/:day?":           {by: mine, path: "/daily"},
		"/deals/:id/compare":     {by: mine, path: deal + "/compare?b=2"},
		"/deals/preview.png":     {by: stranger, path: "/deals/preview.png?score=500"},
		"/favicon.ico":           {stranger, "/favicon.ico", http.StatusFound},
		"/games/:id(in play)":    {by: mine, path: coached},
		"/games/:id(scorepad)":   {by: mine, path: pad.Path},
		"/games/:id(waiting)":    {by: mine, path: waiting},
		"/games/:id/code":        {by: script, path: waiting + "/code"},
		"/games/:id/correct":     {by: mine, path: pad.Path + "/correct?seat=0&turn=1"},
		"/games/:id/finale":      {by: script, path: game + "/finale"},
		"/games/:id/hint":        {by: mine, path: coached + "/hint"},
		"/games/:id/next":        {by: script, path: waiting + "/next"},
		"/games/:id/players":     {by: mine, path: pad.Path + "/players"},
		"/games/:id/rematch":     {by: mine, path: ended.Path + "/rematch"},
		"/games/:id/review/odds": {by: script, path: game + "/review/odds?seat=0"},
		"/games/:id/try":         {by: mine, path: retry},
		"/games/:id/tv":          {by: mine, path: pad.Path + "/tv"},
		"/games/:id/way-back":    {script, game + "/way-back", http.StatusNoContent},
		"/goodbye":               {by: stranger, path: "/goodbye"},
		"/invitations/:token":    {by: guests, path: "/invitations/" + regularsInvitation},
		"/join/:code?":           {guests, "/join/" + me.Code(waiting), leads},
		"/link/:token":           {by: guests, path: "/link/" + code},
		"/me(none match)":        {by: mine, path: "/me?opponent=hard&result=won"},
		"/me/code/:code":         {by: mine, path: "/me/code/" + code},
		"/summons":               {by: script, path: "/summons"},
		"/news":                  {by: script, path: "/news?waiting=0"},
		"/pair":                  {mine, "/pair", leads},
		"/puzzles/again":         {mine, "/puzzles/again", leads},
		"/puzzles/run":           {mine, "/puzzles/run", leads},
		"/puzzles/today":         {mine, "/puzzles/today", leads},
		"/tv/:code?":             {stranger, "/tv/" + me.Code(waiting), leads},

		// These hold all of a player's games, so they are timed for someone who has as few in both stores.
		"/me.json": {by: guests, path: "/me.json"},
		"/me.zip":  {by: guests, path: "/me.zip"},

		"/tournaments/:id/cards/:round/:table/:key": {by: guests, path: cup.Path + "/cards/2/1/" + secrets.Card(2, 1).Key},
		"/tournaments/:id/entrants/:entrant":        {by: mine, path: cup.Path + "/entrants/" + cup.JSON().Standings[0].Entrant},
		"/tournaments/:id/organisers/:key":          {by: guests, path: cup.Path + "/organisers/" + secrets.Invitation},
	}
	usual := strings.NewReplacer("/games/:id", game, "/deals/:id", deal, "/clubs/:id", club, "/tournaments/:id", cup.Path,
		"/players/:id", "/players/"+string(regular.ID), "/puzzles/:id", me.Get("/puzzles/today").Location())
	for _, route := range apptest.Routes(t, "Get") {
		if _, special := pages[route]; !special {
			pages[route] = page{by: mine, path: usual.Replace(route)}
		}
	}
	delete(pages, "/games/:id/stream") // which never ends
	delete(pages, "/puzzles/next")     // whose time is that of a random search, in memory
	return pages
}

// keysTo makes an operator's link, and reads a tournament with the keys that its pages show only as QR codes.
func keysTo(t testing.TB, at storetest.Location, cup apptest.Tournament) (player.Token, *tournament.Tournament) {
	services, err := node.OpenServices(t.Context(), node.StoreSettings{Data: at.Folder, DatabaseURL: at.URL})
	check(t, err)
	defer services.Close()
	operator, err := services.Moderator.NewLink(time.Now().Add(time.Hour))
	check(t, err)
	stored, err := services.Tournaments.Get(t.Context(), tournament.ID(path.Base(cup.Path)))
	check(t, err)
	return operator, stored
}

func TestEveryPageThatIsTimedOpensAndListsWhatTheStoreWasFilledWith(t *testing.T) {
	storetest.Slow(t)
	regular := player.Newcomer(player.NewToken())
	at := fill(t, storetest.SQLite(t), 100, regular)
	pages := pagesOf(t, startSite(t, at), at, 100, regular)
	links := map[string]struct {
		to    string
		least int
	}{
		"/me": {"/games/", 15}, "/clubs/:id": {"/games/", 20}, "/leaders": {"/players/", 35}, "/daily/:day?": {"/players/", 25},
		"/watch": {"/games/", 10}, "/admin": {"/players/", 20},
	}
	for route, p := range pages {
		t.Run(route, func(t *testing.T) {
			by := p.by(t)
			p.open(t, by)
			if n, want := bytes.Count(by.reply.Body(), []byte(`href="`+links[route].to)), links[route]; n < want.least {
				t.Errorf("it has %d links to %s, not %d", n, want.to, want.least)
			}
		})
	}
}
