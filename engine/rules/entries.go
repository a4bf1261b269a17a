package rules

// groups has the one entry of each house rule, where the form shows it. Beside its entry, a rule has
// a field in [Set], its effect in play, and its words under by_rule in the catalogue.
var groups = []Group{{"scoring", scoringRules}, {"getting-in", gettingInRules}, {"risks", riskRules}, {"the-end", endRules}}

var scoringRules = []Rule{{
	Name: "hand", value: among(func(r *Set) *int { return &r.Hand }, "5", "6"), standard: "6",
	solved: true,
}, {
	Name: "three_ones", value: among(func(r *Set) *int { return &r.ThreeOnes }, "300", "1000"), standard: "1000", Example: "111",
	solved: true,
}, {
	Name: "many", value: word(func(r *Set) *Many { return &r.Many }, ManyNone, ManyDouble, ManyAdd, ManyFlat), standard: "double",
	applies: func(r Set) bool {
		return r.Four.By == AsMany || r.CanScoreAlike(5) && r.Five.By == AsMany || r.CanScoreAlike(6) && r.Six.By == AsMany
	},
	solved: true,
}, {
	Name: "four", value: kindWorth(func(r *Set) *KindWorth { return &r.Four }), Example: "4444",
	solved: true,
}, {
	Name: "five", value: kindWorth(func(r *Set) *KindWorth { return &r.Five }), Example: "44444",
	applies: func(r Set) bool { return r.CanScoreAlike(5) },
	solved:  true,
}, {
	Name: "six", value: kindWorth(func(r *Set) *KindWorth { return &r.Six }), Example: "444444",
	applies: func(r Set) bool { return r.CanScoreAlike(6) },
	solved:  true,
}, {
	Name: "straight", value: points(func(r *Set) *int { return &r.Straight }, 0, 3000), standard: "1500", Example: "123456",
	applies: withSixDice,
	solved:  true,
}, {
	Name: "short_straights", value: toggle(func(r *Set) *bool { return &r.ShortStraights }),
	solved: true,
}, {
	Name: "low_run", value: points(func(r *Set) *int { return &r.LowRun }, 50, 3000), standard: "500", Example: "12345",
	applies: withRuns,
	solved:  true, sameOdds: not(withRuns),
}, {
	Name: "high_run", value: points(func(r *Set) *int { return &r.HighRun }, 50, 3000), standard: "750", Example: "23456",
	applies: withRuns,
	solved:  true, sameOdds: not(withRuns),
}, {
	Name: "three_pairs", value: points(func(r *Set) *int { return &r.ThreePairs }, 0, 3000), standard: "1500", Example: "223366",
	applies: withSixDice,
	solved:  true,
}, {
	Name: "four_and_pair", value: toggle(func(r *Set) *bool { return &r.FourAndPair }), Example: "333366",
	applies: func(r Set) bool { return withSixDice(r) && r.ThreePairs > 0 },
	solved:  true, sameOdds: func(r Set) bool { return r.ThreePairs == 0 },
}, {
	Name: "two_triples", value: points(func(r *Set) *int { return &r.TwoTriples }, 0, 3000), Example: "222333",
	applies: withSixDice,
	solved:  true,
}, {
	Name: "full_house", value: points(func(r *Set) *int { return &r.FullHouse }, 0, 3000), Example: "22266",
	solved: true,
}, {
	Name: "no_score", value: points(func(r *Set) *int { return &r.NoScore }, 0, 1000), Example: "234662",
	solved: true,
}, {
	Name: "whole_sets", value: toggle(func(r *Set) *bool { return &r.WholeSets }),
	solved: true,
}, {
	Name: "own", value: combinations(func(r *Set) *Own { return &r.Own }),
	solved: true,
}}

var gettingInRules = []Rule{{
	Name: "opening", value: points(func(r *Set) *int { return &r.Opening }, 0, 1000), Needs: Totals,
	solved: true, sameOdds: not(hardToOpen),
}, {
	Name: "stay_open", value: toggle(func(r *Set) *bool { return &r.StayOpen }), Needs: Totals,
	applies: func(r Set) bool { return r.Opening > 0 && r.ScoresCanFall() },
	solved:  true, sameOdds: func(r Set) bool { return !hardToOpen(r) || !r.ScoresCanFall() },
}, {
	Name: "minimum", value: points(func(r *Set) *int { return &r.Minimum }, 0, 1000), Needs: Totals,
	solved: true, sameOdds: func(r Set) bool { return r.Minimum == Step },
}, {
	Name: "first", value: word(func(r *Set) *First { return &r.First }, FirstHost, FirstRollOff), standard: "host", Needs: ServerDice,
	solved: true, sameOdds: func(Set) bool { return true },
}, {
	// A solver's position would need the turn that is on offer.
	Name: "piggyback", value: toggle(func(r *Set) *bool { return &r.Piggyback }),
	estimated: true,
}}

var riskRules = []Rule{{
	Name: "three_busts", value: penalty(func(r *Set) *Penalty { return &r.ThreeBusts }, 2000), Needs: Totals,
	solved: true,
}, {
	Name: "twos_wipe", value: toggle(func(r *Set) *bool { return &r.TwosWipe }), Example: "2222",
	solved: true,
}, {
	Name: "keep_all", value: toggle(func(r *Set) *bool { return &r.KeepAll }),
	solved: true,
}, {
	Name: "prove", value: toggle(func(r *Set) *bool { return &r.Prove }),
	solved: true,
}, {
	Name: "roll_hot_dice", value: toggle(func(r *Set) *bool { return &r.RollHotDice }),
	solved: true,
}}

var endRules = []Rule{{
	Name: "turns", value: number(func(r *Set) *int { return &r.Turns }, 0, MostTurns, 1), Needs: Totals,
	solved: true,
}, {
	Name: "target", value: number(func(r *Set) *int { return &r.Target }, 1000, 20000, 500), standard: "10000", Needs: Totals,
	applies: Set.Races,
	solved:  true, sameOdds: not(Set.Races),
}, {
	Name: "exact", value: toggle(func(r *Set) *bool { return &r.Exact }), Needs: Totals,
	applies: Set.Races,
	solved:  true,
}, {
	Name: "ending", value: word(func(r *Set) *Ending { return &r.Ending }, EqualTurns, LastRound, AtOnce), standard: "equal_turns",
	applies: hasEnding, Needs: Totals,
	solved: true, sameOdds: not(hasEnding), sameOddsAs: "at_once",
}, {
	Name: "six_wins", value: toggle(func(r *Set) *bool { return &r.SixWins }), Example: "666666",
	solved: true,
}, {
	Name: "ones_win", value: toggle(func(r *Set) *bool { return &r.OnesWin }), Example: "111111",
	applies: not(allAlikeWins),
	solved:  true, sameOdds: allAlikeWins,
}}

func withSixDice(r Set) bool  { return r.Hand == AllDice }
func withRuns(r Set) bool     { return r.ShortStraights }
func hasEnding(r Set) bool    { return r.Races() && !r.Exact }
func allAlikeWins(r Set) bool { return r.SixWins }
func hardToOpen(r Set) bool   { return r.HasOpening() && r.Opening > Step }

func not(holds func(Set) bool) func(Set) bool { return func(r Set) bool { return !holds(r) } }
