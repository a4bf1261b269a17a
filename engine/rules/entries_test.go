package rules

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/engine/refusal"

	"pgregory.net/rapid"
)

// houseRules is each rule, its values, and what the presets make it.
const houseRules = `target 1000-20000/500 10000 10000 10000 4000 10000 10000 10000 5000 10000 10000
opening 0-1000/50 0 0 500 0 500 0 0 750 0 0
minimum 0-1000/50 0 0 0 0 0 300 0 0 0 0
three_ones 300,1000 1000 1000 300 1000 1000 1000 1000 1000 1000 1000
many none,double,add,flat double none flat double none double double none none double
straight 0-3000/50 1500 3000 1500 1500 3000 1500 1500 3000 3000 1500
three_pairs 0-3000/50 1500 1500 1500 0 1500 1500 1500 1500 1500 1500
four_and_pair on,off off off on off off off off off off off
two_triples 0-3000/50 0 0 2500 0 0 0 0 0 0 0
short_straights on,off off off off on off off off on on off
roll_hot_dice on,off off off off off off off off on off off
twos_wipe on,off off off off off on off off off off off
six_wins on,off off off off off on off off off on off
first host,roll_off host roll_off roll_off host roll_off host host roll_off roll_off host
ending equal_turns,last_round,at_once equal_turns at_once last_round at_once at_once last_round at_once at_once at_once equal_turns
hand 5,6 6 6 6 6 6 6 5 5 5 6
four many,50-10000/50 many many many many many many many many many many
five many,50-10000/50 many many many many many many many many many many
six many,50-10000/50 many many many many many many many many many many
low_run 50-3000/50 500 500 500 500 500 500 500 750 500 500
high_run 50-3000/50 750 750 750 750 750 750 750 750 500 750
full_house 0-3000/50 0 0 0 0 0 0 0 0 0 0
no_score 0-1000/50 0 0 0 0 0 500 0 0 0 0
three_busts all,0-2000/50 0 0 0 0 0 500 0 0 0 0
ones_win on,off off off off off off off off off off off
keep_all on,off off off off off off off off off off off
prove on,off off off off off off off on off off off
exact on,off off off off off off off off on off off
piggyback on,off off off off off off off off off off off
stay_open on,off off off off off off off off off off off
turns 0-30/1 0 0 0 0 0 0 0 0 0 10
own  none none none none none none none none none none
whole_sets on,off off off off off off off off off off off`

func TestEveryRuleHasItsValuesAndEveryPresetItsOwn(t *testing.T) {
	var rows, names []string
	for _, rule := range All() {
		row := []string{rule.Name, strings.Join(rule.Choices, ",")}
		if rule.Step > 0 {
			row[1] = strings.Join(append(slices.Clone(rule.Choices),
				strconv.Itoa(rule.Min)+"-"+strconv.Itoa(rule.Max)+"/"+strconv.Itoa(rule.Step)), ",")
		}
		for _, p := range Presets() {
			row = append(row, rule.Get(p.Rules))
		}
		rows = append(rows, strings.Join(row, " "))
	}
	equal(t, strings.Join(rows, "\n"), houseRules)
	for _, p := range Presets() {
		names = append(names, p.Rules.Preset())
	}
	equal(t, names, strings.Fields("standard classic boxed tavern wild zilch zehntausend cinq_mille diez_mil ten_turns"))
	equal(t, rulesOf(t, "target=5000").Preset(), "")
}

func anyRules(t *rapid.T) Set {
	rules := rapid.SampledFrom(Presets()).Draw(t, "preset").Rules
	for _, rule := range rapid.SliceOfN(rapid.SampledFrom(All()), 0, 30).Draw(t, "rules") {
		changed, err := rule.Set(rules, rapid.SampledFrom(rule.Values()).Draw(t, rule.Name))
		must(t, err)
		rules = changed
	}
	rules.Exact = rules.Exact && rules.Races()
	return rules
}

func TestSettingARuleChangesThatRuleAlone(t *testing.T) {
	for _, rule := range All() {
		for _, value := range rule.Values() {
			rules := rulesOf(t, rule.Name+"="+value)
			for _, other := range All() {
				want := other.Get(Standard())
				if other.Name == rule.Name {
					want = value
				}
				equal(t, other.Get(rules), want)
			}
		}
	}
}

func TestAValueOffTheScaleIsRefusedUnderItsRulesName(t *testing.T) {
	for _, rule := range All() {
		for _, value := range []string{"", "maybe", strconv.Itoa(rule.Min - max(rule.Step, 1)), strconv.Itoa(rule.Max + rule.Step),
			strconv.FormatFloat(float64(rule.Min)+float64(max(rule.Step, 1))/2, 'f', -1, 64)} {
			if rule.Type == OwnType && value == "" {
				continue // an empty list is a list
			}
			_, err := rule.Set(Standard(), value)
			if why, _ := refusal.Of(err); why.Field != rule.Name {
				t.Errorf("%s=%s: got %v", rule.Name, value, err)
			}
		}
	}
}

func TestEveryFieldOfASetHasOneEntryUnderItsNameInJSON(t *testing.T) {
	fields := slices.Collect(reflect.TypeFor[Set]().Fields())
	if len(fields) != len(all) {
		t.Fatalf("a Set has %d fields, but there are %d entries", len(fields), len(all))
	}
	for i, rule := range all {
		equal(t, rule.Name, fields[i].Tag.Get("json"))
		other := slices.DeleteFunc(rule.Values(), func(text string) bool { return text == rule.Default() })[0]
		if changed := rulesOf(t, rule.Name+"="+other); reflect.ValueOf(changed).Field(i).Equal(reflect.ValueOf(standard).Field(i)) {
			t.Errorf("the entry %s does not set %s", rule.Name, fields[i].Name)
		}
	}
}
