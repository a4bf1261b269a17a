package rules

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/engine/refusal"
)

// referenceScores gives, by rule text and then by ascending faces, the points of
// every legal selection. They come from a separate implementation.
func referenceScores(t *testing.T) map[string]map[string]int {
	t.Helper()
	text, err := os.ReadFile("testdata/scores.tsv")
	must(t, err)
	scores := map[string]map[string]int{}
	for _, line := range slices.Collect(strings.Lines(string(text)))[1:] {
		cells := strings.Fields(line)
		if scores[cells[0]] == nil {
			scores[cells[0]] = map[string]int{}
		}
		scores[cells[0]][cells[1]], err = strconv.Atoi(cells[2])
		must(t, err)
	}
	equal(t, len(scores), 11)
	return scores
}

func everyThrow(hand int) (all []Dice) {
	for n := 1; n <= hand; n++ {
		for throw := range Throws(n) {
			all = append(all, throw)
		}
	}
	return all
}

func TestEverySelectionScoresAsTheReferenceSaysOrIsRefused(t *testing.T) {
	for text, listed := range referenceScores(t) {
		rules, legal := rulesOf(t, text), 0
		for _, kept := range everyThrow(rules.Hand) {
			reading, err := rules.Read(kept)
			want, scores := listed[kept.String()]
			why, _ := refusal.Of(err)
			dead := why.Faces != ""
			if reading.Points() != want || dead == scores {
				t.Errorf("%s: %v is %d (%v), want %d", text, kept, reading.Points(), err, want)
			}
			if scores {
				legal++
			}
		}
		equal(t, legal, len(listed))
	}
}

func TestAThrowOffersExactlyItsLegalSelectionsAndBustsWithoutOne(t *testing.T) {
	type offer struct{ set, points, left int }
	for text, listed := range referenceScores(t) {
		rules := rulesOf(t, text)
		for _, throw := range everyThrow(rules.Hand) {
			var got, want []offer
			for set := 1; set < 1<<len(throw); set++ {
				var kept Dice
				for i, face := range throw {
					if set>>i&1 == 1 {
						kept = append(kept, face)
					}
				}
				if points, legal := listed[kept.String()]; legal {
					want = append(want, offer{set, points, (len(throw)-len(kept)+rules.Hand-1)%rules.Hand + 1})
				}
			}
			for _, s := range rules.Selections(throw) {
				set := 0
				for _, position := range s.Keep {
					set |= 1 << position
				}
				got = append(got, offer{set, s.Reading.Points(), s.Left})
			}
			if !slices.Equal(got, want) || (rules.Outcome(throw) == Bust) != (want == nil) {
				t.Fatalf("%s: %v has outcome %d and offers %v, want %v", text, throw, rules.Outcome(throw), got, want)
			}
		}
	}
}
