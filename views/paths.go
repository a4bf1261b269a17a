package views

import (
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
