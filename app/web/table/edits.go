package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/players"
)

// sheet is what a post asks of a table's people, and what is wrong with that.
type sheet struct {
	company
	seats []lobby.SeatChange
	own   player.Change

	problems              map[engine.Seat]error
	badNewcomer, badScore error
}

// seatForm is one seat's fields of the Players sheet, under the names that they have for a single seat.
func seatForm(all site.Form, slot int) site.Form {
	f := site.ParseForm("")
	for _, name := range []string{"name", "seat_member", "face", "shown_name", "shown_seat_member", "shown_face"} {
		f.Set(name, all.All(players.Field(name, slot))...)
	}
	return f
}

// readSeats reads every seat's fields, and returns the first problem with them.
func (s *sheet) readSeats(r *site.Request) (first error) {
	s.problems = map[engine.Seat]error{}
	for i, p := range s.Players {
		seat := engine.Seat(i)
		s.problems[seat] = s.readSeat(r, seat, seatForm(r.Form, p.Slot))
		first = cmp.Or(first, s.problems[seat])
	}
	return first
}

func (s *sheet) readSeat(r *site.Request, seat engine.Seat, f site.Form) error {
	face, err := readFace(f)
	if err != nil {
		return err
	}
	if s.isOwn(r, seat) {
		if face > 0 {
			s.own.Face = &face
		}
		if f.Has("name") {
			s.own.Name, err = site.OwnName(r, f)
		}
		return err
	}
	change, chosen := lobby.SeatChange{Seat: seat, Face: face}, f.Get("seat_member")
	sameMember := !f.Has("seat_member") || f.Unchanged("seat_member")
	if !sameMember || chosen == "" && f.Has("name") && !f.Unchanged("name") {
		who, err := s.person(r, chosen, f.Get("name"), f.Has("seat_member"))
		if err != nil {
			return err
		}
		if who.Name == s.unnamed(r, seat) { // the name that was offered is left to each reader's language
			who.Name = ""
		}
		change.Person = &who
	}
	if change.Person != nil || face > 0 {
		s.seats = append(s.seats, change)
	}
	return nil
}

func (c company) isOwn(r *site.Request, seat engine.Seat) bool {
	return c.Players[seat].Kind == engine.Person && c.Holds(r.Me.ID, seat)
}

func (c company) unnamed(r *site.Request, seat engine.Seat) string {
	return r.Words.Name(engine.Name{Kind: engine.Local, Number: c.Called[seat].Number})
}

// readFace is 0 for one that is as it was.
func readFace(f site.Form) (int, error) {
	if !f.Has("face") || f.Unchanged("face") {
		return 0, nil
	}
	face, err := strconv.Atoi(f.Get("face"))
	if err != nil || face < 1 || face > player.Faces {
		return 0, refusal.Error{Code: "not_in_range", Field: "face", Typed: f.Get("face"), Least: 1, Most: player.Faces}
	}
	return face, nil
}

func hasNewcomer(f site.Form) bool { return strings.TrimSpace(f.Get("name")+f.Get("member")) != "" }

// newcomer reads who is to be added, and on what score. The sheet asks for a name, since its button is easily pressed without.
func (s *sheet) newcomer(r *site.Request) (who lobby.Person, score int, err error) {
	who, s.badNewcomer = s.person(r, r.Form.Get("member"), r.Form.Get("name"), false)
	if fromSheet(r) && !hasNewcomer(r.Form) {
		_, s.badNewcomer = player.CleanName("")
	}
	if typed := r.Form.Get("score"); strings.TrimSpace(typed) != "" && s.Status == engine.Playing {
		var ok bool
		if score, ok = rules.ParseNumber(typed); !ok || s.CheckStartingScore(score) != nil {
			s.badScore = s.StartError(typed)
		}
	}
	return who, score, cmp.Or(s.badNewcomer, s.badScore)
}

// save stores the names and faces that have been read, at the game as it now stands.
func (h *Handlers) save(r *site.Request, g play.Game, s *sheet) (play.Game, error) {
	if slices.ContainsFunc(s.seats, func(c lobby.SeatChange) bool { return int(c.Seat) >= len(g.Players) }) {
		return g, play.ErrStale
	}
	g, err := h.Tables.ChangeSeats(r.Context, g, r.Me.ID, s.members.Club, s.seats)
	if err != nil || s.own == (player.Change{}) {
		return g, err
	}
	if err := site.UpdateProfile(r, h.Tables, s.own); err != nil {
		return g, err
	}
	return h.Games.Load(r.Context, g.ID)
}
