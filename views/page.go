// Package views turns typed data into HTML. It does no I/O.
package views

//go:generate go tool templ generate -include-version=false

import (
	"strconv"

	"tenthousand/engine"
)

// Page is what every full page has around its content.
type Page struct {
	Title       string
	Description string // for search engines and link previews; it never spoils a result
	Section     Section
	Origin      string    // as visitors reach the server, with no slash at the end
	Notice      string    // why the last post was refused
	Private     bool      // kept out of search engines
	Known       bool      // the visitor is a stored player, whose cookie the page's own requests should carry
	Once        string    // random, so that a form which makes a game makes one however often it is sent
	Game        *PageGame // the game that the page is about, or came from
	// Without JavaScript the page loads RefreshTo after RefreshIn seconds, if that is above 0.
	RefreshIn int
	RefreshTo string
}

// PageGame is the game whose rules a page's link to the rules leads to.
type PageGame struct {
	ID    engine.GameID
	Setup engine.Setup
}

// ExpectsCookie is the header on every request that the script of a known player's page makes.
const ExpectsCookie = "Expects-Cookie"

func (p Page) sectionPath(section Section) string {
	if section == RulesSection && p.Game != nil {
		return rulesPath(p.Game.Setup.Rules, p.Game)
	}
	return string(section)
}

// Section is the part of the navigation to which a page belongs, named by its path.
type Section string

// The sections of the site.
const (
	PlaySection  Section = "/new"
	DailySection Section = "/daily"
	WatchSection Section = "/watch"
	RulesSection Section = "/rules"
	MeSection    Section = "/me"
)

var navigation = []struct {
	section Section
	label   string
}{{PlaySection, "Play"}, {DailySection, "Daily"}, {WatchSection, "Watch"}, {RulesSection, "Rules"}, {MeSection, "Me"}}

const siteName = "Ten Thousand"

func fullTitle(title string) string {
	if title == "" {
		return siteName + ": the dice game of pushing your luck"
	}
	return title + " · " + siteName
}

func (p Page) description() string {
	if p.Description == "" {
		return "Six dice, one question: bank or roll? Play Farkle free, with no account, against the computer or your friends."
	}
	return p.Description
}

func (p Page) refresh() string { return strconv.Itoa(p.RefreshIn) + "; url=" + p.RefreshTo }

// An open <details> stays open, and static/js/streams.js decides which tabs have a stream.
const htmxConfig = `{"morphIgnore":["data-htmx-powered","open"],"history":"reload",` +
	`"includeIndicatorCSS":false,"defaultTimeout":10000,"sse":{"reconnectMaxDelay":3000,"pauseOnBackground":false}}`
