// Package parts is what every page is built from: the layout, dice, charts, fields and lists of games.
package parts

import (
	"cmp"
	"context"
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// Page is what every full page has around its content.
type Page struct {
	Title       string // empty for the page's usual one
	Description string // for search engines and link previews; it never spoils a result
	Picture     string // the path of a link preview's, if it is not the usual one
	Section     Section
	Origin      string        // as visitors reach the server, with no slash at the end
	Address     string        // the path and query that give this page again, in whatever language; empty if there are none
	Back        string        // the page whose form was refused, if it is worth returning to
	WayIn       string        // the address of "Played here before?", for someone who was refused as a stranger
	Deal        engine.DealID // the deal whose games were refused to someone who has yet to play it
	Notice      string        // why the last post was refused
	NoticeDice  []rules.Dice  // that it names
	Private     bool          // kept out of search engines
	Known       bool          // the visitor is a stored player, whose cookie the page's own requests should carry
	Once        string        // random, so that a form which makes a game makes one however often it is sent
	Game        *PageGame     // the game that the page is about, or came from
	Summons     Summons
	// Without JavaScript the page loads RefreshTo after RefreshIn seconds, if that is above 0.
	RefreshIn int
	RefreshTo string

	moreStyles bool
}

// PageGame is the game that a page is about.
type PageGame struct {
	ID    engine.GameID
	Setup engine.Setup
}

// ExpectsCookie is the header on every request that the script of a known player's page makes.
const ExpectsCookie = "Expects-Cookie"

// PageLanguage is the header that keeps an open page in its language, whatever is chosen in another tab.
const PageLanguage = "Page-Language"

// headers are those of every request that a page's script makes.
func (p Page) headers(language words.Language) string {
	return `{"` + PageLanguage + `":"` + string(language) + Pick(p.Known, `","`+ExpectsCookie+`":"true"}`, `"}`)
}

// Section is the part of the navigation to which a page belongs, named by its path.
type Section string

// The sections of the site.
const (
	PlaySection  Section = "/new"
	DailySection Section = "/daily"
	LearnSection Section = "/learn"
	ClubsSection Section = "/clubs" // and tournaments
	MeSection    Section = "/me"
)

type link struct {
	section Section
	label   string
}

func navigation(w *words.Catalogue) []link {
	return []link{
		{PlaySection, w.SitePlay()}, {DailySection, w.SiteDaily()}, {LearnSection, w.SiteLearn()}, {ClubsSection, w.SiteClubs()},
		{MeSection, w.SiteMe()},
	}
}

type siteNameKey struct{}

// WithSiteName returns a context in which pages call the site by a name. An empty one leaves it the game's.
func WithSiteName(ctx context.Context, name string) context.Context {
	if name == "" {
		return ctx
	}
	return context.WithValue(ctx, siteNameKey{}, name)
}

type visitorKey struct{}

// WithVisitor returns a context in which forms say whom they were shown to.
func WithVisitor(ctx context.Context, id engine.PlayerID) context.Context {
	return context.WithValue(ctx, visitorKey{}, id)
}

// ShownToField is the field in which they do.
const ShownToField = "shown_to"

func visitor(ctx context.Context) string {
	id, _ := ctx.Value(visitorKey{}).(engine.PlayerID)
	return string(id)
}

// ForVisitor is a link that, like a form, works only for whom it was shown to.
func ForVisitor(ctx context.Context, path string) string {
	return path + "?" + ShownToField + "=" + visitor(ctx)
}

// SiteName is what the site calls itself.
func SiteName(ctx context.Context) string {
	if name, ok := ctx.Value(siteNameKey{}).(string); ok {
		return name
	}
	return words.From(ctx).SiteName()
}

// FullTitle is what a tab is called.
func FullTitle(ctx context.Context, title string) string {
	if title == "" {
		return words.From(ctx).SiteHomeTitle(SiteName(ctx))
	}
	return words.From(ctx).SiteTitle(title, SiteName(ctx))
}

// sectionPath lets Learn lead on to a game's own rules, and back to the game.
func (p Page) sectionPath(section Section) string {
	if section == LearnSection && p.Game != nil {
		return string(section) + "?game=" + string(p.Game.ID)
	}
	return string(section)
}

// WithMoreStyles has a page load the styles that Home and the table do without.
// The scripts of static/js/more come with them.
func WithMoreStyles(p Page) Page {
	p.moreStyles = true
	return p
}

// Titled gives a page its usual title and description, unless it has its own.
func Titled(p Page, title, description string) Page {
	p.Title, p.Description = cmp.Or(p.Title, title), cmp.Or(p.Description, description)
	return p
}

func (p Page) description(w *words.Catalogue) string {
	return cmp.Or(p.Description, w.SiteSummary())
}

func (p Page) refresh() string { return strconv.Itoa(p.RefreshIn) + "; url=" + p.RefreshTo }

// An open <details> stays open, and static/js/streams.js decides which tabs have a stream.
const htmxConfig = `{"morphIgnore":["data-htmx-powered","open"],"history":"reload",` +
	`"includeIndicatorCSS":false,"defaultTimeout":10000,"sse":{"reconnectMaxDelay":3000,"pauseOnBackground":false}}`

// Me is the visitor's own name and preferences.
type Me struct {
	ID                      engine.PlayerID
	Name                    string
	Unnamed                 bool // the name was made for them
	Look                    Look
	Quick, Unlisted, NoTips bool
	Muted                   bool // sees no reactions
}

// Pick is a conditional that fits in a template.
func Pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
