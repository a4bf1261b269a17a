package tournaments

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	view "tenthousand/views/tournaments"
)

const (
	// longestWait is within most proxies' patience.
	longestWait = 15 * time.Second
	// pacePerEntrant is how long a page is kept from news that is not its reader's own.
	// So a hall of any size asks for some 60 pages a second at most.
	pacePerEntrant = 15 * time.Millisecond
	// beat is how often a node reads a tournament for all who wait on it.
	beat        = 100 * time.Millisecond
	glancesHeld = 64
)

type glance struct {
	tournament tournament.ID
	at         int64
}

// await waits for a revision other than the one that has been seen, or for [longestWait], and returns the tournament as it then is.
// A request with a "gist" waits out its pace as well, unless that changes. One from a hidden tab waits for nothing, and wants only that.
func (h *Handlers) await(r *site.Request, t *tournament.Tournament, seen int64) (_ *tournament.Tournament, news bool, err error) {
	gist := r.Form.Get("gist")
	changed := func() bool { return t.Revision != seen }
	urgent := func() bool { return changed() && (gist == "" || gist != view.SituationOf(t, r.Me.ID).Gist()) }
	if urgent() || r.Get("Out-Of-Sight") == "true" {
		return t, urgent(), nil
	}
	waitFor := func(ready func() bool, longest time.Duration) error {
		ctx, cancel := context.WithTimeout(r.Context, longest)
		defer cancel()
		return h.Hub.AwaitTournament(ctx, t.ID, r.Network(), func() bool {
			if latest, err := h.atNextBeat(r.Context, t.ID); err == nil { // what fails is tried at the next check
				t = latest
			}
			return ready()
		})
	}
	pace := time.Duration(len(t.Entrants)) * pacePerEntrant
	err = r.Idle(func() error {
		if err := waitFor(urgent, pace); err != nil || changed() {
			return err
		}
		return waitFor(changed, longestWait-pace)
	})
	return t, changed(), err
}

// atNextBeat reads a tournament once for everyone who has asked since the last beat.
func (h *Handlers) atNextBeat(ctx context.Context, id tournament.ID) (*tournament.Tournament, error) {
	at := time.Now().Truncate(beat).Add(beat)
	time.Sleep(time.Until(at))
	return h.glances.Get(glance{id, at.UnixMilli()}, 1, func() (*tournament.Tournament, error) { return h.Tournaments.Get(ctx, id) })
}

// noNews answers a page's script with nothing to show.
func noNews(r *site.Request) error {
	r.Set(fiber.HeaderCacheControl, "no-store")
	r.Status(fiber.StatusNoContent)
	return nil
}
