package web

import (
	"github.com/gofiber/fiber/v2/middleware/recover"

	"tenthousand/static"
)

func (s *Server) routes() {
	app, handle, freely := s.app, s.Site.Handle, s.Site.HandleFreely
	front, setup, learn, meet, people, admin := s.Front, s.Setup, s.Learn, s.Meet, s.People, s.Admin
	app.Use(onWarmStack, s.observe, recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: s.logPanic}))

	app.Get(static.Prefix+":name", asset)
	app.Get("/favicon.ico", favicon)
	app.Get("/worker.js", worker)
	app.Get("/manifest.json", s.manifest)
	app.Get("/healthz", healthy)
	app.Get("/readyz", s.ready)

	app.Use(s.Site.RefuseCrossSite)

	s.historyRoutes() // before the table's, whose id would take in ".json"
	s.tableRoutes()
	s.clubRoutes()
	s.dealRoutes()
	s.tournamentRoutes()
	s.organiserRoutes()
	s.linkRoutes()
	s.passkeyRoutes()

	app.Get("/", handle(front.Home))
	app.Get("/news", handle(front.News))
	app.Get("/offline", handle(front.Offline))
	app.Get("/new", handle(setup.Form))
	app.Post("/games", handle(setup.Create))
	app.Get("/watch", handle(front.Watch))
	app.Get("/leaders", handle(people.Leaders))

	app.Get("/learn", handle(learn.Learn))
	app.Get("/learn/rule-picker", handle(learn.RulePicker))
	app.Get("/rules", handle(learn.Rules))
	app.Get("/odds", handle(learn.AskOdds))
	app.Get("/strategy", handle(learn.Strategy))
	app.Get("/puzzles/next", handle(learn.NextPuzzle))
	app.Get("/puzzles/today", handle(learn.TodaysPuzzle))
	app.Get("/puzzles/again", handle(learn.NextMistake))
	app.Get("/puzzles/run", handle(learn.Run))
	app.Post("/puzzles/run", handle(learn.StartRun))
	app.Get("/puzzles/:id.json", handle(learn.WithPuzzle(learn.PuzzleJSON)))
	app.Get("/puzzles/:id", handle(learn.WithPuzzle(learn.Puzzle)))
	app.Post("/puzzles/:id", handle(learn.WithPuzzle(learn.AnswerPuzzle)))

	app.Post("/pair", handle(meet.Pair))
	app.Get("/pair", handle(meet.Stay))
	app.Post("/pair/pause", freely(meet.Pause))
	app.Post("/players/:id/challenge", handle(meet.WithOther(meet.Challenge)))
	app.Post("/players/:id/block", handle(meet.WithOther(meet.Block)))
	app.Post("/players/:id/unblock", handle(meet.WithOther(meet.Unblock)))
	app.Post("/players/:id/report", handle(meet.WithOther(meet.Report)))

	app.Get("/daily/:day?", handle(front.Daily))
	app.Post("/daily", handle(front.PlayDaily))

	app.Get("/me", handle(people.OwnProfile))
	app.Get("/me/settings", handle(people.Settings))
	app.Get("/me.json", handle(people.JSON))
	app.Get("/me/alerts/key", handle(people.AlertsKey))
	app.Post("/me/alerts", handle(people.SetAlerts))
	app.Get("/me/reminder", handle(people.Reminder))
	app.Post("/me/reminder", handle(people.SetReminder))
	app.Post("/me", handle(people.ChangeProfile))
	app.Get("/me/rules", handle(setup.SavedRules))
	app.Post("/me/rules", handle(setup.SaveRules))
	app.Post("/me/rules/:id/replace", handle(setup.ReplaceRules))
	app.Post("/me/rules/:id/rename", handle(setup.RenameRules))
	app.Post("/me/rules/:id/remove", handle(setup.RemoveRules))
	app.Get("/players/:id", handle(people.PublicProfile))
	app.Get("/me.zip", handle(people.Download))
	app.Post("/me/sign-out", freely(people.SignOut))
	app.Get("/me/delete", handle(people.AskToDelete))
	app.Post("/me/delete", freely(people.Delete))
	app.Get("/goodbye", handle(people.Goodbye))
	app.Get("/privacy", handle(people.Privacy))

	app.Get("/admin", freely(admin.ForOperator(admin.Show)))
	app.Get("/admin/:token", freely(admin.Enter))
	app.Post("/admin/players/:id/:measure", freely(admin.ForOperator(admin.Act)))
	app.Post("/admin/sign-out", freely(admin.ForOperator(admin.Leave)))
}
