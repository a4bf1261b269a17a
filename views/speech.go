package views

import (
	"strconv"
	"strings"

	"tenthousand/engine"
)

// speech is the latest move for a screen reader.
func (t *Table) speech() string {
	if t.Status == engine.Waiting {
		return t.lobbyStatus()
	}
	var parts []string
	say := func(l line) {
		if l.rest != "" {
			parts = append(parts, l.name+strings.TrimSuffix(l.rest, "!")+".")
		}
	}
	sc := t.scene()
	if len(sc.Throw) > 0 && (sc.ended == nil || sc.lost()) {
		if sc.hot() {
			say(line{rest: "Hot dice"})
		}
		say(t.about(sc.Seat, "You threw "+spoken(sc.Throw), " threw "+spoken(sc.Throw)))
	}
	switch {
	case t.Status == engine.Over:
		say(t.note())
		say(t.verdict())
		say(t.resultPoints())
	case sc.ended != nil:
		say(t.outcome(*sc.ended))
		say(line{rest: "Score " + number(sc.ended.Score)})
		say(t.status())
		say(t.note())
	case sc.Throws == 0:
		say(t.opener())
	case sc.Points > 0:
		say(line{rest: strconv.Itoa(sc.Points) + " so far this turn"})
	}
	say(line{rest: strings.TrimSuffix(t.Advice.Text, ".")})
	return strings.Join(parts, " ")
}

// sound names what the latest move sounds like.
func (t *Table) sound() string {
	if t.Status != engine.Playing {
		return pick(t.Result.Winner != nil, "win", "")
	}
	switch sc := t.scene(); {
	case sc.ended != nil:
		return pick(sc.ended.End == engine.EndBanked, "bank", "bust")
	case sc.hot():
		return "hot"
	}
	return "roll"
}
