package load

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/valyala/fasthttp"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/events"
	"tenthousand/events/storetest"
)

// browser is one connection with a cookie. It is lean, since it shares its cores with the server.
type browser struct {
	conn      net.Conn
	in        *bufio.Reader
	cookie    player.Token
	language  string
	address   string // that a proxy would forward
	streams   bool   // its page has a stream open
	following bool   // its page is asking for news
	out       []byte
	reply     fasthttp.Response
}

func newBrowser(t testing.TB, url string) *browser {
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(5*time.Minute)))
	return &browser{conn: conn, in: bufio.NewReaderSize(conn, 16<<10), cookie: player.NewToken(), language: "en", address: "192.0.2.200"}
}

// send posts as htmx does, and gets as a plain link does.
func (b *browser) send(method, path, form string) error {
	b.out = fmt.Appendf(b.out[:0], "%s %s HTTP/1.1\r\nHost: load\r\nCookie: tenthousand=%s\r\nAccept-Language: %s\r\nHX-Request: %t\r\n"+
		"Takes-Updates: true\r\nHas-Stream: %t\r\n"+
		"X-Forwarded-For: %s\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s",
		method, path, b.cookie, b.language, method == http.MethodPost || b.following, b.streams, b.address, len(form), form)
	_, err := b.conn.Write(b.out)
	return err
}

func (b *browser) ask(method, path, form string, status int) error {
	if err := b.send(method, path, form); err != nil {
		return err
	}
	if err := b.reply.Read(b.in); err != nil {
		return err
	}
	if got := b.reply.StatusCode(); got != status {
		return fmt.Errorf("%s %s %s: status %d: %.300s", method, path, form, got, b.reply.Body())
	}
	return nil
}

// site is a node, and a way round it to its seeds.
type site struct {
	*processtest.Process
	db *sql.DB
}

// startSite makes no daily copy unless a flag asks, since that would be timed with everything else.
func startSite(t testing.TB, store storetest.Location, flags ...string) site {
	return siteOf(t, processtest.Node(t, store, append([]string{"--backups=0"}, flags...)...), store)
}

func siteOf(t testing.TB, node *processtest.Process, store storetest.Location) site {
	s := site{node, store.SQL(t)}
	s.db.SetMaxOpenConns(2)
	return s
}

// table is two people at one browser. It follows its game from the seed instead
// of reading the HTML; if it went astray, the server would refuse its next move.
type table struct {
	*browser
	site  site
	form  string
	path  string
	state engine.State
	seed  engine.Seed
	bot   *bot.Bot

	reckless bool // never banks
}

func (s site) newTable(t testing.TB, ruleSet string) *table {
	tb := &table{browser: newBrowser(t, s.URL), site: s, form: "seat=me&seat=local&" + ruleSet}
	check(t, tb.newGame())
	return tb
}

func (t *table) newGame() error {
	if err := t.ask(http.MethodPost, "/games", t.form, http.StatusSeeOther); err != nil {
		return err
	}
	return t.sitAt(string(t.reply.Header.Peek("Location")))
}

func (t *table) sitAt(path string) error {
	t.path = path
	if err := t.ask(http.MethodGet, t.path+".json", "", http.StatusOK); err != nil {
		return err
	}
	var game events.Document
	if err := json.Unmarshal(t.reply.Body(), &game); err != nil {
		return err
	}
	var seed []byte
	err := t.site.db.QueryRow(`SELECT seed FROM seeds WHERE owner = $1`, string(game.ID)).Scan(&seed)
	if err == nil {
		t.seed = engine.Seed(seed)
		t.state, err = engine.Fold(engine.State{}, events.Unwrap(game.Events)...)
	}
	if err == nil && t.bot == nil {
		t.bot = apptest.Computer(t.state.Setup.Rules)
	}
	return err
}

// move makes one move, in a new game if the last is over, and says when it was sent.
func (t *table) move() (sent time.Time, err error) {
	if t.state.Status == engine.Over {
		if err := t.newGame(); err != nil {
			return sent, err
		}
	}
	choice := t.bot.Choose(engine.Easy, t.state, nil)
	choice.Bank = choice.Bank && !t.reckless
	route, form := apptest.Post(t.state, choice)
	happened, err := engine.Decide(t.state, choice.Command(t.state.Turn.Seat), t.seed.Throw)
	if err == nil {
		t.state, err = engine.Fold(t.state, happened...)
	}
	if err != nil {
		return sent, err
	}
	return time.Now(), t.ask(http.MethodPost, t.path+route, form, http.StatusOK)
}

func (t *table) timeMove(tb testing.TB) time.Duration {
	sent, err := t.move()
	check(tb, err)
	return time.Since(sent)
}

func TestTheLoadPlaysWholeGamesAndSeesThemOnAStream(t *testing.T) {
	storetest.Slow(t)
	s := startSite(t, storetest.SQLite(t))
	table := s.newTable(t, "target=1000")
	first, watcher := table.path, watch(t, s, table.path, "de")
	for table.state.Status != engine.Over {
		table.timeMove(t)
	}
	watcher.arrival(t, table.state.Version)
	if stored := apptest.NewClient(t, s.URL).Game(first); stored.Status != engine.Over || stored.Version != table.state.Version {
		t.Fatalf("the load is at version %d, and the server is %s at %d", table.state.Version, stored.Status, stored.Version)
	}
	table.timeMove(t)
	if table.path == first {
		t.Fatal("no new game followed")
	}
}
