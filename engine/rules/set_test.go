package rules

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// houseRules is each field, its values, and what the presets make it.
const houseRules = `target 1000-20000/500 10000 10000 10000 4000 10000 10000 10000 5000 10000
opening 0-1000/50 0 0 500 0 500 0 0 750 0
minimum 0-1000/50 0 0 0 0 0 300 0 0 0
three_ones 300,1000 1000 1000 300 1000 1000 1000 1000 1000 1000
many none,double,add,flat double none flat double none double double none none
straight 0-3000/50 1500 3000 1500 1500 3000 1500 1500 3000 3000
three_pairs 0-3000/50 1500 1500 1500 0 1500 1500 1500 1500 1500
four_and_pair on,off off off on off off off off off off
two_triples 0-3000/50 0 0 2500 0 0 0 0 0 0
short_straights on,off off off off on off off off on on
roll_hot_dice on,off off off off off off off off on off
twos_wipe on,off off off off off on off off off off
six_wins on,off off off off off on off off off on
first host,roll_off host roll_off roll_off host roll_off host host roll_off roll_off
ending equal_turns,last_round,at_once equal_turns at_once last_round at_once at_once last_round at_once at_once at_once
hand 5,6 6 6 6 6 6 6 5 5 5
four many,50-10000/50 many many many many many many many many many
five many,50-10000/50 many many many many many many many many many
six many,50-10000/50 many many many many many many many many many
low_run 50-3000/50 500 500 500 500 500 500 500 750 500
high_run 50-3000/50 750 750 750 750 750 750 750 750 500
full_house 0-3000/50 0 0 0 0 0 0 0 0 0
no_score 0-1000/50 0 0 0 0 0 500 0 0 0
three_busts all,0-2000/50 0 0 0 0 0 500 0 0 0
ones_win on,off off off off off off off off off off
keep_all on,off off off off off off off off off off
prove on,off off off off off off off on off off
exact on,off off off off off off off off on off
piggyback on,off off off off off off off off off off
stay_open on,off off off off off off off off off off`

func TestEveryFieldHasItsValuesAndEveryPresetItsOwn(t *testing.T) {
	var rows, names []string
	for _, f := range All() {
		row := []string{f.Name, strings.Join(f.Choices, ",")}
		if f.Step > 0 {
			row[1] = strings.Join(append(slices.Clone(f.Choices), strconv.Itoa(f.Min)+"-"+strconv.Itoa(f.Max)+"/"+strconv.Itoa(f.Step)), ",")
		}
		for _, p := range Presets() {
			row = append(row, f.Get(p.Rules))
		}
		rows = append(rows, strings.Join(row, " "))
	}
	equal(t, strings.Join(rows, "\n"), houseRules)
	for _, p := range Presets() {
		names = append(names, p.Rules.Preset())
	}
	equal(t, names, []string{"standard", "classic", "boxed", "tavern", "wild", "zilch", "zehntausend", "cinq_mille", "diez_mil"})
	equal(t, rulesOf(t, "target=5000").Preset(), "")
}

func anyRules(t *rapid.T) Set {
	rules := rapid.SampledFrom(Presets()).Draw(t, "preset").Rules
	for _, f := range rapid.SliceOfN(rapid.SampledFrom(All()), 0, 30).Draw(t, "fields") {
		var err error
		if rules, err = f.Set(rules, rapid.SampledFrom(f.Values()).Draw(t, f.Name)); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

func TestSettingAFieldChangesThatFieldAlone(t *testing.T) {
	for _, f := range All() {
		for _, value := range f.Values() {
			rules := rulesOf(t, f.Name+"="+value)
			for _, other := range All() {
				want := other.Get(Standard())
				if other.Name == f.Name {
					want = value
				}
				equal(t, other.Get(rules), want)
			}
		}
	}
}

func TestAValueOffTheScaleIsRefusedUnderItsFieldsName(t *testing.T) {
	for _, f := range All() {
		for _, value := range []string{"", "maybe", strconv.Itoa(f.Min - max(f.Step, 1)), strconv.Itoa(f.Max + f.Step), strconv.Itoa(f.Min + 25)} {
			_, err := f.Set(Standard(), value)
			if refusal, _ := errors.AsType[FieldError](err); refusal.Field != f.Name {
				t.Errorf("%s=%s: got %v", f.Name, value, err)
			}
		}
	}
}

func TestRulesAreValidOnlyAsTheEngineSpellsThem(t *testing.T) {
	rules := Standard()
	equal(t, rules.Validate(), nil)
	rules.Ending = "AT_ONCE"
	says(t, rules.Validate(), `ending must be equal_turns, last_round or at_once, not "AT_ONCE"`)
	says(t, Set{}.Validate(), `target must be a number from 1,000 to 20,000, in steps of 500, not "0"`)
}

func TestRulesThatNameOnlyTheFirstFifteenFieldsHaveTheDefaults(t *testing.T) {
	written := Set{Target: 10000, ThreeOnes: 1000, Many: ManyDouble, Straight: 1500, ThreePairs: 1500, First: FirstHost, Ending: EqualTurns}
	equal(t, rulesOf(t, "hand=6,low_run=500,high_run=750,four=many"), written)
	var stored Set
	equal(t, json.Unmarshal([]byte(`{"target":10000,"ending":"equal_turns"}`), &stored), nil)
	equal(t, stored, written)
}

func TestAnyRulesSurviveJSONWithTheirDefaultsSpelledOut(t *testing.T) {
	text, _ := json.Marshal(rulesOf(t, "five=x10,three_busts=all"))
	if want := `"hand":6,"four":"many","five":"x10","six":"many","low_run":500,"high_run":750,"full_house":0,"no_score":0,"three_busts":"all"`; !strings.Contains(string(text), want) {
		t.Errorf("%s lacks %s", text, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		rules, back := anyRules(t), Set{}
		text, _ := json.Marshal(rules)
		if err := json.Unmarshal(text, &back); err != nil || back != rules {
			t.Fatalf("%s reads back as %s (%v)", text, back, err)
		}
	})
}
