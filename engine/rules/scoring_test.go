package rules

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

// referenceScores gives, by rule text and then by ascending faces, the points of
// every legal selection. They come from a separate implementation.
func referenceScores(t *testing.T) map[string]map[string]int {
	t.Helper()
	text, err := os.ReadFile("testdata/scores.tsv")
	if err != nil {
		t.Fatal(err)
	}
	scores := map[string]map[string]int{}
	for _, line := range slices.Collect(strings.Lines(string(text)))[1:] {
		cells := strings.Fields(line)
		if scores[cells[0]] == nil {
			scores[cells[0]] = map[string]int{}
		}
		scores[cells[0]][cells[1]] = integer(t, cells[2])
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
			_, dead := errors.AsType[DeadDiceError](err)
			if reading.Points() != want || dead == scores {
				t.Errorf("%s: %v is %d (%v), want %d", text, kept, reading.Points(), err, want)
			}
			legal += one(scores)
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

func TestASelectionIsReadAtItsBest(t *testing.T) {
	for _, c := range []struct{ rules, dice, want string }{
		{"standard", "4445", "three 4s 400 + a 5 50"},
		{"standard", "3333", "four 3s 600"},
		{"standard", "11115", "four 1s 2,000 + a 5 50"},
		{"standard", "111155", "four 1s 2,000 + two 5s 100"},
		{"standard", "615243", "a straight 1,500"},
		{"standard", "115566", "three pairs 1,500"},
		{"standard", "222333", "three 3s 300 + three 2s 200"},
		{"four_and_pair=on", "111155", "four 1s 2,000 + two 5s 100"},
		{"four_and_pair=on", "433343", "four and a pair 1,500"},
		{"four_and_pair=on,many=none", "222222", "three 2s 200 + three 2s 200"},
		{"many=flat", "1111", "three 1s 1,000 + a 1 100"},
		{"many=flat", "2222", "four 2s 1,000"},
		{"many=double", "2222", "four 2s 400"},
		{"many=double", "444444", "six 4s 3,200"},
		{"many=add", "444444", "six 4s 1,600"},
		{"many=none", "55555", "three 5s 500 + two 5s 100"},
		{"three_ones=300", "111", "three 1s 300"},
		{"three_ones=300", "1111", "four 1s 600"},
		{"two_triples=2500", "222333", "two triples 2,500"},
		{"two_triples=1000", "111555", "three 1s 1,000 + three 5s 500"},
		{"two_triples=2500", "222222", "six 2s 1,600"},
		{"tavern", "12345", "1 to 5 500"},
		{"tavern", "112345", "1 to 5 500 + a 1 100"},
		{"tavern", "234556", "2 to 6 750 + a 5 50"},
		{"classic,four=plus100", "6666", "four 6s 700"},
		{"classic,four=x3,six=50", "111111", "four 1s 3,000 + two 1s 200"},
		{"five=2500", "22222", "five 2s 2,500"},
		{"full_house=1500", "222335", "a full house 1,500 + a 5 50"},
		{"full_house=1000", "11155", "three 1s 1,000 + two 5s 100"},
		{"zilch", "223346", "nothing at all 500"},
		{"hand=5,no_score=250", "22346", "nothing at all 250"},
		{"cinq_mille", "12345", "1 to 5 750"},
		{"three_ones=300,prove=on", "111", "three 1s 300"},
		{"tavern,straight=0", "123456", "2 to 6 750 + a 1 100"},
		{"tavern,straight=800", "123456", "2 to 6 750 + a 1 100"},
	} {
		reading, err := rulesOf(t, c.rules).Read(dice(t, c.dice))
		if err != nil || reading.String() != c.want {
			t.Errorf("%s: %s reads %q (%v), want %q", c.rules, c.dice, reading, err, c.want)
		}
	}
}

func TestARefusedSelectionNamesTheDiceThatDoNotScore(t *testing.T) {
	for _, c := range []struct{ rules, dice, want string }{
		{"standard", "111125", "the 2 does not score"},
		{"standard", "12246", "the 2s, the 4 and the 6 do not score"},
		{"standard", "433343", "the 4s do not score: these are not three different pairs"},
		{"three_pairs=0,four_and_pair=on", "433343", "the 4s do not score"},
		{"three_pairs=0", "223344", "the 2s, the 3s and the 4s do not score"},
		{"straight=0", "123456", "the 2, the 3, the 4 and the 6 do not score"},
		{"many=none", "2222", "the 2 does not score"},
		{"tavern", "123345", "the 3 does not score"},
	} {
		_, err := rulesOf(t, c.rules).Read(dice(t, c.dice))
		says(t, err, c.want)
	}
}

func TestDiceThatNoThrowCanShowAreRefused(t *testing.T) {
	_, err := Standard().Read(dice(t, "1111111"))
	refused(t, err, DiceCountError{Want: 6, Got: 7})
	_, err = Standard().Read(Dice{1, 7})
	refused(t, err, FaceError{Typed: "7"})
}
