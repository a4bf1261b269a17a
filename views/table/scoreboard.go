package table

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Scoreboard is a card for each seat.
func (t *View) Scoreboard() templ.Component { return drawing(t.scoreboard) }

func (t *View) scoreboard(m *markup) {
	m.tag(`<ol class="scores"`).attribute("aria-label", t.w.ScoresScores()).tag(">")
	for seat := range engine.Seat(len(t.Players)) {
		t.scoreCard(m, seat)
	}
	m.tag("</ol>")
}

// forSeat is a part of a score card, for a template.
func forSeat(seat engine.Seat, part func(*markup, engine.Seat)) drawing {
	return func(m *markup) { part(m, seat) }
}

func (t *View) scoreCard(m *markup, seat engine.Seat) {
	p := &t.Players[seat]
	m.tag(`<li class="`).text(t.scoreClass(seat)).tag(" ").text(t.presenceClass(seat)).tag(`">`).face(t.Looks.Of(seat))
	t.nameTag(m.tag(`<span class="who">`), seat)
	m.tag("<small").attribute("class", parts.Pick(t.isYou(seat) && !p.Resigned, "you", "")).tag(">").text(t.scoreNote(seat)).tag("</small></span> ")
	m.tag("<b>").text(t.w.Number(p.Score)).tag(" ")
	if t.Setup.Rules.ThreeBusts != 0 && p.BustRun > 0 && t.Status == engine.Playing {
		m.tag(`<span class="strikes" role="img"`).attribute("aria-label", t.w.ScoresBustsRunning(p.BustRun)).tag(">")
		m.text(strings.Repeat("✕", p.BustRun)).tag("</span>")
	}
	m.tag("</b> ")
	if t.Chance != nil {
		m.tag(`<small class="chance">`).text(t.chance(seat)).tag("</small>")
	}
	t.race(m, seat)
	t.bubble(m, seat)
	m.tag("</li>")
}

func (t *View) race(m *markup, seat engine.Seat) {
	score := t.Players[seat].Score
	m.tag(`<svg class="race" aria-hidden="true">`)
	m.tag(`<rect class="at-stake"`).attribute("width", t.towardsTarget(score+t.atStake(seat))).tag("></rect> ")
	m.tag("<rect").attribute("width", t.towardsTarget(score)).tag("></rect></svg>")
}

// bubble is a fresh reaction, by its sender's face.
func (t *View) bubble(m *markup, seat engine.Seat) {
	if s := t.sitter(seat); s.Fresh {
		said := t.w.Reaction(s.Reaction)
		m.tag("<span").attribute("id", t.bubbleID(seat)).tag(` class="bubble"`).attribute("data-said", t.w.ReactSaid(t.name(seat), said).String()).tag(">")
		m.tag(`<span aria-hidden="true">`).text(emblems[s.Reaction]).tag("</span> ").text(said).tag("</span>")
	}
}

func (t *View) scoreClass(seat engine.Seat) string {
	switch {
	case t.Won(seat), t.Status == engine.Playing && t.Turn.Seat == seat:
		return t.Looks.Of(seat).Class() + " current"
	case t.Players[seat].Resigned && t.Begun():
		return t.Looks.Of(seat).Class() + " out"
	}
	return t.Looks.Of(seat).Class()
}

func (t *View) scoreNote(seat engine.Seat) string {
	switch {
	case t.Players[seat].Resigned && t.Begun():
		return t.w.ScoresOut()
	case t.Guests.Has(seat):
		return t.w.ClubGuest()
	case t.isYou(seat):
		return t.w.ScoresYou()
	}
	return t.level(seat)
}

func (t *View) chance(seat engine.Seat) string {
	if seat == 0 {
		return t.w.ScoresToWin(t.w.Percent(*t.Chance))
	}
	return t.w.ScoresToWin(t.w.Percent(1 - *t.Chance))
}

// level is a computer's, and empty for a person.
func (t *View) level(seat engine.Seat) string {
	if kind := t.Players[seat].Kind; kind.Computer() {
		return t.w.Opponent(string(kind))
	}
	return ""
}

// nameTag is a name that may have to be cut. What tells it from a like one is cut last.
func (t *View) nameTag(m *markup, seat engine.Seat) {
	if shared, own := t.splitName(seat); shared != "" {
		m.tag(`<bdi class="split"><span>`).text(shared).tag("</span><span>").text(own).tag("</span></bdi>")
	} else {
		m.tag("<bdi>").text(own).tag("</bdi>")
	}
}

// splitName finds the longest beginning that a name has in common with another at the table.
func (t *View) splitName(seat engine.Seat) (shared, own string) {
	const alwaysSeen = 4 // bytes
	name, cut := t.name(seat), 0
	if len(name) <= alwaysSeen {
		return "", name
	}
	for _, other := range t.Names {
		n := 0
		for n < len(name) && n < len(other) && name[n] == other[n] {
			n++
		}
		if n < len(name) {
			cut = max(cut, n)
		}
	}
	// A cut inside a word could part a letter from its accent, or from the letter that it joins.
	if space := strings.LastIndexByte(name[:cut], ' '); space >= 0 {
		cut = space
	} else if name[cut] >= utf8.RuneSelf || cut > 0 && name[cut-1] >= utf8.RuneSelf {
		cut = 0
	}
	if cut <= alwaysSeen {
		return "", name
	}
	return name[:cut], name[cut:]
}

func (t *View) atStake(seat engine.Seat) int {
	if t.Status == engine.Playing && t.Turn.Seat == seat {
		return t.Turn.Points
	}
	return 0
}

func (t *View) towardsTarget(score int) string {
	tenths := min(1000, 1000*score/t.Setup.Rules.Target)
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + "%"
}
