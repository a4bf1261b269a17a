package history

import (
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events"
)

type reviewDocument struct {
	Exact   bool           `json:"exact"`
	Solving bool           `json:"solving"`
	Unit    string         `json:"unit"`
	Seats   []seatDocument `json:"seats"`
}

type seatDocument struct {
	Seat      engine.Seat     `json:"seat"`
	Accuracy  *float64        `json:"accuracy"` // null for a seat that made no decision
	Decisions int             `json:"decisions"`
	Start     float64         `json:"start"`
	Luck      float64         `json:"luck"`
	Loss      float64         `json:"loss"`
	NotPlayed float64         `json:"not_played"`
	Others    float64         `json:"others"`
	Errors    []errorDocument `json:"errors"`
}

type errorDocument struct {
	Version  int            `json:"version"`
	Turn     int            `json:"turn"`
	Position string         `json:"position"`
	Faces    rules.Dice     `json:"faces"`
	Offer    *engine.Offer  `json:"offer"`
	Made     answerDocument `json:"made"`
	Best     answerDocument `json:"best"`
	Loss     float64        `json:"loss"`
	Grade    string         `json:"grade"`
	Kind     review.Kind    `json:"kind"`
}

type answerDocument struct {
	Keep  []int   `json:"keep"`
	Move  string  `json:"move"`
	Worth float64 `json:"worth"`
}

// ReviewJSON is every seat's review, for programs.
func (h *Handlers) ReviewJSON(r *site.Request, g play.Game, records []events.Record) error {
	graded, err := h.grade(r, g, records)
	if err != nil {
		return err
	}
	document := reviewDocument{Exact: !graded.Estimated, Solving: graded.solving, Unit: "chance"}
	if graded.InPoints() {
		document.Unit = "points"
	}
	for seat := range engine.Seat(len(graded.Players)) {
		document.Seats = append(document.Seats, newSeatDocument(graded.Review, g.Setup.Rules, seat))
	}
	return site.SendJSON(r, document)
}

func newSeatDocument(graded *review.Review, ruleSet rules.Set, seat engine.Seat) seatDocument {
	s := graded.Players[seat]
	document := seatDocument{
		Seat: seat, Decisions: review.FormOf(graded.Decisions, seat).Decisions, Start: s.Start, Luck: s.Luck, Loss: s.Errors,
		NotPlayed: s.Forfeited, Others: s.Others.Throws + s.Others.Errors + s.Others.Forfeits + s.Table, Errors: []errorDocument{},
	}
	if s.Chose() {
		document.Accuracy = &s.Accuracy
	}
	for _, d := range graded.Costliest(seat, len(graded.Decisions)) {
		e := errorDocument{
			Version: d.Version, Turn: d.Turn, Position: d.Position.String(), Faces: append(rules.Dice{}, d.Throw...),
			Made: newAnswerDocument(d.Made), Best: newAnswerDocument(d.Best), Loss: d.Loss, Grade: d.Grade.String(), Kind: d.Kind(ruleSet),
		}
		if d.OnOffer() {
			e.Offer, e.Position = &d.Offer, d.Position.Throwing(0, d.Hand).String()
		}
		document.Errors = append(document.Errors, e)
	}
	return document
}

func newAnswerDocument(o solver.Option) answerDocument {
	answer := answerDocument{Keep: append([]int{}, o.Keep...), Move: "roll", Worth: o.Worth}
	if o.Bank {
		answer.Move = "bank"
	} else if o.Take {
		answer.Move = "take"
	}
	return answer
}
