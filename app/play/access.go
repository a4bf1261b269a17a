package play

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// These keep the throws from those who have yet to play them. ErrUnplayed has the id of any deal as Typed.
var (
	ErrDailyHidden = refusal.Error{Kind: refusal.Forbidden, Code: "daily_hidden"}
	ErrUnplayed    = refusal.Error{Kind: refusal.Forbidden, Code: "deal_hidden"}
)

// maySee is the one place that decides who may see a game, by any route.
func (p *Games) maySee(ctx context.Context, g Game, viewer engine.PlayerID) error {
	switch {
	case !p.diceOpen(g), g.Setup.IsEntry() && viewer == g.Setup.Host:
		return nil
	case g.Setup.IsEntry() && g.Setup.Daily != "": // even from those who have finished
		return ErrDailyHidden
	}
	dice, _ := g.Setup.SameDice()
	if knows, err := p.Knows(ctx, dice, viewer); knows || err != nil {
		return err
	}
	return Unplayed(g.Setup.Deal.ID)
}

// Unplayed is [ErrUnplayed] for a deal, or with no id for a Daily's par.
func Unplayed(deal engine.DealID) error {
	hidden := ErrUnplayed
	hidden.Typed = string(deal)
	return hidden
}

// Knows reports whether nothing can spoil the same dice for a viewer any more: they have finished their game, or it is too late for one.
func (p *Games) Knows(ctx context.Context, dice engine.SameDice, viewer engine.PlayerID) (bool, error) {
	if dice.Closed(p.Now()) {
		return true, nil
	}
	entered, err := projection.EnteredBy(ctx, p.config.Store, dice, viewer)
	return entered.Finished, err
}

// diceOpen reports whether others may still come to play a game's throws.
func (p *Games) diceOpen(g Game) bool {
	dice, same := g.Setup.SameDice()
	return same && !dice.Closed(p.Now())
}

// Show returns a game as it stands, if the viewer may see it.
func (p *Games) Show(ctx context.Context, id engine.GameID, viewer engine.PlayerID) (Game, error) {
	g, err := p.Load(ctx, id)
	if err == nil {
		err = p.maySee(ctx, g, viewer)
	}
	if err != nil {
		return Game{}, err
	}
	return g, nil
}

// History returns a game with all of its events, if the viewer may see it.
func (p *Games) History(ctx context.Context, id engine.GameID, viewer engine.PlayerID) (Game, []events.Record, error) {
	g, err := p.Show(ctx, id, viewer)
	if err != nil {
		return Game{}, nil, err
	}
	records, err := p.recordsOf(ctx, g, 0)
	if err != nil {
		return Game{}, nil, err
	}
	return g, records, nil
}

// recordsOf lists a game's events after a version, and reads no others.
func (p *Games) recordsOf(ctx context.Context, g Game, after int) ([]events.Record, error) {
	read := func() ([]events.Record, error) {
		records, err := events.Read(context.WithoutCancel(ctx), p.config.Store, g.ID, after) // others may be waiting for it
		return records[:min(g.Version-after, len(records))], err                             // a move may have come in between
	}
	switch {
	case after >= g.Version:
		return []events.Record{}, nil
	case after > 0:
		return read()
	}
	records, err := p.histories.Get(projection.Head{ID: g.ID, Version: g.Version}, g.Version, read)
	return slices.Clone(records), err
}

// Past is a game as the first records of its [Games.History] leave it.
func (p *Games) Past(ctx context.Context, id engine.GameID, records []events.Record) (engine.State, error) {
	g, err := projection.Fold(ctx, p.config.Store, id, records)
	return g.State, err
}

// Document is a game as JSON has it, if the viewer may see it. It goes past the caches, which a long list of old games would empty.
func (p *Games) Document(ctx context.Context, id engine.GameID, viewer engine.PlayerID) (events.Document, error) {
	folded, records, err := projection.Read(ctx, p.config.Store, id)
	g := Game{Game: folded}
	if err == nil && g.Setup.Dice == engine.ServerDice {
		g.seed = new(engine.Seed)
		*g.seed, err = events.Seed(ctx, p.config.Store, id, g.Setup)
	}
	if err = cmp.Or(err, p.maySee(ctx, g, viewer)); err != nil {
		return events.Document{}, err
	}
	return p.document(g, viewer, records), nil
}

// DocumentSince is a game that the viewer has been shown, as JSON has it, with only its events after a version.
func (p *Games) DocumentSince(ctx context.Context, g Game, viewer engine.PlayerID, version int) (events.Document, error) {
	records, err := p.recordsOf(ctx, g, version)
	return p.document(g, viewer, records), err
}

func (p *Games) document(g Game, viewer engine.PlayerID, records []events.Record) events.Document {
	document := events.NewDocument(g.ID, g.State, records, p.RevealedSeed(g))
	document.YourSeats = append(document.YourSeats, g.SeatsOf(viewer)...)
	return document
}

// RevealedSeed is a game's seed once it can give nothing away, and otherwise nil.
func (p *Games) RevealedSeed(g Game) *engine.Seed {
	if g.Status != engine.Over || p.diceOpen(g) {
		return nil
	}
	return g.seed
}

// SeedOf returns the commitment of dice that somebody has played, and their seed once they have closed.
func (p *Games) SeedOf(ctx context.Context, dice engine.SameDice) (commitment string, revealed *engine.Seed, err error) {
	seed, err := events.SharedSeed(ctx, p.config.Store, dice, p.config.DrawSeed)
	if err == nil && dice.Closed(p.Now()) {
		revealed = &seed
	}
	return seed.Commitment(), revealed, err
}

func (p *Games) lapsed(g Game) bool {
	return g.Setup.IsEntry() && g.Status == engine.Playing && !p.diceOpen(g)
}

// MayWatch is [Games.Show] without the game. It lets a viewer in
// without reading a game that this node has met, so a crowd that arrives together costs it nothing.
func (p *Games) MayWatch(ctx context.Context, id engine.GameID, viewer engine.PlayerID) error {
	g, err := p.AtLeast(ctx, id, 1)
	if err == nil && p.maySee(ctx, g, viewer) != nil { // its player may have become the viewer since
		_, err = p.Show(ctx, id, viewer)
	}
	return err
}
