package rules

import (
	"encoding/json"
)

// Set is a whole set of house rules. A combination worth 0 does not exist.
// Stored text follows the order of the fields, so a new one goes last.
type Set struct {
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
	Turns      int       `json:"turns"`
	Own        Own       `json:"own"`
	WholeSets  bool      `json:"whole_sets"`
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

// Runs returns the two short straights, which count only under ShortStraights.
func (r Set) Runs() [2]Part {
	return [2]Part{
		{Combo: ShortStraight, Face: 1, Count: 5, Points: r.LowRun}, {Combo: ShortStraight, Face: 2, Count: 5, Points: r.HighRun},
	}
}

// plainSet is Set without its methods.
type plainSet Set

// UnmarshalJSON gives a rule that is left out its default, so that a game stored
// before the rule existed plays as it did. The defaults are [Standard]'s.
func (r *Set) UnmarshalJSON(data []byte) error {
	if *r == (Set{}) {
		*r = Standard()
	}
	return json.Unmarshal(data, (*plainSet)(r))
}
