package play

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/app/limit"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// commit appends events with their projections and jobs, and only then tells anyone.
func (p *Games) commit(ctx context.Context, g Game, happened []engine.Event, also ...store.Statement) (Game, error) {
	now := p.now()
	records := make([]events.Record, len(happened))
	for i, event := range happened {
		records[i] = events.Record{Version: g.Version + 1 + i, At: now, Event: event}
	}
	messages, err := events.Encode(records)
	if err != nil {
		return Game{}, err
	}
	next, err := g.after(records)
	if err != nil {
		return Game{}, err
	}
	guards, err := p.welcome(ctx, g, happened[0])
	if err != nil {
		return g, err
	}
	showing, err := p.showing(ctx, g, next)
	if err != nil {
		return Game{}, err
	}
	for _, table := range showing {
		guards = append(guards, events.Touch(table))
	}
	if g.Status == engine.Over { // an undo of the result
		guards = append(guards, events.Touch(g.ID), projection.UnlessRematched(g.ID))
	}
	if p.config.Keeper != nil && (g.Result.Winner != nil || next.Result.Winner != nil) {
		also = append(also, p.config.Keeper.Recount(g.ID)...)
	}
	seatsChanged := g.Status != engine.Playing
	if seatsChanged {
		var arriving engine.PlayerID
		if next.Shared() {
			arriving = comer(happened[0])
		}
		if err = p.readExtras(ctx, &next, arriving); err != nil {
			return Game{}, err
		}
		if arriving != "" {
			also = append(also, presence.Arrive(g.ID, arriving, now))
		}
	}
	if g.Status == engine.Waiting && next.Status != engine.Waiting {
		also = append(also, makePrivate(g.ID))
	}
	if p.config.Herald != nil {
		also = append(also, p.config.Herald.Follow(g.ID, g.State, next.State)...)
	}
	// A clock that runs on keeps its deadline, which may have been set afresh.
	if !g.KeepsClock(happened[0]) || next.MoveTime() == 0 {
		next.Due = due(next.Game, p.Pace(next))
	}
	next.movedHere, next.payer = true, cmp.Or(limit.PayerOf(ctx), g.payer)

	statements := slices.Concat(guards, also, dropLapsedCode(g, now), projection.Apply(next.Game, records, next.Due))
	hasJobs := next.Status == engine.Over && p.config.Jobs != nil
	if hasJobs {
		statements = append(statements, p.config.Jobs.Follow(next.Game)...)
	}
	if err := events.Append(p.config.Store, g.ID, messages, statements...); err != nil {
		return Game{}, err
	}

	next.payer.Charge(weight(messages))
	if p.config.Stored != nil {
		p.config.Stored(g.State, next.State)
	}

	if meanwhile, ok := p.cache.Peek(g.ID); ok && !seatsChanged {
		*next.extras() = *meanwhile.latest.Load().extras()
	}
	p.remember(next)
	p.config.Bus.Publish(g.ID, messages)
	for _, table := range showing {
		p.config.Bus.Nudge(table)
	}
	if hasJobs {
		p.config.Jobs.Wake()
	}
	p.expect(next.Due)
	return next, nil
}

// What the store holds beside an event's JSON, in bytes: its key, twice, and for a game its rows in every other table.
const eventOverhead, gameOverhead = 64, 2048

func weight(messages []events.Message) (bytes int) {
	for _, m := range messages {
		bytes += len(m.JSON) + eventOverhead
	}
	if messages[0].Version == 1 {
		bytes += gameOverhead
	}
	return bytes
}
