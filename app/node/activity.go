package node

import (
	"context"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
)

// activity is the metrics of play. Games are counted by the node that stores them.
// The rest is read from the store at each scrape, and so is the same on every node.
type activity struct {
	started, finished *prometheus.CounterVec
	players           *player.Directory
	jobs              *jobs.Queue
	now               func() time.Time
}

var (
	activePlayers = prometheus.NewDesc("tenthousand_active_players", "Players who have been here in the last 24 hours.", nil, nil)
	queueDepth    = prometheus.NewDesc("tenthousand_jobs_waiting", "Jobs that are due, or wait to be tried again.", []string{"kind"}, nil)
	queueAge      = prometheus.NewDesc("tenthousand_oldest_job_seconds", "How long the oldest job has been due.", []string{"kind"}, nil)
	gamesBehind   = prometheus.NewDesc("tenthousand_games_awaiting_jobs", "Old games whose jobs are yet to be queued, as after an upgrade.", nil, nil)
)

var gameKinds = []string{
	"daily", "pairing", "challenge", "scorepad", "real_dice", "friends", "one_device", "alone", "computer", "computers_alone",
}

// kindOf is the first of the kinds that a game is.
func kindOf(s *engine.State) string {
	people := len(s.People())
	return gameKinds[slices.Index([]bool{
		s.Setup.Daily != "", s.Setup.Met == engine.Paired, s.Setup.Met == engine.Challenged,
		s.Setup.Dice == engine.PadDice, s.Setup.Dice == engine.RealDice,
		people > 1 && s.Shared(), people > 1, people == 1 && s.Alone(), people == 1, true,
	}, true)]
}

func newActivity(players *player.Directory, queue *jobs.Queue, now func() time.Time) *activity {
	counter := func(name, help string) *prometheus.CounterVec {
		games := prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{"kind"})
		for _, kind := range gameKinds {
			games.WithLabelValues(kind) // so that the first game shows as a rise
		}
		return games
	}
	return &activity{
		started:  counter("tenthousand_games_started_total", "Games in which play began."),
		finished: counter("tenthousand_games_finished_total", "Games that ended once play had begun, with a result or without."),
		players:  players, jobs: queue, now: now,
	}
}

// count is for [play.Config].
func (a *activity) count(step play.Step) {
	before, after := &step.Before.State, &step.After.State
	if after.Setup.IsPar() { // nobody played it
		return
	}
	if after.Begun() && (before.Version == 0 || !before.Begun()) {
		a.started.WithLabelValues(kindOf(after)).Inc()
	}
	if after.Begun() && after.Status == engine.Over && before.Status != engine.Over {
		a.finished.WithLabelValues(kindOf(after)).Inc()
	}
}

func (a *activity) Describe(to chan<- *prometheus.Desc) {
	a.started.Describe(to)
	a.finished.Describe(to)
	for _, desc := range []*prometheus.Desc{activePlayers, queueDepth, queueAge, gamesBehind} {
		to <- desc
	}
}

// Collect leaves out what the store does not answer, so that the rest is still there in an outage.
func (a *activity) Collect(to chan<- prometheus.Metric) {
	a.started.Collect(to)
	a.finished.Collect(to)
	ctx, now := context.Background(), a.now()
	players, err := a.players.ActiveSince(ctx, now.Add(-24*time.Hour))
	if err != nil {
		return
	}
	to <- prometheus.MustNewConstMetric(activePlayers, prometheus.GaugeValue, float64(players))
	backlogs, behind, err := a.jobs.Backlog(ctx, now)
	if err != nil {
		return
	}
	to <- prometheus.MustNewConstMetric(gamesBehind, prometheus.GaugeValue, float64(behind))
	for _, b := range backlogs {
		to <- prometheus.MustNewConstMetric(queueDepth, prometheus.GaugeValue, float64(b.Waiting), b.Kind)
		to <- prometheus.MustNewConstMetric(queueAge, prometheus.GaugeValue, b.Age.Seconds(), b.Kind)
	}
}
