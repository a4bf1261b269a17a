package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// nobody stands for "theirs" in a game alone.
const nobody = "-"

// ParsePosition reads "order,mine,theirs,turn,dice", where theirs may be "3000/4500", and then any
// of ",busts=2/0", ",open=1/0" and ",left=5". It does not judge the numbers: see [Position.Check].
func ParsePosition(text string) (Position, error) {
	names := []string{"order", "mine", "theirs", "turn", "dice"}
	parts, malformed := strings.Split(text, ","), refusal.Error{Code: "not_a_position", Field: "position", Typed: text}
	if len(parts) < len(names) {
		return Position{}, malformed
	}
	var p Position
	for i, part := range parts {
		if i == len(names) {
			name, value, _ := strings.Cut(strings.TrimSpace(part), "=")
			if !slices.Contains([]string{"busts", "open", "left"}, name) || slices.Contains(names, name) {
				return Position{}, malformed
			}
			names, part = append(names, name), value
		}
		if err := p.Set(names[i], part); err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

// Set reads one field of the text. "theirs" says how many seats there are, and so comes before "busts" and "open".
func (p *Position) Set(field, text string) error {
	parts := []string{text}
	switch {
	case field == "theirs" && strings.TrimSpace(text) == nobody:
		parts = nil
	case field == "theirs", field == "busts", field == "open":
		parts = strings.Split(text, "/")
	}
	switch {
	case field == "theirs" && len(parts) >= engine.MaxSeats:
		return refusal.Error{Code: "too_many_rivals", Field: field, Count: len(parts), Most: engine.MaxSeats - 1}
	case field == "theirs":
		p.Seats = 1 + len(parts)
	case len(parts) != p.Seats && (field == "busts" || field == "open"):
		return refusal.Error{Code: "not_one_a_seat", Field: field, Typed: text, Count: p.Seats}
	}
	for i, part := range parts {
		n, ok := rules.ParseNumber(part)
		if !ok {
			return refusal.Error{Code: "not_a_number", Field: field, Typed: part}
		}
		if err := p.put(field, i, n); err != nil {
			return err
		}
	}
	return nil
}

func (p *Position) put(field string, i, n int) error {
	switch field {
	case "order":
		p.Order = n
	case "mine":
		p.Standings[0].Score = n
	case "theirs":
		p.Standings[1+i].Score = n
	case "turn":
		p.Turn = n
	case "dice":
		p.Dice = n
	case "busts":
		p.Standings[i].Busts = n
	case "open":
		p.Standings[i].Open = n == 1
		return inRange(field, n, 0, 1)
	case "left":
		p.Left = n
		return inRange(field, n, 1, max(n, rules.MostTurns)) // 0 would stand for all of them
	}
	return nil
}

// String writes p as [ParsePosition] reads it.
func (p Position) String() string {
	var theirs, busts, open []string
	var anyBusts, anyOpen bool
	for _, v := range p.Standings[:p.Seats] {
		opened := "0"
		if v.Open || v.Score > 0 {
			opened = "1"
		}
		theirs, busts, open = append(theirs, strconv.Itoa(v.Score)), append(busts, strconv.Itoa(v.Busts)), append(open, opened)
		anyBusts, anyOpen = anyBusts || v.Busts > 0, anyOpen || v.Open
	}
	rivals := nobody
	if p.Seats > 1 {
		rivals = strings.Join(theirs[1:], "/")
	}
	text := fmt.Sprintf("%d,%d,%s,%d,%d", p.Order, p.Mine(), rivals, p.Turn, p.Dice)
	if anyBusts {
		text += ",busts=" + strings.Join(busts, "/")
	}
	if anyOpen {
		text += ",open=" + strings.Join(open, "/")
	}
	if p.Left > 0 {
		text += ",left=" + strconv.Itoa(p.Left)
	}
	return text
}
