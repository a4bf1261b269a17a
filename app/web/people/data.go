package people

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/account"
	"tenthousand/app/rating"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/words"
)

const (
	// mostGamesListed bounds /me.json. The download has them all.
	mostGamesListed = 10_000
	// slowestGame frees a download whose reader has stalled.
	slowestGame = 30 * time.Second
)

type ownDocument struct {
	ID          engine.PlayerID `json:"id"`
	Name        string          `json:"name"`
	Rating      *rating.Rating  `json:"rating"`
	Provisional bool            `json:"provisional"`
	account.Held
}

func (h *Handlers) readOwn(r *site.Request, mostGames int) (me ownDocument, err error) {
	r.Speak(words.English)
	profile, err := r.Profile()
	if err != nil {
		return me, err
	}
	history, err := h.Ratings.Own(r.Context, profile.ID)
	if err != nil {
		return me, err
	}
	me = ownDocument{ID: profile.ID, Name: r.Words.Name(profile.Called()), Provisional: history.Settled < 1}
	if history.Rating > 0 {
		me.Rating = &history.Rating
	}
	me.Held, err = h.Accounts.Held(r.Context, profile.ID, mostGames)
	return me, err
}

// JSON is all that is held about the visitor. It stores a newcomer, so that the id is one that others can challenge.
func (h *Handlers) JSON(r *site.Request) error {
	if err := r.Spend(r.Rates.Summaries); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	me, err := h.readOwn(r, mostGamesListed)
	if err != nil {
		return err
	}
	return site.SendJSON(r, me)
}

// Download is [JSON] with every game in full, as an archive that is made while it is sent.
func (h *Handlers) Download(r *site.Request) error {
	if err := cmp.Or(r.CheckSignedIn(), r.CheckShownTo(), r.Spend(r.Rates.Downloads)); err != nil {
		return err
	}
	me, err := h.readOwn(r, math.MaxInt)
	if err != nil {
		return err
	}
	summary, err := json.MarshalIndent(me, "", "  ")
	if err != nil {
		return err
	}
	now := r.Now()
	r.Attachment("ten-thousand-" + string(engine.DayOf(now)) + ".zip")
	r.Set(fiber.HeaderCacheControl, "no-store")
	if r.Method() == fiber.MethodHead {
		return nil
	}
	// r is not to be touched once this returns. The server closes the pipe when the answer ends, which ends the goroutine.
	ctx, accounts, conn, turn := r.Context, h.Accounts, r.Ctx.Context().Conn(), r.LaterTurns()
	body, archive := io.Pipe()
	go func() {
		err := io.ErrUnexpectedEOF // an error cuts the connection, so that half an archive never looks whole
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v", fault)
			}
			archive.CloseWithError(err)
		}()
		err = accounts.Archive(ctx, archive, me.ID, summary, me.Games, now, func() (func(), error) {
			defer func() { _ = conn.SetWriteDeadline(time.Now().Add(slowestGame)) }()
			return turn()
		})
	}()
	return r.SendStream(body)
}
