// Package admin is the operator's page. Like the commands and the logs it is in English, and so outside the catalogue.
package admin

import (
	"net/url"
	"strconv"
	"time"

	"tenthousand/views/parts"
)

// Admin is the operator's page.
type Admin struct {
	Until  time.Time // when its link expires
	Today  Figures
	Query  string
	Banned bool   // with no query, the cases are of banned players and not of reported ones
	Cases  []Case // and there are More than these
	More   bool
	Record []Entry
	Done   *Entry // just now
}

// Figures are the day's.
type Figures struct {
	Players          int
	Begun, Finished  int
	Dailies          int
	Reported, Banned int
}

// Case is one player to judge.
type Case struct {
	Player            parts.Me
	Locked, Banned    bool
	Games, Reports    int
	ReportedAs, Typed []string
}

// Entry is a measure that was taken.
type Entry struct {
	Player         parts.Me
	Former         bool
	Measure, Means string
	At             time.Time
}

func (e Entry) what() string {
	switch e.Measure {
	case "reset-name":
		return "Names reset"
	case "lock-name":
		return "Names reset and locked"
	case "unlock-name":
		return "Names unlocked"
	case "ban":
		return "Banned"
	case "unban":
		return "Ban lifted"
	case "delete":
		return "Deleted"
	}
	return "Reports dismissed"
}

func (e Entry) casePath() string { return "/admin?q=" + url.QueryEscape(string(e.Player.ID)) }

func (c Case) action(measure string) string {
	return "/admin/players/" + string(c.Player.ID) + "/" + measure
}

func (a Admin) heading() (title, empty string) {
	switch {
	case a.Query != "":
		return "Found", "No player has that name, id or game. Names that the site made up cannot be searched: use the link to the player’s page."
	case a.Banned:
		return "Banned players", "Nobody is banned."
	}
	return "Reports", "No report is waiting."
}

func counted(n int, thing string) string {
	return strconv.Itoa(n) + " " + thing + parts.Pick(n == 1, "", "s")
}

func stamp(t time.Time) string { return t.UTC().Format("2 Jan 15:04") }
