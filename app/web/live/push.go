package live

import (
	"slices"

	"tenthousand/app/play"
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
	frames := map[readers]*frame{}
	for _, w := range watchers {
		to := readers{audience: w.Audience}
		to.audience.Viewer = g.DrawnFor(w.Viewer)
		var since *table.Parts
		if had := w.dropUnsent(); had.parts != nil && had.audience == to.audience {
			since, to.edition = had.parts, had.parts.Edition()
		}
		if frames[to] == nil {
			f, err := r.draw(g, to.audience, since)
			if err != nil {
				return err
			}
			frames[to] = f
		}
		w.drawn(g)
		w.offer(frames[to])
	}
	return nil
}

func (r *room) draw(g *play.Game, to Audience, since *table.Parts) (*frame, error) {
	if !slices.Contains(r.awaiting, to.Viewer) && r.config.AwaitsOdds(r.ctx, *g, to.Viewer) {
		r.awaiting = append(r.awaiting, to.Viewer)
	}
	f := newFrame(g.Version)
	parts, err := r.config.Draw(words.With(r.ctx, to.Language), f, *g, to, since)
	f.end()
	f.gives = copyOfTable{to, parts}
	return f, err
}
