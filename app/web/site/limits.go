package site

import (
	"cmp"
	"errors"
	"runtime"
	"time"

	"tenthousand/app/limit"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// Limits that always hold. docs/running.md lists these and the rates below.
const (
	LargestBody    = 16 << 10
	SlowestRequest = 10 * time.Second

	// longGame is the number of events, ten times a usual game's, from which pages
	// about a game's past are drawn one at a time: each takes megabytes while it is.
	longGame    = 2000
	longestWait = 20 * time.Second

	// postOverhead and its body are what a post is taken to store, beside any events.
	postOverhead = 128
)

// limits are those that --rate-limit switches, but for new games, which play admits. Each is
// set above what a hall of 300 behind one address needs. The zero value allows everything.
type limits struct {
	requests, moves, players, questions, guesses, clubs, challenges, reactions, searches, reports, summaries, downloads, departures limit.Rate

	storage *limit.Storage
	// Posts have turns of their own, so a move never waits behind pages.
	pages, posts *limit.Work
}

func newLimits(config Config) limits {
	type each = limit.Allowance
	const ms, s = time.Millisecond, time.Second
	half := int64(max(min(runtime.NumCPU(), runtime.GOMAXPROCS(0))/2, 1))
	return limits{
		requests:   limit.NewRate(refusal.Code("too_many_requests"), each{Burst: 6000, Period: 2 * ms}, each{}),
		moves:      limit.NewRate(refusal.Code("too_many_moves"), each{Burst: 3000, Period: 2500 * time.Microsecond}, each{Burst: 120, Period: 100 * ms}),
		players:    limit.NewRate(refusal.Code("too_many_players"), each{Burst: 1000, Period: 10 * s}, each{}),
		guesses:    limit.NewRate(refusal.Code("too_many_guesses"), each{Burst: 3000, Period: 30 * s}, each{Burst: 10, Period: 60 * s}),
		clubs:      limit.NewRate(refusal.Code("too_many_new_clubs"), each{Burst: 300, Period: 60 * s}, each{Burst: 10, Period: 600 * s}),
		challenges: limit.NewRate(refusal.Code("too_many_challenges"), each{Burst: 900, Period: 2 * s}, each{Burst: 10, Period: 120 * s}),
		reactions:  limit.NewRate(refusal.Code("too_many_reactions"), each{}, each{Burst: 3, Period: 5 * s}),
		searches:   limit.NewRate(refusal.Code("too_many_puzzles"), each{Burst: 1500, Period: 25 * ms}, each{Burst: 30, Period: s}),
		reports:    limit.NewRate(refusal.Code("too_many_reports"), each{Burst: 300, Period: 60 * s}, each{Burst: 10, Period: 600 * s}),
		summaries:  limit.NewRate(refusal.Code("too_many_requests"), each{Burst: 900, Period: 200 * ms}, each{Burst: 60, Period: s}),
		downloads:  limit.NewRate(refusal.Code("too_many_downloads"), each{Burst: 300, Period: 60 * s}, each{Burst: 5, Period: 600 * s}),
		departures: limit.NewRate(refusal.Code("too_many_requests"), each{}, each{Burst: 10, Period: 10 * s}),
		storage:    limit.NewStorage(config.DailyStorage, config.Now),
		// A flood is left half of the processors. A post mostly waits for the disk.
		pages: limit.NewWork(limit.Turns{Hurried: 4 * half, Otherwise: half, Visitor: 2}),
		posts: limit.NewWork(limit.Turns{Hurried: 32, Otherwise: 16, Visitor: 4}),
		// A question is a rule set that has to be solved. Those already solved are free.
		questions: limit.NewRate(refusal.Code("too_many_questions"), each{Burst: 60, Period: 20 * s}, each{Burst: 5, Period: 120 * s}),
	}
}

// AdmitDevice counts a new cookie against the visitor's address.
func (r *Request) AdmitDevice() error { return r.limits.players.Spend(r.Context, r.Me.ID) }

// AdmitClub counts a new club against the visitor and their address.
func (r *Request) AdmitClub() error { return r.limits.clubs.Spend(r.Context, r.Me.ID) }

// AdmitChallenge counts a new challenge against the visitor and their address.
func (r *Request) AdmitChallenge() error { return r.limits.challenges.Spend(r.Context, r.Me.ID) }

// AdmitReaction counts a reaction against the visitor.
func (r *Request) AdmitReaction() error { return r.limits.reactions.Spend(r.Context, r.Me.ID) }

// AdmitSearch counts the finding of a puzzle against the visitor and their address.
func (r *Request) AdmitSearch() error { return r.limits.searches.Spend(r.Context, r.Me.ID) }

// AdmitReport counts a report against the visitor and their address.
func (r *Request) AdmitReport() error { return r.limits.reports.Spend(r.Context, r.Me.ID) }

// AdmitSummary counts a reading of all that is held about the visitor.
func (r *Request) AdmitSummary() error { return r.limits.summaries.Spend(r.Context, r.Me.ID) }

// AdmitDownload counts an archive of the visitor's games.
func (r *Request) AdmitDownload() error { return r.limits.downloads.Spend(r.Context, r.Me.ID) }

// AdmitSignOut counts one against the visitor, since each makes every node read its cookies again.
func (r *Request) AdmitSignOut() error { return r.limits.departures.Spend(r.Context, r.Me.ID) }

// TableWithCode finds a table by a code that was typed. Only a wrong one is
// counted, but whoever has used up their guesses is not told of a right one.
func (r *Request) TableWithCode(typed string) (engine.GameID, error) {
	if err := r.limits.guesses.Check(r.Context, r.Me.ID); err != nil {
		return "", err
	}
	id, err := r.Games.WithCode(r.Context, typed)
	if errors.Is(err, play.ErrNoSuchCode) {
		err = cmp.Or(r.limits.guesses.Spend(r.Context, r.Me.ID), err)
	}
	return id, err
}

// IsLong reports whether a page made from all of a game's events has to wait its turn.
func IsLong(g play.Game) bool { return g.Version >= longGame }

// AdmitHistory waits until a page may be made from all of a game's events. Call done once it has been.
func (r *Request) AdmitHistory(g play.Game) (done func(), err error) {
	if !IsLong(g) {
		return func() {}, nil
	}
	select {
	case r.longPage <- struct{}{}:
		return func() { <-r.longPage }, nil
	case <-time.After(longestWait):
		return nil, refusal.Error{Kind: refusal.Limited, Code: "too_many_long_pages"}
	}
}
