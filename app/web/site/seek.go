package site

import (
	"time"

	"tenthousand/app/pairing"
	"tenthousand/engine"
	tableview "tenthousand/views/table"
)

// SeekAt is a seek that waits, as the page of a game shows it.
func (r *Request) SeekAt(seek pairing.Seek, page engine.GameID) (*tableview.Seek, error) {
	shown := &tableview.Seek{Game: seek.Game, At: page, Waited: r.Now().Sub(time.UnixMilli(seek.SoughtAt))}
	var err error
	if page == seek.Game {
		shown.Playing, err = r.Desk.Playing(r.Context, r.Me.ID)
	}
	return shown, err
}
