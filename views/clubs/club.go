// Package clubs is a club's pages: tonight's game, the league, the members and the invitation.
package clubs

import (
	"slices"
	"strconv"

	"tenthousand/app/club"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

// Member is someone in a club.
type Member struct {
	ID, Name  string
	Look      parts.Look
	Player    engine.PlayerID // empty for someone who is only a name
	Me, Owner bool
	Renamable bool   // by the visitor
	Typed     string // the name as its field has it
	Here      bool   // ticked for tonight's game
	// Claimant is a player who says that this name is theirs, and ClaimantName what they are called, if that says more.
	Claimant     engine.PlayerID
	ClaimantName string
}

// Club is a club's own page.
type Club struct {
	parts.Club
	Rules   rules.Set
	Members []Member
	Claims  Claims
	Listed  Member // a name that looks like that of the visitor, who has just joined
	Dice    engine.DiceKind
	Problem string // with who is here

	Year   int    // the present one
	Period Period // of the league, the rivalries and the records
	League []Row
	Of     Member // whose rivalries these are
	Rivals []Rivalry

	BestTurn, LongestRun Record
	Daily                []Row // today's, with the result points as Won
	Tournaments          []parts.TournamentListing
	Running              parts.TournamentListing // the newest while it is on, which is then not among those
	Open, Games          []parts.Listing
	Number               int // of the games, from 1
	More                 bool
	Owner, Striking      bool // the visitor is the owner; and has asked for the buttons that strike games
	Viewer               engine.PlayerID
}

// Period is a league's, as an address names it.
type Period string

// The periods of a league.
const (
	Tonight  Period = "tonight"
	ThisYear Period = "year"
	AllTime  Period = "all"
)

// Row is a member's line in a table. Rank is 0 for one who has not played.
type Row struct {
	Member
	Rank, Played, Won, Score int
}

// Rivalry is the games that a member has shared with a rival.
type Rivalry struct {
	club.Rivalry
	Against Member
}

// Record has no Figure until someone has set it.
type Record struct {
	club.Record
	Holder Member
}

func (c Club) played() bool {
	return slices.ContainsFunc(c.League, func(r Row) bool { return r.Played > 0 })
}

// at is the page for a period and a member's rivalries.
func (c Club) at(period Period, of Member) string {
	return c.Path() + "?period=" + string(period) + "&of=" + of.ID
}

// GamesPath is a page of a club's games, with or without the buttons that strike them.
func GamesPath(c parts.Club, number int, striking bool) string {
	return c.Path() + "?page=" + strconv.Itoa(number) + parts.Pick(striking, "&striking", "")
}
