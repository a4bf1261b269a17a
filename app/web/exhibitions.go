package web

import (
	"net/netip"
	"sync"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// exhibitions are games of computers alone. They play on with nobody asking, so they are counted.
type exhibitions struct {
	mu sync.Mutex // held from the count until the game is stored
	// from is the address that began each. No address is stored, so each node knows only its own.
	from map[engine.GameID]netip.Addr
}

// begin applies the limits on new games. It hands start a check to call before the game is stored.
func (s *Server) begin(r *request, people int, start func(admit func() error) (play.Game, error)) (play.Game, error) {
	if people > 0 || s.limits.exhibitions == (share{}) {
		return start(func() error { return s.limits.games.spend(r) })
	}
	s.exhibitions.mu.Lock()
	defer s.exhibitions.mu.Unlock()
	admitted := false
	g, err := start(func() error {
		err := s.admitExhibition(r)
		admitted = err == nil
		return err
	})
	if admitted && err == nil {
		s.exhibitions.from[g.ID] = r.network()
	}
	return g, err
}

func (s *Server) admitExhibition(r *request) error {
	playing, err := projection.UnattendedGames(r.ctx, s.Store)
	if err != nil {
		return err
	}
	taken, from := share{all: len(playing)}, map[engine.GameID]netip.Addr{}
	for _, id := range playing {
		if from[id] = s.exhibitions.from[id]; from[id] == r.network() {
			taken.address++
		}
		if g, err := s.Games.AtLeast(r.ctx, id, 1); err == nil && g.Setup.Host == r.me.ID {
			taken.player++
		}
	}
	s.exhibitions.from = from
	switch most := s.limits.exhibitions; {
	case taken.player >= most.player:
		return tooFast("of your games of computers alone are running")
	case taken.address >= most.address, taken.all >= most.all:
		return tooFast("games of computers alone")
	}
	return s.limits.games.spend(r)
}
