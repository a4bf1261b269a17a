package clubs

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	clubsview "tenthousand/views/clubs"
	"tenthousand/views/parts"
)

// Play begins a game by the club's rules, round the visitor's device, for the members who are here.
func (h *Handlers) Play(r *site.Request, c club.Club) error {
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	dice := engine.DiceKind(cmp.Or(r.Form.Get("dice"), string(engine.PadDice)))
	table := lobby.NewTable{Setup: engine.Setup{Rules: c.Rules, Host: r.Me.ID, Dice: dice}, Key: r.OnceKey()}
	var sitters []club.Sitter
	here := r.Form.All("member")
	for _, m := range c.Members {
		if slices.Contains(here, string(m.ID)) {
			seat := engine.Occupant{Kind: engine.Local, Player: r.Me.ID}
			if m.Player == r.Me.ID {
				seat.Kind = engine.Person
			}
			table.Setup.Seats, sitters = append(table.Setup.Seats, seat), append(sitters, people.Sitter(string(m.ID), ""))
		}
	}
	if n := len(sitters); n < len(slices.Compact(slices.Sorted(slices.Values(here)))) {
		return h.askAgain(r, c, dice, club.ErrNoSuchMember)
	} else if n < engine.MinSeats || n > engine.MaxPadSeats {
		return h.askAgain(r, c, dice, refusal.Error{Code: "who_is_here", Count: n, Most: dice.MaxSeats()})
	} else if n > dice.MaxSeats() {
		return h.askAgain(r, c, dice, refusal.Error{Code: "only_on_a_scorepad", Count: n, Most: dice.MaxSeats()})
	}
	g, err := h.Tables.CreateInClub(r.Context, c, table, sitters)
	if err != nil {
		return err
	}
	return r.SeeOther(parts.GamePath(g.ID))
}

// askAgain shows the club's page with the members as they are now, and the ticks as they were sent.
func (h *Handlers) askAgain(r *site.Request, c club.Club, dice engine.DiceKind, problem error) error {
	v := clubsview.Club{Club: heading(r, c), Rules: c.Rules, Viewer: r.Me.ID, Problem: r.Say(problem)}
	if err := h.fillGames(r, c, &v); err != nil {
		return err
	}
	v.Dice = dice
	r.Status(fiber.StatusUnprocessableEntity)
	return h.show(r, c, v)
}

// fillTonight ticks those of a refused form, or else of the last game, or else all of a club that fits one table.
func fillTonight(r *site.Request, people site.Members, latest []club.Seat, v *clubsview.Club) {
	v.Members = people.All()
	for i, m := range v.Members {
		switch {
		case v.Problem != "":
			v.Members[i].Here = slices.Contains(r.Form.All("member"), m.ID)
		case latest != nil:
			v.Members[i].Here = slices.ContainsFunc(latest, func(s club.Seat) bool { return string(s.Member) == m.ID })
		default:
			v.Members[i].Here = m.Me || len(v.Members) <= v.Dice.MaxSeats()
		}
	}
}
