package play

import (
	"context"
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// rulebook is what is worth working out only once for a rule set.
type rulebook struct {
	bot        func() *bot.Bot
	risks      [rules.AllDice + 1]float64
	overshoots rules.Overshoots
}

func (p *Games) rulebook(ruleSet rules.Set) *rulebook {
	book, ok := p.rulebooks.Get(ruleSet)
	if !ok {
		book = newRulebook(ruleSet)
		p.rulebooks.Add(ruleSet, book)
	}
	return book
}

func newRulebook(ruleSet rules.Set) *rulebook {
	return &rulebook{bot: sync.OnceValue(func() *bot.Bot { return bot.New(ruleSet) }), risks: ruleSet.Risks(), overshoots: ruleSet.Overshoots()}
}

// Risks is [rules.Set.Risks], remembered.
func (p *Games) Risks(ruleSet rules.Set) [rules.AllDice + 1]float64 { return p.rulebook(ruleSet).risks }

// Overshoots is [rules.Set.Overshoots], remembered.
func (p *Games) Overshoots(ruleSet rules.Set) rules.Overshoots { return p.rulebook(ruleSet).overshoots }

// ComputerChoice is what the computer whose turn it is will do. It sees the
// position alone, never the seed.
func (p *Games) ComputerChoice(ctx context.Context, s engine.State) engine.Choice {
	if s.Mover().Kind == engine.Hard && PlaysByOdds(s) {
		return p.choose(s, p.config.Odds.InPlay(ctx, s.Setup.Rules))
	}
	return p.choose(s, nil)
}

// ComputerIntent is [Games.ComputerChoice] for drawing a table: it never reads the store.
func (p *Games) ComputerIntent(s engine.State) engine.Choice {
	if s.Mover().Kind == engine.Hard && PlaysByOdds(s) {
		return p.choose(s, p.config.Odds.InMemory(s.Setup.Rules))
	}
	return p.choose(s, nil)
}

func (p *Games) choose(s engine.State, table *solver.Table) engine.Choice {
	return p.rulebook(s.Setup.Rules).bot().Choose(s.Mover().Kind, s, table)
}

// PlaysByOdds reports whether a game has hard or a coach who would use its solved
// table. Nobody waits for one: hard has a lesser way to play without.
func PlaysByOdds(s engine.State) bool {
	hard := slices.ContainsFunc(s.Players, func(p engine.Player) bool { return p.Kind == engine.Hard })
	return (hard || s.Setup.Coached) && HasOdds(s)
}

// HasOdds reports whether a game's players and rules allow exact odds.
func HasOdds(s engine.State) bool {
	return len(s.Players) == 2 && s.Setup.Dice != engine.PadDice && solver.Check(s.Setup.Rules) == nil
}

// Skip plays out the turn of the computer that is moving, without its pauses.
// It does nothing on a person's turn, since the computer may just have finished.
func (p *Games) Skip(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	g, err := p.Show(ctx, id, by)
	if err != nil {
		return Game{}, err
	}
	if len(g.SeatsOf(by)) == 0 {
		return g, engine.ErrNotSeated
	}
	for skipped := g.Turn; err == nil && g.computerMoves() && g.Turn.Seat == skipped.Seat && g.Turn.Number == skipped.Number; {
		g, err = p.carryOutFor(ctx, id, by, atVersion{g.Version, p.ComputerChoice(ctx, g.State).Command(g.Turn.Seat)})
	}
	return g, err
}
