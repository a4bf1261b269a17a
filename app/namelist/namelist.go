// Package namelist reads a list of names as people have it: typed one a line, run together
// with commas, or pasted from a spreadsheet, a document or a chat.
package namelist

import (
	"regexp"
	"slices"

	"golang.org/x/text/cases"

	"tenthousand/engine/refusal"
)

// Fault is a part of a list that cannot be taken for a name.
type Fault struct {
	Line int // from 1, blank ones included
	Text string
	Why  error
}

var errColumns = refusal.Error{Code: "list_has_columns"}

// Read returns a list's names in order, with any repeats: two people can have one name. Clean normalises one name, or refuses it.
func Read(list string, clean func(string) (string, error)) (names []string, faults []Fault) {
	lines, table := underHeading(linesOf(list))
	commasDivide := !table && commasDivide(lines)
	for _, l := range lines {
		cells, parts := l.cells(columns), len(l.cells(commas))
		if table && parts > 1 || len(lines) > 1 && (len(cells) > 1 || !commasDivide && parts > 2) {
			faults = append(faults, Fault{l.number, l.text, errColumns})
			continue
		}
		if len(cells) == 1 && commasDivide {
			cells = lastJoined(l.cells(commas))
		}
		for _, cell := range cells {
			name, err := clean(cell)
			if err != nil {
				faults = append(faults, Fault{l.number, cell, err})
			} else {
				names = append(names, name)
			}
		}
	}
	return names, faults
}

// Distinct keeps the first of each name, for a place where a name means one person.
func Distinct(names []string) (distinct []string) {
	seen := map[string]bool{}
	for _, name := range names {
		if key := Key(name); !seen[key] {
			distinct, seen[key] = append(distinct, name), true
		}
	}
	return distinct
}

// Key is equal for names that a list holds to be the same: those that differ only in case.
func Key(name string) string { return cases.Fold().String(name) }

// commasDivide tells "Ann, Bob" from "Smith, Ann". Commas part names on a list's only line, and
// where some line has three or more, unless all have as many, as the columns of a table do, or most have two.
func commasDivide(lines []line) bool {
	counts, pairs := make([]int, len(lines)), 0
	for i, l := range lines {
		counts[i] = len(l.cells(commas))
		if counts[i] == 2 {
			pairs++
		}
	}
	return len(lines) == 1 || len(lines) > 1 && slices.Max(counts) > max(slices.Min(counts), 2) && 2*pairs <= len(lines)
}

var and = regexp.MustCompile(`(?:^|\s)(?:and|&|und|y|et|și|şi)\s+`)

// lastJoined parts the last two of "Ann, Bob and Cy".
func lastJoined(cells []string) []string {
	if len(cells) < 2 {
		return cells
	}
	last := len(cells) - 1
	return slices.DeleteFunc(append(cells[:last], and.Split(cells[last], 2)...), func(cell string) bool { return cell == "" })
}

// The top of a column, in the site's languages.
const (
	forNames  = `(?:first |full )?names?|(?:vor)?namen?|nombres?|(?:pré)?noms?|(?:pre)?nume`
	forPeople = `members?|players?|mitglied(?:er)?|spieler|miembros?|jugador(?:es)?|membres?|joueurs?|membri|jucători?|` +
		`entrants?|participant(?:s|es?)?|attendees?|teilnehmer(?:innen)?|participan[țţ]i`
)

var (
	nameHeading = regexp.MustCompile(`(?i)^(?:` + forNames + `)$`)
	heading     = regexp.MustCompile(`(?i)^(?:` + forNames + `|` + forPeople + `)$`)
)

// underHeading drops a column's heading, and a title that is set apart above "Name". It reports whether the heading is one of several.
func underHeading(lines []line) (rest []line, table bool) {
	const longestTitle = 4
	for i, l := range lines[:min(len(lines), longestTitle+1)] {
		cells := l.cells(commas)
		first := i == 0 && slices.ContainsFunc(cells, heading.MatchString)
		apart := i > 0 && l.number > lines[i-1].number+1 && slices.ContainsFunc(cells, nameHeading.MatchString)
		if (first || apart) && i+1 < len(lines) {
			return lines[i+1:], len(cells) > 1
		}
	}
	return lines, false
}
