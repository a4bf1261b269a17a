package parts

import (
	"net/url"
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// SettingsPath is the page of the visitor's devices and settings.
const SettingsPath = "/me/settings"

// GamePath is where a game's table is.
func GamePath(id engine.GameID) string { return "/games/" + string(id) }

// TournamentPath is a tournament's page, and its link for watching.
func TournamentPath(id engine.TournamentID) string { return "/tournaments/" + string(id) }

func PlayerPath(id engine.PlayerID) string { return "/players/" + string(id) }

func ReplayPath(id engine.GameID, version int) string {
	return GamePath(id) + "/replay?at=" + strconv.Itoa(version)
}

func DayPath(day engine.Day) string { return "/daily/" + string(day) }

// RulesPath is the page of a rule set, with a way back to a game if there is one.
func RulesPath(ruleSet rules.Set, from *PageGame) string {
	path := "/rules?rules=" + url.QueryEscape(ruleSet.String())
	if from != nil {
		path += "&game=" + string(from.ID)
	}
	return path
}

// Club is a club as a link names it.
type Club struct {
	ID, Name string
	Members  int
}

// Path is the club's page.
func (c Club) Path() string { return "/clubs/" + c.ID }

// SpreadsheetPath is the CSV of a game's or a club's page, in the form that the reader's own spreadsheet program expects.
func SpreadsheetPath(page string) string { return page + ".csv?separator=local" }
