// Package deals draws a deal: the page that its link opens, its board, and two of its games side by side.
package deals

import (
	"slices"
	"strconv"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Deal is one as a visitor may know it.
type Deal struct {
	engine.Deal
	Rules   rules.Set
	Now     time.Time
	Results []Result      // the best first
	Playing int           // how many have begun and not finished
	Most    int           // the number of players that it takes, once it has them all; otherwise 0
	Begun   engine.GameID // the visitor's own game, finished or not, if they have one
	From    int           // the number of whoever sent the link
	Par     *Result       // nil until the visitor may see the games
}

// Result is a finished game of a deal, or par's.
type Result struct {
	Number      int // in the order of entry, from 1; 0 for par
	Rank, Score int // the rank is 0 for par, and for the visitor's own program, whose result nobody else sees
	By          parts.Me
	Mine        bool
	Game        engine.GameID // empty for a visitor who may not see it
}

// ParKey stands for par's game where an address has a result's number.
const ParKey = "par"

// Key names a result in an address.
func (r Result) Key() string {
	if r.Number == 0 {
		return ParKey
	}
	return strconv.Itoa(r.Number)
}

func (r Result) person() words.Person { return words.Person{Name: r.By.Name, You: r.Mine} }

// Find returns the result that a key names, or nil.
func (d Deal) Find(key string) *Result {
	if key == ParKey {
		return d.Par
	}
	return d.first(func(r Result) bool { return r.Key() == key })
}

// Ranked is the results that everyone sees.
func (d Deal) Ranked() []Result {
	if last := len(d.Results) - 1; last >= 0 && d.Results[last].Rank == 0 {
		return d.Results[:last]
	}
	return d.Results
}

// Mine is the visitor's result, or nil.
func (d Deal) Mine() *Result { return d.first(func(r Result) bool { return r.Mine }) }

// Sender is the result that the link was sent with, or nil.
func (d Deal) Sender() *Result { return d.Find(strconv.Itoa(d.From)) }

// Rival is the result most worth laying beside another: the sender's, or else the best of the rest, or par's.
func (d Deal) Rival(of *Result) *Result {
	if sender := d.Sender(); sender != nil && sender != of {
		return sender
	}
	if best := d.first(func(r Result) bool { return of == nil || r.Number != of.Number }); best != nil {
		return best
	}
	return d.Par
}

func (d Deal) first(match func(Result) bool) *Result {
	if i := slices.IndexFunc(d.Results, match); i >= 0 {
		return &d.Results[i]
	}
	return nil
}

func (d Deal) closed() bool { return d.Dice().Closed(d.Now) }

// takesMore reports whether someone new could still play.
func (d Deal) takesMore() bool { return !d.closed() && d.Most == 0 }

// Path is the deal's page, which remembers who sent the link.
func (d Deal) Path() string { return parts.SentDealPath(d.ID, d.From) }

// ShareText is what a player sends on. Its link names them as the sender.
func (d Deal) ShareText(w *words.Catalogue, origin string, mine Result) string {
	return w.DealShare(mine.Score) + "\n" + origin + parts.SentDealPath(d.ID, mine.Number)
}

// comparePath lays a result beside the visitor's own, or beside par's for want of another.
func (d Deal) comparePath(r Result) string {
	if mine := d.Mine(); mine != nil && !r.Mine {
		return parts.ComparePath(d.ID, mine.Key(), r.Key())
	}
	if r.Number == 0 {
		return parts.ComparePath(d.ID, "", ParKey)
	}
	return parts.ComparePath(d.ID, r.Key(), ParKey)
}

// preview has a link tell of its sender, whoever asks.
func (d Deal) preview(w *words.Catalogue, p parts.Page) parts.Page {
	p.Title, p.Description, p.Private = w.DealSameDice(), w.DealAbout(d.Rules.Turns), true
	if d.closed() {
		p.Description = w.DealIsClosed()
	}
	if sender := d.Sender(); sender != nil {
		p.Title = w.DealMade(words.Person{Name: sender.By.Name}, sender.Score).String()
		if d.takesMore() {
			p.Description = w.DealDare() + " " + p.Description
			p.Picture = "/deals/preview.png?score=" + strconv.Itoa(sender.Score) + "&lang=" + string(w.Language())
		}
	}
	return parts.WithMoreStyles(p)
}

// leadersShown is the length of a board that has not been asked for in full.
const leadersShown = 25

// lines are the board's: the leaders, and below them the visitor, the sender and par wherever those stand.
func (d Deal) lines(all bool) (lines []Result, cut bool) {
	for i, r := range d.Results {
		if all || i < leadersShown || r.Mine || r.Number == d.From {
			lines = append(lines, r)
		}
	}
	cut = len(lines) < len(d.Results)
	if d.Par != nil {
		below := slices.IndexFunc(lines, func(r Result) bool { return r.Score < d.Par.Score })
		if below < 0 {
			below = len(lines)
		}
		lines = slices.Insert(lines, below, *d.Par)
	}
	return lines, cut
}

// status says who is still to come, and until when.
func (d Deal) status(w *words.Catalogue) string {
	switch {
	case d.closed():
		return w.DealClosedOn(w.DayAndMonth(d.Closes))
	case d.Playing > 0:
		return w.DealPlaying(d.Playing) + " · " + w.DealClosesIn(w.Span(d.Closes.Sub(d.Now)))
	}
	return w.DealClosesIn(w.Span(d.Closes.Sub(d.Now)))
}

// against says how the visitor did beside someone else, or par.
func against(w *words.Catalogue, mine, theirs Result) words.Text {
	switch lead := mine.Score - theirs.Score; {
	case theirs.Number == 0 && lead == 0:
		return words.Plain(w.ParMatched())
	case theirs.Number == 0:
		return words.Plain(parts.Pick(lead > 0, w.ParBeaten(lead), w.ParMissed(-lead)))
	case lead > 0:
		return w.DealAhead(lead, theirs.By.Name)
	case lead < 0:
		return w.DealBehind(-lead, theirs.By.Name)
	}
	return w.DealLevel(theirs.By.Name)
}
