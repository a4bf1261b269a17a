package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// houseRules is each field, its values, and what the five presets make it.
const houseRules = `target 1000-20000/500 10000 10000 10000 4000 10000
opening 0-1000/50 0 0 500 0 500
minimum 0-1000/50 0 0 0 0 0
three_ones 300,1000 1000 1000 300 1000 1000
many none,double,add,flat double none flat double none
straight 0-3000/50 1500 3000 1500 1500 3000
three_pairs 0-3000/50 1500 1500 1500 0 1500
four_and_pair on,off off off on off off
two_triples 0-3000/50 0 0 2500 0 0
short_straights on,off off off off on off
roll_hot_dice on,off off off off off off
twos_wipe on,off off off off off on
six_wins on,off off off off off on
first host,roll_off host roll_off roll_off host roll_off
ending equal_turns,last_round,at_once equal_turns at_once last_round at_once at_once`

func TestEveryFieldHasItsValuesAndEveryPresetItsOwn(t *testing.T) {
	var rows, names []string
	for _, f := range Fields() {
		row := []string{f.Name, strings.Join(f.Choices, ",")}
		if len(f.Choices) == 0 {
			row[1] = strconv.Itoa(f.Min) + "-" + strconv.Itoa(f.Max) + "/" + strconv.Itoa(f.Step)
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
	equal(t, names, []string{"standard", "classic", "boxed", "tavern", "wild"})
	equal(t, rulesOf(t, "target=5000").Preset(), "")
}

func values(f Field) []string {
	all := slices.Clone(f.Choices)
	for n := f.Min; f.Step > 0 && n <= f.Max; n += f.Step {
		all = append(all, strconv.Itoa(n))
	}
	return all
}

func anyRules(t *rapid.T) Rules {
	rules := rapid.SampledFrom(Presets()).Draw(t, "preset").Rules
	for _, f := range rapid.SliceOfN(rapid.SampledFrom(Fields()), 0, 15).Draw(t, "fields") {
		var err error
		if rules, err = f.Set(rules, rapid.SampledFrom(values(f)).Draw(t, f.Name)); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

func TestSettingAFieldChangesThatFieldAlone(t *testing.T) {
	for _, f := range Fields() {
		for _, value := range values(f) {
			rules := rulesOf(t, f.Name+"="+value)
			for _, other := range Fields() {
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
	for _, f := range Fields() {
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
	says(t, Rules{}.Validate(), `target must be a number from 1,000 to 20,000, in steps of 500, not "0"`)
}
