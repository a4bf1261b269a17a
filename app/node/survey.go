package node

import (
	"context"
	"path/filepath"
	"slices"

	"tenthousand/app/backups"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/events/transfer"
)

// defaultData is the default of --data.
const defaultData = "tenthousand-data"

// Place is the store that the settings choose.
func (s StoreSettings) Place() transfer.Place {
	return transfer.Place{Folder: s.Data, URL: s.DatabaseURL}
}

// Survey is what an operator is told at start-up, so that no empty site is served in silence.
type Survey struct {
	Place transfer.Place
	// New means that this start makes the store.
	New     bool
	Games   int64
	Counted bool
	// UnusedFolder is a data folder that was named or holds a store, although a database URL is set.
	UnusedFolder string
	// Others is the SQLite files in the data folder that may have been meant, where the store has no games.
	Others []string
}

// Survey looks at the store's place before a node opens it, and clears away what a killed restore has left there.
func (s StoreSettings) Survey(ctx context.Context) Survey {
	found := Survey{Place: s.Place(), New: s.Place().IsVacant(ctx)}
	store.RemovePartials(ctx, s.Data)
	own := store.SQLiteFile
	if s.DatabaseURL != "" {
		own = ""
		if s.Data != "" && (s.Data != defaultData || !(transfer.Place{Folder: s.Data}).IsVacant(ctx)) {
			found.UnusedFolder = s.Data
		}
	}
	found.Others = transfer.FilesIn(s.Data, own)
	if found.New && s.Data != "" { // later, the copies may be the empty store's own
		copies := transfer.FilesIn(filepath.Join(s.Data, backups.FolderName), "")
		slices.Reverse(copies)
		found.Others = append(found.Others, copies...)
	}
	return found
}

// WithGames adds the count of an open node's games, unless its store is away.
func (s Survey) WithGames(ctx context.Context, n *Node) Survey {
	games, err := projection.CountAllGames(ctx, n.services.Store)
	s.Games, s.Counted = games, err == nil
	if games > 0 || err != nil {
		s.Others = nil
	}
	return s
}
