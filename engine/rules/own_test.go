package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
)

func TestOwnCombinationsAndWholeSetsScoreAsWritten(t *testing.T) {
	const oneFace = "classic,hand=5,own=1111:400/5555:200,whole_sets=on"
	for text, keeps := range map[string]map[string]int{ // 0 is refused
		"diez_mil,own=13456:500":  {"34561": 500, "3456": 0},
		"own=abbccc:1000":         {"444661": 1000},
		"own=aabb:250":            {"22441": 350, "2222": 400, "22": 0},
		"many=flat,whole_sets=on": {"1111": 1000, "11115": 1050, "111": 1000},
		oneFace:                   {"1111": 400, "5555": 200, "11111": 1200},

		"own=aa:100/23:250":                               {"4466": 200, "2233": 500, "22334": 0},
		"own=1111:400":                                    {"1111": 2000},
		"own=aa:1000,whole_sets=on":                       {"22": 1000, "2222": 400},
		"own=23:500,whole_sets=on":                        {"222333": 1500, "22223": 0},
		"many=flat,full_house=1500":                       {"111155": 1600},
		"many=flat,full_house=1500,whole_sets=on":         {"11155": 1500, "111155": 1100},
		"no_score=500,own=46:50":                          {"46": 50, "223346": 0},
		"many=none,whole_sets=on":                         {"1111": 1100, "222222": 400},
		"many=none,own=aaaa:150/2222:100,whole_sets=on":   {"1111": 150, "2222": 150},
		"four=50,own=aaaa:150,six=100,whole_sets=on":      {"6666": 150, "111111": 100},
		"three_pairs=0,own=aabb:250/aabbcc:300,prove=off": {"112233": 450, "223344": 300},
	} {
		for keep, want := range keeps {
			if reading, err := rulesOf(t, text).Read(dice(t, keep)); reading.Points() != want || isRefusal(err) != (want == 0) {
				t.Errorf("%s: %s is %d (%v), want %d", text, keep, reading.Points(), err, want)
			}
		}
	}
}

func TestTheSameCombinationsAreTheSameRulesHoweverTheyAreTyped(t *testing.T) {
	for want, typed := range map[string][]string{
		"standard,own=13456:500":          {"own=31456:500", "own= 6 5 4 3 1 : 500 /", "own=1-3-4-5-6:500/13456:500"},
		"standard,own=aabb:1000":          {"own=AABB:1000", "own=bbaa:1,000", "own=x y x y:1 000", "OWN=/zzqq:1.000"},
		"standard,own=abbccc:1000":        {"own=aaabbc:1000", "own=abbccc:1000"},
		"standard,own=13456:500/aabb:250": {"own=aabb:250/13456:500", "own=22:50,own=13456:500 / AABB:250"},
		"standard":                        {"own=none", "own=", "own=aa:50,own=None"},
	} {
		for _, text := range typed {
			equal(t, rulesOf(t, text).ForOdds().String(), want)
			equal(t, rulesOf(t, text) == rulesOf(t, want), true)
		}
	}
}

func TestOwnCombinationsAreRuleTextInJSON(t *testing.T) {
	for text, want := range map[string]string{
		"standard": `"own":"none","whole_sets":false`, "own=bbaa:250/23:50,whole_sets=on": `"own":"23:50/aabb:250","whole_sets":true`,
	} {
		if got, _ := json.Marshal(rulesOf(t, text)); !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	equal(t, isRefusal(json.Unmarshal([]byte(`{"own":"77:50"}`), new(Set))), true)
}

func anyOwn(t *rapid.T, hand int) (own Own) {
	for range rapid.IntRange(0, MostOwn).Draw(t, "combinations") {
		faces := rapid.SliceOfN(rapid.SampledFrom(Dice{1, 2, 3, 4, 5, 6}), 2, hand).Draw(t, "faces")
		pattern, err := NewPattern(faces, rapid.Bool().Draw(t, "any faces"))
		must(t, err)
		own, err = own.With(Combination{pattern, Step * rapid.IntRange(1, 40).Draw(t, "steps")})
		must(t, err)
	}
	return own
}

// plainScorer tries every way to split a keep into groups. It knows own combinations only by their text.
type plainScorer struct {
	Set
	text   []string
	groups map[string]int
}

func spelledBy(pattern string, group Dice) bool {
	tally := func(text string) (all []int) {
		for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(text)))) {
			all = append(all, strings.Count(text, string(r)))
		}
		return slices.Sorted(slices.Values(all))
	}
	return pattern == group.String() || pattern[0] >= 'a' && slices.Equal(tally(pattern), tally(group.String()))
}

// set is the worth of some ascending dice as one combination.
func (p plainScorer) set(group Dice) (points int) {
	if known, ok := p.groups[group.String()]; ok {
		return known
	}
	patterns := map[string]int{"123456": p.Straight, "aabbcc": p.ThreePairs, "aaabbb": p.TwoTriples, "aaabb": p.FullHouse}
	if p.FourAndPair {
		patterns["aaaabb"] = p.ThreePairs
	}
	if p.ShortStraights {
		patterns["12345"], patterns["23456"] = p.LowRun, p.HighRun
	}
	if len(group) >= 3 {
		patterns[strings.Repeat("a", len(group))] = p.KindPoints(group[0], len(group))
	}
	for _, item := range p.text {
		pattern, typed, _ := strings.Cut(item, ":")
		worth, _ := ParseNumber(typed)
		patterns[pattern] = max(patterns[pattern], worth)
	}
	for pattern, worth := range patterns {
		if spelledBy(pattern, group) {
			points = max(points, worth)
		}
	}
	p.groups[group.String()] = points
	return points
}

// split returns twice the best points of the rest of a keep, plus 1 if such a reading has a lone die; -1 if it has none.
func (p plainScorer) split(kept, rest Dice) int {
	if len(rest) == 0 {
		return 0
	}
	best := -1
	for members := 1; members < 1<<len(rest); members += 2 { // each group that has the first die
		var group, others Dice
		for i, face := range rest {
			if members>>i&1 == 1 {
				group = append(group, face)
			} else {
				others = append(others, face)
			}
		}
		points, lone := p.set(group), 0
		if len(group) == 1 {
			points, lone = singlePoints[group[0]], 1
		}
		alike := slices.Repeat(group[:1], kept.count()[group[0]])
		oneFace := group[0] == group[len(group)-1]
		if points == 0 || p.WholeSets && oneFace && len(alike) >= 3 && len(group) < len(alike) && p.set(alike) > 0 {
			continue
		}
		if more := p.split(kept, others); more >= 0 {
			best = max(best, (2*points+more)|lone)
		}
	}
	return best
}

func TestEveryThrowScoresAsTryingEverySplitDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		rules.Own, rules.WholeSets = anyOwn(t, rules.Hand), rapid.Bool().Draw(t, "whole")
		plain := plainScorer{rules, strings.Split(rules.Own.String(), "/"), map[string]int{}}
		scores := map[string]int{}
		for _, kept := range everyThrow(rules.Hand) {
			scores[kept.String()] = plain.split(kept, kept)
		}
		for _, throw := range rapid.SliceOfN(rapid.SampledFrom(everyThrow(rules.Hand)), 150, 150).Draw(t, "throws") {
			want := plainOffers(rules, throw, scores)
			var got []string
			for _, s := range rules.Selections(throw) {
				got = append(got, fmt.Sprint(s.Keep, s.Reading.Points(), rules.Unproved(s.Reading)))
			}
			if outcome := rules.Outcome(throw); !slices.Equal(got, want) || outcome <= Bust && (outcome == Bust) != (want == nil) {
				t.Fatalf("%s: %v has outcome %d and offers %v, want %v", rules, throw, outcome, got, want)
			}
		}
	})
}

func plainOffers(rules Set, throw Dice, scores map[string]int) (offers []string) {
	most := 0
	for set := 1; set < 1<<len(throw); set++ {
		keep := positionsOf(set)
		kept, _ := throw.At(keep)
		score := scores[kept.String()]
		if score < 0 || rules.KeepAll && len(keep) < most {
			continue
		}
		if rules.KeepAll && len(keep) > most {
			offers, most = nil, len(keep)
		}
		offers = append(offers, fmt.Sprint(keep, score/2, rules.Prove && score%2 == 0))
	}
	if offers == nil && rules.NoScore > 0 && len(throw) == rules.Hand {
		return []string{fmt.Sprint(positionsOf(1<<len(throw)-1), rules.NoScore, rules.Prove)}
	}
	return offers
}

func positionsOf(set int) (positions []int) {
	for i := range AllDice {
		if set>>i&1 == 1 {
			positions = append(positions, i)
		}
	}
	return positions
}

func TestAKeepIsRefusedExactlyWhenItIsNotOfferedAndNamesSomethingToChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		rules.Own = anyOwn(t, rules.Hand)
		throw := rapid.SampledFrom(everyThrow(rules.Hand)).Draw(t, "throw")
		offered := rules.Selections(throw)
		for set := 1; set < 1<<len(throw); set++ {
			keep := positionsOf(set)
			_, err := rules.ReadKeep(throw, keep)
			legal := slices.ContainsFunc(offered, func(s Selection) bool { return slices.Equal(s.Keep, keep) })
			why, _ := refusal.Of(err)
			if legal != (err == nil) || strings.HasSuffix(string(why.Code), "of_a_set") && len(why.Parts) == 0 {
				t.Fatalf("%s, %v of %v: %+v", rules, keep, throw, err)
			}
		}
	})
}

func TestAnExampleOfAnyFacesIsPlainAndCountsAsThatCombination(t *testing.T) {
	for text, want := range map[string]string{
		"own=aabb:250": "2233", "own=65431:500": "13456", "own=aaa:350": "222", "own=aaaa:3000,twos_wipe=on": "3333", "own=aaa:50": "222",
	} {
		rules := rulesOf(t, text)
		equal(t, rules.Example(rules.Own.All()[0]).String(), want)
	}
}

func BenchmarkSelections(b *testing.B) {
	for _, text := range []string{"standard", "tavern", "own=13456:500/aabb:250"} {
		b.Run(text, func(b *testing.B) {
			rules, _ := Parse(text)
			throws := everyThrow(AllDice)
			for b.Loop() {
				for _, throw := range throws {
					if rules.Outcome(throw) == Scores {
						rules.Selections(throw)
					}
				}
			}
		})
	}
}
