package table

import (
	"hash/crc32"
	"strconv"
	"time"

	"tenthousand/engine"
	"tenthousand/views/lobby"
	"tenthousand/views/parts"
)

// frame is what the element around the parts says, besides the latest news.
type frame struct {
	class, purpose, sound, buzz string
	turn                        string // the viewer's, for the tab's title
	fixed
}

// fixed is what only a whole table can change.
type fixed struct {
	form, awake, awaits bool
}

func (v View) frame() frame {
	f := frame{class: v.Class(), purpose: v.purpose(), sound: v.Sound()}
	f.fixed = fixed{v.Seated() || v.Runs(), v.Scorepad() && v.Status == engine.Playing, v.waitsOnPeople()}
	if v.Buzzes() {
		f.buzz = f.sound
	}
	if v.MyMove() {
		f.turn = v.WhoseTurn().String()
	}
	return f
}

// Class is that of the element around the parts.
func (v View) Class() string {
	class := "table seats-" + strconv.Itoa(len(v.Players)) + " " + string(v.Status) + parts.Pick(len(v.Players) > 2, " crowded", "")
	if v.MyMove() {
		class += parts.Pick(len(v.Held) > 1, " my-move shared", " my-move")
	}
	switch t := v.table; {
	case t.Intent == nil:
	case t.Pace >= time.Second:
		class += " steady"
	default:
		class += " brisk"
	}
	return class
}

// Say is the latest news for a screen reader.
func (v View) Say() string {
	if v.Status == engine.Waiting {
		return lobby.Status(v.Story)
	}
	return v.Speech(v.next().News(), v.table.Advice.Text)
}

// title is the tab's, which says when it is the viewer's turn.
func (v View) title(matchup string) string {
	switch {
	case v.MyMove():
		return "● " + v.WhoseTurn().String()
	case v.Seeking():
		return v.W.MeetLooking()
	case v.Status == engine.Waiting && (v.Seated() || v.Hosting()):
		return v.W.TableWaitingForPlayers()
	case v.Status == engine.Waiting:
		return v.W.TableInvited()
	}
	return matchup
}

// purpose changes when the main buttons come to act for someone else, or to do something else.
func (v View) purpose() string {
	if v.MyMove() && len(v.Held) > 1 {
		return "seat-" + strconv.Itoa(int(v.Turn.Seat))
	}
	if v.table.OffersNext() {
		return "next"
	}
	return string(v.Status)
}

// waitsOnPeople is true where a hidden tab must go on listening, for its title to say whose turn it is.
func (v View) waitsOnPeople() bool {
	return v.Seated() && v.Status != engine.Over && len(v.People()) > len(v.Held)
}

// stamp adds what the page alone knows to the table's own.
func (v View) stamp() string {
	known := []byte(v.table.Advice.Text)
	if chances := v.table.Chances; chances != nil {
		known = strconv.AppendBool(known, chances.Estimated)
	}
	sum := crc32.Update(v.table.Stamp, crc32.IEEETable, known)
	return strconv.FormatUint(uint64(sum), 16)
}
