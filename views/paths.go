package views

import (
	"net/url"
	"strconv"

	"tenthousand/engine"
)

// GamePath is where a game's table is.
func GamePath(id engine.GameID) string { return "/games/" + string(id) }

func playerPath(id engine.PlayerID) string { return "/players/" + string(id) }

func replayPath(id engine.GameID, version int) string {
	return GamePath(id) + "/replay?at=" + strconv.Itoa(version)
}

func dayPath(day engine.Day) string { return "/daily/" + string(day) }

// rulesPath is the page of a rule set, with a way back to a game if there is one.
func rulesPath(rules engine.Rules, from *PageGame) string {
	path := "/rules?rules=" + url.QueryEscape(rules.String())
	if from != nil {
		path += "&game=" + string(from.ID)
	}
	return path
}
