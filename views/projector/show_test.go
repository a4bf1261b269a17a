package projector

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/tournaments"
	"tenthousand/views/words"
)

var began = time.Date(2026, 10, 3, 19, 0, 0, 0, time.UTC)

// roll is so many names, as long as a real hall's and in no order.
func roll(count int) (names []string) {
	first := strings.Fields("Zoë Ann Émile Bob Christopher Wilhelmina Jo Margaret Ștefan Mohammed Li Oğuz Priya Ana-Maria Tom Ursula Kai")
	last := strings.Fields("Ng Smith Featherstone Okafor Müller García Popescu Lee Dubois Kowalski " +
		"Rossi O’Brien Jones Tanaka Ali Berg Novak Diaz")
	for i := range count {
		names = append(names, first[i%len(first)]+" "+last[i%len(last)])
	}
	return names
}

func entered(names ...string) Show {
	t := &tournament.Tournament{Name: "Autumn Cup", Plan: tournament.DefaultPlan()}
	for i, name := range names {
		t.Entrants = append(t.Entrants, &tournament.Entrant{Index: i, Listed: name})
	}
	return Show{View: tournaments.View{T: t, W: words.In(words.English), Names: names, Now: began}, Since: began}
}

// seated begins a round at tables of four. It has no bell if it has no length.
func (s Show) seated(length time.Duration) Show {
	r := tournament.Round{Number: 1, BeganAt: began}
	if length > 0 {
		r.BellAt = began.Add(length)
	}
	for people := range slices.Chunk(s.T.Entrants, 4) {
		table := tournament.Table{Number: len(r.Tables) + 1, Status: tournament.Unbegun, SeatedAt: began}
		for _, e := range people {
			table.Seats = append(table.Seats, tournament.Seat{Entrant: e})
		}
		r.Tables = append(r.Tables, table)
	}
	s.T.Rounds = []tournament.Round{r}
	return s
}

func (s Show) withTables(status tournament.TableStatus) Show {
	for i := range s.T.Latest().Tables {
		s.T.Latest().Tables[i].Status = status
	}
	return s
}

// ranked ends the first of some rounds, with so many people level at the top.
func (s Show) ranked(rounds, level int) Show {
	s = s.seated(0).withTables(tournament.Finished)
	s.T.Plan.Rounds = rounds
	for i, e := range s.T.Entrants {
		rank := i + 1
		if i < level {
			rank = 1
		}
		s.T.Standings = append(s.T.Standings, tournament.Standing{Entrant: e, Rank: rank, Score: 20_000 - 50*rank, Played: 1})
	}
	return s
}

func (s Show) after(d time.Duration) Frame {
	s.Now = began.Add(d)
	return s.Frame()
}

// watch is every frame that a screen shows from one moment to another.
func (s Show) watch(from, to time.Duration) (frames []Frame) {
	for from < to {
		f := s.after(from)
		frames, from = append(frames, f), max(f.Until.Sub(began), from+time.Millisecond)
	}
	return frames
}

func (f Frame) names() (names []string) {
	if f.board.pages != nil {
		for _, e := range slices.Concat(f.board.pages[f.page]...) {
			names = append(names, e.name)
		}
	}
	return names
}

// programme says when each scene begins.
func programme(frames []Frame) string {
	var scenes []string
	for _, f := range slices.CompactFunc(frames, func(a, b Frame) bool { return a.scene == b.scene }) {
		scenes = append(scenes, fmt.Sprint(f.Now.Sub(began), " ", f.scene))
	}
	return strings.Join(scenes, ", ")
}

func TestEveryEntrantIsShownOnceInACycleHoweverManyThereAre(t *testing.T) {
	for count := 2; count <= tournament.MostEntrants; count++ {
		names := roll(count)
		beside := entered(names...)
		beside.Entry = &parts.Invitation{}
		for _, s := range []Show{beside, entered(names...).seated(0), entered(names...).ranked(3, 1)} {
			first := s.after(0)
			cycle := first.board.reel().cycle()
			var shown []string
			for page, at := 0, time.Duration(0); at < cycle; page++ {
				s.Now = began.Add(at)
				f := s.list(first.scene, first.board, began)
				if stays := f.Until.Sub(s.Now); f.page != page || stays < glance {
					t.Fatalf("%s of %d: page %d is shown for %s, in place of page %d", f.scene, count, f.page, stays, page)
				}
				shown, at = append(shown, f.names()...), f.Until.Sub(began)
			}
			if !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(names))) {
				t.Fatalf("%s of %d shows %q", first.scene, count, shown)
			}
			if first.scene == seating && cycle > time.Minute {
				t.Fatalf("one of %d people waits %s for their table", count, cycle)
			}
		}
	}
}

func TestNoColumnHasMoreLinesThanRowsEvenWithTheWidestNames(t *testing.T) {
	for _, letter := range []string{"W", "Ш", "龍", "🎲"} {
		for _, count := range []int{2, 22, 300} {
			names := slices.Repeat([]string{strings.Repeat(letter, 24) + " #1234"}, count)
			beside := entered(names...)
			beside.Entry = &parts.Invitation{}
			for _, s := range []Show{beside, entered(names...).seated(0), entered(names...).ranked(3, 1)} {
				b, shown := s.after(0).board, 0
				for _, column := range slices.Concat(b.pages...) {
					lines := 0
					for _, e := range column {
						lines, shown = lines+e.lines, shown+1
					}
					if lines > b.rows {
						t.Errorf("%d of %s: a column has %d lines in %d rows", count, letter, lines, b.rows)
					}
				}
				if shown != count {
					t.Errorf("%d of %s: %d are shown", count, letter, shown)
				}
			}
		}
	}
}

func TestFewPeopleGetLargerType(t *testing.T) {
	rows := func(count int) int { return entered(roll(count)...).seated(0).after(0).board.rows }
	if five, some, all := rows(5), rows(22), rows(300); five >= some || some >= all {
		t.Errorf("5, 22 and 300 people have %d, %d and %d rows", five, some, all)
	}
}

func TestSeatsAreInTheLanguagesOwnAlphabet(t *testing.T) {
	for language, want := range map[words.Language]string{"en": "ana Émile Eva Ñu Nuria Zoë", "es": "ana Émile Eva Nuria Ñu Zoë"} {
		s := entered("Zoë", "Ñu", "Eva", "Nuria", "Émile", "ana").seated(0)
		s.W = words.In(language)
		if got := strings.Join(s.after(0).names(), " "); got != want {
			t.Errorf("%s: %s", language, got)
		}
	}
}

func TestALongListKeepsItsPlaceAsPeopleEnter(t *testing.T) {
	for count := 150; count < tournament.MostEntrants; count++ {
		const at = 10*time.Minute + 40*time.Second
		before, after := entered(roll(count)...).after(at), entered(roll(count+1)...).after(at)
		if after.page == 0 || after.page < before.page-1 || after.page > before.page+1 {
			t.Fatalf("entrant %d turns page %d to page %d", count+1, before.page, after.page)
		}
	}
}

func TestARoundsScenesFollowTheClock(t *testing.T) {
	online := entered(roll(22)...).seated(5 * time.Minute)
	online.T.Plan.Dice = engine.ServerDice
	for name, c := range map[string]struct {
		Show
		want string
	}{
		"a small hall": {entered(roll(22)...).seated(6 * time.Minute), "0s seating, 2m0s playing, 3m30s seating, 3m40s playing, 6m0s bell"},
		"a large hall": {entered(roll(300)...).seated(7 * time.Minute), "0s seating, 2m0s playing, 5m0s seating, 6m0s playing, 7m0s bell"},
		"no limit": {
			entered(roll(22)...).seated(0),
			"0s seating, 2m0s playing, 3m30s seating, 3m40s playing, 5m10s seating, 5m20s playing, 6m50s seating, 7m0s playing",
		},
		"a short round":   {entered(roll(22)...).seated(time.Minute), "0s seating, 1m0s bell"},
		"all have begun":  {entered(roll(22)...).seated(4 * time.Minute).withTables(tournament.InPlay), "0s playing, 4m0s bell"},
		"the site's dice": {online, "0s playing, 5m0s bell"},
	} {
		if got := programme(c.watch(0, 8*time.Minute)); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestTheSeatsStayUntilEveryPageHasBeenShownTwice(t *testing.T) {
	s := entered(slices.Repeat([]string{strings.Repeat("W", 24)}, 300)...).seated(0)
	frames := s.watch(0, 10*time.Minute)
	pages := frames[0].pages
	if shown := slices.IndexFunc(frames, func(f Frame) bool { return f.scene != seating }); pages < 13 || shown != 2*pages {
		t.Errorf("%d frames are shown of %d pages", shown, pages)
	}
}

func TestAMoveShowsTheTablesThatItChanged(t *testing.T) {
	names := roll(300)
	s := entered(names...).seated(25 * time.Minute)
	s.T.Latest().Tables[1].SeatedAt = began.Add(3 * time.Minute)
	if got := programme(s.watch(3*time.Minute, 4*time.Minute)); got != "3m0s moved, 3m45s playing" {
		t.Error(got)
	}
	if got := s.after(3 * time.Minute).names(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(names[4:8]))) {
		t.Errorf("it shows %q", got)
	}
}

func TestEveryTableThatIsAwaitedIsShownOnceInACycle(t *testing.T) {
	s := entered(roll(600)...).seated(time.Minute).withTables(tournament.InPlay) // as many tables as 300 have in pairs
	tables := s.T.Latest().Tables
	tables[0].Status, tables[1].Status = tournament.AwaitsTotals, tournament.Finished
	var shown []int
	for _, f := range s.watch(time.Minute, time.Minute+20*time.Second) {
		for _, table := range f.tables {
			shown = append(shown, table.Number)
		}
	}
	if len(shown) != 149 || shown[0] != 3 || !slices.IsSorted(shown[:148]) || shown[148] != 1 {
		t.Errorf("it shows %v", shown)
	}
}

func TestThePodiumTakesTurnsWithTheStandings(t *testing.T) {
	over := entered(roll(22)...).ranked(1, 1)
	if got := programme(over.watch(0, time.Minute)); got != "0s podium, 20s standings, 30s podium, 50s standings" {
		t.Error(got)
	}
}

func TestEveryoneWhoIsLevelIsOnThePodium(t *testing.T) {
	for _, level := range []int{1, 2, 3, 4, 9, 100} {
		shown := map[string]bool{}
		for _, f := range entered(roll(100)...).ranked(1, level).watch(0, 3*time.Minute) {
			if f.scene != podium {
				continue
			}
			for _, st := range slices.Concat(f.steps.ranks...) {
				shown[st.Listed] = true
			}
			for _, name := range f.names() {
				shown[name] = true
			}
		}
		if len(shown) != max(level, 3) {
			t.Errorf("with %d level, it has %d people", level, len(shown))
		}
	}
}
