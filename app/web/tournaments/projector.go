package tournaments

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	"tenthousand/views/projector"
	view "tenthousand/views/tournaments"
)

// ProjectorByCode leads a tournament's code to its projector, and leaves any other to a table's handler.
func (h *Handlers) ProjectorByCode(otherwise func(*site.Request) error) func(*site.Request) error {
	return h.byCode(true, otherwise, func(r *site.Request, t *tournament.Tournament) error {
		return r.SeeOther(projectorPath(t) + "?code=" + t.Code)
	})
}

func projectorPath(t *tournament.Tournament) string { return parts.TournamentPath(t.ID) + "/tv" }

// Projector shows a tournament to a hall. A request that names the frame which it has "shown" first waits until there is another.
func (h *Handlers) Projector(r *site.Request, t *tournament.Tournament) error {
	trusted, err := mayShowCode(r, t)
	if errors.Is(err, tournament.ErrWrongCode) { // so that a screen which is left on guesses only once
		return r.SeeOther(projectorPath(t))
	}
	frame := h.frame(r, t, trusted)
	if r.Form.Get("shown") == frame.Mark() {
		if t, err = h.outlast(r, frame); err != nil {
			return err
		}
		frame = h.frame(r, t, trusted)
	}
	next := url.Values{"stage": {stageOf(t)}, "since": {strconv.FormatInt(frame.Since.UnixMilli(), 10)}}
	if code := r.Form.Get("code"); code != "" {
		next.Set("code", code)
	}
	return r.Render(frame.Page(r.Page(""), projectorPath(t)+"?"+next.Encode()))
}

// mayShowCode is true for an organiser, and for an address that has the code already.
func mayShowCode(r *site.Request, t *tournament.Tournament) (bool, error) {
	if organises := t.Organises(r.Me.ID); organises || r.Form.Get("code") == "" {
		return organises, nil
	}
	err := guessCode(r, t)
	return err == nil, err
}

func (h *Handlers) frame(r *site.Request, t *tournament.Tournament, trusted bool) projector.Frame {
	show := projector.Show{View: h.view(r, t)}
	show.Since = show.Now
	if since, err := strconv.ParseInt(r.Form.Get("since"), 10, 64); err == nil && r.Form.Get("stage") == stageOf(t) {
		show.Since = time.UnixMilli(since)
	}
	if trusted && t.Stage() == tournament.Entering && (t.CheckJoin("", t.Code) == nil || len(view.Unclaimed(t)) > 0) {
		show.Entry = new(site.Invitation(r, show.JoinPath()))
	}
	return show.Frame()
}

// stageOf differs whenever a screen should begin its pages again.
func stageOf(t *tournament.Tournament) string { return fmt.Sprint(t.Stage(), len(t.Rounds)) }

// outlast waits until a frame has had its time or the tournament has changed, and returns the tournament as it then is.
func (h *Handlers) outlast(r *site.Request, f projector.Frame) (*tournament.Tournament, error) {
	ctx, cancel := context.WithTimeout(r.Context, min(f.Until.Sub(f.Now), longestWait))
	defer cancel()
	err := r.Idle(func() error {
		return h.Hub.AwaitTournament(ctx, f.T.ID, r.Network(), func() bool {
			revision, _ := h.Tournaments.Revision(r.Context, f.T.ID) // what fails is tried at the next check
			return revision > f.T.Revision || !r.Now().Before(f.Until)
		})
	})
	if err != nil {
		return nil, err
	}
	return h.Tournaments.Get(r.Context, f.T.ID)
}
