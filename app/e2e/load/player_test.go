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
	b := &browser{cookie: player.NewToken(), language: "en", address: "192.0.2.200"}
	check(t, b.dial(url))
	t.Cleanup(func() { b.conn.Close() })
	return b
}

func (b *browser) dial(url string) (err error) {
	if b.conn, err = net.Dial("tcp", strings.TrimPrefix(url, "http://")); err != nil {
		return err
	}
	b.in = bufio.NewReaderSize(b.conn, 16<<10)
	return b.conn.SetDeadline(time.Now().Add(5 * time.Minute))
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

	reckless bool     // never banks
	stream   *browser // its own, if it has one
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
	if err == nil && t.stream != nil {
		err = t.reconnect()
	}
	return err
}

// openStream has the table read each of its moves from a stream, as a page does.
func (t *table) openStream(tb testing.TB) {
	t.stream, t.streams = newBrowser(tb, t.site.URL), true
	t.stream.cookie = t.cookie
	check(tb, t.reconnect())
}

func (t *table) reconnect() error {
	t.stream.conn.Close()
	if err := t.stream.dial(t.site.URL); err != nil {
		return err
	}
	if err := t.stream.openStream(t.path); err != nil {
		return err
	}
	return t.readStream()
}

func (t *table) readStream() (err error) {
	for version := 0; err == nil && version < t.state.Version; {
		version, err = t.stream.nextEvent()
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
	sent, err = time.Now(), t.ask(http.MethodPost, t.path+route, form, http.StatusOK)
	if err == nil && t.stream != nil {
		err = t.readStream()
	}
	return sent, err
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
