package engine

import (
	"cmp"
	"encoding/json"
)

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

	// In each rule below, the zero value is the default. So Hand is 0 for six
	// dice, and is read by [Rules.Dice]; the runs are read by [Rules.Runs].
	Hand       int       `json:"hand"`
	Four       KindWorth `json:"four"`
	Five       KindWorth `json:"five"`
	Six        KindWorth `json:"six"`
	LowRun     int       `json:"low_run"`
	HighRun    int       `json:"high_run"`
	FullHouse  int       `json:"full_house"`
	NoScore    int       `json:"no_score"`
	ThreeBusts Penalty   `json:"three_busts"`
	OnesWin    bool      `json:"ones_win"`
	KeepAll    bool      `json:"keep_all"`
	Prove      bool      `json:"prove"`
	Exact      bool      `json:"exact"`
	Piggyback  bool      `json:"piggyback"`
	StayOpen   bool      `json:"stay_open"`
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

// Dice is the size of the hand: the dice of a turn's first throw, and of hot dice.
func (r Rules) Dice() int { return cmp.Or(r.Hand, AllDice) }

// What the short straights are worth by default.
const usualLowRun, usualHighRun = 500, 750

// Runs returns the two short straights, which count only under ShortStraights.
func (r Rules) Runs() [2]Part {
	return [2]Part{{ShortStraight, 1, 5, cmp.Or(r.LowRun, usualLowRun)}, {ShortStraight, 2, 5, cmp.Or(r.HighRun, usualHighRun)}}
}

// plainRules is Rules without its methods.
type plainRules Rules

// MarshalJSON spells out the defaults that are 0 in Go.
func (r Rules) MarshalJSON() ([]byte, error) {
	runs := r.Runs()
	r.Hand, r.LowRun, r.HighRun = r.Dice(), runs[0].Points, runs[1].Points
	return json.Marshal(plainRules(r))
}

// UnmarshalJSON gives a rule that is left out its default, so that a game stored
// before the rule existed plays as it did. The defaults are [Standard]'s.
func (r *Rules) UnmarshalJSON(data []byte) error {
	if *r == (Rules{}) {
		*r = Standard()
	}
	err := json.Unmarshal(data, (*plainRules)(r))
	r.Hand, r.LowRun, r.HighRun = unless(r.Hand, AllDice), unless(r.LowRun, usualLowRun), unless(r.HighRun, usualHighRun)
	return err
}

// unless returns n, or 0 for the usual value.
func unless(n, usual int) int { return n * one(n != usual) }
