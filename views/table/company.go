package table

import (
	"strconv"
	"time"

	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Sitter is whether a seat's person is at the table, and what they last said.
type Sitter struct {
	Here      bool
	AwaySince time.Time // zero if they have never been here
	Reaction  engine.Reaction
	Serial    int  // tells one reaction from the next
	Fresh     bool // it has only just been said
	Former    bool // the player has been deleted
}

var emblems = map[engine.Reaction]string{
	engine.GoodLuck: "🍀", engine.GoOn: "🎲", engine.WellPlayed: "👏", engine.Wow: "😮",
	engine.Ouch: "😬", engine.Oops: "🙈", engine.Thanks: "😊", engine.GoodGame: "🤝",
}

func (t *View) sitter(seat engine.Seat) Sitter {
	if int(seat) < len(t.Company) && !t.replay {
		return t.Company[seat]
	}
	return Sitter{}
}

// company lists the people of a shared table. Each leads to their page, which has Challenge and Block.
func (t *View) company(m *markup) {
	if len(t.Company) == 0 || !t.Shared() || !t.Begun() {
		return
	}
	m.tag(`<section id="company" class="card company" aria-labelledby="company-title"><h2 id="company-title">`).text(t.w.ReactAtTheTable()).tag("</h2><ul>")
	for seat := range engine.Seat(len(t.Players)) {
		if t.Players[seat].Kind == engine.Person && !t.sitter(seat).Former {
			t.companion(m, seat)
		}
	}
	m.tag("</ul></section>")
}

func (t *View) companion(m *markup, seat engine.Seat) {
	sitter := t.sitter(seat)
	m.tag("<li").attribute("class", t.presenceClass(seat)).tag("><a").attribute("href", parts.PlayerPath(t.Players[seat].Player)).tag(">")
	m.face(t.Looks.Of(seat)).tag("<bdi>").text(t.Names[seat]).tag("</bdi> ")
	if sitter.Reaction != "" {
		m.tag("<q>").text(t.w.Reaction(sitter.Reaction)).tag("</q> ")
	}
	if m.tag("<small>"); sitter.Here {
		m.text(t.w.ReactHere())
	} else {
		t.absence(m.text(t.w.ReactAway()), seat)
	}
	m.tag("</small></a></li>")
}

// absence is how long someone has been away, which the script keeps counting.
func (t *View) absence(m *markup, seat engine.Seat) {
	if since := t.sitter(seat).AwaySince; !since.IsZero() {
		away := t.Now.Sub(since)
		m.tag(`<span class="absence"`).attribute("data-age", strconv.FormatInt(away.Milliseconds(), 10)).tag(">").text(t.w.Span(away)).tag("</span>")
	}
}

// attended reports whether it matters that a seat's person is at the table.
func (t *View) attended(seat engine.Seat) bool {
	return len(t.Company) > 0 && !t.replay && t.Players[seat].Player != "" && t.Shared()
}

func (t *View) away(seat engine.Seat) bool { return t.attended(seat) && !t.sitter(seat).Here }

func (t *View) presenceClass(seat engine.Seat) string {
	switch {
	case !t.attended(seat):
		return ""
	case t.sitter(seat).Here:
		return "present"
	}
	return "absent"
}

// bubbleID makes each reaction a new element, which appears once however often the table is redrawn.
func (t *View) bubbleID(seat engine.Seat) string {
	return "said-" + strconv.Itoa(int(seat)) + "-" + strconv.Itoa(t.sitter(seat).Serial)
}

// keptWaiting is true while a game that is played live waits for someone who is not there.
func (t *View) keptWaiting() bool {
	return t.Status == engine.Playing && !engine.OverDays(t.Setup.Clock) && t.away(t.Turn.Seat)
}

// chats reports whether the viewer has anyone to react to.
func (t *View) chats() bool { return t.Shared() && t.seated() }

// rivals are the people whom the viewer could challenge.
func (t *View) rivals() (seats []engine.Seat) {
	for seat, p := range t.Players {
		if p.Kind == engine.Person && p.Player != t.Viewer && !t.sitter(engine.Seat(seat)).Former {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

// othersSeats are those that another player holds, for themselves or for someone at their device.
func (t *View) othersSeats() (seats []engine.Seat) {
	for seat, p := range t.Players {
		if p.Player != "" && p.Player != t.Viewer && !t.sitter(engine.Seat(seat)).Former {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

// deserted reports whether the one other person at the table has been deleted, so that there can be no rematch.
func (t *View) deserted() bool {
	_, givenUp := t.Decliner()
	return len(t.othersSeats()) == 0 && t.Rematch == "" && (givenUp || t.Shared() && t.Begun())
}
