package bus

import (
	"context"
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/events"
)

// Subjects, each followed by a game's id.
const (
	eventSubject = "tenthousand.games."  // every event, in its public JSON
	nudgeSubject = "tenthousand.tables." // empty: something changed without an event, such as a name
	// This one is followed by a tournament's id, and is empty too.
	tournamentSubject = "tenthousand.tournaments."
	anySubject        = "tenthousand.*."
)

// Publish announces events that have been committed. It never waits, and a
// failure is not the mover's concern, since the move is safe in the store.
func (b *Bus) Publish(game engine.GameID, messages []events.Message) {
	subject := eventSubject + string(game)
	for _, m := range messages {
		b.announce(subject, game, m)
	}
}

// Nudge announces that a game's table looks different, though it has no new event.
func (b *Bus) Nudge(game engine.GameID) {
	b.announce(nudgeSubject+string(game), game, events.Message{})
}

// NudgeTournament announces that a tournament has changed.
func (b *Bus) NudgeTournament(id engine.TournamentID) {
	b.announce(tournamentSubject+string(id), engine.GameID(id), events.Message{})
}

// ListenToTournament is [Bus.Listen] for a tournament, whose id is drawn as a game's is.
func (b *Bus) ListenToTournament(id engine.TournamentID, heard func(int)) (stop func()) {
	return b.Listen(engine.GameID(id), heard)
}

func (b *Bus) announce(subject string, game engine.GameID, m events.Message) {
	b.local.tell(game, m.Version)
	b.outbox.post(subject, m.JSON)
}

// Listen calls heard with the version of each event of a game, or with 0 for a
// nudge, until stop is called. Heard must not block.
func (b *Bus) Listen(game engine.GameID, heard func(version int)) (stop func()) {
	listening, cancel := context.WithCancel(context.Background())
	subscribe := func() {
		if unsubscribe, err := b.inbox.subscribe(b.conn, anySubject+string(game), heard); err == nil { // or the bus has closed
			context.AfterFunc(listening, unsubscribe)
		}
	}
	go subscribe() // like publishing, it can wait for the client's lock
	remove := b.local.add(game, heard)
	return func() {
		remove()
		cancel()
	}
}

// listeners are this node's own.
type listeners struct {
	mu     sync.Mutex
	byGame map[engine.GameID][]*listener
}

type listener struct{ heard func(version int) }

func (l *listeners) add(game engine.GameID, heard func(version int)) (remove func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byGame == nil {
		l.byGame = map[engine.GameID][]*listener{}
	}
	added := &listener{heard}
	l.byGame[game] = append(l.byGame[game], added)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.byGame[game] = slices.DeleteFunc(l.byGame[game], func(other *listener) bool { return other == added })
		if len(l.byGame[game]) == 0 {
			delete(l.byGame, game)
		}
	}
}

func (l *listeners) tell(game engine.GameID, version int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, each := range l.byGame[game] {
		each.heard(version)
	}
}
