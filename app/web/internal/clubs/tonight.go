package clubs

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/internal/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

// Play begins a game by the club's rules, round the visitor's device, for the members who are here.
func Play(r *site.Request, c club.Club) error {
	people, err := readRoster(r, c)
	if err != nil {
		return err
	}
	dice := engine.DiceKind(cmp.Or(r.Form.Get("dice"), string(engine.PadDice)))
	table := play.NewTable{Setup: engine.Setup{Rules: c.Rules, Host: r.Me.ID, Dice: dice}, Key: r.OnceKey()}
	var seated []club.MemberID
	for _, m := range c.Members {
		if !slices.Contains(r.Form.All("member"), string(m.ID)) {
			continue
		}
		name, look := player.Name{Typed: people.called(m).Typed}, people.look(m)
		seat := engine.Occupant{Kind: engine.Local, Player: r.Me.ID}
		if m.Player == r.Me.ID {
			seat.Kind = engine.Person
		}
		table.Setup.Places, seated = append(table.Setup.Places, seat), append(seated, m.ID)
		table.Names, table.Looks = append(table.Names, name), append(table.Looks, look)
	}
	if n := len(seated); n < engine.MinSeats || n > engine.MaxSeats {
		v := views.ClubPage{Club: heading(r, c), Rules: c.Rules, Viewer: r.Me.ID, Problem: r.Say(engine.Explanation{Code: "who_is_here", Count: n})}
		if err := fillGames(r, c, &v); err != nil {
			return err
		}
		v.Dice = dice
		r.Status(fiber.StatusUnprocessableEntity)
		return show(r, c, v)
	}
	r.Clubs.Adopt(r.Context, c, &table, seated)
	g, err := r.Games.Open(r.Context, table)
	if err != nil {
		return err
	}
	return r.SeeOther(views.GamePath(g.ID))
}
