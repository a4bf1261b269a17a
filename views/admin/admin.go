// Package admin is the operator's page. Like the commands and the logs it is in English, and so outside the catalogue.
package admin

import (
	"net/url"
	"strconv"
	"time"

	"tenthousand/app/backups"
	"tenthousand/app/moderation"
	"tenthousand/views/parts"
)

// Admin is the operator's page.
type Admin struct {
	Until   time.Time // when its link expires
	Today   moderation.Figures
	Backups *backups.Status // nil on PostgreSQL
	Query   string
	Banned  bool   // with no query, the cases are of banned players and not of reported ones
	Cases   []Case // and there are More than these
	More    bool
	Record  []Entry
	Done    *Entry // just now
}

// Case is one player to judge.
type Case struct {
	moderation.Case
	Shown parts.Me
}

// Entry is a measure that was taken.
type Entry struct {
	moderation.Entry
	Shown  parts.Me
	Former bool
}

func (e Entry) what() string {
	switch e.Measure {
	case moderation.ResetName:
		return "Names reset"
	case moderation.LockName:
		return "Names reset and locked"
	case moderation.Unlock:
		return "Names unlocked"
	case moderation.Ban:
		return "Banned"
	case moderation.Unban:
		return "Ban lifted"
	case moderation.Delete:
		return "Deleted"
	}
	return "Reports dismissed"
}

func (e Entry) casePath() string { return "/admin?q=" + url.QueryEscape(string(e.Player)) }

func (c Case) action(measure string) string {
	return "/admin/players/" + string(c.ID) + "/" + measure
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
