package learn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	learnview "tenthousand/views/learn"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// questionFields are those of a link. All but "faces" are parts of a position.
var questionFields = []string{"faces", "turn", "dice", "mine", "theirs", "order", "busts", "open", "left"}

// question is what was typed at /odds, and what it comes to.
type question struct {
	learnview.Question
	words    *words.Catalogue
	position solver.Position
	throw    rules.Dice
}

// readQuestion gives a field that is left out its value in a first, familiar dilemma: 300 with three dice.
// It leaves the form with the fields of a link that asks the same.
func readQuestion(w *words.Catalogue, f site.Form, ruleSet rules.Set) question {
	q := question{words: w}
	q.Rules, q.Faces = ruleSet, f.Text("faces")
	q.readThrow()
	q.readSeats(f)
	if fromPicker(f) {
		q.joinSeats(f)
	}
	q.Turn, q.Dice, q.Order, q.Left = typed(f, "turn", "300"), typed(f, "dice", "3"), typed(f, "order", "0"), f.Text("left")
	if len(q.throw) > 0 {
		q.Turn = typed(f, "turn", "0")
	}
	q.readPosition(f)
	if q.Problem == "" {
		q.check()
	}
	return q
}

// typed is a field's text, or its usual one if it is left out.
func typed(f site.Form, field, usual string) string {
	if !f.Has(field) {
		return usual
	}
	return strings.TrimSpace(f.Text(field))
}

func (q *question) readThrow() {
	throw, err := rules.ParseDice(q.Faces)
	if len(throw) > q.Rules.Hand {
		err = refusal.Error{Code: "too_many_faces", Count: len(throw), Most: q.Rules.Hand}
	}
	q.refuse("faces", err)
	if err == nil {
		q.throw = throw
	}
}

// readSeats takes scores that are joined as in a position, or each in a control of its own.
func (q *question) readSeats(f site.Form) {
	scores := []string{typed(f, "mine", "")}
	if theirs := typed(f, "theirs", ""); theirs != "-" {
		scores = append(scores, theirs)
	}
	for seat := 2; seat < engine.MaxSeats && f.Has(learnview.ScoreField(seat)); seat++ {
		scores = append(scores, typed(f, learnview.ScoreField(seat), ""))
	}
	if len(scores) > 1 { // any that are too many stay in the last control, to be refused
		scores = append(scores[:1:1], strings.SplitN(strings.Join(scores[1:], "/"), "/", engine.MaxSeats-1)...)
	}
	seats := q.seatsWanted(f, len(scores))
	for seat := range seats {
		q.Seats = append(q.Seats, learnview.QuestionSeat{
			Score: nth(scores, seat),
			Busts: cmp.Or(typed(f, learnview.SeatField("busts", seat), ""), nth(strings.Split(f.Text("busts"), "/"), seat), "0"),
			Open:  f.Has(learnview.SeatField("open", seat)) || nth(strings.Split(f.Text("open"), "/"), seat) == "1",
		})
	}
}

func nth(all []string, i int) string {
	if i >= len(all) {
		return ""
	}
	return strings.TrimSpace(all[i])
}

// seatsWanted follows a press on a button that adds or removes an opponent, or a change of rules that calls for one.
func (q *question) seatsWanted(f site.Form, seats int) int {
	if text := f.Text("opponents"); text != "" {
		if n, ok := rules.ParseNumber(text); ok && n >= 0 && n < engine.MaxSeats {
			seats = 1 + n
		} else {
			q.refuse("opponents", refusal.Error{Code: "not_in_range", Typed: text, Most: engine.MaxSeats - 1})
		}
	}
	if fromPicker(f) && q.Rules.Races() {
		return max(seats, engine.MinSeats)
	}
	return seats
}

// joinSeats turns the page's controls into a link's fields, without what was asked for other rules or more players.
func (q *question) joinSeats(f site.Form) {
	var busts, open []string
	for _, seat := range q.Seats {
		busts, open = append(busts, seat.Busts), append(open, parts.Pick(seat.Open, "1", "0"))
	}
	f.Set("busts", joinedUnlessZeros(busts))
	f.Set("open", joinedUnlessZeros(open))
	f.Set("theirs", q.theirs())
	f.Set("turn", cmp.Or(typed(f, "turn", ""), "0"))
	if q.Rules.Races() {
		f.Set("left")
	}
	if order, _ := strconv.Atoi(f.Get("order")); order >= len(q.Seats) {
		f.Set("order", strconv.Itoa(len(q.Seats)-1))
	}
}

func joinedUnlessZeros(values []string) string {
	return parts.Pick(slices.ContainsFunc(values, func(v string) bool { return v != "0" }), strings.Join(values, "/"), "")
}

func (q *question) theirs() string {
	var scores []string
	for _, seat := range q.Seats[1:] {
		scores = append(scores, cmp.Or(seat.Score, "0"))
	}
	return cmp.Or(strings.Join(scores, "/"), "-")
}

func (q *question) readPosition(f site.Form) {
	dice := q.Dice
	if len(q.throw) > 0 {
		dice = strconv.Itoa(len(q.throw))
	}
	for _, field := range []struct{ name, text string }{
		{"turn", q.Turn}, {"dice", dice}, {"mine", q.Seats[0].Score}, {"theirs", q.theirs()}, {"order", q.Order},
	} {
		q.refuse(field.name, q.position.Set(field.name, cmp.Or(field.text, "0")))
	}
	for _, field := range []string{"busts", "open", "left"} {
		if text := typed(f, field, ""); text != "" && q.Problem == "" {
			q.refuse(field, q.position.Set(field, text))
		}
	}
}

func (q *question) check() {
	at := q.position
	if q.Rules.Reached(at.Mine()) {
		q.refuse("mine", refusal.Error{Code: "target_reached", Count: at.Mine(), Most: q.Rules.Target})
	}
	for seat, standing := range at.Standings {
		if q.Rules.Exact && q.Rules.Reached(standing.Score) { // the page says that such a game is over
			at.Standings[seat].Score = 0
		}
	}
	if wrong, ok := refusal.Of(at.Check(q.Rules)); ok {
		q.refuse(wrong.Field, wrong)
	}
}

// refuse keeps the first problem, for the control that has it.
func (q *question) refuse(field string, err error) {
	why, refused := refusal.Of(err)
	if !refused || q.Problem != "" {
		return
	}
	label := q.Label(q.words, field)
	if field == "theirs" {
		field, label = q.scoreAtFault(why)
	}
	why.Field = label
	q.Field, q.Problem = field, q.words.Refusal(why)
}

// scoreAtFault is the opponent's control whose text was refused, or else the last, which holds any that are too many.
func (q *question) scoreAtFault(why refusal.Error) (field, label string) {
	for seat := 1; seat < len(q.Seats); seat++ {
		text, field := q.Seats[seat].Score, learnview.ScoreField(seat)
		if n, ok := rules.ParseNumber(text); why.Typed != "" && (text == why.Typed || ok && strconv.Itoa(n) == why.Typed) {
			return field, q.Label(q.words, field)
		}
	}
	return learnview.ScoreField(len(q.Seats) - 1), q.words.OddsTheirScore()
}

// over reports whether someone has won already: they have the target, and the asker has no last turn to answer it.
func (q *question) over() bool {
	at := q.position
	for i, rival := range at.Rivals() {
		hasPlayedThisRound := i >= at.Seats-1-at.Order
		if q.Rules.Reached(rival.Score) && !q.Rules.HasLastTurn(hasPlayedThisRound) {
			return true
		}
	}
	return false
}
