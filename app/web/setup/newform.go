package setup

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/parts"
	setupview "tenthousand/views/setup"
	"tenthousand/views/words"
)

// newTable is the form for a new game: what was typed, and what it comes to.
type newTable struct {
	setupview.NewGame
	words   *words.Catalogue
	setup   engine.Setup
	names   []string      // of people at this device, by seat
	club    site.Members  // that the game is for, if any
	sitters []club.Sitter // by seat, in a club's game
	closed  error         // why the visitor may not make a game for the club that they named
	newName *string       // the host's, if they typed one
	problem error         // the first one; each is also beside its field
}

func (h *Handlers) readNewTable(r *site.Request, host player.Profile, f site.Form) newTable {
	t := newTable{words: r.Words, setup: engine.Setup{Host: r.Me.ID}}
	t.Me, t.With, t.RulesOpen = r.Player(host), setupview.TableKind(f.Get("with")), f.Get("show") == "rules"
	var err error
	t.newName, err = site.NewName(r, f)
	t.Name = t.Me.Name
	if !f.Unchanged("name") {
		t.Name = cmp.Or(f.Text("name"), t.Name)
	}
	t.note(&t.NameProblem, err)
	if f.Get("club") != "" {
		t.closed = t.readClub(r, h.Clubs, f)
	}
	t.readSeats(r, host, f)
	if t.club.ID != "" {
		t.note(&t.SeatsProblem, t.club.CheckSitters(t.setup, t.sitters))
	}
	t.readRules(f)
	t.readOptions(f)
	if t.problem == nil {
		t.placeProblem(t.setup.Validate())
	}
	if t.problem == nil && t.Coach {
		if why, unsolvable := refusal.Of(solver.ForTwo(t.Rules).Check()); unsolvable {
			t.note(&t.CoachProblem, refusal.Error{Code: "coach_needs_odds", Field: why.Field})
		}
	}
	return t
}

func (t *newTable) readClub(r *site.Request, clubs *club.Clubs, f site.Form) (err error) {
	t.club, err = site.MembersOf(r, clubs, site.CleanID[club.ID](f.Get("club")))
	if err != nil {
		return err
	}
	if f.Get("rules") == "" {
		f.Set("rules", t.club.Rules.String())
	}
	t.Club, t.Members = parts.Club{ID: string(t.club.ID), Name: r.Words.ClubName(t.club.Name)}, t.club.Choices()
	return nil
}

// note keeps a problem for the field that it belongs beside.
func (t *newTable) note(beside *string, err error) {
	if err == nil {
		return
	}
	why, _ := refusal.Of(err)
	t.problem, *beside = cmp.Or(t.problem, err), t.words.Beside(why)
	if beside == &t.SeatsProblem || beside == &t.PresetProblem { // these stand under several fields
		*beside = t.words.Refusal(why)
	}
}

func (t *newTable) placeProblem(err error) {
	e, _ := refusal.Of(err)
	switch {
	case e.Field == "clock", errors.Is(err, engine.ErrRealDiceClock):
		t.note(&t.ClockProblem, err)
	case e.Field == "dice", errors.Is(err, engine.ErrRealDiceComputer):
		t.note(&t.DiceProblem, err)
	case errors.Is(err, engine.ErrCoachAlone):
		t.note(&t.CoachProblem, err)
	case e.Code == "seat_count" && len(t.setup.Seats) == 1 && !t.setup.Seats[0].Empty():
		t.note(&t.SeatsProblem, refusal.Error{Code: "alone_needs_turns"})
	case e.Code == "seat_count" && t.fitsOnlyAScorepad():
		t.note(&t.SeatsProblem, refusal.Error{Code: "only_pad_is_larger", Most: engine.MaxSeats})
	default:
		t.note(&t.SeatsProblem, err)
	}
}

func (t *newTable) fitsOnlyAScorepad() bool {
	seats := t.setup.Seats
	return len(seats) > engine.MaxSeats && len(seats) <= engine.MaxPadSeats &&
		!slices.ContainsFunc(seats, func(o engine.Occupant) bool { return o.Kind.Computer() })
}

// seatKinds is the seats that are named one by one, and then those that are only counted.
func (t *newTable) seatKinds(f site.Form) []string {
	kinds := f.All("seat")
	for _, kind := range []engine.Kind{engine.Local, engine.Open} {
		field := string(kind) + "_seats"
		n, ok := rules.ParseNumber(cmp.Or(f.Get(field), "0"))
		if !ok || n > engine.MaxPadSeats { // a table that is only too large for its dice keeps its names, and is refused as a whole
			most := engine.DiceKind(f.Get("dice")).MaxSeats()
			t.note(&t.SeatsProblem, refusal.Error{Code: "not_in_range", Field: field, Typed: f.Get(field), Most: most})
			continue
		}
		kinds = append(kinds, slices.Repeat([]string{string(kind)}, n)...)
	}
	return kinds
}

func (t *newTable) readSeats(r *site.Request, host player.Profile, f site.Form) {
	typedNames, members := f.All("seat_name"), f.All("seat_member")
	for i, kind := range t.seatKinds(f) {
		if kind == "" {
			continue // an unused row of the form
		}
		row, place, name := setupview.SeatField{Kind: kind}, engine.Occupant{Kind: engine.Kind(kind)}, ""
		if place.Kind == engine.Local && t.club.ID != "" && i < len(members) {
			row.Member = strings.ToValidUTF8(members[i], "\ufffd")
		}
		switch {
		case kind == "me" && slices.ContainsFunc(t.Seats, func(s setupview.SeatField) bool { return s.Kind == "me" }):
			t.note(&t.SeatsProblem, refusal.Error{Code: "me_twice"})
		case kind == "me":
			place = engine.Occupant{Kind: engine.Person, Player: t.setup.Host}
		case place.Kind == engine.Local:
			place.Player = t.setup.Host
			if row.Member == "" && i < len(typedNames) && strings.TrimSpace(typedNames[i]) != "" {
				var err error
				row.Name = strings.ToValidUTF8(typedNames[i], "\ufffd")
				name, err = site.CleanNameBy(r.Words, host, typedNames[i])
				t.note(&row.Problem, err)
			}
		case place.Kind != engine.Open && !place.Kind.Computer():
			t.note(&t.SeatsProblem, engine.SeatError(kind))
		}
		sitter := t.club.Sitter(row.Member, name)
		t.sitters = append(t.sitters, sitter)
		if sitter.Member != "" {
			name, row.NamesMember = "", row.Member == ""
		}
		t.Seats, t.setup.Seats, t.names = append(t.Seats, row), append(t.setup.Seats, place), append(t.names, name)
	}
}

func (t *newTable) readOptions(f site.Form) {
	t.Dice = cmp.Or(f.Get("dice"), string(engine.ServerDice))
	t.setup.Dice = engine.DiceKind(t.Dice)

	t.Clock = cmp.Or(strings.TrimSpace(f.Get("clock")), "0")
	var ok bool
	t.setup.Clock, ok = rules.ParseNumber(t.Clock)
	if !ok {
		t.note(&t.ClockProblem, engine.ClockError(t.Clock))
	}

	coach, err := f.Either("coach", "on", "off")
	t.note(&t.CoachProblem, err)
	t.Coach = coach != nil && *coach
	t.setup.Coached = t.Coach

	public, err := f.Either("public", "on", "off")
	t.note(&t.PublicProblem, err)
	t.Public = public != nil && *public
	if t.Public && t.club.ID != "" {
		t.note(&t.PublicProblem, refusal.Error{Code: "not_for_anyone"})
	} else if t.Public {
		t.note(&t.PublicProblem, lobby.CheckPublic(t.setup))
	}

	listed, err := f.Either("listed", "on", "off")
	t.note(new(string), err)
	t.Listed, t.Unlisted = listed != nil && *listed, listed != nil && !*listed
	t.setup.Listed = t.Listed || listed == nil && lobby.ListedByDefault(t.setup.Seats)
}

// encoded is a valid form in the shortest way that reads back the same.
func (t newTable) encoded() string {
	values := url.Values{"rules": {t.Rules.String()}, "dice": {t.Dice}, "clock": {strconv.Itoa(t.setup.Clock)}, "seat_name": t.names}
	for _, seat := range t.Seats {
		values.Add("seat", seat.Kind)
	}
	if t.Listed {
		values.Set("listed", "on")
	} else if t.Unlisted {
		values.Set("listed", "off")
	}
	if t.Coach {
		values.Set("coach", "on")
	}
	return values.Encode()
}
