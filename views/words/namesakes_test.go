package words

import (
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
)

func TestOnlyThoseWhoCouldBeTakenForEachOtherAreTagged(t *testing.T) {
	person := func(id engine.PlayerID, typed string) engine.Name {
		return engine.Name{Typed: typed, Kind: engine.Person, Player: id}
	}
	local := func(number int, typed string) engine.Name {
		return engine.Name{Typed: typed, Kind: engine.Local, Number: number}
	}
	a, b := " #"+Tag("a"), " #"+Tag("b")
	for _, c := range []struct {
		tables [][]engine.Name
		want   string
	}{
		{[][]engine.Name{{person("a", "Ann"), person("b", "Anna")}}, "Ann|Anna"},
		{[][]engine.Name{{person("a", "Ann"), person("b", "ann.")}}, "Ann" + a + "|ann." + b},
		{[][]engine.Name{{person("a", "Bill"), person("b", "BiII")}}, "Bill" + a + "|BiII" + b},
		{[][]engine.Name{{person("a", "Ann"), person("b", "Ann"+a)}}, "Ann" + a + "|Ann" + a + b},
		{[][]engine.Name{{person("a", "Ann")}, {person("a", "Ann")}}, "Ann|Ann"},
		{[][]engine.Name{{person("a", "Ann")}, {person("b", "Ann")}}, "Ann" + a + "|Ann" + b},
		{[][]engine.Name{{person("a", "Ann"), local(2, "Ann")}}, "Ann" + a + "|Ann #2"},
		{[][]engine.Name{{local(2, "Gran")}, {local(2, "Gran")}}, "Gran|Gran"},
		{[][]engine.Name{{person("a", "Tally"), {Kind: engine.Medium}}}, "Tally (person)|Tally (Medium)"},
	} {
		if got := strings.Join(slices.Concat(From(t.Context()).Names(c.tables...)...), "|"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestStackedAccentsAreDroppedAndRealWritingIsKept(t *testing.T) {
	for _, name := range []string{"Nguye\u0302\u0303n", "प्रियंका", "บุ๊คกี้", "မြင့်ကျော်", "བསྒྲུབས", "שָׁלוֹם", "مُحَمَّد", "1️⃣",
		"👩🏽‍❤️‍👨🏻"} {
		if got := unstacked(name); got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
	for name, want := range map[string]string{
		"Z\u0300\u0301\u0302\u0303\u0304o": "Z\u0300\u0301o",
		"Z\u0300\u200d\u0301\u200d\u0302":  "Z\u0300\u200d\u0301\u200d",
		"ก" + strings.Repeat("\u0e49", 20): "ก\u0e49",
	} {
		if got := unstacked(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}
