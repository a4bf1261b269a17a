package table

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
)

// Of is a game as it stands, as one visitor sees it. It reads nothing from the store.
func Of(ctx context.Context, s *site.Site, g play.Game, visitor engine.PlayerID) *tableview.Table {
	return lay(ctx, new(tableview.Table), s, g, visitor)
}

// lay is [Of], in a table that the caller provides.
func lay(ctx context.Context, t *tableview.Table, s *site.Site, g play.Game, visitor engine.PlayerID) *tableview.Table {
	words := words.From(ctx)
	called := slices.Clip(g.Called)
	for _, r := range g.Requests {
		called = append(called, r.Name)
	}
	names, seats := site.Names(ctx, called), len(g.Called)
	*t = tableview.Table{
		ID: g.ID, State: g.State, Names: names[:seats:seats], Viewer: g.SeenAs(visitor), Risks: s.Games.Risks(g.Setup.Rules),
		Looks: site.Looks(g.Looks, g.State), Guests: g.Guests, Overshoots: s.Games.Overshoots(g.Setup.Rules),
		Now: s.Now(), Stamp: g.Stamp(), Rematch: g.Rematch, RematchStatus: g.RematchStatus, RematchSeats: g.RematchSeats,
		TakesGuests: g.TakesGuests(), MayAsk: g.CheckRequest() == nil,
		Public: g.Public, MayBePublic: play.CheckPublic(g.Setup) == nil,
	}
	t.Company = company(g, visitor, t.Now)
	for i, r := range g.Requests {
		t.Requests = append(t.Requests, tableview.SeatRequest{Player: r.Player, Name: names[seats+i], Declined: r.Declined})
	}
	for _, i := range g.Invitations {
		if i.To == visitor && i.Game != g.Rematch && t.Invited == nil {
			t.Invited = &tableview.Invited{Game: i.Game, By: i.From, Rematch: i.Rematch}
		}
	}
	if g.Status != engine.Playing {
		return t
	}
	t.Lifted, _ = g.Turn.Pending().FindKept(g.Freed)
	if g.Mover().Kind.Computer() && g.Turn.Pending() != nil {
		t.Intent, t.Pace = s.Games.ComputerIntent(g.State).Keep, s.Games.Pace(g)
	}
	if g.MoveTime() > 0 {
		t.Deadline = g.Due
	}
	if at, ever := s.Games.PassableAt(g, t.Viewer); ever {
		t.PassAt = at
	}
	if len(g.SeatsOf(t.Viewer)) == 0 {
		t.Chance = chance(s, g)
	} else if justDecided(g) {
		t.Advice = blunder(words, s, g)
	}
	return t
}

// chance is as of the start of the turn, so it says nothing of the throw on the table.
func chance(s *site.Site, g play.Game) *float64 {
	if !play.HasOdds(g.State) {
		return nil
	}
	table := s.Odds.InMemory(g.Setup.Rules)
	if table == nil {
		return nil
	}
	return new(table.TurnStart(g.State))
}
