// Package organiser draws what a tournament's organisers see and print.
package organiser

import (
	"fmt"
	"strconv"

	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/tournaments"
)

// Desk is a tournament as one of its organisers sees it.
type Desk struct{ tournaments.View }

// TotalsPath is the form for a table's totals.
func (d Desk) TotalsPath(round, table int) string {
	return fmt.Sprintf("%s/results?round=%d&table=%d", d.Path(), round, table)
}

// PersonPath is the page on which an entrant is renamed, moved or withdrawn.
func (d Desk) PersonPath(id engine.EntrantID) string { return d.Path() + "/entrants/" + string(id) }

// CardPath is what the code on a printed card leads to.
func (d Desk) CardPath(card tournament.Card) string {
	return fmt.Sprintf("%s/cards/%d/%d/%s", d.Path(), card.Round, card.Table, card.Key)
}

// InvitationPath makes one more organiser.
func (d Desk) InvitationPath() string { return d.Path() + "/organisers/" + d.T.Invitation }

// cardsPath prints some tables' cards for the latest round, or all of them.
func (d Desk) cardsPath(tables ...int) string {
	path := d.Path() + "/cards?round=" + strconv.Itoa(len(d.T.Rounds))
	for _, table := range tables {
		path += "&table=" + strconv.Itoa(table)
	}
	return path
}

// WantsTotals reports whether an organiser is likely to be handed a table's totals next. The site's dice bring their own.
func (d Desk) WantsTotals(table tournament.Table) bool { return !d.T.Plan.Online() && !table.Done() }

// NextTotals is the first such table after one, going round to the first again, or 0.
func (d Desk) NextTotals(round, after int) int {
	tables := d.T.Rounds[round-1].Tables
	for i := range tables {
		if table := tables[(after+i)%len(tables)]; d.WantsTotals(table) {
			return table.Number
		}
	}
	return 0
}
