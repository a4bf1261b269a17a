package apptest

import (
	"fmt"
	"sync"

	"tenthousand/app/odds/solved"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/rules"
)

// SmallRules are solved in a moment.
const SmallRules = "classic,target=2000,first=host"

// BestChoice is perfect play in a standard game of two.
func BestChoice(s engine.State) engine.Choice {
	if options := solved.Standard().Options(s); len(options) > 0 {
		return options[0].Choice
	}
	return engine.Choice{}
}

// WorstChoice gives up as much as it can in a standard game of two.
func WorstChoice(s engine.State) engine.Choice {
	if options := solved.Standard().Options(s); len(options) > 0 {
		return options[len(options)-1].Choice
	}
	return engine.Choice{}
}

// SensibleChoice is what medium would do in the mover's place.
func SensibleChoice(s engine.State) engine.Choice {
	return Computer(s.Setup.Rules).Choose(engine.Medium, s, nil)
}

// Computer is one that all tests share.
func Computer(ruleSet rules.Set) *bot.Bot {
	computer, _ := computers.LoadOrStore(ruleSet, bot.New(ruleSet))
	return computer.(*bot.Bot)
}

// computers is by rules, since a bot's first choice works out every throw.
var computers sync.Map

// Post is the route and the form of a choice in a game with the server's dice.
func Post(s engine.State, choice engine.Choice) (route, form string) {
	route, form = "/roll", fmt.Sprintf("version=%d", s.Version)
	if choice.Bank {
		route = "/bank"
	}
	if choice.Take {
		form += "&take=on"
	}
	for _, position := range choice.Keep {
		form += fmt.Sprintf("&keep=%d", position)
	}
	return route, form
}
