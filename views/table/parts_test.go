package table_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tenthousand/app/apptest/tabletest"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/views/table"
)

func draw(t *testing.T, parts, since *table.Parts) string {
	var html strings.Builder
	matchtest.Must(t, parts.Since(since).Render(t.Context(), &html))
	return html.String()
}

func parse(t *testing.T, html string) *goquery.Selection {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	matchtest.Must(t, err)
	return document.Find("body")
}

func TestAReaderWhoSkipsAnyVersionsStillHasTheWholeTable(t *testing.T) {
	luck, gaps := rand.New(rand.NewPCG(2, 2)), 0
	for game := range 60 {
		var had *table.Parts
		var has string
		skips := luck.Float64()
		for shown := range tabletest.RecklessGame(t, luck) {
			if luck.Float64() < skips {
				continue
			}
			parts := table.Live(t.Context(), shown).Parts()
			sent := draw(t, parts, had)
			has, had, gaps = tabletest.Complete(sent, has), parts, gaps+strings.Count(sent, "hx-preserve")
			got, _ := parse(t, has).Html()
			want, _ := parse(t, draw(t, parts, nil)).Html()
			if got != want {
				t.Fatalf("in game %d the reader has\n%s\nand not\n%s", game, got, want)
			}
		}
	}
	if gaps == 0 {
		t.Error("every table was sent whole")
	}
}

// againstMedium is each table of one game, as a viewer sees it.
func againstMedium(t testing.TB, viewer engine.PlayerID) (tables []*table.Table) {
	setup := engine.DailySetup("2027-03-14", "ann")
	setup.Daily = ""
	computer, busts := bot.New(setup.Rules), setup.Rules.BustOdds()
	var s engine.State
	for command := engine.Command(engine.Create{Setup: setup}); s.Status != engine.Over; {
		happened, err := engine.Decide(s, command, engine.Seed{}.Throw)
		matchtest.Must(t, err)
		s, err = engine.Fold(s, happened...)
		matchtest.Must(t, err)
		tables = append(tables, &table.Table{ID: "k3v5x2m7qdab", State: new(s), Names: []string{"Ann", "Medium"}, Viewer: viewer, Busts: busts})
		command = computer.Choose(engine.Medium, s, nil).Command(s.Turn.Seat)
	}
	return tables
}

func TestOnlyThePartsThatChangedAreSent(t *testing.T) {
	tables := againstMedium(t, "")
	first := slices.IndexFunc(tables, func(t *table.Table) bool { return t.Turn.Throws == 1 })
	ended := slices.IndexFunc(tables, func(t *table.Table) bool { return t.Last != nil && t.Last.End == engine.EndBanked })
	renamed := *tables[ended]
	renamed.Names = []string{"Anne", "Medium"}
	for change, c := range map[string]struct {
		before, after *table.Table
		unsent        string
	}{
		"nothing":         {tables[ended], new(*tables[ended]), "scores felt watching tags log"},
		"a first throw":   {tables[first-1], tables[first], "scores watching tags log"},
		"a bank":          {tables[ended-1], tables[ended], "watching tags"},
		"a player's name": {tables[ended], &renamed, "watching tags"},
	} {
		sent := parse(t, draw(t, table.Live(t.Context(), c.after).Parts(), table.Live(t.Context(), c.before).Parts()))
		gaps := sent.Find("[hx-preserve]").Map(func(_ int, gap *goquery.Selection) string { return gap.AttrOr("id", "") })
		if got := strings.Join(gaps, " "); got != c.unsent {
			t.Errorf("after %s, the parts left out are %q", change, got)
		}
	}
}

// BenchmarkTable draws the table at each move of one game.
func BenchmarkTable(b *testing.B) {
	for name, c := range map[string]struct {
		viewer engine.PlayerID
		whole  bool
	}{"player/whole": {"ann", true}, "player/changes": {"ann", false}, "spectator/whole": {"", true}, "spectator/changes": {"", false}} {
		tables := againstMedium(b, c.viewer)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var had *table.Parts
			for i := 0; b.Loop(); i++ {
				parts := table.Live(b.Context(), tables[i%len(tables)]).Parts()
				matchtest.Must(b, parts.Since(had).Render(b.Context(), io.Discard))
				if !c.whole {
					had = parts
				}
			}
		})
	}
}
