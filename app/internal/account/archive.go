package account

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
)

// Archive writes a ZIP file: the summary as me.json, and each game whole as games/{id}.json,
// which verify can check. It holds one game at a time, and calls next before each.
func (a *Accounts) Archive(ctx context.Context, w io.Writer, id engine.PlayerID, summary json.RawMessage, games []Game, now time.Time, next func()) error {
	archive := zip.NewWriter(w)
	add := func(name string, content []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now.UTC()})
		if err == nil {
			_, err = file.Write(append(content, '\n'))
		}
		return err
	}
	if err := add("me.json", summary); err != nil {
		return err
	}
	for _, g := range games {
		next()
		name, content := "games/"+string(g.ID)+".json", []byte(nil)
		document, err := a.games.Document(ctx, g.ID, id)
		if damaged, ok := errors.AsType[events.DamagedError](err); ok { // one must not withhold the rest
			name, content, err = "games/"+string(g.ID)+".txt", []byte(damaged.Error()), nil
		} else if err == nil {
			content, err = json.Marshal(document)
		}
		if err == nil {
			err = add(name, content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
