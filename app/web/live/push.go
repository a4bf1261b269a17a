package live

import (
	"slices"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/views/table"
	"tenthousand/views/words"
)

// readers are the streams that can share a frame: they are to see the same table, and have the same one now.
type readers struct {
	audience Audience
	edition  string // empty if they have none of that audience's
}

// push sends each watcher what they lack of a game's table.
func (r *room) push(g *play.Game, watchers []*watcher) error {
	laid, frames := map[engine.PlayerID]Draw{}, map[readers]*frame{}
	for _, w := range watchers {
		to := readers{audience: w.Audience}
		to.audience.Viewer = g.DrawnFor(w.Viewer)
		var since *table.Parts
		if had := w.dropUnsent(); had.parts != nil && had.audience == to.audience {
			since, to.edition = had.parts, had.parts.Edition()
		}
		viewer := to.audience.Viewer
		if laid[viewer] == nil {
			laid[viewer] = r.lay(g, viewer)
		}
		if frames[to] == nil {
			f := newFrame(g.Version)
			parts, err := laid[viewer](words.With(r.ctx, to.audience.Language), f, to.audience, since)
			if err != nil {
				return err
			}
			f.end()
			f.gives, frames[to] = copyOfTable{to.audience, parts}, f
		}
		w.drawn(g)
		w.offer(frames[to])
	}
	for _, f := range frames {
		f.release()
	}
	return nil
}

// lay also notes a viewer whose table lacks the odds.
func (r *room) lay(g *play.Game, viewer engine.PlayerID) Draw {
	if !slices.Contains(r.awaiting, viewer) && r.config.AwaitsOdds(r.ctx, *g, viewer) {
		r.awaiting = append(r.awaiting, viewer)
	}
	return r.config.Lay(g, viewer)
}
