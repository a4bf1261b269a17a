package play

import (
	"context"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/odds"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

const cachedRulebooks = 64

// Computers choose moves, and know the chances under each rule set.
type Computers struct {
	odds      *odds.Tables
	rulebooks *lru.Cache[rules.Set, *rulebook]
}

// NewComputers returns computers, of which hard plays by any odds that are solved.
func NewComputers(tables *odds.Tables) *Computers {
	rulebooks, _ := lru.New[rules.Set, *rulebook](cachedRulebooks) // it fails only on a size below 1
	return &Computers{tables, rulebooks}
}

// rulebook is what is worth working out only once for a rule set.
type rulebook struct {
	bot   func() *bot.Bot
	busts rules.BustOdds
}

func (c *Computers) rulebook(ruleSet rules.Set) *rulebook {
	book, ok := c.rulebooks.Get(ruleSet)
	if !ok {
		book = newRulebook(ruleSet)
		c.rulebooks.Add(ruleSet, book)
	}
	return book
}

func newRulebook(ruleSet rules.Set) *rulebook {
	return &rulebook{bot: sync.OnceValue(func() *bot.Bot { return bot.New(ruleSet) }), busts: ruleSet.BustOdds()}
}

// BustOdds is [rules.Set.BustOdds], remembered.
func (c *Computers) BustOdds(ruleSet rules.Set) rules.BustOdds {
	return c.rulebook(ruleSet).busts
}

// Choice is what the computer whose turn it is will do. It sees the
// position alone, never the seed.
func (c *Computers) Choice(ctx context.Context, s engine.State) engine.Choice {
	if s.Mover().Kind == engine.Hard && PlaysByOdds(s) {
		return c.choose(s, c.odds.InPlay(ctx, solver.GameOf(s)))
	}
	return c.choose(s, nil)
}

// Intent is [Computers.Choice] for drawing a table: it never reads the store.
func (c *Computers) Intent(s engine.State) engine.Choice {
	if s.Mover().Kind == engine.Hard && PlaysByOdds(s) {
		return c.choose(s, c.odds.InMemory(solver.GameOf(s)))
	}
	return c.choose(s, nil)
}

func (c *Computers) choose(s engine.State, table *solver.Odds) engine.Choice {
	if table != nil && !table.Exact() {
		table = nil
	}
	return c.rulebook(s.Setup.Rules).bot().Choose(s.Mover().Kind, s, table)
}

// PlaysByOdds reports whether a game has hard or a coach who would use its odds. Nobody waits for exact ones: the estimate stands in.
func PlaysByOdds(s engine.State) bool {
	hard := slices.ContainsFunc(s.Players, func(p engine.Player) bool { return p.Kind == engine.Hard })
	return (hard || s.Setup.Coached) && HasOdds(s)
}

// HasOdds reports whether a game's throws are known, and its rules can be solved or estimated.
func HasOdds(s engine.State) bool {
	return s.Setup.Dice != engine.PadDice && solver.GameOf(s).Check() == nil
}
