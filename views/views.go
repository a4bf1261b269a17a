// Package views turns typed data into HTML, in the language of the context that
// it is rendered in. It does no I/O. This is the door: handlers fill the page types
// named here, and each area of the product has its room under internal.
package views

//go:generate go tool templ generate -include-version=false

import (
	"context"

	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/views/internal/admin"
	"tenthousand/views/internal/clubs"
	"tenthousand/views/internal/front"
	"tenthousand/views/internal/history"
	"tenthousand/views/internal/learn"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/people"
	"tenthousand/views/internal/puzzles"
	"tenthousand/views/internal/setup"
	"tenthousand/views/internal/table"
)

// What every page is built from.
type (
	Page        = parts.Page
	PageGame    = parts.PageGame
	Section     = parts.Section
	Me          = parts.Me
	Listing     = parts.Listing
	Invitation  = parts.Invitation
	QR          = parts.QR
	Look        = parts.Look
	Looks       = parts.Looks
	DailyResult = parts.DailyResult
	Option      = parts.Option
)

// LookOf takes a face and a colour numbered from 1. Only people have a choice of face.
func LookOf(kind engine.Kind, face, colour int) Look { return parts.LookOf(kind, face, colour) }

// The sections of the site.
const (
	PlaySection  = parts.PlaySection
	DailySection = parts.DailySection
	WatchSection = parts.WatchSection
	LearnSection = parts.LearnSection
	RulesSection = parts.RulesSection
	MeSection    = parts.MeSection
)

// ExpectsCookie is the header on every request that the script of a known player's page makes.
const ExpectsCookie = parts.ExpectsCookie

// ShownTo is the field in which a form says whom it was shown to.
const ShownTo = parts.ShownToField

// WithVisitor returns a context in which forms do so.
func WithVisitor(ctx context.Context, id engine.PlayerID) context.Context {
	return parts.WithVisitor(ctx, id)
}

// ShownName says what the name's field with an id held when it was last saved.
func ShownName(id, name string) templ.Component { return parts.ShownName(id, name) }

// NewOption is one entry of a list to choose from.
func NewOption(value, label string) Option { return parts.NewOption(value, label) }

// WithSiteName returns a context in which pages call the site by a name. An empty one leaves it the game's.
func WithSiteName(ctx context.Context, name string) context.Context {
	return parts.WithSiteName(ctx, name)
}

// GamePath is where a game's table is.
func GamePath(id engine.GameID) string { return parts.GamePath(id) }

// PlayerPath is where a player's public page is.
func PlayerPath(id engine.PlayerID) string { return parts.PlayerPath(id) }

// Notice says why a request was refused.
func Notice(text string) templ.Component { return parts.Notice(text) }

// NoticeBeside is a notice that travels with another fragment.
func NoticeBeside(text string) templ.Component { return parts.NoticeBeside(text) }

// Problem is the page for a request that cannot be answered.
func Problem(p Page, explanation string) templ.Component { return parts.Problem(p, explanation) }

// Offline stands in for any page while the server cannot be reached.
func Offline(p Page) templ.Component { return parts.Offline(p) }

// Home, the Daily and Watch.
type (
	Home    = front.Home
	Daily   = front.Daily
	Attempt = front.Attempt
	Watch   = front.Watch
)

// News says whether more games wait for the visitor than Home shows.
func News(shown, waiting int) templ.Component { return front.News(shown, waiting) }

// The form for a new table.
type (
	NewGame   = setup.NewGame
	SeatField = setup.SeatField
	RuleField = setup.RuleField
	RuleMode  = setup.Mode
	Company   = setup.Company
)

// The answers to the first question of a new game.
const (
	WithComputer = setup.WithComputer
	WithFriends  = setup.WithFriends
	AtDevice     = setup.AtDevice
	WithRealDice = setup.WithRealDice
	WithAnyone   = setup.WithAnyone
)

// Question is the first step towards a new game. Last is the player's latest table, or nil.
func Question(p Page, me Me, last *NewGame) templ.Component { return setup.Question(p, me, last) }

// RuleModes lists the forms that a house rule's value can take; most have only one, and list none.
func RuleModes(field string) []RuleMode { return setup.Modes(field) }

// OfferedRules lists the rule sets that have a card on the form.
func OfferedRules() []engine.Rules { return setup.Offered() }

// A game as it is played and watched.
type (
	Game        = table.Game
	Table       = table.Table
	Advice      = table.Advice
	SeatRequest = table.SeatRequest
	RefusedName = table.RefusedName
	Afterword   = table.Afterword
	Correction  = table.Correction
	Invited     = table.Invited
	Code        = table.Code
	CodeForm    = table.CodeForm
	Sitter      = table.Sitter
	Seek        = table.Seek
	NextGame    = table.NextGame
)

// TelevisionPath is where a game is shown to a room.
func TelevisionPath(id engine.GameID) string { return table.TelevisionPath(id) }

// A club's pages.
type (
	Club           = parts.Club
	ClubForm       = setup.ClubForm
	ClubPage       = clubs.Club
	ClubMember     = clubs.Member
	ClubMembers    = clubs.Members
	ClubInvitation = clubs.Invitation
	ClubRow        = clubs.Row
	ClubRivalry    = clubs.Rivalry
	ClubRecord     = clubs.Record
)

// PaceSwitch chooses how fast computers move.
func PaceSwitch(quick bool, back string) templ.Component { return table.PaceSwitch(quick, back) }

// ReactionsSwitch mutes every reaction.
func ReactionsSwitch(muted bool, back string) templ.Component {
	return table.ReactionsSwitch(muted, back)
}

// A game looked back on.
type (
	Replay   = history.Replay
	Review   = history.Review
	Fairness = history.Fairness
)

// Speeds are those of a replay's autoplay.
var Speeds = history.Speeds

// The exact odds.
type (
	Odds        = learn.Odds
	OddsAnswer  = learn.OddsAnswer
	OddsOver    = learn.OddsOver
	Solving     = learn.Solving
	RankedThrow = learn.RankedThrow
	Strategy    = learn.Strategy
)

// Puzzles, and the page that leads to all that teaches.
type (
	Learn          = puzzles.Learn
	Puzzle         = puzzles.Puzzle
	PuzzleProgress = puzzles.Progress
	Verdict        = puzzles.Verdict
	TriedAgain     = puzzles.TriedAgain
)

// NewVerdict explains the best answer against the one made or, where that was right, against a tempting one.
func NewVerdict(options []solver.Option, made, tempting review.Decision) *Verdict {
	return puzzles.NewVerdict(options, made, tempting)
}

// Rules teaches the game under one rule set.
func Rules(p Page, rules engine.Rules) templ.Component { return learn.Rules(p, rules) }

// The pages about a player.
type (
	Profile        = people.Profile
	PresetFigures  = people.PresetFigures
	Record         = people.Record
	ChangeOfPlayer = people.ChangeOfPlayer
	Rating         = parts.Rating
	RatingMark     = parts.RatingMark
	Leaders        = people.Leaders
	Leader         = people.Leader
	Device         = people.Device
	Deletion       = people.Deletion
)

// SavedForms name the forms of a player's own page, each of which confirms its own save.
var SavedForms = people.SavedForms

// PrivateLink shows a private link to the player who made it.
func PrivateLink(p Page, link Invitation) templ.Component { return people.OwnLink(p, link) }

// Goodbye follows signing out, or a deletion.
func Goodbye(p Page, deleted bool) templ.Component { return people.Goodbye(p, deleted) }

// Privacy says what is stored, and how the operator is reached.
func Privacy(p Page, contact string, postgreSQL bool) templ.Component {
	return people.Privacy(p, contact, postgreSQL)
}

// The operator's page.
type (
	Admin        = admin.Admin
	AdminFigures = admin.Figures
	AdminCase    = admin.Case
	AdminEntry   = admin.Entry
)
