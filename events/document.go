package events

import (
	"encoding/hex"

	"tenthousand/engine"
)

// Document is a game as public JSON: where it stands, and its events.
type Document struct {
	ID      engine.GameID `json:"id"`
	Version int           `json:"version"`
	Status  engine.Status `json:"status"`
	Position
	Winner       *engine.Seat   `json:"winner"`
	Winners      []engine.Seat  `json:"winners,omitempty"` // where the win is shared
	ResultPoints []int          `json:"result_points"`
	Commitment   *string        `json:"commitment"`
	Seed         *string        `json:"seed"`
	Code         *string        `json:"code"` // the table's short one, for those who sit at it
	Deal         *engine.DealID `json:"deal"`
	Tournament   engine.Placing `json:"tournament,omitzero"`
	Program      bool           `json:"program"`    // one has moved
	YourSeats    []engine.Seat  `json:"your_seats"` // those that the reader moves for
	Events       []Record       `json:"events"`
}

// NewDocument describes a game to a reader who has no seat. Records are all its events, or the latest. Seed is nil while it is secret.
func NewDocument(id engine.GameID, s engine.State, records []Record, seed *engine.Seed) Document {
	doc := Document{
		ID: id, Version: s.Version, Status: s.Status, Position: PositionOf(s), Winner: s.Result.Winner, ResultPoints: s.Result.ResultPoints,
		Winners: s.Result.Winners, Tournament: s.Setup.Tournament, Program: s.HasProgram(), YourSeats: []engine.Seat{}, Events: records,
	}
	if s.Setup.Commitment != "" {
		doc.Commitment = &s.Setup.Commitment
	}
	if s.Setup.Deal.ID != "" {
		doc.Deal = &s.Setup.Deal.ID
	}
	if seed != nil {
		doc.Seed = new(hex.EncodeToString(seed[:]))
	}
	return doc
}
