package views

import (
	"fmt"
	"strings"

	"tenthousand/engine"
)

// Title is the tab's title, which says when it is the viewer's turn.
func (t Table) Title() string {
	switch {
	case t.MyMove():
		return "● " + t.status().String()
	case t.Status == engine.Waiting && (t.seated() || t.hosting()):
		return "Waiting for players"
	case t.Status == engine.Waiting:
		return "You are invited to a game"
	}
	return t.Matchup()
}

// Matchup names the players, and gives nothing else away.
func (t Table) Matchup() string {
	if len(t.Names) > 3 {
		return fmt.Sprintf("%s and %d others", isolate(t.Names[0]), len(t.Names)-1)
	}
	names := make([]string, len(t.Names))
	for i, name := range t.Names {
		names[i] = isolate(name)
	}
	return strings.Join(names, " v ")
}
