package rules

import "slices"

// Preset is a named rule set.
type Preset struct {
	Name  string
	Rules Set
}

// Standard returns the default rules, which are also the Daily's.
func Standard() Set { return standard }

var standard = defaults()

func defaults() (r Set) {
	for _, rule := range all {
		if rule.standard != "" {
			rule.set(&r, rule.standard)
		}
	}
	return r
}

// Presets lists the named rule sets, the default first.
func Presets() []Preset { return slices.Clone(presets) }

var presets = definePresets()

func definePresets() []Preset {
	classic := Standard()
	classic.Many, classic.Straight = ManyNone, 3000
	classic.First, classic.Ending = FirstRollOff, AtOnce

	boxed := Standard()
	boxed.Opening, boxed.ThreeOnes, boxed.Many = 500, 300, ManyFlat
	boxed.FourAndPair, boxed.TwoTriples = true, 2500
	boxed.First, boxed.Ending = FirstRollOff, LastRound

	tavern := Standard()
	tavern.Target, tavern.ThreePairs, tavern.ShortStraights, tavern.Ending = 4000, 0, true, AtOnce

	wild := classic
	wild.Opening, wild.TwosWipe, wild.SixWins = 500, true, true

	zilch := Standard()
	zilch.Minimum, zilch.NoScore, zilch.ThreeBusts, zilch.Ending = 300, 500, 500, LastRound

	zehntausend := Standard()
	zehntausend.Hand, zehntausend.Prove, zehntausend.Ending = 5, true, AtOnce

	cinqMille := classic
	cinqMille.Hand, cinqMille.Target, cinqMille.Exact, cinqMille.Opening = 5, 5000, true, 750
	cinqMille.ShortStraights, cinqMille.LowRun, cinqMille.RollHotDice = true, 750, true

	diezMil := classic
	diezMil.Hand, diezMil.ShortStraights, diezMil.HighRun, diezMil.SixWins = 5, true, 500, true

	return []Preset{
		{"standard", Standard()}, {"classic", classic}, {"boxed", boxed}, {"tavern", tavern}, {"wild", wild},
		{"zilch", zilch}, {"zehntausend", zehntausend}, {"cinq_mille", cinqMille}, {"diez_mil", diezMil},
		{"ten_turns", TenTurns()},
	}
}

// Preset returns the name of the preset that r equals, or "" for changed rules.
func (r Set) Preset() string {
	for _, p := range presets {
		if p.Rules == r {
			return p.Name
		}
	}
	return ""
}
