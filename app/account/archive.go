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

// Turn waits until a game may be read.
type Turn func() (done func(), err error)

// Archive writes a ZIP file: the summary as me.json, and each game whole as games/{id}.json,
// which verify can check. It holds one game at a time, and reads each in a turn that it waits for.
func (a *Accounts) Archive(
	ctx context.Context, w io.Writer, id engine.PlayerID, summary json.RawMessage, games []Game, now time.Time, turn Turn,
) error {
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
		name, content, err := a.file(ctx, g.ID, id, turn)
		if err == nil {
			err = add(name, content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (a *Accounts) file(ctx context.Context, game engine.GameID, id engine.PlayerID, turn Turn) (name string, content []byte, err error) {
	done, err := turn()
	if err != nil {
		return "", nil, err
	}
	defer done()
	document, err := a.config.Document(ctx, game, id)
	if damaged, ok := errors.AsType[events.DamagedError](err); ok { // one must not withhold the rest
		return "games/" + string(game) + ".txt", []byte(damaged.Error()), nil
	} else if err == nil {
		content, err = json.Marshal(document)
	}
	return "games/" + string(game) + ".json", content, err
}
