package views

import (
	"context"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"tenthousand/app/apptest/tabletest"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/projection"
	"tenthousand/views/front"
	"tenthousand/views/learn"
	"tenthousand/views/parts"
	"tenthousand/views/people"
	"tenthousand/views/table"
	"tenthousand/views/words"
)

// These are the states that are rare, or slow to reach over HTTP. app/web has the test for whole visits.

var plainWord = regexp.MustCompile(`[A-Za-z]+`)

func wantNoEnglish(t *testing.T, pages ...templ.Component) {
	t.Helper()
	for _, page := range pages {
		var html strings.Builder
		if err := page.Render(pseudo(t), &html); err != nil {
			t.Fatal(err)
		}
		document, _ := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
		document.Find("code, noscript, label[for=changes] small").Remove()
		said := document.Text()
		for _, attribute := range []string{"aria-label", "data-say", "data-title", "data-roll", "data-roll-note", "data-bank", "data-bank-note"} {
			document.Find("[" + attribute + "]").Each(func(_ int, e *goquery.Selection) { said += " " + e.AttrOr(attribute, "") })
		}
		if word := plainWord.FindString(said); word != "" {
			t.Fatalf("%q is in %s", word, said)
		}
	}
}

func pseudo(t *testing.T) context.Context { return words.With(t.Context(), words.Pseudo) }

func TestNoStateOfATableHasEnglishLeft(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		for shown := range tabletest.RecklessGame(t, luck) {
			wantNoEnglish(t, shown.Fragment())
		}
	}
}

func TestNoRarePageHasEnglishLeft(t *testing.T) {
	held := engine.Occupant{Kind: engine.Person, Player: "2", Invited: true}
	waiting := engine.State{Status: engine.Waiting, Setup: engine.Setup{Rules: rules.Standard()}, Players: []engine.Player{{Occupant: held}}}
	lastTurn := func(roll, bank float64) learn.Odds {
		answer := solver.Answer{Roll: roll, Bank: bank, CanBank: true}
		return learn.Odds{Answer: &learn.OddsAnswer{Answer: answer, Rules: rules.Standard(), Position: solver.Between(1, 9950, 10_000)}}
	}
	midnight := engine.Day("2027-03-15").Start()
	finished := projection.Listing{Status: engine.Over, Summary: projection.Summary{Rules: rules.Standard()}}
	wantNoEnglish(t,
		(&table.Table{State: &waiting, Names: []string{"Аня"}, Viewer: "3"}).Fragment(),
		lastTurn(0, 0).Page(parts.Page{}), lastTurn(0.1, 0.2).Page(parts.Page{}), learn.Odds{}.Page(parts.Page{}),
		people.Profile{Paged: true, Older: "0"}.Page(parts.Page{}), people.ChangeOfPlayer{Stored: true}.Page(parts.Page{}),
		front.Watch{Number: 2, More: true, Recent: []parts.Listing{{Listing: finished}}}.Page(parts.Page{}),
		front.Daily{Day: "2027-03-14", Now: midnight.Add(-time.Minute)}.Page(parts.Page{}),
	)

	coach, throw := words.From(pseudo(t)), rules.Dice{1, 1, 5, 5, 5, 1}
	for _, keep := range [][]int{nil, {0}, {0, 2}, {0, 1, 2, 3, 4, 5}} {
		for _, bank := range []bool{true, false} {
			choice := engine.Choice{Keep: keep, Bank: bank}
			blunder := review.Decision{Throw: throw, Best: solver.Option{Choice: choice}}
			for _, scale := range []review.Scale{{}, {Estimated: true}, {AverageTurn: 500}} {
				blunder.Scale = scale
				hint := learn.Hint(coach, scale, engine.Turn{Throw: throw}, blunder.Best)
				wantNoEnglish(t, parts.Notice(hint), parts.Notice(learn.Blunder(coach, blunder)))
			}
		}
	}
}
