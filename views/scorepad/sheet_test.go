package scorepad_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/views/scorepad"
	"tenthousand/views/seats"
	"tenthousand/views/story"
	"tenthousand/views/television"
	"tenthousand/views/words"
)

// pad is a scorepad at the host's device.
type pad struct {
	*testing.T
	engine.State
}

func newPad(t *testing.T, people int) *pad {
	t.Helper()
	setup := engine.Setup{
		Rules: matchtest.Rules(t, "classic"), Host: "host", Dice: engine.PadDice,
		Seats: slices.Repeat([]engine.Occupant{{Kind: engine.Local, Player: "host"}}, people),
	}
	return &pad{t, engine.Evolve(engine.Evolve(engine.State{}, engine.Created{Setup: setup}), engine.Started{})}
}

func (p *pad) do(command engine.Command) *pad {
	p.Helper()
	happened, err := engine.Decide(p.State, command, nil)
	matchtest.Must(p.T, err)
	p.State, err = engine.Fold(p.State, happened...)
	matchtest.Must(p.T, err)
	return p
}

func (p *pad) enter(turns ...int) *pad {
	p.Helper()
	for _, points := range turns {
		p.do(engine.Score{Seat: p.Turn.Seat, Points: points})
	}
	return p
}

func (p *pad) seats() seats.Seats {
	names := strings.Fields("Ann Bob Cat Dan Eve Flo")[:len(p.Players)]
	return seats.Seats{Story: story.Of(words.From(p.Context()), &p.State, names, "host")}
}

func (p *pad) draw(c templ.Component) *goquery.Document {
	p.Helper()
	var html strings.Builder
	matchtest.Must(p.T, c.Render(p.Context(), &html))
	page, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	matchtest.Must(p.T, err)
	return page
}

func (p *pad) sheet() *goquery.Document { return p.draw(scorepad.Sheet{Seats: p.seats()}.Draw()) }

// want compares the texts of some elements, with a bar between them.
func (p *pad) want(found *goquery.Selection, want string) {
	p.Helper()
	texts := found.Map(func(_ int, e *goquery.Selection) string { return strings.Join(strings.Fields(e.Text()), " ") })
	if got := strings.Join(texts, "|"); got != want {
		p.Errorf("it reads %q, want %q", got, want)
	}
}

func TestALatecomersEntriesAreInTheRowsOfTheirRoundsUnderTheAgreedStart(t *testing.T) {
	p := newPad(t, 2).enter(500, 100, 50, 50).do(engine.Add{Score: 150}).enter(0, 0, 300)
	sheet := p.sheet()
	p.want(sheet.Find("td:nth-child(3)"), "|start 150|300 450|")
	if href := sheet.Find("td:nth-child(3) a").AttrOr("href", ""); !strings.HasSuffix(href, "seat=2&turn=1") {
		t.Errorf("their first entry is corrected at %q", href)
	}
	p.want(newPad(t, 2).enter(500).do(engine.Add{Score: 500}).sheet().Find("td"), "||start 500|500 500|to play|")
}

func TestARoundThatWasSatOutIsEmptyAndAPassedTurnCannotBeCorrected(t *testing.T) {
	p := newPad(t, 3).enter(100, 200, 300).do(engine.Resign{Seat: 1}).enter(100, 300)
	p.want(p.sheet().Find(".out .who > *"), "Bob|sitting out")
	p.do(engine.Return{Seat: 1}).do(engine.Pass{Seat: 0}).enter(50)
	p.want(p.sheet().Find(".out"), "")
	p.want(p.sheet().Find("td:nth-child(2)"), "200 200||50 250")
	p.want(p.sheet().Find("td:has(.passed):not(:has(a))"), "passed 200")
}

func TestTheSheetTheScoresAndTheTelevisionShowThisRoundsOrder(t *testing.T) {
	p := newPad(t, 5).enter(100).do(engine.Reorder{Seats: []engine.Seat{4, 0, 3, 1, 2}})
	shows := func(order string) {
		t.Helper()
		for _, c := range []templ.Component{
			scorepad.Sheet{Seats: p.seats()}.Draw(), p.seats().Scores(nil).Draw(), television.Screen{Seats: p.seats()}.Draw(),
		} {
			p.want(p.draw(c).Find(".name"), order)
		}
	}
	shows("Ann|Bob|Cat|Dan|Eve")
	p.enter(200, 300, 400, 500)
	shows("Eve|Ann|Dan|Bob|Cat")
	p.want(p.sheet().Find("[data-total]"), "500|100|400|200|300")
}

func TestALineHasItsLatestEntriesAndOpensToAllOfThem(t *testing.T) {
	p := newPad(t, 5)
	for _, points := range []int{100, 200, 0, 1500} {
		p.enter(points, 0, 0, 0, 0)
	}
	line := p.sheet().Find(`[data-seat="0"]`)
	p.want(line.Find(".recent small"), "+200|bust|+1,500")
	p.want(line.Find(".box a b"), "100|200|bust|1,500")
}

func TestASeatThatACorrectionMakesTooLateIsStruckOutAndHasNoPlace(t *testing.T) {
	p := newPad(t, 2).enter(100, 200).do(engine.Add{}).enter(0, 0, 300).do(engine.Correct{By: "host", Turn: 1, Points: 10_000})
	p.want(p.sheet().Find("td:nth-child(3) .struck"), "300")
	p.want(p.draw(television.Screen{Seats: p.seats()}.Draw()).Find(".name"), "Ann|Bob")
}
