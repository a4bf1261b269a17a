package history

import (
	"context"
	"slices"
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

// Review is what the odds make of a game. Its page is about one seat at a time.
type Review struct {
	ID     engine.GameID
	Game   engine.State // at its latest version
	Names  []string
	Looks  parts.Looks
	Viewer engine.PlayerID
	Busts  rules.BustOdds

	Seat   *engine.Seat // that was chosen, if any was
	Number int          // of the page of errors, from 1
	At     int          // the version of an error whose seat and page to show instead

	// One of these two says how things stand.
	Graded  *review.Review
	Why     string // there can be no review
	Solving bool   // Graded is estimated, and exact odds are on their way
}

// sides are the seats whose errors a replay marks: the viewer's own, or else all.
func (r Review) sides() []engine.Seat {
	if own := r.Game.SeatsOf(r.Viewer); len(own) > 0 {
		return own
	}
	return r.Game.Order()
}

// side is the seat that the page is about. Unless one was asked for, it is the viewer's first, or else the winner's.
func (r Review) side() engine.Seat {
	asked := slices.IndexFunc(r.Graded.Decisions, func(d review.Decision) bool { return d.Version == r.At })
	switch own := r.Game.SeatsOf(r.Viewer); {
	case asked >= 0:
		return r.Graded.Decisions[asked].Seat
	case r.Seat != nil:
		return *r.Seat
	case len(own) > 0:
		return own[0]
	case r.Game.Result.Winner != nil:
		return *r.Game.Result.Winner
	}
	return 0
}

func (r Review) who(ctx context.Context, seat engine.Seat) words.Person {
	return story.Of(words.From(ctx), &r.Game, r.Names, r.Viewer).Who(seat)
}

// SeatPath is the page of one seat's review.
func SeatPath(game engine.GameID, seat engine.Seat) string {
	return parts.GamePath(game) + "/review?seat=" + strconv.Itoa(int(seat))
}

// errorsOnAPage is for each kind, so that every lesson is on the first.
const errorsOnAPage = 20

// lessonPage is as much of a lesson as one page has.
type lessonPage struct {
	review.Lesson
	shown  []review.Decision
	number int  // of the page, from 1
	more   bool // there are smaller errors on the next
	sought bool // a link has led to one of those shown, which must be in sight
}

// lessons are the seat's, the costliest first. A later page has those that reach it.
func (r Review) lessons() (pages []lessonPage) {
	lessons := r.Graded.Lessons[r.side()]
	sought := func(d review.Decision) bool { return d.Version == r.At }
	number, last := r.Number, 1
	for _, l := range lessons {
		last = max(last, 1+(len(l.Errors)-1)/errorsOnAPage)
		if i := slices.IndexFunc(l.Errors, sought); i >= 0 {
			number = 1 + i/errorsOnAPage
		}
	}
	number = min(max(number, 1), last)
	from, to := (number-1)*errorsOnAPage, number*errorsOnAPage
	for _, l := range lessons {
		if from < len(l.Errors) {
			shown := l.Errors[from:min(to, len(l.Errors))]
			pages = append(pages, lessonPage{l, shown, number, to < len(l.Errors), number > 1 || slices.ContainsFunc(shown, sought)})
		}
	}
	return pages
}

func (l lessonPage) id() string { return "kind-" + string(l.Kind) }

func (r Review) pageURL(l lessonPage, number int) string {
	return SeatPath(r.ID, r.side()) + "&page=" + strconv.Itoa(number) + "#" + l.id()
}

// teaches is false where even all its errors together cost too little to speak of.
func (r Review) teaches(l lessonPage) bool {
	return l.number == 1 && !review.GradeOf(r.Graded.Share(l.Loss)).Passes()
}

// praise is for a seat that has nothing to be taught.
func (r Review) praise(w *words.Catalogue) string {
	switch side := r.side(); {
	case !r.Graded.Players[side].Chose():
		return w.ReviewNothingChosen()
	case len(r.Graded.Lessons[side]) > 0:
		return w.ReviewNoLesson()
	case r.Graded.Estimated:
		return w.ReviewNoClearError()
	}
	return w.ReviewAllBest()
}

func gradeName(w *words.Catalogue, grade review.Grade) string {
	return [...]string{
		review.Best: w.ReviewBest(), review.Fine: w.ReviewFine(), review.Inaccuracy: w.ReviewInaccuracy(),
		review.Mistake: w.ReviewMistake(), review.Blunder: w.ReviewBlunder(),
	}[grade]
}
