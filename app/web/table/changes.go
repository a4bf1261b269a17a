package table

import (
	"cmp"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// AddSeat seats one more person.
func (h *Handlers) AddSeat(r *site.Request) error {
	return h.change(r, func(s *sheet) (play.Game, error) { return h.addNewcomer(r, s) })
}

func (h *Handlers) addNewcomer(r *site.Request, s *sheet) (play.Game, error) {
	move, err := readMove(r)
	if err := cmp.Or(s.CheckNoTournament(move.By), err, move.CheckChange(s.Game)); err != nil {
		return s.Game, err
	}
	who, score, err := s.newcomer(r)
	if err != nil {
		return s.Game, err
	}
	return h.Tables.AddSeat(r.Context, s.Game, move, s.members.Club, who, score)
}

// Return brings back a seat that sits out.
func (h *Handlers) Return(r *site.Request) error {
	move, badVersion := readMove(r)
	seat, badSeat := r.Form.Integer("seat")
	if err := cmp.Or(badVersion, badSeat); err != nil {
		return h.refuseInput(r, err)
	}
	return h.do(r, move.Return(engine.Seat(seat)))
}

// Reorder takes the whole order of play, or one seat that is to play a place earlier.
func (h *Handlers) Reorder(r *site.Request) error {
	move, badVersion := readMove(r)
	order, badOrder := readSeats(r, "seat")
	earlier, badEarlier := readSeats(r, "earlier")
	if err := cmp.Or(badVersion, badOrder, badEarlier); err != nil {
		return h.refuseInput(r, err)
	}
	if len(earlier) > 0 {
		return h.do(r, move.MoveUp(earlier[len(earlier)-1]))
	}
	return h.do(r, move.Change(engine.Reorder{Seats: order}))
}

func readSeats(r *site.Request, field string) (seats []engine.Seat, err error) {
	for _, text := range r.Form.All(field) {
		seat, err := site.ParseInteger(field, text)
		if err != nil {
			return nil, err
		}
		seats = append(seats, engine.Seat(seat))
	}
	return seats, nil
}

// CallTime makes this round the last.
func (h *Handlers) CallTime(r *site.Request) error { return h.end(r, engine.CallTime{}) }

// Cancel ends a game so that it counts for nobody.
func (h *Handlers) Cancel(r *site.Request) error { return h.end(r, engine.Cancel{}) }

func (h *Handlers) end(r *site.Request, command engine.Command) error {
	move, err := readMove(r)
	if err != nil {
		return h.refuseInput(r, err)
	}
	return h.do(r, move.Change(command))
}
