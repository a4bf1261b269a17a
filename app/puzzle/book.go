package puzzle

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"tenthousand/app/memo"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/store"
)

const (
	answersKept = 2000
	// A level is four steps of skill. A right answer is one step up, and a wrong one two down.
	stepsInLevel = 4
	// RunMisses end a run.
	RunMisses = 3
)

// Book is what a store's players have made of their puzzles.
type Book struct {
	db   *store.DB
	now  func() time.Time
	days *memo.Cache[engine.Day, Puzzle]
}

// NewBook returns that of a store.
func NewBook(db *store.DB, now func() time.Time) *Book {
	return &Book{db: db, now: now, days: memo.New[engine.Day, Puzzle](2)}
}

// Progress is how far a player has got.
type Progress struct {
	Skill, Answered, Solved int
	RunPuzzle               ID  `db:"run_puzzle"` // empty while no run is on
	RunScore                int `db:"run_score"`  // of the run that is on, or the last
	RunMisses               int `db:"run_misses"`
	BestRun                 int `db:"best_run"`
}

// Level is that of the player's next puzzle.
func (p Progress) Level() int { return 1 + p.Skill/stepsInLevel }

// Of returns a player's progress.
func (b *Book) Of(ctx context.Context, player engine.PlayerID) (Progress, error) {
	p, _, err := store.Find[Progress](ctx, b.db,
		`SELECT skill, answered, solved, run_puzzle, run_score, run_misses, best_run FROM puzzlers WHERE player = $1`, player)
	return p, err
}

// Today is the puzzle of the day.
func (b *Book) Today(table *solver.Odds) Puzzle {
	day := engine.DayOf(b.now())
	p, _ := b.days.Get(day, 1, func() (Puzzle, error) { return OfTheDay(table, day), nil })
	return p
}

// Next finds a puzzle that a player has not answered. With no theme, each has its turn.
func (b *Book) Next(ctx context.Context, table *solver.Odds, player engine.PlayerID, theme review.Theme, level int) (ID, error) {
	answered, err := store.Select[ID](ctx, b.db, `SELECT puzzle FROM puzzle_answers WHERE player = $1`, player)
	if err != nil {
		return "", err
	}
	if choices := append(slices.Clone(Themes), ""); theme == "" {
		theme = choices[rand.IntN(len(choices))]
	}
	return Find(table, rand.Uint64(), Wish{Theme: theme, Level: min(level, Levels), Not: answered}).ID(), nil
}

// StartRun begins a run, unless one is on.
func (b *Book) StartRun(ctx context.Context, table *solver.Odds, player engine.PlayerID) error {
	first, err := b.Next(ctx, table, player, "", 1)
	if err != nil {
		return err
	}
	return b.write(player, store.SQL(`INSERT INTO puzzlers AS p (player, run_puzzle) VALUES ($1, $2)
		ON CONFLICT (player) DO UPDATE SET run_puzzle = $2, run_score = 0, run_misses = 0 WHERE p.run_puzzle = ''`,
		string(player), string(first)))
}

// Series is what a puzzle is met as part of. The zero value is none.
type Series string

// The series.
const (
	Run   Series = "run"
	Again Series = "again" // the player's own mistakes
)

// Attempt is how a player stands with one puzzle.
type Attempt struct {
	Progress
	Series    Series
	Answer    *engine.Choice // nil until one is given, and again once a mistake has come back
	Overtaken bool           // it was in a run, and a later one has been answered
}

// AttemptAt returns a player's.
func (b *Book) AttemptAt(ctx context.Context, player engine.PlayerID, p Puzzle) (a Attempt, err error) {
	a.Progress, err = b.Of(ctx, player)
	if err != nil {
		return a, err
	}
	due, err := b.Due(ctx, player)
	if err != nil || slices.Contains(due, p.ID()) {
		a.Series = Again
		return a, err
	}
	row, found, err := store.Find[struct {
		Kept      string
		Banked    bool
		Series    Series
		Overtaken bool
	}](ctx, b.db, `SELECT kept, banked, series, series = $3 AND EXISTS (
			SELECT 1 FROM puzzle_answers later WHERE later.player = $1 AND later.series = $3 AND later.answered_at > a.answered_at) AS overtaken
		FROM puzzle_answers a WHERE player = $1 AND puzzle = $2`, player, p.ID(), Run)
	if found {
		kept, _ := rules.ParseDice(row.Kept) // it was stored from this throw
		keep, _ := p.Throw.Find(kept)
		a.Series, a.Answer, a.Overtaken = row.Series, &engine.Choice{Keep: keep, Bank: row.Banked}, row.Overtaken
	}
	if a.RunPuzzle == p.ID() {
		a.Series, a.Answer, a.Overtaken = Run, nil, false
	}
	return a, err
}

// Answer notes a player's answer, which must be legal. Where they have given one already, that stands.
func (b *Book) Answer(ctx context.Context, table *solver.Odds, player engine.PlayerID, p Puzzle, choice engine.Choice) error {
	const mostRaces = 4
	var err error
	for range mostRaces {
		err = b.answer(ctx, table, player, p, choice)
		if !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return err
}

// answer fails with [store.ErrConflict] if the player has answered anything meanwhile.
func (b *Book) answer(ctx context.Context, table *solver.Odds, player engine.PlayerID, p Puzzle, choice engine.Choice) error {
	a, err := b.AttemptAt(ctx, player, p)
	if err != nil || a.Answer != nil {
		return err
	}
	right := review.Judge(table, p.State(), choice).Grade.Passes()
	next := a.after(right, a.Series)
	if a.Series == Run && next.RunMisses < RunMisses {
		next.RunPuzzle, err = b.Next(ctx, table, player, "", 1+next.RunScore/stepsInLevel)
		if err != nil {
			return err
		}
	}
	kept, _ := p.Throw.At(choice.Keep)
	me, id, now := string(player), string(p.ID()), b.now()
	statements := []store.Statement{
		store.SQL(`INSERT INTO puzzlers AS p (player, answered) VALUES ($1, 1) ON CONFLICT (player) DO UPDATE SET answered = p.answered + 1`, me),
		store.Unless(`NOT EXISTS (SELECT 1 FROM puzzlers WHERE player = $1 AND answered = $2 AND run_puzzle = $3)`,
			me, a.Answered+1, string(a.RunPuzzle)),
		store.SQL(`UPDATE puzzlers SET skill = $2, solved = $3, run_puzzle = $4, run_score = $5, run_misses = $6, best_run = $7 WHERE player = $1`,
			me, next.Skill, next.Solved, string(next.RunPuzzle), next.RunScore, next.RunMisses, next.BestRun),
		store.SQL(`INSERT INTO puzzle_answers (player, puzzle, kept, banked, series, answered_at) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (player, puzzle) DO UPDATE SET kept = $3, banked = $4, series = $5, answered_at = $6`,
			me, id, kept.String(), choice.Bank, string(a.Series), now.UnixMilli()),
	}
	if a.Series == Again {
		statements = append(statements, store.SQL(`UPDATE mistakes SET mended = $3, due_at = $4 WHERE player = $1 AND puzzle = $2`,
			me, id, right, now.Add(againAfter).UnixMilli()))
	}
	if a.Answered >= answersKept {
		statements = append(statements, store.SQL(`DELETE FROM puzzle_answers WHERE player = $1 AND puzzle <> $2 AND puzzle NOT IN (
			SELECT puzzle FROM puzzle_answers WHERE player = $1 ORDER BY answered_at DESC LIMIT $3)`, me, id, answersKept))
	}
	return b.write(player, statements...)
}

// write stores nothing for a player who has been deleted meanwhile.
func (b *Book) write(id engine.PlayerID, statements ...store.Statement) error {
	return b.db.Write(append(player.Present(id), statements...)...)
}

// after leaves a run without its next puzzle.
func (p Progress) after(right bool, series Series) Progress {
	step := -2
	if right {
		step, p.Solved = 1, p.Solved+1
	}
	switch {
	case series == "":
		p.Skill = min(max(p.Skill+step, 0), Levels*stepsInLevel-1)
	case series == Run && right:
		p.RunPuzzle, p.RunScore, p.BestRun = "", p.RunScore+1, max(p.BestRun, p.RunScore+1)
	case series == Run:
		p.RunPuzzle, p.RunMisses = "", p.RunMisses+1
	}
	return p
}
