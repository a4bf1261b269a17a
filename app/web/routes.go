package web

import (
	"github.com/gofiber/fiber/v2/middleware/recover"

	"tenthousand/app/web/admin"
	"tenthousand/app/web/clubs"
	"tenthousand/app/web/front"
	"tenthousand/app/web/history"
	"tenthousand/app/web/learn"
	"tenthousand/app/web/meet"
	"tenthousand/app/web/people"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/table"
	"tenthousand/static"
)

func (s *Server) routes() {
	app, handle, freely := s.app, s.site.Handle, s.site.HandleFreely
	app.Use(onWarmStack, s.observe, recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: s.logPanic}))

	app.Get(static.Prefix+":name", asset)
	app.Get("/favicon.ico", favicon)
	app.Get("/worker.js", worker)
	app.Get("/manifest.json", s.manifest)
	app.Get("/healthz", healthy)
	app.Get("/readyz", s.ready)

	app.Use(s.site.RefuseCrossSite)

	app.Post("/games/:id/roll", handle(table.Roll))
	app.Post("/games/:id/bank", handle(table.Bank))
	app.Post("/games/:id/score", handle(table.Score))
	app.Post("/games/:id/correct", handle(table.Correct))
	app.Post("/games/:id/undo", handle(table.Undo))
	app.Post("/games/:id/pass", handle(table.Pass))
	app.Post("/games/:id/skip", handle(table.Skip))
	app.Post("/games/:id/resign", freely(table.Resign))
	app.Post("/games/:id/join", handle(table.Join))
	app.Post("/games/:id/start", handle(table.Start))
	app.Post("/games/:id/rematch", handle(table.Rematch))
	app.Post("/games/:id/ask", handle(table.AskForSeat))
	app.Post("/games/:id/unask", handle(table.DropSeatRequest))
	app.Post("/games/:id/public", handle(table.SetPublic))
	app.Post("/games/:id/react", handle(table.React))
	app.Post("/games/:id/name", handle(table.NameSeat))

	app.Get("/games/:id.json", handle(history.WithRecords(history.JSON)))
	app.Get("/games/:id", handle(table.Show))
	app.Get("/games/:id/stream", handle(table.Stream))
	app.Get("/games/:id/hint", handle(table.Hint))
	app.Get("/games/:id/correct", handle(table.AskCorrection))
	app.Get("/games/:id/code", handle(table.Code))
	app.Get("/games/:id/tv", handle(table.Television))
	app.Get("/games/:id/next", handle(table.Next))
	app.Get("/games/:id/finale", handle(table.Finale))
	app.Get("/games/:id/replay", handle(history.WithRecords(history.Replay)))
	app.Get("/games/:id/review", handle(history.WithRecords(history.Review)))
	app.Get("/games/:id/try", handle(history.WithRecords(history.Try)))
	app.Get("/games/:id/dice", handle(history.WithRecords(history.Fairness)))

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
	app.Get("/odds", handle(learn.Odds))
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
	app.Post("/players/:id/challenge", handle(meet.Challenge))
	app.Post("/players/:id/block", handle(meet.Block))
	app.Post("/players/:id/unblock", handle(meet.Unblock))
	app.Post("/players/:id/report", handle(meet.Report))

	app.Get("/join/:code?", handle(table.JoinByCode))
	app.Get("/tv/:code?", handle(table.TelevisionByCode))

	app.Get("/clubs/new", handle(clubs.NewForm))
	app.Post("/clubs", handle(clubs.Create))
	app.Get("/clubs/:id.json", handle(clubs.ForMember(clubs.JSON)))
	app.Get("/clubs/:id", handle(clubs.ForMember(clubs.Show)))
	app.Post("/clubs/:id/games", handle(clubs.ForMember(clubs.Play)))
	app.Get("/clubs/:id/edit", handle(clubs.ForMember(clubs.EditForm)))
	app.Post("/clubs/:id/edit", handle(clubs.ForMember(clubs.Edit)))
	app.Get("/clubs/:id/members", handle(clubs.ForMember(clubs.Members)))
	app.Post("/clubs/:id/members", handle(clubs.ForMember(clubs.AddName)))
	app.Post("/clubs/:id/rename", handle(clubs.ForMember(clubs.Rename)))
	app.Post("/clubs/:id/remove", handle(clubs.ForMember(clubs.Remove)))
	app.Post("/clubs/:id/claim", handle(clubs.ForMember(clubs.Claim)))
	app.Post("/clubs/:id/answer", handle(clubs.ForMember(clubs.Answer)))
	app.Post("/clubs/:id/hand-over", handle(clubs.ForMember(clubs.HandOver)))
	app.Post("/clubs/:id/link", handle(clubs.ForMember(clubs.ReplaceLink)))
	app.Post("/clubs/:id/close", handle(clubs.ForMember(clubs.Close)))
	app.Get("/invitations/:token", handle(clubs.Invite))
	app.Post("/invitations/:token", handle(clubs.Join))

	app.Get("/daily/:day?", handle(front.Daily))
	app.Post("/daily", handle(front.PlayDaily))

	app.Get("/me", handle(people.OwnProfile))
	app.Get("/me.json", handle(people.JSON))
	app.Get("/me/alerts/key", handle(people.AlertsKey))
	app.Post("/me/alerts", handle(people.SetAlerts))
	app.Post("/me", handle(people.ChangeProfile))
	app.Get("/players/:id", handle(people.PublicProfile))
	app.Post("/me/link", handle(people.MakeLink))
	app.Get("/link/:token", handle(people.ShowLink))
	app.Post("/link/:token", freely(people.FollowLink))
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
