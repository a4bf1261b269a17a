package namelist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/namelist"
	"tenthousand/app/player"
	"tenthousand/engine/refusal"
)

func TestAListAsPeopleHaveItGivesTheNamesOfACleanOne(t *testing.T) {
	want := []string{"Ann", "Bob Smith", "Zoë"}
	for kind, list := range map[string]string{
		"clean":                     "Ann\nBob Smith\nZoë",
		"from Windows":              "\ufeffAnn\r\nBob Smith\r\nZoë\r\n",
		"from an old Mac":           "Ann\rBob Smith\rZoe\u0308",
		"with blank lines":          "\n\nAnn\n \n\u00a0\nBob Smith\n-----\nZoë\n\n",
		"with stray spaces":         "  Ann\t\n\u00a0Bob\u00a0 Smith\u202f\n\u202aZoë\u202c",
		"numbered":                  "1. Ann\n2) Bob Smith\n(3) Zoë\n4.\n5.",
		"numbered tightly":          "1.Ann\n#2 Bob Smith\n10 - Zoë",
		"numbered without stops":    "Players\n1 Ann\n2 Bob Smith\n3 Zoë",
		"numbered in a chat":        "Friday:\n 1.\u2060 \u2060Ann\n 2.\u2060 \u2060Bob Smith\n 3.\u2060 \u2060Zoë",
		"numbered on one line":      "1. Ann, 2. Bob Smith, 3. Zoë",
		"lettered":                  "a) Ann\nb) Bob Smith\nc) Zoë",
		"bulleted":                  "• Ann\n-Bob Smith\n* Zoë",
		"bulleted in a document":    "\uf0b7\tAnn\no\tBob Smith\n1.\tZoë",
		"with boxes":                "- [x] Ann\n- [ ] Bob Smith\n☐ Zoë",
		"a column":                  "Name\nAnn\t\n\"Bob Smith\"\t\n\t\nZoë\t\n",
		"a column beside numbers":   "No.\tName\n7\tAnn\n8\tBob Smith\n12\tZoë",
		"a column under a title":    "Quiz night\nAutumn\n\nName\nAnn\nBob Smith\nZoë",
		"a cell of two lines":       "Ann\r\n\"Bob\nSmith\"\r\nZoë",
		"an export":                 "sep=,\n# Exported today\nname\nAnn\nBob Smith\nZoë",
		"Markdown":                  "## Club\n```\n- **Ann**\n* Bob Smith\n*Zoë*\n```",
		"in groups":                 "Grown-ups:\nAnn\nBob Smith\n\nChildren:\nZoë",
		"a row":                     "Ann\tBob Smith\t\tZoë\r\n",
		"saved as CSV":              "\"Name\",\n\"Ann\",\n\"\",\nBob Smith,,\nZoë;",
		"one line with commas":      "Ann,Bob Smith , Zoë,\n",
		"one line with semicolons":  "Ann; Bob Smith; Zoë",
		"a sentence":                "Ann, Bob Smith and Zoë",
		"a sentence with one more":  "Ann, Bob Smith, and Zoë",
		"numbered with a gap":       "Teilnehmer\n1 Ann\n3 Bob Smith\n4 Zoë",
		"commas under some heading": "Who is coming:\nAnn, Bob Smith, Zoë",
	} {
		if got, faults := namelist.Read(list, player.CleanName); !slices.Equal(got, want) || faults != nil {
			t.Errorf("%s: got %q and %v", kind, got, faults)
		}
	}
}

func TestRepeatsStayUntilTheyAreDropped(t *testing.T) {
	names, _ := namelist.Read("Ann, Zoë, ANN\nzoe\u0308\nAnn", player.CleanName)
	if want := []string{"Ann", "Zoë", "ANN", "zoë", "Ann"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if got := namelist.Distinct(names); !slices.Equal(got, []string{"Ann", "Zoë"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhatOnlyLooksLikeAListsOwnMarksStaysInAName(t *testing.T) {
	want := []string{"50 Cent", "2Pac", "A. Smith", "Smith, Ann", "Mum and Dad", "Jean-Luc", `"Big" Al`, "=1+1", "+44", "007", "3.14", "Name"}
	if got, faults := namelist.Read(strings.Join(want, "\n"), player.CleanName); !slices.Equal(got, want) || faults != nil {
		t.Errorf("got %q and %v", got, faults)
	}
	want = []string{"Smith, Ann", `Al "Big" Day`}
	if got, _ := namelist.Read(`"Smith, Ann", "Al ""Big"" Day"`, player.CleanName); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEachBadLineIsNamed(t *testing.T) {
	long := strings.Repeat("W", 25)
	for list, want := range map[string]string{
		"Ann\r\n\r\n3. " + long + "\r\nZo\xeb": "3 " + long + " name_too_long|4 Zo\xeb name_not_text",
		"Ann, " + long + ", Bob":               "1 " + long + " name_too_long",
		"Ann\nBob\tSmith":                      "2 Bob\tSmith list_has_columns",
		"Name,Notes\nAnn,\nBob,late":           "3 Bob,late list_has_columns",
		"Day, Al\nFox, Jo\nLee, Bo, Jr.":       "3 Lee, Bo, Jr. list_has_columns",
		"Ann,12,x\nBob,9,y":                    "1 Ann,12,x list_has_columns|2 Bob,9,y list_has_columns",
	} {
		var got []string
		_, faults := namelist.Read(list, player.CleanName)
		for _, f := range faults {
			why, _ := refusal.Of(f.Why)
			got = append(got, fmt.Sprint(f.Line, " ", f.Text, " ", why.Code))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q has the faults %q", list, got)
		}
	}
}

func FuzzAListGivesOnlyCleanNames(f *testing.F) {
	f.Add("Name\n1. Ann, \"Bob\"\t;\n- [ ] \n1 \"\"\n2 ,")
	f.Fuzz(func(t *testing.T, list string) {
		names, _ := namelist.Read(list, player.CleanName)
		for _, name := range names {
			if again, err := player.CleanName(name); again != name || err != nil {
				t.Errorf("%q is not clean: %v", name, err)
			}
		}
	})
}

func TestAFewNamesThatBeginWithNumbersAreNoCount(t *testing.T) {
	want := []string{"Ann", "2 Pac", "Bob", "4 Aces"}
	if got, faults := namelist.Read(strings.Join(want, "\n"), player.CleanName); !slices.Equal(got, want) || len(faults) > 0 {
		t.Errorf("got %q and %v", got, faults)
	}
}
