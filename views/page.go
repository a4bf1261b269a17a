// Package views turns typed data into HTML. It does no I/O.
package views

//go:generate go tool templ generate -include-version=false

import "strconv"

// Page is what every full page has around its content.
type Page struct {
	Title       string
	Description string // for search engines and link previews; it never spoils a result
	Section     Section
	Origin      string // as visitors reach the server, with no slash at the end
	Notice      string // why the last post was refused
	Private     bool   // kept out of search engines
	// Without JavaScript the page loads RefreshTo after RefreshIn seconds, if that is above 0.
	RefreshIn int
	RefreshTo string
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

// A proxy's error page must never replace the table, and an open <details> stays open.
const htmxConfig = `{"noSwap":[204,304,502,504],"morphIgnore":["data-htmx-powered","open"],"history":"reload",` +
	`"includeIndicatorCSS":false,"defaultTimeout":10000,"sse":{"reconnectMaxDelay":3000}}`
