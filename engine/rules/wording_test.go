package rules_test

import (
	"strings"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// says checks a refusal's code and arguments by the sentence that the catalogue makes of them.
func says(t *testing.T, err error, want string) {
	t.Helper()
	if !refusal.Is(err, refusal.Invalid) {
		t.Errorf("got %v, want the refusal: %s", err, want)
	} else if got := words.ForCommands(err); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestARefusedKeepSaysWhatWouldCount(t *testing.T) {
	for _, c := range []struct{ rules, throw, keep, want string }{
		{"classic", "444423", "4444", "only three 4s count at this table"},
		{"classic", "444441", "44441", "only three 4s count at this table"},
		{"standard", "444123", "4", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "444423", "44", "the 4s count only as part of three 4s: keep one more die"},
		{"standard", "444555", "5554", "the 4 counts only as part of three 4s: keep two more dice"},
		{"standard", "222333", "23", "the 2 and the 3 count only as part of three 3s and three 2s: keep four more dice"},
		{"standard", "123456", "12", "the 2 counts only as part of a straight: keep four more dice"},
		{"standard", "223344", "2233", "the 2s and the 3s count only as part of three pairs: keep two more dice"},
		{"tavern", "123345", "123345", "only one 3 counts in this throw"},
		{"full_house=1500", "333322", "333322", "these dice do not all score together: leave out a 3"},
		{"full_house=1500", "333322", "33332", "these dice do not all score together: leave out a 2"},
		{"standard", "444123", "42", "the 2 does not score"},
		{"own=aabb:250", "224431", "22", "the 2s count only as part of 2-2-4-4: keep two more dice"},
		{"own=aabb:250", "221465", "22", "the 2s do not score, but would as part of 2-2-4-4"},
		{"own=13456:500", "113442", "3", "the 3 does not score, but would as part of 1-3-4-5-6"},
		{"own=13456:500", "113442", "2", "the 2 does not score"},
		{"own=13456:500", "113222", "3", "the 3 does not score"},
		{"own=23:100/46:50", "234621", "234", "the 4 counts only as part of 4-6: keep one more die"},
		{"own=23:100,whole_sets=on", "222234", "22223", "these dice do not all score together: leave out a 3"},
		{"standard", "433343", "433343", "the 4s do not score: these are not three different pairs"},
	} {
		throw := matchtest.Faces(t, c.throw)
		keep, _ := throw.Find(matchtest.Faces(t, c.keep))
		_, err := matchtest.Rules(t, c.rules).ReadKeep(throw, keep)
		says(t, err, c.want)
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
		{"own=aabb:250", "22", "the 2s do not score, but would as part of 2-2-3-3"},
	} {
		_, err := matchtest.Rules(t, c.rules).Read(matchtest.Faces(t, c.dice))
		says(t, err, c.want)
	}
}

func TestDiceThatNoThrowCanShowAreRefused(t *testing.T) {
	_, err := rules.Standard().Read(matchtest.Faces(t, "1111111"))
	says(t, err, "this throw is of 6 dice, but you entered 7")
	_, err = rules.Standard().Read(rules.Dice{1, 7})
	says(t, err, `"7" is not a face: dice show 1 to 6`)
}

func TestAFaceThatNoDieHasIsNamed(t *testing.T) {
	for typed, face := range map[string]string{"1127": "7", "10": "0", "12x": "x"} {
		_, err := rules.ParseDice(typed)
		says(t, err, `"`+face+`" is not a face: dice show 1 to 6`)
	}
}

func TestBadRuleTextIsRefusedWithItsCause(t *testing.T) {
	for typed, want := range map[string]string{
		"farkle": `rules must be standard, classic, boxed, tavern, wild, zilch, zehntausend, cinq_mille, diez_mil` +
			` or ten_turns, not "farkle"`,
		"goal=5000":        `there is no house rule called "goal"`,
		"classic,opening":  `"opening" needs a value, as in opening=500, and a preset goes first`,
		"target=5,250":     `target must be a number from 1,000 to 20,000, in steps of 500, not "5,250"`,
		"opening=0,500":    `opening must be a number from 0 to 1,000, in steps of 50, not "0,500"`,
		"four=x11":         `four must be many, a sum from 50 to 10,000, x1 to x10, or plus50 to plus5000, with sums in steps of 50, not "x11"`,
		"three_busts=some": `three_busts must be all, or a number from 0 to 2,000, in steps of 50, not "some"`,
		"three_ones=500":   `three_ones must be 300 or 1000, not "500"`,

		"own=22:50/33:50/44:50/66:50/23:50/24:50/26:50": "a table can have at most 6 combinations of its own",

		"own=aa22:250":           `"aa22" mixes digits and letters: use digits for these faces, or letters for any faces`,
		"own=127:250":            `"7" is not a face: dice show 1 to 6`,
		"own=2:250":              "a combination takes two to six dice, not 1",
		"own=abcdefg:250":        "a combination takes two to six dice, not 7",
		"own=aabb:275":           `a combination is worth 50 to 10,000 points, in steps of 50, not "275"`,
		"own=aabb:10050":         `a combination is worth 50 to 10,000 points, in steps of 50, not "10050"`,
		"own=aabb:0":             `a combination is worth 50 to 10,000 points, in steps of 50, not "0"`,
		"own=aabb":               `a combination is its dice and its points, as in 13456:500 or aabb:250, with / between several, not "aabb"`,
		"own=aabb:250/bbaa:300":  `the combination "aabb" is there twice, for 250 and for 300`,
		"own=abbccc:1000,hand=5": "a combination of six dice cannot be thrown with five. Remove it, or play with six",

		strings.Repeat("é", 99) + "=1": `there is no house rule called "` + strings.Repeat("é", 40) + `…"`,
	} {
		_, err := rules.Parse(typed)
		says(t, err, want)
	}
}

func TestRulesAreValidOnlyAsTheEngineSpellsThem(t *testing.T) {
	ruleSet := rules.Standard()
	matchtest.Must(t, ruleSet.Validate())
	ruleSet.Ending = "AT_ONCE"
	says(t, ruleSet.Validate(), `ending must be equal_turns, last_round or at_once, not "AT_ONCE"`)
	says(t, rules.Set{}.Validate(), `target must be a number from 1,000 to 20,000, in steps of 500, not "0"`)
}

func TestASelectionIsReadAtItsBest(t *testing.T) {
	english := words.In(words.English)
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
		{"own=aabb:250", "42421", "2-2-4-4 250 + a 1 100"},
		{"own=23:100/46:150", "6432", "2-3 100 + 4-6 150"},
		{"own=15:150,prove=on", "15", "a 1 100 + a 5 50"},
		{"many=flat,whole_sets=on", "1111", "four 1s 1,000"},
		{"tavern,straight=0", "123456", "2 to 6 750 + a 1 100"},
		{"tavern,straight=800", "123456", "2 to 6 750 + a 1 100"},
	} {
		reading, err := matchtest.Rules(t, c.rules).Read(matchtest.Faces(t, c.dice))
		var parts []string
		for _, part := range reading {
			parts = append(parts, english.Set(part)+" "+english.Number(part.Points))
		}
		if got := strings.Join(parts, " + "); err != nil || got != c.want {
			t.Errorf("%s: %s reads %q (%v), want %q", c.rules, c.dice, got, err, c.want)
		}
	}
}
