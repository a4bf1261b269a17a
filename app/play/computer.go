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

// NewComputers returns computers, of which hard plays by the best odds that are ready.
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

// Choice is what the computer whose turn it is will do. It sees the position alone, never the seed.
// Every other computer and clock would wait with it, so it does not wait for a visitor's rules to be prepared.
func (c *Computers) Choice(ctx context.Context, s engine.State) engine.Choice {
	return c.choose(s, func(g solver.Game) *solver.Odds { return c.odds.InPlay(ctx, g) })
}

// Intent is [Computers.Choice] for drawing a table: it never reads the store.
func (c *Computers) Intent(s engine.State) engine.Choice { return c.choose(s, c.odds.InMemory) }

// BestChoice is [Computers.Choice] for par, which is worth waiting for.
func (c *Computers) BestChoice(s engine.State) engine.Choice { return c.choose(s, c.odds.Prepared) }

// choose has hard play for points while it has no odds.
func (c *Computers) choose(s engine.State, oddsOf func(solver.Game) *solver.Odds) engine.Choice {
	computers, level := c.rulebook(s.Setup.Rules).bot(), s.Mover().Kind
	if level != engine.Hard || !HasOdds(s) {
		return computers.Choose(level, s, nil)
	}
	if best := oddsOf(solver.GameOf(s)); best != nil {
		return computers.Choose(level, s, best)
	}
	return computers.ForPoints(s)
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
