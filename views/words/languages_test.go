package words

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"tenthousand/engine/rules"
	"tenthousand/views/words/pattern"
)

func formsOf(m *i18n.Message) map[plural.Form]string {
	forms := map[plural.Form]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many,
		plural.Other: m.Other}
	maps.DeleteFunc(forms, func(_ plural.Form, text string) bool { return text == "" })
	return forms
}

// formsNeeded are those of every count that a game can have.
func formsNeeded(tag language.Tag) []plural.Form {
	forms := map[plural.Form]bool{plural.Other: true}
	for count := range 1000 {
		forms[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)] = true
	}
	return slices.Sorted(maps.Keys(forms))
}

// marksIn is the arguments and tags of one form, but for the count, which a form may spell out.
func marksIn(form string) (marks []string) {
	for _, p := range pattern.Parse(form) {
		if p.Kind != pattern.Literal && !strings.HasPrefix(p.Text, pattern.Count) || strings.ContainsAny(p.Text, "{}") {
			marks = append(marks, p.Text+":"+string(p.Kind))
		}
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

// slips compares a language's file with the English one.
func slips(files fs.FS, own Language) (found []string) {
	byID := func(l Language) map[string]*i18n.Message {
		all := map[string]*i18n.Message{}
		for _, m := range read(files, l).Messages {
			all[m.ID] = m
		}
		return all
	}
	english, translated, needed := byID(English), byID(own), formsNeeded(language.Make(string(own)))
	for _, animal := range animals {
		if gender, ok := translated["by_gender."+animal]; ok {
			english[gender.ID] = gender
			for _, temper := range tempers {
				english["by_temper_"+gender.Other+"."+temper] = english["by_temper."+temper]
			}
		}
	}
	arguments := func(m *i18n.Message) []pattern.Piece {
		return pattern.Arguments(m.One != "", slices.Collect(maps.Values(formsOf(m)))...)
	}
	for id, original := range english {
		m, want := translated[id], []plural.Form{plural.Other}
		if original.One != "" {
			want = needed
		}
		delete(translated, id)
		switch {
		case m == nil:
			found = append(found, id+" is missing")
		case !slices.Equal(slices.Sorted(maps.Keys(formsOf(m))), want):
			found = append(found, id+" has the wrong plural forms")
		case !slices.Equal(arguments(m), arguments(original)),
			slices.ContainsFunc(slices.Collect(maps.Values(formsOf(m))),
				func(form string) bool { return !slices.Equal(marksIn(form), marksIn(original.Other)) }):
			found = append(found, id+" has other arguments or tags")
		}
	}
	for id := range translated {
		found = append(found, id+" is not used")
	}
	slices.Sort(found)
	return found
}

func TestEveryLanguageHasTheEnglishMessagesWithTheirArgumentsAndItsOwnPlurals(t *testing.T) {
	for _, own := range Offered() {
		for _, slip := range slips(files, own) {
			t.Errorf("%s: %s", own, slip)
		}
	}
}

func TestEachKindOfSlipIsFound(t *testing.T) {
	got := slips(fstest.MapFS{
		"en.toml": {Data: []byte(`
			a = "A"
			b = { one = "a die", other = "{count} dice" }
			c = "{points:n}"
			d = "<b>D</b>"
			e = { one = "{name}’s die", other = "{name}’s dice" }
			f = "F"`)},
		"ro.toml": {Data: []byte(`
			b = { one = "un zar", other = "{count} zaruri" }
			c = "{points}"
			d = "<b>D"
			e = { one = "{name}", few = "zaruri", other = "{name}" }
			f = { one = "F", few = "F", other = "F" }
			g = "G"`)},
	}, "ro")
	const want = "a is missing, b has the wrong plural forms, c has other arguments or tags, d has other arguments or tags, " +
		"e has other arguments or tags, f has the wrong plural forms, g is not used"
	if strings.Join(got, ", ") != want {
		t.Errorf("found %q", got)
	}
}

func TestEveryLanguageMakesUpDistinctNamesThatFitAndNamesARealPreset(t *testing.T) {
	for _, own := range Offered() {
		c, seen := From(With(t.Context(), own)), map[string]bool{}
		for _, animal := range animals {
			for _, temper := range tempers {
				name := c.animalOfTemper(animal, temper)
				if seen[likeness(name)] || utf8.RuneCountInString(name) > 24 || c.Resemblance(name) != Unlike {
					t.Errorf("%s: %q is too long, or like another", own, name)
				}
				seen[likeness(name)] = true
			}
		}
		if !slices.ContainsFunc(rules.Presets(), func(p rules.Preset) bool { return p.Name == c.LanguagePreset() }) {
			t.Errorf("%s: there is no preset %q", own, c.LanguagePreset())
		}
	}
}

func TestNumbersDatesListsAndPluralsFollowTheLanguage(t *testing.T) {
	first := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	for own, want := range map[Language]string{
		"en": "19,850|27.8%|1 March|a, b and c|0 dice|1 die|6 dice|20 dice",
		"de": "19.850|27,8_%|1. März|a, b und c|0 Würfel|1 Würfel|6 Würfel|20 Würfel",
		"fr": "19_850|27,8_%|1er mars|a, b et c|0 dé|1 dé|6 dés|20 dés",
		"es": "19.850|27,8_%|1 de marzo|a, b y c|0 dados|1 dado|6 dados|20 dados",
		"ro": "19.850|27,8_%|1 martie|a, b și c|0 zaruri|1 zar|6 zaruri|20 de zaruri",
	} {
		c := From(With(t.Context(), own))
		got := []string{c.Number(19850), c.FinePercent(0.278), c.DayAndMonth(first), c.And([]string{"a", "b", "c"})}
		for _, count := range []int{0, 1, 6, 20} {
			got = append(got, strings.ReplaceAll(c.RulesDice(count), "\u00a0", " "))
		}
		if text := strings.ReplaceAll(strings.Join(got, "|"), "\u00a0", "_"); text != want {
			t.Errorf("%s has %s", own, text)
		}
		if n, ok := rules.ParseNumber(c.Number(19850)); !ok || n != 19850 {
			t.Errorf("%s: what is shown cannot be typed", own)
		}
	}
}

func TestEnglishHasOneWordForKeeping(t *testing.T) {
	for _, m := range read(files, English).Messages {
		if text := fmt.Sprint(formsOf(m)); regexp.MustCompile(`(?i)\blift|aside`).MatchString(text) {
			t.Errorf("%s is %s", m.ID, text)
		}
	}
}
