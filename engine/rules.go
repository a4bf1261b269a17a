package engine

import "encoding/json"

// Rules is a whole set of house rules. A combination worth 0 does not exist.
type Rules struct {
	Target         int    `json:"target"`
	Opening        int    `json:"opening"`
	Minimum        int    `json:"minimum"`
	ThreeOnes      int    `json:"three_ones"`
	Many           Many   `json:"many"`
	Straight       int    `json:"straight"`
	ThreePairs     int    `json:"three_pairs"`
	FourAndPair    bool   `json:"four_and_pair"`
	TwoTriples     int    `json:"two_triples"`
	ShortStraights bool   `json:"short_straights"`
	RollHotDice    bool   `json:"roll_hot_dice"`
	TwosWipe       bool   `json:"twos_wipe"`
	SixWins        bool   `json:"six_wins"`
	First          First  `json:"first"`
	Ending         Ending `json:"ending"`
}

// Step is the unit of scoring: every total is a multiple of it.
const Step = 50

// Many says what four, five and six of a kind are worth.
type Many string

// The ways to score four or more of a kind.
const (
	ManyNone   Many = "none"   // only as 1s, 5s or a second triple
	ManyDouble Many = "double" // 2, 4 and 8 times the triple
	ManyAdd    Many = "add"    // 2, 3 and 4 times the triple
	ManyFlat   Many = "flat"   // 1,000, 2,000 and 3,000
)

// First says who starts.
type First string

// The ways to choose the starter.
const (
	FirstHost    First = "host"
	FirstRollOff First = "roll_off"
)

// Ending says what follows a bank that reaches the target.
type Ending string

// The three endings.
const (
	EqualTurns Ending = "equal_turns"
	LastRound  Ending = "last_round"
	AtOnce     Ending = "at_once"
)

// UnmarshalJSON gives a rule that is left out its default, so that a game stored
// before the rule existed plays as it did. The defaults are [Standard]'s.
func (r *Rules) UnmarshalJSON(data []byte) error {
	if *r == (Rules{}) {
		*r = Standard()
	}
	type plain Rules
	return json.Unmarshal(data, (*plain)(r))
}

// Preset is a named rule set.
type Preset struct {
	Name  string
	Rules Rules
}

// Standard returns the default rules, which are also the Daily's. A new rule's
// value here must be the game as it was played without that rule.
func Standard() Rules {
	return Rules{
		Target: 10000, ThreeOnes: 1000, Many: ManyDouble, Straight: 1500, ThreePairs: 1500,
		First: FirstHost, Ending: EqualTurns,
	}
}

// Presets lists the named rule sets, the default first.
func Presets() []Preset {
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

	return []Preset{{"standard", Standard()}, {"classic", classic}, {"boxed", boxed}, {"tavern", tavern}, {"wild", wild}}
}

// Preset returns the name of the preset that r equals, or "" for changed rules.
func (r Rules) Preset() string {
	for _, p := range Presets() {
		if p.Rules == r {
			return p.Name
		}
	}
	return ""
}

// MayBank reports whether a player with this score may bank a turn of these
// points. Hot means that the last of the six was just kept.
func (r Rules) MayBank(score, points int, hot bool) bool {
	return points > 0 && points >= r.LeastBank(score) && !r.MustRoll(hot)
}

// MustRoll reports whether the dice forbid a bank, whatever the points.
func (r Rules) MustRoll(hot bool) bool { return hot && r.RollHotDice }

// CheckBank says why [Rules.MayBank] does not, or returns nil.
func (r Rules) CheckBank(score, points int, hot bool) error {
	switch {
	case r.MayBank(score, points, hot):
		return nil
	case points == 0:
		return ErrNothingToBank
	case r.MustRoll(hot):
		return ErrMustRollHotDice
	}
	least := r.LeastBank(score)
	return ShortBankError{Least: least, Missing: least - points, Opening: score == 0 && r.HasOpening()}
}

// HasOpening reports whether a first bank takes more than any other.
func (r Rules) HasOpening() bool { return r.LeastBank(0) > r.LeastBank(Step) }

// LeastBank is the smallest turn that a player with this score may bank.
func (r Rules) LeastBank(score int) int {
	if score == 0 {
		return max(r.Opening, r.Minimum)
	}
	return r.Minimum
}

// ToPass is the smallest bank that takes a player with this score past a leader.
func (r Rules) ToPass(score, leader int) int { return max(leader-score+Step, r.LeastBank(score)) }

// HasLastTurn reports whether a player may answer another's bank at the target.
// Later means that they come after that player in the round, counted from the starter.
func (r Rules) HasLastTurn(later bool) bool {
	return r.Ending == LastRound || r.Ending == EqualTurns && later
}
