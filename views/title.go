package views

import (
	"fmt"
	"strings"

	"tenthousand/engine"
)

// Title is the tab's title, which says when it is the viewer's turn.
func (t *Table) Title() string {
	switch {
	case t.MyMove():
		return "● " + t.status().String()
	case t.Status == engine.Waiting && (t.seated() || t.hosting()):
		return "Waiting for players"
	case t.Status == engine.Waiting:
		return "You are invited to a game"
	}
	return Matchup(t.Names)
}

// Matchup names the players, and gives nothing else away.
func Matchup(players []string) string {
	if len(players) > 3 {
		return fmt.Sprintf("%s and %d others", isolate(players[0]), len(players)-1)
	}
	names := make([]string, len(players))
	for i, name := range players {
		names[i] = isolate(name)
	}
	return strings.Join(names, " v ")
}
