package table

import (
	"cmp"
	"slices"
	"strings"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	"tenthousand/views/players"
	tableview "tenthousand/views/table"
)

// newcomerRows is how many the line-up's page has. More can be added once the game has begun.
const newcomerRows = 2

// Rematch leads to the next table of a series, or after a deal to a new one.
func (h *Handlers) Rematch(r *site.Request) error {
	switch g, err := h.Games.AtLeast(r.Context, r.GameID(), 1); {
	case err != nil:
		return err
	case g.Setup.Deal.ID != "":
		return h.dealAgain(r)
	case !g.Setup.InTournament() && (r.Form.Has("seat") || r.Form.Has("first")):
		return h.rematchWithLineup(r)
	}
	next, err := h.Tables.Rematch(r.Context, r.GameID(), r.Me.ID, lobby.Again{Unlisted: unlisted(r)})
	if err != nil {
		return h.refuse(r, next, err)
	}
	site.AskForOdds(r, h.Odds, next)
	return h.leadTo(r, next)
}

// unlisted is true for a program's rematch, as for any game that one makes, unless it asks to keep the last one's listing.
func unlisted(r *site.Request) bool { return r.FromProgram() && r.Form.Get("listed") != "on" }

// dealAgain also saves a name that was typed at the finale, which is the same form.
func (h *Handlers) dealAgain(r *site.Request) error {
	g, err := h.withTypedName(r, func(g play.Game) (play.Game, error) { return h.Deals.Again(r, g) })
	if err != nil {
		return h.refuse(r, g, err)
	}
	return h.leadTo(r, g)
}

// Reopen takes back a game's ending, even if its rematch has just been made.
func (h *Handlers) Reopen(r *site.Request) error {
	move, err := readMove(r)
	if err != nil {
		return h.refuseInput(r, err)
	}
	g, err := h.Tables.Reopen(r.Context, r.GameID(), move)
	return h.answer(r, g, err)
}

// AskLineup shows the page on which it is said who plays the rematch.
func (h *Handlers) AskLineup(r *site.Request) error {
	c, err := h.companyAt(r)
	if err != nil {
		return err
	}
	if c.Void() && c.Setup.RematchOf != "" && c.Rematch == "" {
		return r.SeeOther(parts.GamePath(c.Setup.RematchOf) + "/rematch")
	}
	if c.CheckRematch(c.Acting(r.Me.ID)) != nil || !c.Together() || !c.Begun() || c.Rematch != "" {
		return r.SeeOther(parts.GamePath(c.ID))
	}
	page := h.lineupPage(r, c)
	page.Seats = c.RematchOrder(r.Me.ID)
	page.First = page.Seats[0]
	return r.Render(page.Page(r.GamePage(c.Game)))
}

func (h *Handlers) lineupPage(r *site.Request, c company) players.Again {
	page := players.Again{Story: tableview.Live(r.Context, h.Layout.Of(r.Context, c.Game, r.Me.ID)).Story, InClub: c.inClub()}
	_, page.Absent = c.choices()
	names, members := r.Form.All("name"), r.Form.All("member")
	page.Newcomers = make([]players.Newcomer, min(max(newcomerRows, len(names), len(members)), engine.MaxPadSeats))
	for i := range page.Newcomers {
		if i < len(names) {
			page.Newcomers[i].Name = strings.ToValidUTF8(names[i], "\ufffd")
		}
		if i < len(members) {
			page.Newcomers[i].Member = members[i]
		}
	}
	return page
}

func (h *Handlers) rematchWithLineup(r *site.Request) error {
	c, err := h.companyAt(r)
	if err != nil {
		return err
	}
	seats, badSeats := readSeats(r, "seat")
	first, badFirst := readSeats(r, "first")
	if err := cmp.Or(badSeats, badFirst); err != nil {
		return h.refuseInput(r, err)
	}
	page := h.lineupPage(r, c)
	page.Seats = seats
	if len(first) > 0 {
		page.First = first[len(first)-1]
		starter := max(slices.Index(seats, page.First), 0)
		seats = slices.Concat(seats[starter:], seats[:starter])
	}
	lineup := lobby.Lineup{Seats: seats, Club: c.members.Club}
	var refused error
	for i, n := range page.Newcomers {
		if strings.TrimSpace(n.Name+n.Member) != "" {
			who, err := c.person(r, n.Member, n.Name, false)
			lineup.Newcomers, page.Newcomers[i].Problem, refused = append(lineup.Newcomers, who), say(r, err), cmp.Or(refused, err)
		}
	}
	if refused == nil {
		next, err := h.Tables.Rematch(r.Context, c.ID, r.Me.ID, lobby.Again{Lineup: &lineup, Unlisted: unlisted(r)})
		if err == nil {
			return h.leadTo(r, next)
		}
		refused = err
	}
	if !refusal.Is(refused, refusal.Invalid) || c.Status != engine.Over || !c.Together() || r.FromProgram() {
		return h.refuse(r, c.Game, refused)
	}
	frame := r.GamePage(c.Game)
	frame.Notice = r.Say(refused)
	return r.RenderWith(site.Explain(refused).Status, page.Page(frame))
}
