package table

import (
	"context"
	"net"
	"sync"
	"time"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/engine"
)

// recheckEvery bounds how long a player's own view of a table still reaches a device that has been signed out.
const recheckEvery = 5 * time.Second

// sitting is what a stream's reader is at its table. That is read from each game that
// they are sent, since a node's cache can be behind, and a spectator can take a seat.
type sitting struct {
	conn    net.Conn
	players *player.Directory
	tracker *presence.Tracker
	me      player.Visitor
	viewer  engine.PlayerID // empty for someone who asked to be a spectator
	hidden  bool

	mu      sync.Mutex
	ended   bool
	endTurn func()      // nil once the first table has been drawn
	leave   func()      // set while the others see them as present
	recheck *time.Timer // set once they have been sent a view of their own
}

// follow is told of each game that has been drawn for the stream.
func (s *sitting) follow(g *play.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return
	}
	if s.endTurn != nil {
		s.endTurn()
		s.endTurn = nil
	}
	if s.viewer == "" {
		return
	}
	switch present := g.Attends(s.viewer) && inSight(s.hidden, *g); {
	case present && s.leave == nil:
		s.leave = s.tracker.Enter(g.ID, s.viewer)
	case !present && s.leave != nil:
		s.leave()
		s.leave = nil
	}
	if s.recheck == nil && g.SeenAs(s.viewer) != "" {
		s.recheck = time.AfterFunc(recheckEvery, s.closeIfSignedOut)
	}
}

func (s *sitting) closeIfSignedOut() {
	now, err := s.players.Recognise(context.Background(), s.me.Cookie)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && now.New {
		s.conn.Close()
	} else if !s.ended {
		s.recheck.Reset(recheckEvery)
	}
}

func (s *sitting) end() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	if s.endTurn != nil {
		s.endTurn()
	}
	if s.leave != nil {
		s.leave()
	}
	if s.recheck != nil {
		s.recheck.Stop()
	}
}
