package play

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Deed is a command on exactly one version of a game.
type Deed struct {
	Game    Game
	Command engine.Command

	also []store.Statement
}

// Creation is the deed that stores a new game with its seed.
func (p *Games) Creation(ctx context.Context, id engine.GameID, table engine.Create) (Deed, error) {
	d := Deed{Game: Game{Game: projection.Game{ID: id}}}
	switch dice, same := table.SameDice(); {
	case same:
		seed, err := events.SharedSeed(ctx, p.config.Store, dice, p.config.DrawSeed)
		if err != nil {
			return d, err
		}
		d.Game.seed = &seed
	case table.Dice == engine.ServerDice:
		seed := p.config.DrawSeed()
		d.Game.seed, d.also = &seed, []store.Statement{events.KeepSeed(id, seed)}
	}
	if d.Game.seed != nil {
		table.Commitment = d.Game.seed.Commitment()
	}
	d.Command = table
	return d, nil
}

// Create stores a new game, and more together with that. The lobby decides who may make one.
func (p *Games) Create(ctx context.Context, id engine.GameID, table engine.Create, also ...store.Statement) (Game, error) {
	d, err := p.Creation(ctx, id, table)
	if err != nil {
		return Game{}, err
	}
	return p.DoOnce(ctx, d.Game, d.Command, append(also, d.also...)...)
}

// DoAll carries out deeds on different games, and stores more after them, in one transaction. It fails with
// [store.ErrConflict] if any game has moved on. The games are left out of the cache, for whoever next wants one to read.
func (p *Games) DoAll(ctx context.Context, deeds []Deed, also ...store.Statement) error {
	var drafts []draft
	var statements []store.Statement
	for _, deed := range deeds {
		happened, err := engine.Decide(deed.Game.State, deed.Command, deed.Game.thrower())
		if err != nil {
			return err
		}
		if len(happened) == 0 {
			continue
		}
		d, err := p.draft(ctx, &deed.Game, happened)
		if err != nil {
			return err
		}
		drafts = append(drafts, d)
		statements = append(append(statements, events.Inserts(deed.Game.ID, d.messages)...), p.complete(d, deed.also)...)
	}
	if err := p.config.Store.Write(append(statements, also...)...); err != nil {
		return err
	}
	for _, d := range drafts {
		p.announce(d)
	}
	return nil
}
