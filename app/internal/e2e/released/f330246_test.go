// Code generated from commit f330246 by make released. DO NOT EDIT.

package released

import (
	context "context"
	sql "database/sql"
	goquery "github.com/PuerkitoBio/goquery"
	templ "github.com/a-h/templ"
	prometheus "github.com/prometheus/client_golang/prometheus"
	io "io"
	iter "iter"
	slog "log/slog"
	rand "math/rand/v2"
	net "net"
	http "net/http"
	netip "net/netip"
	url "net/url"
	exec "os/exec"
	app "tenthousand/app"
	apptest "tenthousand/app/apptest"
	audit "tenthousand/app/audit"
	processtest "tenthousand/app/faults/processtest"
	odds "tenthousand/app/odds"
	play "tenthousand/app/play"
	player "tenthousand/app/player"
	web "tenthousand/app/web"
	live "tenthousand/app/web/live"
	engine "tenthousand/engine"
	bot "tenthousand/engine/bot"
	match "tenthousand/engine/bot/match"
	matchtest "tenthousand/engine/bot/match/matchtest"
	review "tenthousand/engine/review"
	solver "tenthousand/engine/solver"
	turn "tenthousand/engine/solver/turn"
	events "tenthousand/events"
	projection "tenthousand/events/projection"
	storetest "tenthousand/events/storetest"
	static "tenthousand/static"
	views "tenthousand/views"
	testing "testing"
	time "time"
)

func _(x *app.Console) {
	var _ map[app.Console]bool
	var _ *io.Reader = &x.In
	_ = &app.Console{In: x.In}
	var _ *io.Writer = &x.Out
	_ = &app.Console{Out: x.Out}
	var _ *io.Writer = &x.Err
	_ = &app.Console{Err: x.Err}
}

var _ func(context.Context, []string, app.Console) int = app.Main

func _(x *app.Node) {
	var _ func() string = x.HomeHost
	var _ func() string = x.MetricsURL
	var _ func(context.Context) error = x.Run
	var _ func() string = x.URL
}

var _ func(context.Context, app.Settings, *slog.Logger) (*app.Node, error) = app.Open

func _(x *app.Settings) {
	var _ *string = &x.Addr
	_ = &app.Settings{Addr: x.Addr}
	var _ *app.StoreSettings = &x.StoreSettings
	_ = &app.Settings{StoreSettings: x.StoreSettings}
	var _ *string = &x.NATSURL
	_ = &app.Settings{NATSURL: x.NATSURL}
	var _ *string = &x.PublicURL
	_ = &app.Settings{PublicURL: x.PublicURL}
	var _ *[]string = &x.TrustedProxies
	_ = &app.Settings{TrustedProxies: x.TrustedProxies}
	var _ *string = &x.SiteName
	_ = &app.Settings{SiteName: x.SiteName}
	var _ *string = &x.Contact
	_ = &app.Settings{Contact: x.Contact}
	var _ *time.Duration = &x.Pace
	_ = &app.Settings{Pace: x.Pace}
	var _ *bool = &x.RateLimit
	_ = &app.Settings{RateLimit: x.RateLimit}
	var _ *int = &x.DailyStorage
	_ = &app.Settings{DailyStorage: x.DailyStorage}
	var _ *bool = &x.SolvePresets
	_ = &app.Settings{SolvePresets: x.SolvePresets}
	var _ *string = &x.MetricsAddr
	_ = &app.Settings{MetricsAddr: x.MetricsAddr}
	var _ *slog.Level = &x.LogLevel
	_ = &app.Settings{LogLevel: x.LogLevel}
	var _ *func() time.Time = &x.Now
	_ = &app.Settings{Now: x.Now}
	var _ *func(*http.Transport) = &x.PushTransport
	_ = &app.Settings{PushTransport: x.PushTransport}
}
func _(x *app.StoreSettings) {
	var _ map[app.StoreSettings]bool
	var _ *string = &x.Data
	_ = &app.StoreSettings{Data: x.Data}
	var _ *string = &x.DatabaseURL
	_ = &app.StoreSettings{DatabaseURL: x.DatabaseURL}
}

var _ func(testing.TB, string, func() bool) = apptest.Await

func _(x *apptest.Client) {
	var _ map[apptest.Client]bool
	var _ *testing.TB = &x.T
	_ = &apptest.Client{T: x.T}
	var _ *string = &x.URL
	_ = &apptest.Client{URL: x.URL}
	var _ func(string) *apptest.Client = x.At
	var _ func(string, string, func(apptest.Game) bool) apptest.Game = x.AwaitGame
	var _ func(string) apptest.Game = x.AwaitPerson
	var _ func(string) string = x.Create
	var _ func() = x.Forget
	var _ func(string) apptest.Game = x.Game
	var _ func(string, ...string) apptest.Reply = x.Get
	var _ func(string, apptest.Game) = x.Move
	var _ func(string, string, ...string) apptest.Reply = x.Post
	var _ func(string) *apptest.Stream = x.Stream
	var _ func(http.RoundTripper) *apptest.Client = x.Through
	var _ func(string, string, string, ...string) (apptest.Reply, error) = x.Try
}
func _(x *apptest.Clock) {
	var _ map[apptest.Clock]bool
	var _ func(time.Duration) = x.Advance
	var _ func() time.Time = x.Now
	var _ func(time.Time) = x.Set
}

var _ func(engine.Rules) *bot.Bot = apptest.Computer
var _ func(*testing.T, func(*testing.T, *apptest.Site), ...func(*app.Settings)) = apptest.Each

func _(x *apptest.Frame) {
	var _ *int = &x.Version
	_ = &apptest.Frame{Version: x.Version}
	var _ *apptest.Reply = &x.Reply
	_ = &apptest.Frame{Reply: x.Reply}
	var _ func(string) *goquery.Selection = (*new(func() apptest.Frame))().Find
	var _ func(...string) apptest.Reply = (*new(func() apptest.Frame))().Lacks
	var _ func() string = (*new(func() apptest.Frame))().Location
	var _ func(string) string = (*new(func() apptest.Frame))().Text
	var _ func(int, ...string) apptest.Reply = (*new(func() apptest.Frame))().Want
}
func _(x *apptest.Game) {
	var _ *events.Document = &x.Document
	_ = &apptest.Game{Document: x.Document}
	var _ *engine.State = &x.State
	_ = &apptest.Game{State: x.State}
}

var _ func(testing.TB, string) *apptest.Client = apptest.NewClient
var _ func(testing.TB, [][]*apptest.Client) []time.Duration = apptest.PairAll
var _ func(string, ...*apptest.Client) apptest.Game = apptest.PlayOut
var _ func(string, func(apptest.Game) bool, ...*apptest.Client) apptest.Game = apptest.PlayUntil
var _ func(engine.State, engine.Choice) (string, string) = apptest.Post

func _(x *apptest.Reply) {
	var _ *int = &x.Status
	_ = &apptest.Reply{Status: x.Status}
	var _ *http.Header = &x.Header
	_ = &apptest.Reply{Header: x.Header}
	var _ *string = &x.Body
	_ = &apptest.Reply{Body: x.Body}
	var _ func(string) *goquery.Selection = (*new(func() apptest.Reply))().Find
	var _ func(...string) apptest.Reply = (*new(func() apptest.Reply))().Lacks
	var _ func() string = (*new(func() apptest.Reply))().Location
	var _ func(string) string = (*new(func() apptest.Reply))().Text
	var _ func(int, ...string) apptest.Reply = (*new(func() apptest.Reply))().Want
}

var _ func(engine.State) engine.Choice = apptest.SensibleChoice

func _(x *apptest.Site) {
	var _ *testing.TB = &x.T
	_ = &apptest.Site{T: x.T}
	var _ *string = &x.URL
	_ = &apptest.Site{URL: x.URL}
	var _ *string = &x.Metrics
	_ = &apptest.Site{Metrics: x.Metrics}
	var _ *storetest.Location = &x.Store
	_ = &apptest.Site{Store: x.Store}
	var _ **apptest.Clock = &x.Clock
	_ = &apptest.Site{Clock: x.Clock}
	var _ func() string = x.Log
	var _ func() = x.Resume
	var _ func() = x.Stop
	var _ func() *apptest.Client = x.Visitor
}

var _ func(testing.TB, storetest.Location, ...func(*app.Settings)) *apptest.Site = apptest.Start

func _(x *apptest.Stream) {
	var _ *func() = &x.Close
	_ = &apptest.Stream{Close: x.Close}
	var _ func(int) apptest.Frame = x.At
	var _ func() (apptest.Frame, bool) = x.Next
	var _ func(func(apptest.Frame) bool) apptest.Frame = x.Until
}

var _ func(io.Reader) (audit.Report, error) = audit.Check
var _ func(events.Document) (audit.Report, error) = audit.CheckDocument

func _(x *audit.EventError) {
	var _ map[audit.EventError]bool
	var _ *int = &x.Version
	_ = &audit.EventError{Version: x.Version}
	var _ *string = &x.Problem
	_ = &audit.EventError{Problem: x.Problem}
	var _ func() string = (*new(func() audit.EventError))().Error
}
func _(x *audit.Report) {
	var _ *engine.GameID = &x.ID
	_ = &audit.Report{ID: x.ID}
	var _ *engine.State = &x.State
	_ = &audit.Report{State: x.State}
	var _ *bool = &x.DiceChecked
	_ = &audit.Report{DiceChecked: x.DiceChecked}
	var _ func() string = (*new(func() audit.Report))().String
}

var _ func(testing.TB, storetest.Location, ...string) *exec.Cmd = processtest.Command
var _ func(testing.TB, *exec.Cmd) *processtest.Process = processtest.Launch
var _ func(*testing.M) = processtest.Main
var _ func(testing.TB, storetest.Location, ...string) *processtest.Process = processtest.Node

func _(x *processtest.Process) {
	var _ map[processtest.Process]bool
	var _ *string = &x.URL
	_ = &processtest.Process{URL: x.URL}
	var _ func() *processtest.Process = x.Await
	var _ func() = x.Kill
	var _ func() string = x.Log
	var _ func() int = x.PID
	var _ func() int = x.Terminate
}

var _ func(testing.TB) string = processtest.Program

const _ odds.Priority = odds.ForGame

var _ = map[bool]int{false: 0, odds.ForGame == 2: 0}

const _ odds.Priority = odds.ForQuestion

var _ = map[bool]int{false: 0, odds.ForQuestion == 0: 0}
var _ func(*odds.Tables) *odds.Reviews = odds.NewReviews
var _ func(*events.Store) *odds.Tables = odds.NewTables

func _(x *odds.Priority) {
	var _ map[odds.Priority]bool
	_ = (*int)(x)
}
func _(x *odds.Progress) {
	var _ map[odds.Progress]bool
	var _ *bool = &x.Queued
	_ = &odds.Progress{Queued: x.Queued}
	var _ *float64 = &x.Done
	_ = &odds.Progress{Done: x.Done}
}
func _(x *odds.Reviews) {
	var _ map[odds.Reviews]bool
	var _ func(context.Context, engine.PlayerID) ([]float64, error) = x.Accuracies
	var _ func(engine.GameID, []events.Record, *solver.Table) (*review.Review, error) = x.Of
}
func _(x *odds.Tables) {
	var _ map[odds.Tables]bool
	var _ func(context.Context, engine.PlayerID) ([]float64, error) = x.Accuracies
	var _ func(context.Context, engine.Rules, odds.Priority, func() error) (*solver.Table, odds.Progress, error) = x.Ask
	var _ func(context.Context, engine.Rules) (*solver.Table, error) = x.AwaitPreset
	var _ func(context.Context, engine.Rules, odds.Priority) (*solver.Table, odds.Progress) = x.Get
	var _ = x.Grading
	var _ func(engine.Rules) *solver.Table = x.InMemory
	var _ func(context.Context, engine.Rules) *solver.Table = x.InPlay
	var _ func(context.Context, engine.Rules) (*solver.Table, odds.Progress) = x.Peek
	var _ func(context.Context, *slog.Logger) = x.Run
	var _ func(context.Context) = x.SolvePresets
}
func _(x *play.Attendance) {
	var _ *bool = &x.Here
	_ = &play.Attendance{Here: x.Here}
	var _ *time.Time = &x.AwaySince
	_ = &play.Attendance{AwaySince: x.AwaySince}
	var _ *engine.Reaction = &x.Reaction
	_ = &play.Attendance{Reaction: x.Reaction}
	var _ *time.Time = &x.ReactedAt
	_ = &play.Attendance{ReactedAt: x.ReactedAt}
	var _ *int = &x.Reactions
	_ = &play.Attendance{Reactions: x.Reactions}
	var _ *[]engine.PlayerID = &x.HiddenFrom
	_ = &play.Attendance{HiddenFrom: x.HiddenFrom}
}

var _ func(engine.GameID, engine.State) []player.GameSeat = play.Chairs
var _ func(engine.Setup) error = play.CheckPublic

func _(x *play.Company) {
	var _ *[]player.Name = &x.Called
	_ = &play.Company{Called: x.Called}
	var _ *[]player.Look = &x.Looks
	_ = &play.Company{Looks: x.Looks}
	var _ *[]string = &x.Names
	_ = &play.Company{Names: x.Names}
	var _ *bool = &x.Quick
	_ = &play.Company{Quick: x.Quick}
	var _ *engine.GameID = &x.Rematch
	_ = &play.Company{Rematch: x.Rematch}
	var _ *engine.Status = &x.RematchStatus
	_ = &play.Company{RematchStatus: x.RematchStatus}
	var _ *[]engine.Occupant = &x.RematchSeats
	_ = &play.Company{RematchSeats: x.RematchSeats}
	var _ *[]play.SeatRequest = &x.Requests
	_ = &play.Company{Requests: x.Requests}
	var _ *[]play.Attendance = &x.Attendance
	_ = &play.Company{Attendance: x.Attendance}
	var _ *bool = &x.Public
	_ = &play.Company{Public: x.Public}
}
func _(x *play.Config) {
	var _ **events.Store = &x.Store
	_ = &play.Config{Store: x.Store}
	var _ **events.Bus = &x.Bus
	_ = &play.Config{Bus: x.Bus}
	var _ **player.Directory = &x.Players
	_ = &play.Config{Players: x.Players}
	var _ **odds.Tables = &x.Odds
	_ = &play.Config{Odds: x.Odds}
	var _ *func() time.Time = &x.Now
	_ = &play.Config{Now: x.Now}
	var _ *time.Duration = &x.Pace
	_ = &play.Config{Pace: x.Pace}
	var _ = &x.Jobs
	_ = &play.Config{Jobs: x.Jobs}
	var _ *play.Keeper = &x.Keeper
	_ = &play.Config{Keeper: x.Keeper}
	var _ *play.Herald = &x.Herald
	_ = &play.Config{Herald: x.Herald}
	var _ *func(before engine.State, after engine.State) = &x.Stored
	_ = &play.Config{Stored: x.Stored}
}
func _(x *play.Decision) {
	var _ *engine.State = &x.Position
	_ = &play.Decision{Position: x.Position}
	var _ *engine.Choice = &x.Choice
	_ = &play.Decision{Choice: x.Choice}
}

const _ engine.Forbidden = play.ErrDailyHidden

var _ = map[bool]int{false: 0, play.ErrDailyHidden == "this is someone else's Daily: it stays hidden until its day closes, at 01:00 UTC": 0}
var _ *error = &play.ErrNoSuchCode
var _ *error = &play.ErrNoSuchGame
var _ *error = &play.ErrStale

const _ engine.Refusal = play.ErrWhichSeat

var _ = map[bool]int{false: 0, play.ErrWhichSeat == "you hold several seats at this table: say which seat resigns": 0}

func _(x *play.Extras) {
	var _ *[]player.Name = &x.Called
	_ = &play.Extras{Called: x.Called}
	var _ *[]player.Look = &x.Looks
	_ = &play.Extras{Looks: x.Looks}
	var _ *[]string = &x.Names
	_ = &play.Extras{Names: x.Names}
	var _ *bool = &x.Quick
	_ = &play.Extras{Quick: x.Quick}
	var _ *engine.GameID = &x.Rematch
	_ = &play.Extras{Rematch: x.Rematch}
	var _ *engine.Status = &x.RematchStatus
	_ = &play.Extras{RematchStatus: x.RematchStatus}
	var _ *[]engine.Occupant = &x.RematchSeats
	_ = &play.Extras{RematchSeats: x.RematchSeats}
	var _ *[]play.SeatRequest = &x.Requests
	_ = &play.Extras{Requests: x.Requests}
	var _ *[]play.Attendance = &x.Attendance
	_ = &play.Extras{Attendance: x.Attendance}
	var _ *bool = &x.Public
	_ = &play.Extras{Public: x.Public}
}
func _(x *play.Game) {
	var _ *projection.Game = &x.Game
	_ = &play.Game{Game: x.Game}
	var _ *play.Company = &x.Company
	_ = &play.Game{Company: x.Company}
	var _ *time.Time = &x.Due
	_ = &play.Game{Due: x.Due}
	var _ **play.Decision = &x.Coaching
	_ = &play.Game{Coaching: x.Coaching}
	var _ *engine.Dice = &x.Freed
	_ = &play.Game{Freed: x.Freed}
	var _ func() []engine.Seat = (*new(func() play.Game))().Active
	var _ func(...events.Record) (projection.Game, error) = (*new(func() play.Game))().After
	var _ func(int) (bool, []engine.Seat) = (*new(func() play.Game))().AfterBank
	var _ func() bool = (*new(func() play.Game))().Begun
	var _ func() bool = (*new(func() play.Game))().CalledOff
	var _ func(engine.Selection) error = (*new(func() play.Game))().CheckBank
	var _ func() error = (*new(func() play.Game))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() play.Game))().CheckCorrect
	var _ func() error = (*new(func() play.Game))().CheckPlaying
	var _ func(engine.PlayerID) error = (*new(func() play.Game))().CheckReaction
	var _ func() error = (*new(func() play.Game))().CheckRequest
	var _ func(engine.Selection) error = (*new(func() play.Game))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() play.Game))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() play.Game))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() play.Game))().Decliner
	var _ func(engine.PlayerID) engine.PlayerID = (*new(func() play.Game))().DrawnFor
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() play.Game))().Entry
	var _ func(engine.Seat) bool = (*new(func() play.Game))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() play.Game))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() play.Game))().Invites
	var _ func(engine.PlayerID) bool = (*new(func() play.Game))().Involves
	var _ func(engine.Event) bool = (*new(func() play.Game))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() play.Game))().Lead
	var _ func() engine.Seat = (*new(func() play.Game))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() play.Game))().Log
	var _ func(engine.PlayerID) bool = (*new(func() play.Game))().MayDecline
	var _ func() time.Duration = (*new(func() play.Game))().MoveTime
	var _ func() engine.Player = (*new(func() play.Game))().Mover
	var _ func() (engine.Offer, bool) = (*new(func() play.Game))().Offer
	var _ func(engine.PlayerID) (time.Time, bool) = (*new(func() play.Game))().PassableAt
	var _ func() []engine.Seat = (*new(func() play.Game))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() play.Game))().ReadKeep
	var _ func() []engine.Seat = (*new(func() play.Game))().RematchOrder
	var _ func() int = (*new(func() play.Game))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() play.Game))().RulesFor
	var _ func() []int = (*new(func() play.Game))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() play.Game))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() play.Game))().SeatsOf
	var _ func() bool = (*new(func() play.Game))().Seeking
	var _ func(engine.PlayerID) engine.PlayerID = (*new(func() play.Game))().SeenAs
	var _ func() []engine.Selection = (*new(func() play.Game))().Selections
	var _ func() bool = (*new(func() play.Game))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() play.Game))().Sheet
	var _ func() uint32 = (*new(func() play.Game))().Stamp
	var _ func() []engine.Seat = (*new(func() play.Game))().Standings
	var _ func() bool = (*new(func() play.Game))().TakesGuests
	var _ func() (int, bool) = (*new(func() play.Game))().ToBeat
	var _ func() engine.Dice = (*new(func() play.Game))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() play.Game))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() play.Game))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() play.Game))().WouldBeOffered
}

var _ func(engine.GameID, engine.State) []player.GameSeat = play.GameSeats

func _(x *play.Games) {
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.AskForSeat
	var _ func(context.Context, engine.GameID, int) (play.Game, error) = x.AtLeast
	var _ func(context.Context, play.Move, []int) (play.Game, error) = x.Bank
	var _ func(context.Context, engine.GameID, engine.PlayerID) error = x.CheckSeat
	var _ func(context.Context, engine.PlayerID) error = x.CloseApproaches
	var _ func(context.Context, play.Game, engine.PlayerID) (string, error) = x.Code
	var _ func(context.Context, engine.State) engine.Choice = x.ComputerChoice
	var _ func(engine.State) engine.Choice = x.ComputerIntent
	var _ func(context.Context, play.Move, engine.Seat, int, int) (play.Game, error) = x.Correct
	var _ func(context.Context, engine.Setup, []string) (play.Game, error) = x.Create
	var _ func(context.Context, engine.PlayerID) (engine.GameID, error) = x.Daily
	var _ func(context.Context, engine.GameID, engine.PlayerID) (events.Document, error) = x.Document
	var _ func(context.Context, engine.GameID, engine.PlayerID, engine.PlayerID) (play.Game, error) = x.DropRequest
	var _ func() = x.EnforceLimits
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, []events.Record, error) = x.History
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.Join
	var _ func(context.Context, play.Move) (play.Game, error) = x.Leave
	var _ func(context.Context, engine.GameID) (play.Game, error) = x.Load
	var _ func(context.Context, engine.GameID, engine.PlayerID) error = x.MayWatch
	var _ func(context.Context, engine.GameID, engine.PlayerID, int, string) (play.Game, error) = x.NameSeat
	var _ func(context.Context, play.NewTable) (play.Game, error) = x.Open
	var _ func(engine.Rules) engine.Overshoots = x.Overshoots
	var _ func(play.Game) time.Duration = x.Pace
	var _ func(context.Context, engine.GameID, engine.PlayerID, ...events.Statement) (play.Game, error) = x.Pair
	var _ func(context.Context, play.Move) (play.Game, error) = x.Pass
	var _ func(play.Game, engine.PlayerID) (time.Time, bool) = x.PassableAt
	var _ func(context.Context, engine.PlayerID, int) ([]projection.Listing, error) = x.PublicTables
	var _ func(context.Context, play.Game, engine.PlayerID, engine.Reaction) (play.Game, error) = x.React
	var _ func(context.Context, engine.GameID) = x.Refresh
	var _ func(context.Context, engine.PlayerID) = x.RefreshTablesNaming
	var _ func(context.Context, engine.PlayerID) = x.RefreshTablesOf
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.Rematch
	var _ func(context.Context, engine.GameID, engine.PlayerID, *engine.Seat) (play.Game, error) = x.Resign
	var _ func(play.Game) *engine.Seed = x.RevealedSeed
	var _ func(engine.Rules) [7]float64 = x.Risks
	var _ func(context.Context, play.Move, []int, engine.Dice) (play.Game, error) = x.Roll
	var _ func(context.Context, *slog.Logger) = x.Run
	var _ func(context.Context, play.Move, int) (play.Game, error) = x.Score
	var _ func(context.Context, engine.GameID, engine.PlayerID, bool) (play.Game, error) = x.SetPublic
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.Show
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.Skip
	var _ func(context.Context, engine.GameID, engine.PlayerID) (play.Game, error) = x.Start
	var _ func(context.Context, play.Move, engine.Dice) (play.Game, error) = x.TakeOver
	var _ func(context.Context, play.Move) (play.Game, error) = x.Undo
	var _ func(context.Context, string) (engine.GameID, error) = x.WithCode
	var _ func(context.Context, engine.PlayerID) error = x.Withdraw
}

var _ func(engine.State) bool = play.HasOdds

func _(x *play.Herald) {
	var _ map[play.Herald]bool
	*x = (interface {
		Follow(id engine.GameID, before engine.State, after engine.State) []events.Statement
	})(nil)
	var _ func(engine.GameID, engine.State, engine.State) []events.Statement = (*new(func() play.Herald))().Follow
}
func _(x *play.Keeper) {
	var _ map[play.Keeper]bool
	*x = (interface {
		CheckSeat(ctx context.Context, game engine.GameID, player engine.PlayerID) error
		Follow(ctx context.Context, game play.Game, rematch engine.GameID) ([]events.Statement, error)
	})(nil)
	var _ func(context.Context, engine.GameID, engine.PlayerID) error = (*new(func() play.Keeper))().CheckSeat
	var _ func(context.Context, play.Game, engine.GameID) ([]events.Statement, error) = (*new(func() play.Keeper))().Follow
}

var _ func([]engine.Occupant) bool = play.ListedByDefault

const _ time.Duration = play.LongestSeek

var _ = map[bool]int{false: 0, play.LongestSeek == 3600000000000: 0}

func _(x *play.Move) {
	var _ map[play.Move]bool
	var _ *engine.GameID = &x.Game
	_ = &play.Move{Game: x.Game}
	var _ *engine.PlayerID = &x.By
	_ = &play.Move{By: x.By}
	var _ *int = &x.Version
	_ = &play.Move{Version: x.Version}
}

var _ func(play.Config) *play.Games = play.New

func _(x *play.NewTable) {
	var _ *engine.Setup = &x.Setup
	_ = &play.NewTable{Setup: x.Setup}
	var _ *[]player.Name = &x.Names
	_ = &play.NewTable{Names: x.Names}
	var _ *[]player.Look = &x.Looks
	_ = &play.NewTable{Looks: x.Looks}
	var _ *func(engine.GameID) ([]events.Statement, error) = &x.Beside
	_ = &play.NewTable{Beside: x.Beside}
	var _ *string = &x.Key
	_ = &play.NewTable{Key: x.Key}
	var _ *func() error = &x.Admitted
	_ = &play.NewTable{Admitted: x.Admitted}
	var _ *bool = &x.Public
	_ = &play.NewTable{Public: x.Public}
	var _ *bool = &x.Again
	_ = &play.NewTable{Again: x.Again}
}

var _ func(engine.State) bool = play.PlaysByOdds
var _ func(context.Context, *events.Store, func(done float64)) (projection.Rebuilt, error) = play.Rebuild

func _(x *play.SeatRequest) {
	var _ map[play.SeatRequest]bool
	var _ *engine.PlayerID = &x.Player
	_ = &play.SeatRequest{Player: x.Player}
	var _ *player.Name = &x.Name
	_ = &play.SeatRequest{Name: x.Name}
	var _ *bool = &x.Declined
	_ = &play.SeatRequest{Declined: x.Declined}
}

var _ func(engine.GameID, int, player.Look) events.Statement = player.CarryLook
var _ func(engine.GameID, int, player.Name) events.Statement = player.CarryName

func _(x *player.Chair) {
	var _ map[player.Chair]bool
	var _ *engine.GameID = &x.Game
	_ = &player.Chair{Game: x.Game}
	var _ *int = &x.Slot
	_ = &player.Chair{Slot: x.Slot}
	var _ *engine.Place = &x.Place
	_ = &player.Chair{Place: x.Place}
	var _ func() bool = (*new(func() player.Chair))().Empty
}
func _(x *player.Change) {
	var _ map[player.Change]bool
	var _ **string = &x.Name
	_ = &player.Change{Name: x.Name}
	var _ **bool = &x.Quick
	_ = &player.Change{Quick: x.Quick}
	var _ **bool = &x.Unlisted
	_ = &player.Change{Unlisted: x.Unlisted}
	var _ **bool = &x.NoTips
	_ = &player.Change{NoTips: x.NoTips}
	var _ **string = &x.LastTable
	_ = &player.Change{LastTable: x.LastTable}
	var _ **string = &x.LastGathering
	_ = &player.Change{LastGathering: x.LastGathering}
	var _ **int = &x.Face
	_ = &player.Change{Face: x.Face}
	var _ **int = &x.Colour
	_ = &player.Change{Colour: x.Colour}
	var _ **bool = &x.Muted
	_ = &player.Change{Muted: x.Muted}
	var _ **string = &x.Language
	_ = &player.Change{Language: x.Language}
}

var _ func(string) (string, error) = player.CleanName

const _ = player.Colours

var _ = map[bool]int{false: 0, player.Colours == 8: 0}

func _(x *player.Device) {
	var _ map[player.Device]bool
	var _ *string = &x.ID
	_ = &player.Device{ID: x.ID}
	var _ *string = &x.Browser
	_ = &player.Device{Browser: x.Browser}
	var _ *string = &x.System
	_ = &player.Device{System: x.System}
	var _ *int64 = &x.SeenAt
	_ = &player.Device{SeenAt: x.SeenAt}
}
func _(x *player.Directory) {
	var _ map[player.Directory]bool
	var _ func(context.Context, time.Time) (int, error) = x.ActiveSince
	var _ func(engine.PlayerID, engine.PlayerID) error = x.Block
	var _ func(context.Context, engine.PlayerID) ([]engine.PlayerID, error) = x.Blocked
	var _ func(context.Context, engine.PlayerID) ([]engine.PlayerID, error) = x.Blockers
	var _ func(context.Context, engine.PlayerID) error = x.CheckNotBanned
	var _ func(context.Context, engine.PlayerID, engine.PlayerID) error = x.CheckWelcome
	var _ func(context.Context, engine.PlayerID) ([]player.Device, error) = x.Devices
	var _ func(...events.Statement) error = x.EndCookies
	var _ func(player.Visitor) error = x.Enrol
	var _ func(player.Visitor, string, time.Time) error = x.EnrolAt
	var _ func(context.Context) error = x.FindAuthors
	var _ func(context.Context, player.Token) (player.Visitor, error) = x.FollowLink
	var _ func(context.Context, player.Token) (engine.PlayerID, error) = x.LinkOwner
	var _ func(engine.PlayerID) (player.Token, error) = x.NewLink
	var _ func(player.Visitor, string, time.Time) = x.NoteUse
	var _ func(context.Context, engine.PlayerID) (player.Profile, error) = x.Profile
	var _ func(context.Context, []engine.PlayerID) (player.Profiles, error) = x.Profiles
	var _ func(context.Context, player.Token) (player.Visitor, error) = x.Recognise
	var _ func(context.Context, []player.GameSeat) (player.Roster, error) = x.Roster
	var _ func(player.Visitor) error = x.SignOut
	var _ func(player.Visitor) error = x.SignOutOthers
	var _ func(engine.PlayerID, engine.PlayerID) error = x.Unblock
	var _ func(engine.PlayerID, player.Change) error = x.Update
}

var _ *error = &player.ErrBanned
var _ *error = &player.ErrNoSuchLink
var _ *error = &player.ErrNoSuchPlayer

const _ = player.Faces

var _ = map[bool]int{false: 0, player.Faces == 12: 0}

func _(x *player.GameSeat) {
	var _ map[player.GameSeat]bool
	var _ *engine.GameID = &x.Game
	_ = &player.GameSeat{Game: x.Game}
	var _ *int = &x.Slot
	_ = &player.GameSeat{Slot: x.Slot}
	var _ *engine.Place = &x.Place
	_ = &player.GameSeat{Place: x.Place}
	var _ func() bool = (*new(func() player.GameSeat))().Empty
}
func _(x *player.Look) {
	var _ map[player.Look]bool
	var _ *int = &x.Face
	_ = &player.Look{Face: x.Face}
	var _ *int = &x.Colour
	_ = &player.Look{Colour: x.Colour}
}

var _ func(string) player.Look = player.LookOf

const _ = player.MostBlocks

var _ = map[bool]int{false: 0, player.MostBlocks == 200: 0}

const _ = player.MostDevices

var _ = map[bool]int{false: 0, player.MostDevices == 50: 0}

func _(x *player.Name) {
	var _ map[player.Name]bool
	var _ *string = &x.Typed
	_ = &player.Name{Typed: x.Typed}
	var _ *engine.Kind = &x.Kind
	_ = &player.Name{Kind: x.Kind}
	var _ *engine.PlayerID = &x.Player
	_ = &player.Name{Player: x.Player}
	var _ *int = &x.Number
	_ = &player.Name{Number: x.Number}
	var _ *engine.PlayerID = &x.Author
	_ = &player.Name{Author: x.Author}
	var _ *bool = &x.Former
	_ = &player.Name{Former: x.Former}
	var _ func() string = (*new(func() player.Name))().English
}

var _ func(engine.GameID, int, string) events.Statement = player.NameSeat
var _ func(engine.PlayerID, engine.GameID, int, string) events.Statement = player.NameSeatAs
var _ func(*events.Store) *player.Directory = player.NewDirectory
var _ func() player.Token = player.NewToken
var _ func(player.Token) player.Visitor = player.Newcomer

func _(x *player.Profile) {
	var _ map[player.Profile]bool
	var _ *engine.PlayerID = &x.ID
	_ = &player.Profile{ID: x.ID}
	var _ *string = &x.Chosen
	_ = &player.Profile{Chosen: x.Chosen}
	var _ *bool = &x.Quick
	_ = &player.Profile{Quick: x.Quick}
	var _ *bool = &x.Unlisted
	_ = &player.Profile{Unlisted: x.Unlisted}
	var _ *bool = &x.NoTips
	_ = &player.Profile{NoTips: x.NoTips}
	var _ *string = &x.LastTable
	_ = &player.Profile{LastTable: x.LastTable}
	var _ *string = &x.LastGathering
	_ = &player.Profile{LastGathering: x.LastGathering}
	var _ *int = &x.Face
	_ = &player.Profile{Face: x.Face}
	var _ *int = &x.Colour
	_ = &player.Profile{Colour: x.Colour}
	var _ *bool = &x.Muted
	_ = &player.Profile{Muted: x.Muted}
	var _ *string = &x.Language
	_ = &player.Profile{Language: x.Language}
	var _ *bool = &x.Locked
	_ = &player.Profile{Locked: x.Locked}
	var _ *bool = &x.Banned
	_ = &player.Profile{Banned: x.Banned}
	var _ *bool = &x.Former
	_ = &player.Profile{Former: x.Former}
	var _ func() player.Name = (*new(func() player.Profile))().Called
	var _ func() player.Look = (*new(func() player.Profile))().Look
	var _ func() bool = (*new(func() player.Profile))().MayName
	var _ func() string = (*new(func() player.Profile))().Name
}
func _(x *player.Profiles) {
	_ = (*map[engine.PlayerID]player.Profile)(x)
	var _ func(engine.PlayerID) string = (*new(func() player.Profiles))().Name
	var _ func(engine.PlayerID) player.Profile = (*new(func() player.Profiles))().Of
}
func _(x *player.Roster) {
	var _ *player.Profiles = &x.Profiles
	_ = &player.Roster{Profiles: x.Profiles}
	var _ func([]player.GameSeat) []player.Look = (*new(func() player.Roster))().LooksAt
	var _ func([]player.GameSeat) []string = (*new(func() player.Roster))().Names
	var _ func([]player.GameSeat) []player.Name = (*new(func() player.Roster))().NamesAt
}
func _(x *player.Taken) {
	var _ map[player.Taken]bool
	var _ func(player.Look) player.Look = x.Add
	var _ func(player.Look) player.Look = x.Nearest
}
func _(x *player.Token) {
	var _ map[player.Token]bool
	_ = (*string)(x)
	var _ func() string = (*new(func() player.Token))().Hash
	var _ func() bool = (*new(func() player.Token))().WellFormed
}
func _(x *player.Visitor) {
	var _ map[player.Visitor]bool
	var _ *engine.PlayerID = &x.ID
	_ = &player.Visitor{ID: x.ID}
	var _ *bool = &x.New
	_ = &player.Visitor{New: x.New}
	var _ *player.Token = &x.Cookie
	_ = &player.Visitor{Cookie: x.Cookie}
	var _ func() string = (*new(func() player.Visitor))().Device
}
func _(x *web.Config) {
	var _ **events.Store = &x.Store
	_ = &web.Config{Store: x.Store}
	var _ **events.Bus = &x.Bus
	_ = &web.Config{Bus: x.Bus}
	var _ **play.Games = &x.Games
	_ = &web.Config{Games: x.Games}
	var _ **player.Directory = &x.Players
	_ = &web.Config{Players: x.Players}
	var _ **odds.Tables = &x.Odds
	_ = &web.Config{Odds: x.Odds}
	var _ = &x.Alerts
	_ = &web.Config{Alerts: x.Alerts}
	var _ *func() time.Time = &x.Now
	_ = &web.Config{Now: x.Now}
	var _ **slog.Logger = &x.Log
	_ = &web.Config{Log: x.Log}
	var _ *prometheus.Registerer = &x.Metrics
	_ = &web.Config{Metrics: x.Metrics}
	var _ **url.URL = &x.PublicURL
	_ = &web.Config{PublicURL: x.PublicURL}
	var _ *[]netip.Prefix = &x.TrustedProxies
	_ = &web.Config{TrustedProxies: x.TrustedProxies}
	var _ *bool = &x.RateLimit
	_ = &web.Config{RateLimit: x.RateLimit}
	var _ *int64 = &x.DailyStorage
	_ = &web.Config{DailyStorage: x.DailyStorage}
	var _ *string = &x.SiteName
	_ = &web.Config{SiteName: x.SiteName}
	var _ *string = &x.Contact
	_ = &web.Config{Contact: x.Contact}
	var _ *bool = &x.Loopback
	_ = &web.Config{Loopback: x.Loopback}
	var _ *string = &x.HomeHost
	_ = &web.Config{HomeHost: x.HomeHost}
}

var _ func(web.Config) *web.Server = web.New

func _(x *web.Server) {
	var _ *web.Config = &x.Config
	_ = &web.Server{Config: x.Config}
	var _ func(context.Context, net.Listener) error = x.Serve
}
func _(x *live.Audience) {
	var _ map[live.Audience]bool
	var _ *bool = &x.Television
	_ = &live.Audience{Television: x.Television}
	var _ *engine.PlayerID = &x.Viewer
	_ = &live.Audience{Viewer: x.Viewer}
	var _ *views.Language = &x.Language
	_ = &live.Audience{Language: x.Language}
}
func _(x *live.Config) {
	var _ **events.Store = &x.Store
	_ = &live.Config{Store: x.Store}
	var _ **events.Bus = &x.Bus
	_ = &live.Config{Bus: x.Bus}
	var _ **play.Games = &x.Games
	_ = &live.Config{Games: x.Games}
	var _ **slog.Logger = &x.Log
	_ = &live.Config{Log: x.Log}
	var _ *func(ctx context.Context, w io.Writer, g play.Game, viewer engine.PlayerID) error = &x.Render
	_ = &live.Config{Render: x.Render}
	var _ *func(ctx context.Context, w io.Writer, g play.Game) error = &x.RenderTelevision
	_ = &live.Config{RenderTelevision: x.RenderTelevision}
	var _ *func(ctx context.Context, g play.Game, viewer engine.PlayerID) bool = &x.AwaitsOdds
	_ = &live.Config{AwaitsOdds: x.AwaitsOdds}
	var _ *int = &x.MostStreams
	_ = &live.Config{MostStreams: x.MostStreams}
	var _ *int = &x.MostPerAddress
	_ = &live.Config{MostPerAddress: x.MostPerAddress}
}

var _ *error = &live.ErrTooManyStreams

func _(x *live.Hub) {
	var _ func(netip.Addr) error = x.Admits
	var _ func() int = x.Rooms
	var _ func(context.Context) = x.Run
	var _ func(net.Conn, engine.GameID, live.Audience, netip.Addr) = x.Serve
	var _ func(net.Conn, engine.GameID, engine.PlayerID, netip.Addr) = x.Stream
	var _ func() int = x.Streams
}

var _ func(live.Config) *live.Hub = live.NewHub

func _(x *engine.Abandon) {
	var _ map[engine.Abandon]bool
}

const _ engine.Reason = engine.Abandoned

var _ = map[bool]int{false: 0, engine.Abandoned == "abandoned": 0}

func _(x *engine.Address) {
	var _ map[engine.Address]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Address{Seat: x.Seat}
	var _ *int = &x.Turn
	_ = &engine.Address{Turn: x.Turn}
	var _ *int = &x.Throw
	_ = &engine.Address{Throw: x.Throw}
}

const _ = engine.AllDice

var _ = map[bool]int{false: 0, engine.AllDice == 6: 0}

const _ engine.Reckoning = engine.AsMany

var _ = map[bool]int{false: 0, engine.AsMany == 0: 0}

const _ engine.Ending = engine.AtOnce

var _ = map[bool]int{false: 0, engine.AtOnce == "at_once": 0}

func _(x *engine.Bank) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Bank{Seat: x.Seat}
	var _ *[]int = &x.Keep
	_ = &engine.Bank{Keep: x.Keep}
}
func _(x *engine.Banked) {
	var _ map[engine.Banked]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Banked{Seat: x.Seat}
	var _ *int = &x.Points
	_ = &engine.Banked{Points: x.Points}
	var _ func() string = (*new(func() engine.Banked))().Type
}

const _ engine.Outcome = engine.Bust

var _ = map[bool]int{false: 0, engine.Bust == 1: 0}

func _(x *engine.Busted) {
	var _ map[engine.Busted]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Busted{Seat: x.Seat}
	var _ func() string = (*new(func() engine.Busted))().Type
}

const _ = engine.BustsToPenalty

var _ = map[bool]int{false: 0, engine.BustsToPenalty == 3: 0}
var _ func(engine.PlayerID, engine.PlayerID, engine.Rules, int) engine.Setup = engine.ChallengeSetup

const _ engine.Meeting = engine.Challenged

var _ = map[bool]int{false: 0, engine.Challenged == "challenge": 0}

func _(x *engine.Choice) {
	var _ *[]int = &x.Keep
	_ = &engine.Choice{Keep: x.Keep}
	var _ *bool = &x.Bank
	_ = &engine.Choice{Bank: x.Bank}
	var _ *bool = &x.Take
	_ = &engine.Choice{Take: x.Take}
	var _ func(engine.Seat) engine.Command = (*new(func() engine.Choice))().Command
}

var _ func(string) engine.FieldError = engine.ClockError

func _(x *engine.CloseDay) {
	var _ map[engine.CloseDay]bool
}
func _(x *engine.Code) {
	var _ map[engine.Code]bool
	_ = (*string)(x)
	var _ func() string = (*new(func() engine.Code))().Error
}

var _ func(error, engine.Explanation) error = engine.Coded

func _(x *engine.Combo) {
	var _ map[engine.Combo]bool
	_ = (*int)(x)
}
func _(x *engine.Command) {
	var _ map[engine.Command]bool
}
func _(x *engine.Correct) {
	var _ map[engine.Correct]bool
	var _ *engine.PlayerID = &x.By
	_ = &engine.Correct{By: x.By}
	var _ *engine.Seat = &x.Seat
	_ = &engine.Correct{Seat: x.Seat}
	var _ *int = &x.Turn
	_ = &engine.Correct{Turn: x.Turn}
	var _ *int = &x.Points
	_ = &engine.Correct{Points: x.Points}
}
func _(x *engine.Corrected) {
	var _ map[engine.Corrected]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Corrected{Seat: x.Seat}
	var _ *int = &x.Turn
	_ = &engine.Corrected{Turn: x.Turn}
	var _ *int = &x.Points
	_ = &engine.Corrected{Points: x.Points}
	var _ *int = &x.Was
	_ = &engine.Corrected{Was: x.Was}
	var _ func() string = (*new(func() engine.Corrected))().Type
}
func _(x *engine.Correction) {
	var _ map[engine.Correction]bool
	var _ *engine.Corrected = &x.Corrected
	_ = &engine.Correction{Corrected: x.Corrected}
	var _ *int = &x.Version
	_ = &engine.Correction{Version: x.Version}
	var _ func() string = (*new(func() engine.Correction))().Type
}
func _(x *engine.Create) {
	var _ *engine.Setup = &x.Setup
	_ = &engine.Create{Setup: x.Setup}
	var _ func() int = (*new(func() engine.Create))().FirstClock
	var _ func() error = (*new(func() engine.Create))().Validate
}
func _(x *engine.Created) {
	var _ *engine.Setup = &x.Setup
	_ = &engine.Created{Setup: x.Setup}
	var _ func() int = (*new(func() engine.Created))().FirstClock
	var _ func() string = (*new(func() engine.Created))().Type
	var _ func() error = (*new(func() engine.Created))().Validate
}

var _ func(engine.Day, engine.PlayerID) engine.Setup = engine.DailySetup

func _(x *engine.Day) {
	var _ map[engine.Day]bool
	_ = (*string)(x)
	var _ func(int) engine.Day = (*new(func() engine.Day))().Add
	var _ func(time.Time) bool = (*new(func() engine.Day))().Closed
	var _ func() time.Time = (*new(func() engine.Day))().Closes
	var _ func(engine.Day) int = (*new(func() engine.Day))().Number
	var _ func() time.Time = (*new(func() engine.Day))().Start
}

const _ engine.Reason = engine.DayClosed

var _ = map[bool]int{false: 0, engine.DayClosed == "day_closed": 0}
var _ func(time.Time) engine.Day = engine.DayOf

func _(x *engine.DeadDiceError) {
	var _ *engine.Dice = &x.Faces
	_ = &engine.DeadDiceError{Faces: x.Faces}
	var _ *bool = &x.NotThreePairs
	_ = &engine.DeadDiceError{NotThreePairs: x.NotThreePairs}
	var _ func() string = (*new(func() engine.DeadDiceError))().Error
}

var _ func(engine.State, engine.Command, engine.Thrower) ([]engine.Event, error) = engine.Decide

func _(x *engine.Dice) {
	_ = (*[]engine.Face)(x)
	var _ func([]int) (engine.Dice, error) = (*new(func() engine.Dice))().At
	var _ func(engine.Dice) ([]int, bool) = (*new(func() engine.Dice))().Find
	var _ func(engine.Dice) ([]int, bool) = (*new(func() engine.Dice))().FindKept
	var _ func() string = (*new(func() engine.Dice))().String
}
func _(x *engine.DiceCountError) {
	var _ map[engine.DiceCountError]bool
	var _ *int = &x.Want
	_ = &engine.DiceCountError{Want: x.Want}
	var _ *int = &x.Got
	_ = &engine.DiceCountError{Got: x.Got}
	var _ func() string = (*new(func() engine.DiceCountError))().Error
}
func _(x *engine.DiceKind) {
	var _ map[engine.DiceKind]bool
	_ = (*string)(x)
	var _ func() bool = (*new(func() engine.DiceKind))().Own
}

const _ engine.Kind = engine.Easy

var _ = map[bool]int{false: 0, engine.Easy == "easy": 0}

const _ engine.TurnEnd = engine.EndBanked

var _ = map[bool]int{false: 0, engine.EndBanked == 0: 0}

const _ engine.TurnEnd = engine.EndBusted

var _ = map[bool]int{false: 0, engine.EndBusted == 1: 0}

const _ engine.TurnEnd = engine.EndResigned

var _ = map[bool]int{false: 0, engine.EndResigned == 4: 0}

const _ engine.TurnEnd = engine.EndSixWin

var _ = map[bool]int{false: 0, engine.EndSixWin == 5: 0}

const _ engine.TurnEnd = engine.EndTimedOut

var _ = map[bool]int{false: 0, engine.EndTimedOut == 3: 0}

const _ engine.TurnEnd = engine.EndWiped

var _ = map[bool]int{false: 0, engine.EndWiped == 2: 0}

func _(x *engine.Ending) {
	var _ map[engine.Ending]bool
	_ = (*string)(x)
}
func _(x *engine.Entered) {
	var _ map[engine.Entered]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Entered{Seat: x.Seat}
	var _ *int = &x.Points
	_ = &engine.Entered{Points: x.Points}
	var _ func() string = (*new(func() engine.Entered))().Type
}
func _(x *engine.Entry) {
	var _ *engine.PastTurn = &x.PastTurn
	_ = &engine.Entry{PastTurn: x.PastTurn}
	var _ *int = &x.Total
	_ = &engine.Entry{Total: x.Total}
	var _ *bool = &x.Corrected
	_ = &engine.Entry{Corrected: x.Corrected}
	var _ func() bool = (*new(func() engine.Entry))().Correctable
	var _ func() int = (*new(func() engine.Entry))().DiceLeft
	var _ func() engine.Dice = (*new(func() engine.Entry))().Pending
}

const _ engine.Ending = engine.EqualTurns

var _ = map[bool]int{false: 0, engine.EqualTurns == "equal_turns": 0}

const _ engine.Refusal = engine.ErrCoachAlone

var _ = map[bool]int{false: 0, engine.ErrCoachAlone == "the coach is for one person against one computer": 0}

const _ engine.Refusal = engine.ErrMustBank

var _ = map[bool]int{false: 0, engine.ErrMustBank == "these dice land on the target: bank them to win": 0}

const _ engine.Refusal = engine.ErrMustRollHotDice

var _ = map[bool]int{false: 0, engine.ErrMustRollHotDice == "by this table's rules, hot dice must be rolled again": 0}

const _ engine.Refusal = engine.ErrNoOffer

var _ = map[bool]int{false: 0, engine.ErrNoOffer == "there is no turn to take over now": 0}

const _ engine.Refusal = engine.ErrNoScorepad

var _ = map[bool]int{false: 0, engine.ErrNoScorepad == "this game is played throw by throw, so a turn's total cannot be entered": 0}

const _ engine.Refusal = engine.ErrNoSuchEntry

var _ = map[bool]int{false: 0, engine.ErrNoSuchEntry == "there is no such entry on the sheet": 0}

const _ engine.Refusal = engine.ErrNoSuchSeat

var _ = map[bool]int{false: 0, engine.ErrNoSuchSeat == "there is no such seat at this table": 0}

const _ engine.Refusal = engine.ErrNoUndo

var _ = map[bool]int{false: 0, engine.ErrNoUndo == "moves can be taken back only with real dice": 0}

const _ engine.Forbidden = engine.ErrNotHost

var _ = map[bool]int{false: 0, engine.ErrNotHost == "only the host can start the game": 0}

const _ engine.Forbidden = engine.ErrNotSeated

var _ = map[bool]int{false: 0, engine.ErrNotSeated == "you have no seat at this table": 0}

const _ engine.Refusal = engine.ErrNotStarted

var _ = map[bool]int{false: 0, engine.ErrNotStarted == "this game has not started yet": 0}

const _ engine.Forbidden = engine.ErrNotYourEntry

var _ = map[bool]int{false: 0, engine.ErrNotYourEntry == "only the host, or whoever an entry belongs to, can correct it": 0}

const _ engine.Forbidden = engine.ErrNotYourTurn

var _ = map[bool]int{false: 0, engine.ErrNotYourTurn == "it is not your turn": 0}

const _ engine.Forbidden = engine.ErrNotYourUndo

var _ = map[bool]int{false: 0, engine.ErrNotYourUndo == "only the host, or whoever made the move, can take it back": 0}

const _ engine.Refusal = engine.ErrNothingKept

var _ = map[bool]int{false: 0, engine.ErrNothingKept == "keep at least one die that scores first": 0}

const _ engine.Refusal = engine.ErrNothingThrown

var _ = map[bool]int{false: 0, engine.ErrNothingThrown == "there are no dice to keep yet: roll first": 0}

const _ engine.Refusal = engine.ErrNothingToBank

var _ = map[bool]int{false: 0, engine.ErrNothingToBank == "there is nothing to bank yet: roll first": 0}

const _ engine.Refusal = engine.ErrNothingToUndo

var _ = map[bool]int{false: 0, engine.ErrNothingToUndo == "there is no move to take back": 0}

const _ engine.Refusal = engine.ErrOver

var _ = map[bool]int{false: 0, engine.ErrOver == "this game is over": 0}

const _ engine.Refusal = engine.ErrRealDiceClock

var _ = map[bool]int{false: 0, engine.ErrRealDiceClock == "a game with real dice has no clock": 0}

const _ engine.Refusal = engine.ErrRealDiceComputer

var _ = map[bool]int{false: 0, engine.ErrRealDiceComputer == "a computer cannot throw real dice: seat people only": 0}

const _ engine.Refusal = engine.ErrResigned

var _ = map[bool]int{false: 0, engine.ErrResigned == "that seat has already resigned": 0}

const _ engine.Refusal = engine.ErrScorepad

var _ = map[bool]int{false: 0, engine.ErrScorepad == "this game is kept on a scorepad: enter the turn's total": 0}

const _ engine.Refusal = engine.ErrServerDice

var _ = map[bool]int{false: 0, engine.ErrServerDice == "this game's dice are thrown for you, so faces cannot be entered": 0}

const _ engine.Refusal = engine.ErrStarted

var _ = map[bool]int{false: 0, engine.ErrStarted == "this game has already started": 0}

const _ engine.Refusal = engine.ErrTooFewPlayers

var _ = map[bool]int{false: 0, engine.ErrTooFewPlayers == "a game needs at least two players": 0}

const _ engine.Refusal = engine.ErrUndoFirst

var _ = map[bool]int{false: 0, engine.ErrUndoFirst == "this game is over: undo its finish before correcting an entry": 0}

const _ engine.Refusal = engine.ErrUnproved

var _ = map[bool]int{false: 0, engine.ErrUnproved == "a 1 or a 5 must prove these dice before they can be banked: keep one, or roll on": 0}

func _(x *engine.Event) {
	var _ map[engine.Event]bool
	var _ func() string = (*new(func() engine.Event))().Type
}

var _ func(engine.State, engine.Event) engine.State = engine.Evolve
var _ func(error) (engine.Explanation, bool) = engine.Explain

func _(x *engine.Explanation) {
	var _ *engine.Code = &x.Code
	_ = &engine.Explanation{Code: x.Code}
	var _ *string = &x.Field
	_ = &engine.Explanation{Field: x.Field}
	var _ *string = &x.Typed
	_ = &engine.Explanation{Typed: x.Typed}
	var _ *int = &x.Count
	_ = &engine.Explanation{Count: x.Count}
	var _ *int = &x.Least
	_ = &engine.Explanation{Least: x.Least}
	var _ *int = &x.Most
	_ = &engine.Explanation{Most: x.Most}
	var _ *int = &x.Step
	_ = &engine.Explanation{Step: x.Step}
	var _ *[]string = &x.Choices
	_ = &engine.Explanation{Choices: x.Choices}
	var _ *engine.Dice = &x.Dice
	_ = &engine.Explanation{Dice: x.Dice}
	var _ *[]engine.Part = &x.Sets
	_ = &engine.Explanation{Sets: x.Sets}
	var _ func() string = (*new(func() engine.Explanation))().Error
}
func _(x *engine.Face) {
	var _ map[engine.Face]bool
	_ = (*int8)(x)
}
func _(x *engine.FaceError) {
	var _ map[engine.FaceError]bool
	var _ *string = &x.Typed
	_ = &engine.FaceError{Typed: x.Typed}
	var _ func() string = (*new(func() engine.FaceError))().Error
}
func _(x *engine.Field) {
	var _ *string = &x.Name
	_ = &engine.Field{Name: x.Name}
	var _ *[]string = &x.Choices
	_ = &engine.Field{Choices: x.Choices}
	var _ *int = &x.Min
	_ = &engine.Field{Min: x.Min}
	var _ *int = &x.Max
	_ = &engine.Field{Max: x.Max}
	var _ *int = &x.Step
	_ = &engine.Field{Step: x.Step}
	var _ func(engine.Rules) bool = (*new(func() engine.Field))().Applies
	var _ func(engine.Rules) string = (*new(func() engine.Field))().Get
	var _ func(engine.Rules, string) (engine.Rules, error) = (*new(func() engine.Field))().Set
	var _ func() []string = (*new(func() engine.Field))().Values
}
func _(x *engine.FieldError) {
	var _ map[engine.FieldError]bool
	var _ *string = &x.Field
	_ = &engine.FieldError{Field: x.Field}
	var _ *string = &x.Value
	_ = &engine.FieldError{Value: x.Value}
	var _ *string = &x.Allowed
	_ = &engine.FieldError{Allowed: x.Allowed}
	var _ func() string = (*new(func() engine.FieldError))().Error
}

var _ func(string) (engine.Field, bool) = engine.FieldNamed
var _ func() []engine.Field = engine.Fields

func _(x *engine.Finished) {
	var _ *engine.Reason = &x.Reason
	_ = &engine.Finished{Reason: x.Reason}
	var _ **engine.Seat = &x.Winner
	_ = &engine.Finished{Winner: x.Winner}
	var _ *[]int = &x.ResultPoints
	_ = &engine.Finished{ResultPoints: x.ResultPoints}
	var _ func() string = (*new(func() engine.Finished))().Type
}
func _(x *engine.First) {
	var _ map[engine.First]bool
	_ = (*string)(x)
}

const _ engine.First = engine.FirstHost

var _ = map[bool]int{false: 0, engine.FirstHost == "host": 0}

const _ = engine.FirstMoveClock

var _ = map[bool]int{false: 0, engine.FirstMoveClock == 300: 0}

const _ engine.First = engine.FirstRollOff

var _ = map[bool]int{false: 0, engine.FirstRollOff == "roll_off": 0}

const _ engine.Reckoning = engine.FixedSum

var _ = map[bool]int{false: 0, engine.FixedSum == 1: 0}
var _ func(engine.State, ...engine.Event) (engine.State, error) = engine.Fold

func _(x *engine.Forbidden) {
	var _ map[engine.Forbidden]bool
	_ = (*string)(x)
	var _ func() string = (*new(func() engine.Forbidden))().Error
}

const _ engine.Combo = engine.FourAndPair

var _ = map[bool]int{false: 0, engine.FourAndPair == 5: 0}

const _ engine.Combo = engine.FullHouse

var _ = map[bool]int{false: 0, engine.FullHouse == 7: 0}

func _(x *engine.GameID) {
	var _ map[engine.GameID]bool
	_ = (*string)(x)
}

const _ engine.Reaction = engine.GoOn

var _ = map[bool]int{false: 0, engine.GoOn == "go_on": 0}

const _ engine.Reaction = engine.GoodGame

var _ = map[bool]int{false: 0, engine.GoodGame == "good_game": 0}

const _ engine.Reaction = engine.GoodLuck

var _ = map[bool]int{false: 0, engine.GoodLuck == "good_luck": 0}

const _ engine.Kind = engine.Hard

var _ = map[bool]int{false: 0, engine.Hard == "hard": 0}
var _ func(error) bool = engine.IsRefusal

func _(x *engine.Join) {
	var _ map[engine.Join]bool
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Join{Player: x.Player}
}
func _(x *engine.Joined) {
	var _ map[engine.Joined]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Joined{Seat: x.Seat}
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Joined{Player: x.Player}
	var _ func() string = (*new(func() engine.Joined))().Type
}
func _(x *engine.KeepAllError) {
	var _ map[engine.KeepAllError]bool
	var _ *int = &x.Dice
	_ = &engine.KeepAllError{Dice: x.Dice}
	var _ func() string = (*new(func() engine.KeepAllError))().Error
}
func _(x *engine.Kept) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Kept{Seat: x.Seat}
	var _ *engine.Dice = &x.Faces
	_ = &engine.Kept{Faces: x.Faces}
	var _ *int = &x.Points
	_ = &engine.Kept{Points: x.Points}
	var _ func() string = (*new(func() engine.Kept))().Type
}
func _(x *engine.Kind) {
	var _ map[engine.Kind]bool
	_ = (*string)(x)
	var _ func() bool = (*new(func() engine.Kind))().Computer
}
func _(x *engine.KindWorth) {
	var _ map[engine.KindWorth]bool
	var _ *engine.Reckoning = &x.By
	_ = &engine.KindWorth{By: x.By}
	var _ *int = &x.Amount
	_ = &engine.KindWorth{Amount: x.Amount}
	var _ func() ([]byte, error) = (*new(func() engine.KindWorth))().MarshalText
	var _ func() string = (*new(func() engine.KindWorth))().String
	var _ func([]byte) error = x.UnmarshalText
}

var _ func(time.Time) engine.Day = engine.LastClosed

const _ engine.Reason = engine.LastOneLeft

var _ = map[bool]int{false: 0, engine.LastOneLeft == "last_one_left": 0}

const _ engine.Ending = engine.LastRound

var _ = map[bool]int{false: 0, engine.LastRound == "last_round": 0}

func _(x *engine.Leave) {
	var _ map[engine.Leave]bool
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Leave{Player: x.Player}
}
func _(x *engine.Left) {
	var _ map[engine.Left]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Left{Seat: x.Seat}
	var _ func() string = (*new(func() engine.Left))().Type
}

const _ engine.Kind = engine.Local

var _ = map[bool]int{false: 0, engine.Local == "local": 0}

func _(x *engine.Many) {
	var _ map[engine.Many]bool
	_ = (*string)(x)
}

const _ engine.Many = engine.ManyAdd

var _ = map[bool]int{false: 0, engine.ManyAdd == "add": 0}

const _ engine.Many = engine.ManyDouble

var _ = map[bool]int{false: 0, engine.ManyDouble == "double": 0}

const _ engine.Many = engine.ManyFlat

var _ = map[bool]int{false: 0, engine.ManyFlat == "flat": 0}

const _ engine.Many = engine.ManyNone

var _ = map[bool]int{false: 0, engine.ManyNone == "none": 0}

const _ = engine.MaxClock

var _ = map[bool]int{false: 0, engine.MaxClock == 600: 0}

const _ = engine.MaxEvents

var _ = map[bool]int{false: 0, engine.MaxEvents == 20000: 0}

const _ = engine.MaxSeats

var _ = map[bool]int{false: 0, engine.MaxSeats == 8: 0}

const _ = engine.MaxTimeOuts

var _ = map[bool]int{false: 0, engine.MaxTimeOuts == 3: 0}

const _ engine.Kind = engine.Medium

var _ = map[bool]int{false: 0, engine.Medium == "medium": 0}

func _(x *engine.Meeting) {
	var _ map[engine.Meeting]bool
	_ = (*string)(x)
}

const _ = engine.MinClock

var _ = map[bool]int{false: 0, engine.MinClock == 5: 0}

const _ = engine.MinSeats

var _ = map[bool]int{false: 0, engine.MinSeats == 2: 0}

const _ = engine.MostPadPoints

var _ = map[bool]int{false: 0, engine.MostPadPoints == 50000: 0}

const _ = engine.NoLimit

var _ = map[bool]int{false: 0, engine.NoLimit == 2147483647: 0}

const _ engine.Combo = engine.NoScore

var _ = map[bool]int{false: 0, engine.NoScore == 8: 0}

func _(x *engine.Occupant) {
	var _ map[engine.Occupant]bool
	var _ *engine.Kind = &x.Kind
	_ = &engine.Occupant{Kind: x.Kind}
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Occupant{Player: x.Player}
	var _ *bool = &x.Invited
	_ = &engine.Occupant{Invited: x.Invited}
	var _ *int = &x.Wins
	_ = &engine.Occupant{Wins: x.Wins}
	var _ func() bool = (*new(func() engine.Occupant))().Empty
}

const _ engine.Combo = engine.OfAKind

var _ = map[bool]int{false: 0, engine.OfAKind == 1: 0}

func _(x *engine.Offer) {
	var _ map[engine.Offer]bool
	var _ *int = &x.Points
	_ = &engine.Offer{Points: x.Points}
	var _ *int = &x.Dice
	_ = &engine.Offer{Dice: x.Dice}
}

const _ = engine.OneDay

var _ = map[bool]int{false: 0, engine.OneDay == 86400: 0}

const _ engine.Reaction = engine.Oops

var _ = map[bool]int{false: 0, engine.Oops == "oops": 0}

const _ engine.Kind = engine.Open

var _ = map[bool]int{false: 0, engine.Open == "open": 0}

const _ engine.Reaction = engine.Ouch

var _ = map[bool]int{false: 0, engine.Ouch == "ouch": 0}

func _(x *engine.Outcome) {
	var _ map[engine.Outcome]bool
	_ = (*int)(x)
}

const _ engine.Status = engine.Over

var _ = map[bool]int{false: 0, engine.Over == "finished": 0}
var _ func(int) bool = engine.OverDays

func _(x *engine.Overshoots) {
	var _ func(int, int) float64 = (*new(func() engine.Overshoots))().Chance
}

const _ engine.DiceKind = engine.PadDice

var _ = map[bool]int{false: 0, engine.PadDice == "pad": 0}
var _ func(string) error = engine.PadPointsError

const _ engine.Meeting = engine.Paired

var _ = map[bool]int{false: 0, engine.Paired == "pairing": 0}

const _ = engine.PairedClock

var _ = map[bool]int{false: 0, engine.PairedClock == 30: 0}
var _ func(engine.PlayerID) engine.Setup = engine.PairingSetup
var _ func(string) (engine.Day, bool) = engine.ParseDay
var _ func(string) (engine.Dice, error) = engine.ParseDice
var _ func(string) (int, bool) = engine.ParseNumber
var _ func(string) (engine.Reaction, error) = engine.ParseReaction
var _ func(string) (engine.Rules, error) = engine.ParseRules

func _(x *engine.Part) {
	var _ map[engine.Part]bool
	var _ *engine.Combo = &x.Combo
	_ = &engine.Part{Combo: x.Combo}
	var _ *engine.Face = &x.Face
	_ = &engine.Part{Face: x.Face}
	var _ *int = &x.Count
	_ = &engine.Part{Count: x.Count}
	var _ *int = &x.Points
	_ = &engine.Part{Points: x.Points}
	var _ func() string = (*new(func() engine.Part))().Name
}
func _(x *engine.PartSetError) {
	var _ *engine.DeadDiceError = &x.Dead
	_ = &engine.PartSetError{Dead: x.Dead}
	var _ *[]engine.Part = &x.Sets
	_ = &engine.PartSetError{Sets: x.Sets}
	var _ *int = &x.Missing
	_ = &engine.PartSetError{Missing: x.Missing}
	var _ func() string = (*new(func() engine.PartSetError))().Error
	var _ func() error = (*new(func() engine.PartSetError))().Unwrap
}
func _(x *engine.PastTurn) {
	var _ *engine.Turn = &x.Turn
	_ = &engine.PastTurn{Turn: x.Turn}
	var _ *engine.TurnEnd = &x.End
	_ = &engine.PastTurn{End: x.End}
	var _ *int = &x.Score
	_ = &engine.PastTurn{Score: x.Score}
	var _ *int = &x.Version
	_ = &engine.PastTurn{Version: x.Version}
	var _ *int = &x.Penalty
	_ = &engine.PastTurn{Penalty: x.Penalty}
	var _ *bool = &x.Penalised
	_ = &engine.PastTurn{Penalised: x.Penalised}
	var _ func() int = (*new(func() engine.PastTurn))().DiceLeft
	var _ func() engine.Dice = (*new(func() engine.PastTurn))().Pending
}
func _(x *engine.Penalised) {
	var _ map[engine.Penalised]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Penalised{Seat: x.Seat}
	var _ *int = &x.Points
	_ = &engine.Penalised{Points: x.Points}
	var _ func() string = (*new(func() engine.Penalised))().Type
}
func _(x *engine.Penalty) {
	var _ map[engine.Penalty]bool
	_ = (*int)(x)
	var _ func() ([]byte, error) = (*new(func() engine.Penalty))().MarshalText
	var _ func(int) int = (*new(func() engine.Penalty))().Of
	var _ func() string = (*new(func() engine.Penalty))().String
	var _ func([]byte) error = x.UnmarshalText
}

const _ engine.Reason = engine.PeopleLeft

var _ = map[bool]int{false: 0, engine.PeopleLeft == "people_left": 0}

const _ engine.Kind = engine.Person

var _ = map[bool]int{false: 0, engine.Person == "person": 0}

func _(x *engine.Place) {
	var _ map[engine.Place]bool
	var _ *engine.Kind = &x.Kind
	_ = &engine.Place{Kind: x.Kind}
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Place{Player: x.Player}
	var _ *bool = &x.Invited
	_ = &engine.Place{Invited: x.Invited}
	var _ *int = &x.Wins
	_ = &engine.Place{Wins: x.Wins}
	var _ func() bool = (*new(func() engine.Place))().Empty
}
func _(x *engine.Player) {
	var _ map[engine.Player]bool
	var _ *engine.Place = &x.Place
	_ = &engine.Player{Place: x.Place}
	var _ *int = &x.Slot
	_ = &engine.Player{Slot: x.Slot}
	var _ *int = &x.Score
	_ = &engine.Player{Score: x.Score}
	var _ *bool = &x.Resigned
	_ = &engine.Player{Resigned: x.Resigned}
	var _ *bool = &x.Owed
	_ = &engine.Player{Owed: x.Owed}
	var _ *int = &x.Turns
	_ = &engine.Player{Turns: x.Turns}
	var _ *int = &x.Busts
	_ = &engine.Player{Busts: x.Busts}
	var _ *int = &x.Banked
	_ = &engine.Player{Banked: x.Banked}
	var _ *int = &x.BestTurn
	_ = &engine.Player{BestTurn: x.BestTurn}
	var _ *int = &x.TimeOuts
	_ = &engine.Player{TimeOuts: x.TimeOuts}
	var _ *int = &x.BustRun
	_ = &engine.Player{BustRun: x.BustRun}
	var _ func() bool = (*new(func() engine.Player))().Empty
}
func _(x *engine.PlayerID) {
	var _ map[engine.PlayerID]bool
	_ = (*string)(x)
}

const _ engine.Status = engine.Playing

var _ = map[bool]int{false: 0, engine.Playing == "playing": 0}

func _(x *engine.PositionError) {
	var _ map[engine.PositionError]bool
	var _ *int = &x.Position
	_ = &engine.PositionError{Position: x.Position}
	var _ *int = &x.Dice
	_ = &engine.PositionError{Dice: x.Dice}
	var _ *bool = &x.Twice
	_ = &engine.PositionError{Twice: x.Twice}
	var _ func() string = (*new(func() engine.PositionError))().Error
}
func _(x *engine.Preset) {
	var _ map[engine.Preset]bool
	var _ *string = &x.Name
	_ = &engine.Preset{Name: x.Name}
	var _ *engine.Rules = &x.Rules
	_ = &engine.Preset{Rules: x.Rules}
}

var _ func() []engine.Preset = engine.Presets

const _ engine.Reason = engine.ReachedTarget

var _ = map[bool]int{false: 0, engine.ReachedTarget == "target": 0}

func _(x *engine.Reaction) {
	var _ map[engine.Reaction]bool
	_ = (*string)(x)
}

var _ func() []engine.Reaction = engine.Reactions

func _(x *engine.Reading) {
	_ = (*[]engine.Part)(x)
	var _ func() int = (*new(func() engine.Reading))().Points
	var _ func() string = (*new(func() engine.Reading))().String
}

const _ engine.DiceKind = engine.RealDice

var _ = map[bool]int{false: 0, engine.RealDice == "real": 0}

func _(x *engine.Reason) {
	var _ map[engine.Reason]bool
	_ = (*string)(x)
}
func _(x *engine.Reckoning) {
	var _ map[engine.Reckoning]bool
	_ = (*int)(x)
	var _ func() (int, int) = (*new(func() engine.Reckoning))().Range
}
func _(x *engine.Refusal) {
	var _ map[engine.Refusal]bool
	_ = (*string)(x)
	var _ func() string = (*new(func() engine.Refusal))().Error
}
func _(x *engine.Resign) {
	var _ map[engine.Resign]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Resign{Seat: x.Seat}
}
func _(x *engine.Resigned) {
	var _ map[engine.Resigned]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Resigned{Seat: x.Seat}
	var _ func() string = (*new(func() engine.Resigned))().Type
}
func _(x *engine.Roll) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Roll{Seat: x.Seat}
	var _ *[]int = &x.Keep
	_ = &engine.Roll{Keep: x.Keep}
	var _ *engine.Dice = &x.Faces
	_ = &engine.Roll{Faces: x.Faces}
}
func _(x *engine.RollOffDie) {
	var _ map[engine.RollOffDie]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.RollOffDie{Seat: x.Seat}
	var _ *engine.Face = &x.Face
	_ = &engine.RollOffDie{Face: x.Face}
}
func _(x *engine.Rolled) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Rolled{Seat: x.Seat}
	var _ *int = &x.Turn
	_ = &engine.Rolled{Turn: x.Turn}
	var _ *int = &x.Throw
	_ = &engine.Rolled{Throw: x.Throw}
	var _ *engine.Dice = &x.Faces
	_ = &engine.Rolled{Faces: x.Faces}
	var _ func() string = (*new(func() engine.Rolled))().Type
}
func _(x *engine.Rules) {
	var _ map[engine.Rules]bool
	var _ *int = &x.Target
	_ = &engine.Rules{Target: x.Target}
	var _ *int = &x.Opening
	_ = &engine.Rules{Opening: x.Opening}
	var _ *int = &x.Minimum
	_ = &engine.Rules{Minimum: x.Minimum}
	var _ *int = &x.ThreeOnes
	_ = &engine.Rules{ThreeOnes: x.ThreeOnes}
	var _ *engine.Many = &x.Many
	_ = &engine.Rules{Many: x.Many}
	var _ *int = &x.Straight
	_ = &engine.Rules{Straight: x.Straight}
	var _ *int = &x.ThreePairs
	_ = &engine.Rules{ThreePairs: x.ThreePairs}
	var _ *bool = &x.FourAndPair
	_ = &engine.Rules{FourAndPair: x.FourAndPair}
	var _ *int = &x.TwoTriples
	_ = &engine.Rules{TwoTriples: x.TwoTriples}
	var _ *bool = &x.ShortStraights
	_ = &engine.Rules{ShortStraights: x.ShortStraights}
	var _ *bool = &x.RollHotDice
	_ = &engine.Rules{RollHotDice: x.RollHotDice}
	var _ *bool = &x.TwosWipe
	_ = &engine.Rules{TwosWipe: x.TwosWipe}
	var _ *bool = &x.SixWins
	_ = &engine.Rules{SixWins: x.SixWins}
	var _ *engine.First = &x.First
	_ = &engine.Rules{First: x.First}
	var _ *engine.Ending = &x.Ending
	_ = &engine.Rules{Ending: x.Ending}
	var _ *int = &x.Hand
	_ = &engine.Rules{Hand: x.Hand}
	var _ *engine.KindWorth = &x.Four
	_ = &engine.Rules{Four: x.Four}
	var _ *engine.KindWorth = &x.Five
	_ = &engine.Rules{Five: x.Five}
	var _ *engine.KindWorth = &x.Six
	_ = &engine.Rules{Six: x.Six}
	var _ *int = &x.LowRun
	_ = &engine.Rules{LowRun: x.LowRun}
	var _ *int = &x.HighRun
	_ = &engine.Rules{HighRun: x.HighRun}
	var _ *int = &x.FullHouse
	_ = &engine.Rules{FullHouse: x.FullHouse}
	var _ *int = &x.NoScore
	_ = &engine.Rules{NoScore: x.NoScore}
	var _ *engine.Penalty = &x.ThreeBusts
	_ = &engine.Rules{ThreeBusts: x.ThreeBusts}
	var _ *bool = &x.OnesWin
	_ = &engine.Rules{OnesWin: x.OnesWin}
	var _ *bool = &x.KeepAll
	_ = &engine.Rules{KeepAll: x.KeepAll}
	var _ *bool = &x.Prove
	_ = &engine.Rules{Prove: x.Prove}
	var _ *bool = &x.Exact
	_ = &engine.Rules{Exact: x.Exact}
	var _ *bool = &x.Piggyback
	_ = &engine.Rules{Piggyback: x.Piggyback}
	var _ *bool = &x.StayOpen
	_ = &engine.Rules{StayOpen: x.StayOpen}
	var _ func(int) bool = (*new(func() engine.Rules))().CanScoreAlike
	var _ func(int, int, bool) error = (*new(func() engine.Rules))().CheckBank
	var _ func() int = (*new(func() engine.Rules))().Dice
	var _ func(bool) bool = (*new(func() engine.Rules))().HasLastTurn
	var _ func() bool = (*new(func() engine.Rules))().HasOpening
	var _ func(engine.Face, int) int = (*new(func() engine.Rules))().KindPoints
	var _ func(int) engine.KindWorth = (*new(func() engine.Rules))().KindWorth
	var _ func(int, int) bool = (*new(func() engine.Rules))().Lands
	var _ func(int) int = (*new(func() engine.Rules))().LeastBank
	var _ func() ([]byte, error) = (*new(func() engine.Rules))().MarshalJSON
	var _ func(int, int, bool) bool = (*new(func() engine.Rules))().MayBank
	var _ func(bool) bool = (*new(func() engine.Rules))().MustRoll
	var _ func() (engine.Preset, []engine.Field) = (*new(func() engine.Rules))().Nearest
	var _ func(engine.Dice) engine.Outcome = (*new(func() engine.Rules))().Outcome
	var _ func() engine.Overshoots = (*new(func() engine.Rules))().Overshoots
	var _ func(engine.PastTurn) (engine.TooMuchError, bool) = (*new(func() engine.Rules))().Overshot
	var _ func(engine.Rules) bool = (*new(func() engine.Rules))().PlaysLike
	var _ func() string = (*new(func() engine.Rules))().Preset
	var _ func(engine.Dice) (engine.Reading, error) = (*new(func() engine.Rules))().Read
	var _ func(engine.Dice, []int) (engine.Reading, error) = (*new(func() engine.Rules))().ReadKeep
	var _ func() [7]float64 = (*new(func() engine.Rules))().Risks
	var _ func(int, int) int = (*new(func() engine.Rules))().Room
	var _ func() [2]engine.Part = (*new(func() engine.Rules))().Runs
	var _ func(engine.Dice) []engine.Selection = (*new(func() engine.Rules))().Selections
	var _ func() string = (*new(func() engine.Rules))().String
	var _ func(int, int) int = (*new(func() engine.Rules))().ToPass
	var _ func(engine.Reading) bool = (*new(func() engine.Rules))().Unproved
	var _ func() error = (*new(func() engine.Rules))().Validate
	var _ func([]byte) error = x.UnmarshalJSON
}
func _(x *engine.Score) {
	var _ map[engine.Score]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Score{Seat: x.Seat}
	var _ *int = &x.Points
	_ = &engine.Score{Points: x.Points}
}

const _ engine.Outcome = engine.Scores

var _ = map[bool]int{false: 0, engine.Scores == 0: 0}

func _(x *engine.Seat) {
	var _ map[engine.Seat]bool
	_ = (*int)(x)
}

var _ func(string) engine.FieldError = engine.SeatError

func _(x *engine.Seed) {
	var _ map[engine.Seed]bool
	_ = (*[32]byte)(x)
	var _ func() string = (*new(func() engine.Seed))().Commitment
	var _ func(engine.Address, int) engine.Dice = (*new(func() engine.Seed))().Throw
}
func _(x *engine.Selection) {
	var _ *[]int = &x.Keep
	_ = &engine.Selection{Keep: x.Keep}
	var _ *engine.Reading = &x.Reading
	_ = &engine.Selection{Reading: x.Reading}
	var _ *int = &x.Left
	_ = &engine.Selection{Left: x.Left}
	var _ func() bool = (*new(func() engine.Selection))().Hot
}

const _ engine.DiceKind = engine.ServerDice

var _ = map[bool]int{false: 0, engine.ServerDice == "server": 0}

func _(x *engine.Setup) {
	var _ *engine.Rules = &x.Rules
	_ = &engine.Setup{Rules: x.Rules}
	var _ *[]engine.Occupant = &x.Places
	_ = &engine.Setup{Places: x.Places}
	var _ *engine.PlayerID = &x.Host
	_ = &engine.Setup{Host: x.Host}
	var _ *engine.DiceKind = &x.Dice
	_ = &engine.Setup{Dice: x.Dice}
	var _ *string = &x.Commitment
	_ = &engine.Setup{Commitment: x.Commitment}
	var _ *int = &x.Clock
	_ = &engine.Setup{Clock: x.Clock}
	var _ *bool = &x.Listed
	_ = &engine.Setup{Listed: x.Listed}
	var _ *bool = &x.Coached
	_ = &engine.Setup{Coached: x.Coached}
	var _ *engine.Day = &x.Daily
	_ = &engine.Setup{Daily: x.Daily}
	var _ *engine.GameID = &x.RematchOf
	_ = &engine.Setup{RematchOf: x.RematchOf}
	var _ *engine.Meeting = &x.Met
	_ = &engine.Setup{Met: x.Met}
	var _ func() int = (*new(func() engine.Setup))().FirstClock
	var _ func() error = (*new(func() engine.Setup))().Validate
}
func _(x *engine.ShortBankError) {
	var _ map[engine.ShortBankError]bool
	var _ *int = &x.Least
	_ = &engine.ShortBankError{Least: x.Least}
	var _ *int = &x.Missing
	_ = &engine.ShortBankError{Missing: x.Missing}
	var _ *bool = &x.Opening
	_ = &engine.ShortBankError{Opening: x.Opening}
	var _ func() string = (*new(func() engine.ShortBankError))().Error
}

const _ engine.Combo = engine.ShortStraight

var _ = map[bool]int{false: 0, engine.ShortStraight == 3: 0}

const _ engine.Combo = engine.Singles

var _ = map[bool]int{false: 0, engine.Singles == 0: 0}

const _ engine.Reason = engine.SixOfAKind

var _ = map[bool]int{false: 0, engine.SixOfAKind == "six_of_a_kind": 0}

const _ engine.Outcome = engine.SixWin

var _ = map[bool]int{false: 0, engine.SixWin == 3: 0}

func _(x *engine.SpareDiceError) {
	var _ *engine.DeadDiceError = &x.Dead
	_ = &engine.SpareDiceError{Dead: x.Dead}
	var _ *engine.Face = &x.Face
	_ = &engine.SpareDiceError{Face: x.Face}
	var _ *int = &x.Most
	_ = &engine.SpareDiceError{Most: x.Most}
	var _ func() string = (*new(func() engine.SpareDiceError))().Error
	var _ func() error = (*new(func() engine.SpareDiceError))().Unwrap
}

var _ func() engine.Rules = engine.Standard

func _(x *engine.Start) {
	var _ map[engine.Start]bool
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Start{Player: x.Player}
}
func _(x *engine.Started) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Started{Seat: x.Seat}
	var _ *[][]engine.RollOffDie = &x.RollOff
	_ = &engine.Started{RollOff: x.RollOff}
	var _ func() string = (*new(func() engine.Started))().Type
}
func _(x *engine.State) {
	var _ *engine.Setup = &x.Setup
	_ = &engine.State{Setup: x.Setup}
	var _ *int = &x.Version
	_ = &engine.State{Version: x.Version}
	var _ *engine.Status = &x.Status
	_ = &engine.State{Status: x.Status}
	var _ *[]engine.Player = &x.Players
	_ = &engine.State{Players: x.Players}
	var _ *engine.Seat = &x.Starter
	_ = &engine.State{Starter: x.Starter}
	var _ *[][]engine.RollOffDie = &x.RollOff
	_ = &engine.State{RollOff: x.RollOff}
	var _ *engine.Turn = &x.Turn
	_ = &engine.State{Turn: x.Turn}
	var _ *bool = &x.Closing
	_ = &engine.State{Closing: x.Closing}
	var _ **engine.PastTurn = &x.Last
	_ = &engine.State{Last: x.Last}
	var _ **engine.Correction = &x.Correction
	_ = &engine.State{Correction: x.Correction}
	var _ *engine.Finished = &x.Result
	_ = &engine.State{Result: x.Result}
	var _ func() []engine.Seat = (*new(func() engine.State))().Active
	var _ func(int) (bool, []engine.Seat) = (*new(func() engine.State))().AfterBank
	var _ func() bool = (*new(func() engine.State))().Begun
	var _ func() bool = (*new(func() engine.State))().CalledOff
	var _ func(engine.Selection) error = (*new(func() engine.State))().CheckBank
	var _ func() error = (*new(func() engine.State))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() engine.State))().CheckCorrect
	var _ func() error = (*new(func() engine.State))().CheckPlaying
	var _ func(engine.Selection) error = (*new(func() engine.State))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() engine.State))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() engine.State))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() engine.State))().Decliner
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() engine.State))().Entry
	var _ func(engine.Seat) bool = (*new(func() engine.State))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() engine.State))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() engine.State))().Invites
	var _ func(engine.Event) bool = (*new(func() engine.State))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() engine.State))().Lead
	var _ func() engine.Seat = (*new(func() engine.State))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() engine.State))().Log
	var _ func(engine.PlayerID) bool = (*new(func() engine.State))().MayDecline
	var _ func() time.Duration = (*new(func() engine.State))().MoveTime
	var _ func() engine.Player = (*new(func() engine.State))().Mover
	var _ func() (engine.Offer, bool) = (*new(func() engine.State))().Offer
	var _ func() []engine.Seat = (*new(func() engine.State))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() engine.State))().ReadKeep
	var _ func(engine.GameID, engine.PlayerID) (engine.Setup, error) = (*new(func() engine.State))().Rematch
	var _ func() []engine.Seat = (*new(func() engine.State))().RematchOrder
	var _ func() int = (*new(func() engine.State))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() engine.State))().RulesFor
	var _ func() []int = (*new(func() engine.State))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() engine.State))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() engine.State))().SeatsOf
	var _ func() bool = (*new(func() engine.State))().Seeking
	var _ func() []engine.Selection = (*new(func() engine.State))().Selections
	var _ func() bool = (*new(func() engine.State))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() engine.State))().Sheet
	var _ func() []engine.Seat = (*new(func() engine.State))().Standings
	var _ func() (int, bool) = (*new(func() engine.State))().ToBeat
	var _ func() engine.Dice = (*new(func() engine.State))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() engine.State))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() engine.State))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() engine.State))().WouldBeOffered
}
func _(x *engine.Status) {
	var _ map[engine.Status]bool
	_ = (*string)(x)
}

const _ = engine.Step

var _ = map[bool]int{false: 0, engine.Step == 50: 0}

const _ engine.Combo = engine.Straight

var _ = map[bool]int{false: 0, engine.Straight == 2: 0}

func _(x *engine.TakeOver) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.TakeOver{Seat: x.Seat}
	var _ *engine.Dice = &x.Faces
	_ = &engine.TakeOver{Faces: x.Faces}
}

const _ engine.Reaction = engine.Thanks

var _ = map[bool]int{false: 0, engine.Thanks == "thanks": 0}
var _ func(int) string = engine.Thousands

const _ = engine.ThreeDays

var _ = map[bool]int{false: 0, engine.ThreeDays == 259200: 0}

const _ engine.Combo = engine.ThreePairs

var _ = map[bool]int{false: 0, engine.ThreePairs == 4: 0}

func _(x *engine.Thrower) {
	_ = (*func(at engine.Address, n int) engine.Dice)(x)
}

var _ func(int) iter.Seq2[engine.Dice, float64] = engine.Throws

func _(x *engine.TimeOut) {
	var _ map[engine.TimeOut]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.TimeOut{Seat: x.Seat}
}
func _(x *engine.TimedOut) {
	var _ map[engine.TimedOut]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.TimedOut{Seat: x.Seat}
	var _ func() string = (*new(func() engine.TimedOut))().Type
}

const _ engine.Reckoning = engine.TimesTriple

var _ = map[bool]int{false: 0, engine.TimesTriple == 2: 0}

func _(x *engine.TooMuchError) {
	var _ map[engine.TooMuchError]bool
	var _ *int = &x.Points
	_ = &engine.TooMuchError{Points: x.Points}
	var _ *int = &x.Room
	_ = &engine.TooMuchError{Room: x.Room}
	var _ func() string = (*new(func() engine.TooMuchError))().Error
}
func _(x *engine.TookOver) {
	var _ map[engine.TookOver]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.TookOver{Seat: x.Seat}
	var _ *int = &x.Points
	_ = &engine.TookOver{Points: x.Points}
	var _ *int = &x.Dice
	_ = &engine.TookOver{Dice: x.Dice}
	var _ func() string = (*new(func() engine.TookOver))().Type
}

const _ engine.Reckoning = engine.TriplePlus

var _ = map[bool]int{false: 0, engine.TriplePlus == 3: 0}

func _(x *engine.Turn) {
	var _ *engine.Seat = &x.Seat
	_ = &engine.Turn{Seat: x.Seat}
	var _ *int = &x.Number
	_ = &engine.Turn{Number: x.Number}
	var _ *int = &x.Throws
	_ = &engine.Turn{Throws: x.Throws}
	var _ *engine.Dice = &x.Throw
	_ = &engine.Turn{Throw: x.Throw}
	var _ *int = &x.ThrownAt
	_ = &engine.Turn{ThrownAt: x.ThrownAt}
	var _ *engine.Dice = &x.Kept
	_ = &engine.Turn{Kept: x.Kept}
	var _ *engine.Dice = &x.Tray
	_ = &engine.Turn{Tray: x.Tray}
	var _ *int = &x.Points
	_ = &engine.Turn{Points: x.Points}
	var _ *int = &x.HotDice
	_ = &engine.Turn{HotDice: x.HotDice}
	var _ *engine.Offer = &x.Taken
	_ = &engine.Turn{Taken: x.Taken}
	var _ *int = &x.Hand
	_ = &engine.Turn{Hand: x.Hand}
	var _ func() int = (*new(func() engine.Turn))().DiceLeft
	var _ func() engine.Dice = (*new(func() engine.Turn))().Pending
}
func _(x *engine.TurnEnd) {
	var _ map[engine.TurnEnd]bool
	_ = (*int)(x)
}

const _ engine.Combo = engine.TwoTriples

var _ = map[bool]int{false: 0, engine.TwoTriples == 6: 0}

func _(x *engine.Undo) {
	var _ map[engine.Undo]bool
	var _ *engine.PlayerID = &x.Player
	_ = &engine.Undo{Player: x.Player}
}
func _(x *engine.Undone) {
	var _ map[engine.Undone]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Undone{Seat: x.Seat}
	var _ *int = &x.To
	_ = &engine.Undone{To: x.To}
	var _ func() string = (*new(func() engine.Undone))().Type
}

const _ engine.Status = engine.Waiting

var _ = map[bool]int{false: 0, engine.Waiting == "waiting": 0}

const _ engine.Reaction = engine.WellPlayed

var _ = map[bool]int{false: 0, engine.WellPlayed == "well_played": 0}

const _ engine.Penalty = engine.WholeScore

var _ = map[bool]int{false: 0, engine.WholeScore == -1: 0}

const _ = engine.WinPoints

var _ = map[bool]int{false: 0, engine.WinPoints == 100: 0}

const _ engine.Outcome = engine.Wipe

var _ = map[bool]int{false: 0, engine.Wipe == 2: 0}

func _(x *engine.Wiped) {
	var _ map[engine.Wiped]bool
	var _ *engine.Seat = &x.Seat
	_ = &engine.Wiped{Seat: x.Seat}
	var _ func() string = (*new(func() engine.Wiped))().Type
}

const _ engine.Reaction = engine.Wow

var _ = map[bool]int{false: 0, engine.Wow == "wow": 0}

func _(x *bot.Bot) {
	var _ func(engine.Kind, engine.State, *solver.Table) engine.Choice = x.Choose
	var _ func(engine.State) engine.Choice = x.ForPoints
	var _ func(engine.State) engine.Choice = x.ForPointsThenWin
}

var _ func(engine.Rules) *bot.Bot = bot.New
var _ func(engine.State) (engine.Seat, engine.Reaction) = bot.Remark
var _ func(uint64, int) engine.Thrower = match.Dice

func _(x *match.Game) {
	var _ *engine.State = &x.State
	_ = &match.Game{State: x.State}
	var _ *[]engine.Event = &x.Events
	_ = &match.Game{Events: x.Events}
	var _ func() []engine.Seat = (*new(func() match.Game))().Active
	var _ func(int) (bool, []engine.Seat) = (*new(func() match.Game))().AfterBank
	var _ func() bool = (*new(func() match.Game))().Begun
	var _ func() bool = (*new(func() match.Game))().CalledOff
	var _ func(engine.Selection) error = (*new(func() match.Game))().CheckBank
	var _ func() error = (*new(func() match.Game))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() match.Game))().CheckCorrect
	var _ func() error = (*new(func() match.Game))().CheckPlaying
	var _ func(engine.Selection) error = (*new(func() match.Game))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() match.Game))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() match.Game))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() match.Game))().Decliner
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() match.Game))().Entry
	var _ func(engine.Seat) bool = (*new(func() match.Game))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() match.Game))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() match.Game))().Invites
	var _ func(engine.Event) bool = (*new(func() match.Game))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() match.Game))().Lead
	var _ func() engine.Seat = (*new(func() match.Game))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() match.Game))().Log
	var _ func(engine.PlayerID) bool = (*new(func() match.Game))().MayDecline
	var _ func() time.Duration = (*new(func() match.Game))().MoveTime
	var _ func() engine.Player = (*new(func() match.Game))().Mover
	var _ func() (engine.Offer, bool) = (*new(func() match.Game))().Offer
	var _ func() []engine.Seat = (*new(func() match.Game))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() match.Game))().ReadKeep
	var _ func(engine.GameID, engine.PlayerID) (engine.Setup, error) = (*new(func() match.Game))().Rematch
	var _ func() []engine.Seat = (*new(func() match.Game))().RematchOrder
	var _ func() int = (*new(func() match.Game))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() match.Game))().RulesFor
	var _ func() []int = (*new(func() match.Game))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() match.Game))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() match.Game))().SeatsOf
	var _ func() bool = (*new(func() match.Game))().Seeking
	var _ func() []engine.Selection = (*new(func() match.Game))().Selections
	var _ func() bool = (*new(func() match.Game))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() match.Game))().Sheet
	var _ func() []engine.Seat = (*new(func() match.Game))().Standings
	var _ func() (int, bool) = (*new(func() match.Game))().ToBeat
	var _ func() engine.Dice = (*new(func() match.Game))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() match.Game))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() match.Game))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() match.Game))().WouldBeOffered
	var _ func(engine.Command, engine.Thrower) error = x.Do
}

var _ func(engine.Rules, engine.Thrower, ...match.Player) (match.Game, error) = match.Play

func _(x *match.Player) {
	_ = (*func(engine.State) engine.Choice)(x)
}

var _ func(testing.TB, *rand.Rand, int) engine.Rules = matchtest.AnyRules
var _ func(testing.TB, *rand.Rand, int) engine.Rules = matchtest.AnySolvable
var _ func(testing.TB, string) engine.Dice = matchtest.Faces
var _ func(testing.TB, engine.Rules, engine.Seat, int, string, ...int) engine.State = matchtest.Facing
var _ func(testing.TB, error) = matchtest.Must
var _ func(testing.TB, engine.Rules, int, ...match.Player) match.Game = matchtest.Play
var _ func(testing.TB, string) engine.Rules = matchtest.Rules
var _ func(engine.Dice, engine.Choice) string = matchtest.Say
var _ func(testing.TB, engine.Rules) *solver.Table = matchtest.Table

const _ review.Theme = review.BankEarly

var _ = map[bool]int{false: 0, review.BankEarly == "bank_early": 0}

const _ review.Grade = review.Best

var _ = map[bool]int{false: 0, review.Best == 0: 0}

const _ review.Grade = review.Blunder

var _ = map[bool]int{false: 0, review.Blunder == 4: 0}

const _ review.Theme = review.Chase

var _ = map[bool]int{false: 0, review.Chase == "chase": 0}
var _ func(engine.State) error = review.Check

func _(x *review.Decision) {
	var _ *int = &x.Version
	_ = &review.Decision{Version: x.Version}
	var _ *engine.Seat = &x.Seat
	_ = &review.Decision{Seat: x.Seat}
	var _ *engine.Dice = &x.Throw
	_ = &review.Decision{Throw: x.Throw}
	var _ *int = &x.Hand
	_ = &review.Decision{Hand: x.Hand}
	var _ *solver.Option = &x.Made
	_ = &review.Decision{Made: x.Made}
	var _ *solver.Option = &x.Best
	_ = &review.Decision{Best: x.Best}
	var _ *float64 = &x.Loss
	_ = &review.Decision{Loss: x.Loss}
	var _ *review.Grade = &x.Grade
	_ = &review.Decision{Grade: x.Grade}
	var _ *bool = &x.Forced
	_ = &review.Decision{Forced: x.Forced}
	var _ *solver.Position = &x.Position
	_ = &review.Decision{Position: x.Position}
	var _ *engine.Dice = &x.Tray
	_ = &review.Decision{Tray: x.Tray}
	var _ *int = &x.Turn
	_ = &review.Decision{Turn: x.Turn}
	var _ *float64 = &x.Stake
	_ = &review.Decision{Stake: x.Stake}
	var _ func() string = (*new(func() review.Decision))().Advice
	var _ func(engine.Rules, engine.Choice) review.Outcome = (*new(func() review.Decision))().After
	var _ func(engine.Rules) review.Theme = (*new(func() review.Decision))().Theme
}

var _ func([]engine.Event, *solver.Table) ([]review.Decision, error) = review.Decisions
var _ func(engine.Dice, engine.Choice) string = review.Describe

const _ engine.Refusal = review.ErrAbandoned

var _ = map[bool]int{false: 0, review.ErrAbandoned == "this game was abandoned, so it has no result to review": 0}

const _ engine.Refusal = review.ErrTooManyPlayers

var _ = map[bool]int{false: 0, review.ErrTooManyPlayers == "only a game of two can be reviewed: with more players there are no exact odds": 0}

const _ engine.Refusal = review.ErrUnfinished

var _ = map[bool]int{false: 0, review.ErrUnfinished == "a game can be reviewed once it is over": 0}

const _ review.Grade = review.Fine

var _ = map[bool]int{false: 0, review.Fine == 1: 0}

func _(x *review.Form) {
	var _ map[review.Form]bool
	var _ *float64 = &x.Loss
	_ = &review.Form{Loss: x.Loss}
	var _ *float64 = &x.Turns
	_ = &review.Form{Turns: x.Turns}
	var _ *int = &x.Decisions
	_ = &review.Form{Decisions: x.Decisions}
	var _ func() float64 = (*new(func() review.Form))().Accuracy
	var _ func(review.Form) review.Form = (*new(func() review.Form))().Plus
	var _ func() float64 = (*new(func() review.Form))().Waste
}

var _ func([]review.Decision, engine.Seat) review.Form = review.FormOf
var _ func([]engine.Event, *solver.Table) (review.Review, error) = review.Game

func _(x *review.Grade) {
	var _ map[review.Grade]bool
	_ = (*int)(x)
	var _ func() bool = (*new(func() review.Grade))().Passes
	var _ func() string = (*new(func() review.Grade))().String
}

var _ func(float64) review.Grade = review.GradeOf

const _ review.Grade = review.Inaccuracy

var _ = map[bool]int{false: 0, review.Inaccuracy == 2: 0}
var _ func(*solver.Table, engine.State, engine.Choice) review.Decision = review.Judge

func _(x *review.Keep) {
	var _ *engine.Dice = &x.Throw
	_ = &review.Keep{Throw: x.Throw}
	var _ *int = &x.Turn
	_ = &review.Keep{Turn: x.Turn}
	var _ *engine.Choice = &x.Best
	_ = &review.Keep{Best: x.Best}
}

const _ review.Theme = review.KeepFewer

var _ = map[bool]int{false: 0, review.KeepFewer == "keep_fewer": 0}

const _ review.Theme = review.KeepMore

var _ = map[bool]int{false: 0, review.KeepMore == "keep_more": 0}

const _ review.Theme = review.LastTurn

var _ = map[bool]int{false: 0, review.LastTurn == "last_turn": 0}

func _(x *review.Lesson) {
	var _ map[review.Lesson]bool
	var _ *review.Theme = &x.Theme
	_ = &review.Lesson{Theme: x.Theme}
	var _ *int = &x.Dice
	_ = &review.Lesson{Dice: x.Dice}
	var _ *int = &x.BankFrom
	_ = &review.Lesson{BankFrom: x.BankFrom}
	var _ *int = &x.Standing
	_ = &review.Lesson{Standing: x.Standing}
	var _ *int = &x.Errors
	_ = &review.Lesson{Errors: x.Errors}
	var _ *float64 = &x.Loss
	_ = &review.Lesson{Loss: x.Loss}
}

const _ review.Grade = review.Mistake

var _ = map[bool]int{false: 0, review.Mistake == 3: 0}
var _ func(*solver.Table, engine.Rules) review.Sheet = review.NewSheet

func _(x *review.Outcome) {
	var _ map[review.Outcome]bool
	var _ *int = &x.Points
	_ = &review.Outcome{Points: x.Points}
	var _ *int = &x.Left
	_ = &review.Outcome{Left: x.Left}
	var _ func(review.Outcome) bool = (*new(func() review.Outcome))().Beats
}
func _(x *review.Passing) {
	var _ map[review.Passing]bool
	var _ *int = &x.Needs
	_ = &review.Passing{Needs: x.Needs}
	var _ *float64 = &x.Chance
	_ = &review.Passing{Chance: x.Chance}
}
func _(x *review.Point) {
	var _ map[review.Point]bool
	var _ *int = &x.Version
	_ = &review.Point{Version: x.Version}
	var _ *float64 = &x.Chance
	_ = &review.Point{Chance: x.Chance}
}
func _(x *review.Review) {
	var _ *float64 = &x.Start
	_ = &review.Review{Start: x.Start}
	var _ *[]review.Point = &x.Chances
	_ = &review.Review{Chances: x.Chances}
	var _ *[]review.TurningPoint = &x.TurningPoints
	_ = &review.Review{TurningPoints: x.TurningPoints}
	var _ *[]review.Decision = &x.Decisions
	_ = &review.Review{Decisions: x.Decisions}
	var _ *[2]review.Summary = &x.Players
	_ = &review.Review{Players: x.Players}
	var _ *[2]review.Lesson = &x.Lessons
	_ = &review.Review{Lessons: x.Lessons}
	var _ func(engine.Seat, int) []review.Decision = (*new(func() review.Review))().Costliest
}

const _ review.Theme = review.RollOn

var _ = map[bool]int{false: 0, review.RollOn == "roll_on": 0}

func _(x *review.Sheet) {
	var _ *[4]review.Thresholds = &x.Banking
	_ = &review.Sheet{Banking: x.Banking}
	var _ *[]review.Keep = &x.Keeps
	_ = &review.Sheet{Keeps: x.Keeps}
	var _ *[]review.Thresholds = &x.Finishing
	_ = &review.Sheet{Finishing: x.Finishing}
	var _ *[]review.Passing = &x.Passing
	_ = &review.Sheet{Passing: x.Passing}
}

var _ func(engine.Rules, solver.Position) int = review.Standing

func _(x *review.Summary) {
	var _ map[review.Summary]bool
	var _ *float64 = &x.Accuracy
	_ = &review.Summary{Accuracy: x.Accuracy}
	var _ *float64 = &x.Luck
	_ = &review.Summary{Luck: x.Luck}
	var _ *float64 = &x.Errors
	_ = &review.Summary{Errors: x.Errors}
	var _ *float64 = &x.Forfeited
	_ = &review.Summary{Forfeited: x.Forfeited}
	var _ *[5]int = &x.Grades
	_ = &review.Summary{Grades: x.Grades}
	var _ func() bool = (*new(func() review.Summary))().Chose
}
func _(x *review.Theme) {
	var _ map[review.Theme]bool
	_ = (*string)(x)
}
func _(x *review.Thresholds) {
	var _ map[review.Thresholds]bool
	var _ *int = &x.Mine
	_ = &review.Thresholds{Mine: x.Mine}
	var _ *int = &x.Theirs
	_ = &review.Thresholds{Theirs: x.Theirs}
	var _ *[7]int = &x.From
	_ = &review.Thresholds{From: x.From}
}
func _(x *review.TurningPoint) {
	var _ map[review.TurningPoint]bool
	var _ *review.Point = &x.Point
	_ = &review.TurningPoint{Point: x.Point}
	var _ *float64 = &x.Swing
	_ = &review.TurningPoint{Swing: x.Swing}
	var _ *engine.Seat = &x.Seat
	_ = &review.TurningPoint{Seat: x.Seat}
	var _ *bool = &x.Luck
	_ = &review.TurningPoint{Luck: x.Luck}
}

const _ = review.Version

var _ func(engine.Rules) error = solver.Check
var _ func(engine.Rules) string = solver.Key
var _ func(engine.Rules, []byte) (*solver.Table, error) = solver.Load
var _ func(string, engine.Rules) int = solver.MostPoints

func _(x *solver.Odds) {
	var _ map[solver.Odds]bool
	var _ *float64 = &x.Roll
	_ = &solver.Odds{Roll: x.Roll}
	var _ *float64 = &x.Bank
	_ = &solver.Odds{Bank: x.Bank}
	var _ *bool = &x.CanBank
	_ = &solver.Odds{CanBank: x.CanBank}
	var _ func() bool = (*new(func() solver.Odds))().BankIsBest
}
func _(x *solver.Option) {
	var _ *engine.Choice = &x.Choice
	_ = &solver.Option{Choice: x.Choice}
	var _ *float64 = &x.Chance
	_ = &solver.Option{Chance: x.Chance}
	var _ func(engine.Seat) engine.Command = (*new(func() solver.Option))().Command
}
func _(x *solver.Options) {
	var _ *int = &x.Workers
	_ = &solver.Options{Workers: x.Workers}
	var _ *func(done float64) = &x.Progress
	_ = &solver.Options{Progress: x.Progress}
}

var _ func(string) (solver.Position, error) = solver.ParsePosition

func _(x *solver.Position) {
	var _ map[solver.Position]bool
	var _ *int = &x.Order
	_ = &solver.Position{Order: x.Order}
	var _ *int = &x.Mine
	_ = &solver.Position{Mine: x.Mine}
	var _ *int = &x.Theirs
	_ = &solver.Position{Theirs: x.Theirs}
	var _ *int = &x.Turn
	_ = &solver.Position{Turn: x.Turn}
	var _ *int = &x.Dice
	_ = &solver.Position{Dice: x.Dice}
	var _ func(engine.Rules) error = (*new(func() solver.Position))().Check
	var _ func(engine.Rules, engine.Dice, engine.Dice) engine.State = (*new(func() solver.Position))().Facing
	var _ func(string, engine.Rules) int = (*new(func() solver.Position))().Most
	var _ func() string = (*new(func() solver.Position))().String
}

var _ func(engine.State) solver.Position = solver.PositionOf
var _ func(context.Context, engine.Rules, solver.Options) (*solver.Table, error) = solver.Solve

func _(x *solver.Table) {
	var _ func(solver.Position) (solver.Odds, error) = x.At
	var _ func(solver.Position) [7]int = x.BankFrom
	var _ func(engine.State, []turn.Move) []turn.Move = x.Best
	var _ func() ([]byte, error) = x.MarshalBinary
	var _ func(engine.State) []solver.Option = x.Options
	var _ func(engine.Rules) bool = x.Solves
	var _ func() float64 = x.Start
	var _ func(engine.State) float64 = x.TurnStart
}

const _ = solver.Version

var _ func(int, int) turn.Stakes = turn.LastTurn

func _(x *turn.Model) {
	var _ func(engine.State) []turn.Move = x.Moves
	var _ func() *turn.Plan = x.NewPlan
	var _ func() turn.Pursuit = x.NewPursuit
}
func _(x *turn.Move) {
	var _ *engine.Dice = &x.Faces
	_ = &turn.Move{Faces: x.Faces}
	var _ *int = &x.Points
	_ = &turn.Move{Points: x.Points}
	var _ *int = &x.Left
	_ = &turn.Move{Left: x.Left}
	var _ *bool = &x.Bank
	_ = &turn.Move{Bank: x.Bank}
	var _ func(engine.Dice) engine.Choice = (*new(func() turn.Move))().Choice
}

var _ func(engine.Rules) *turn.Model = turn.NewModel

func _(x *turn.Plan) {
	var _ func([]turn.Move) []turn.Move = x.Best
	var _ func(int) bool = x.Covers
	var _ func(int, int) float64 = x.Roll
	var _ func(turn.Stakes, int) = x.Solve
	var _ func() float64 = x.Start
	var _ func(turn.Move) float64 = x.Worth
}
func _(x *turn.Pursuit) {
	var _ func(int) float64 = (*new(func() turn.Pursuit))().Chance
	var _ func() float64 = (*new(func() turn.Pursuit))().Floor
	var _ func(int, int) float64 = (*new(func() turn.Pursuit))().With
}
func _(x *turn.Stakes) {
	var _ *float64 = &x.Bust
	_ = &turn.Stakes{Bust: x.Bust}
	var _ *float64 = &x.Wipe
	_ = &turn.Stakes{Wipe: x.Wipe}
	var _ *float64 = &x.Win
	_ = &turn.Stakes{Win: x.Win}
	var _ *func(points int) float64 = &x.Bank
	_ = &turn.Stakes{Bank: x.Bank}
	var _ *int = &x.Rising
	_ = &turn.Stakes{Rising: x.Rising}
	var _ *float64 = &x.Ceiling
	_ = &turn.Stakes{Ceiling: x.Ceiling}
	var _ *int = &x.Least
	_ = &turn.Stakes{Least: x.Least}
	var _ *int = &x.Exactly
	_ = &turn.Stakes{Exactly: x.Exactly}
	var _ *func(points int, dice int) float64 = &x.Leaving
	_ = &turn.Stakes{Leaving: x.Leaving}
}

const _ = turn.Step

var _ = map[bool]int{false: 0, turn.Step == 50: 0}
var _ func(context.Context, string, string) error = events.BackUpSQLite

func _(x *events.Bus) {
	var _ func() = x.Close
	var _ func() bool = x.Connected
	var _ func(engine.GameID, func(version int)) (func(), error) = x.Listen
	var _ func(engine.GameID) = x.Nudge
	var _ func(engine.GameID, []events.Message) = x.Publish
	var _ func() <-chan struct{} = x.Reconnected
}

var _ func(string, *slog.Logger) (*events.Bus, error) = events.ConnectBus

func _(x *events.DamagedError) {
	var _ map[events.DamagedError]bool
	var _ *engine.GameID = &x.Game
	_ = &events.DamagedError{Game: x.Game}
	var _ *error = &x.Cause
	_ = &events.DamagedError{Cause: x.Cause}
	var _ func() string = (*new(func() events.DamagedError))().Error
	var _ func() error = (*new(func() events.DamagedError))().Unwrap
}
func _(x *events.Document) {
	var _ *engine.GameID = &x.ID
	_ = &events.Document{ID: x.ID}
	var _ *int = &x.Version
	_ = &events.Document{Version: x.Version}
	var _ *engine.Status = &x.Status
	_ = &events.Document{Status: x.Status}
	var _ **engine.Seat = &x.Seat
	_ = &events.Document{Seat: x.Seat}
	var _ *engine.Dice = &x.Faces
	_ = &events.Document{Faces: x.Faces}
	var _ *int = &x.TurnPoints
	_ = &events.Document{TurnPoints: x.TurnPoints}
	var _ *[]int = &x.Scores
	_ = &events.Document{Scores: x.Scores}
	var _ **engine.Seat = &x.Winner
	_ = &events.Document{Winner: x.Winner}
	var _ *[]int = &x.ResultPoints
	_ = &events.Document{ResultPoints: x.ResultPoints}
	var _ **string = &x.Commitment
	_ = &events.Document{Commitment: x.Commitment}
	var _ **string = &x.Seed
	_ = &events.Document{Seed: x.Seed}
	var _ **engine.Offer = &x.Offer
	_ = &events.Document{Offer: x.Offer}
	var _ **string = &x.Code
	_ = &events.Document{Code: x.Code}
	var _ *[]events.Record = &x.Events
	_ = &events.Document{Events: x.Events}
}

var _ func() (*events.Bus, error) = events.EmbeddedBus
var _ func([]events.Record) ([]events.Message, error) = events.Encode
var _ *error = &events.ErrConflict
var _ *error = &events.ErrNewerStore
var _ *error = &events.ErrReadOnly
var _ *error = &events.ErrUnavailable
var _ *error = &events.ErrUnknownRule

func _[Row any]() {
	var _ func(context.Context, *events.Store, string, ...any) (Row, bool, error) = events.Find[Row]
}

var _ func(int) string = events.Limit

func _(x *events.Message) {
	var _ *int = &x.Version
	_ = &events.Message{Version: x.Version}
	var _ *[]byte = &x.JSON
	_ = &events.Message{JSON: x.JSON}
}

var _ func(engine.GameID, engine.State, []events.Record, *engine.Seed) events.Document = events.NewDocument
var _ func(engine.GameID) (engine.Seed, events.Statement) = events.NewSeed
var _ func(context.Context, string) (*events.Store, error) = events.OpenPostgres
var _ func(context.Context, string) (*events.Store, error) = events.OpenSQLite

func _(x *events.Record) {
	var _ map[events.Record]bool
	var _ *int = &x.Version
	_ = &events.Record{Version: x.Version}
	var _ *time.Time = &x.At
	_ = &events.Record{At: x.At}
	var _ *engine.Event = &x.Event
	_ = &events.Record{Event: x.Event}
	var _ func() ([]byte, error) = (*new(func() events.Record))().MarshalJSON
	var _ func([]byte) error = x.UnmarshalJSON
}

var _ func(string, ...any) events.Statement = events.SQL

const _ = events.SQLiteFile

var _ = map[bool]int{false: 0, events.SQLiteFile == "tenthousand.db": 0}

func _[Row any]() {
	var _ func(context.Context, *events.Store, string, ...any) ([]Row, error) = events.Select[Row]
}
func _[Row any, Key ~string]() {
	var _ func(context.Context, *events.Store, string, []Key) ([]Row, error) = events.SelectIn[Row, Key]
}
func _[Row any, Key ~string]() {
	var _ func(context.Context, *events.Store, string, []Key) ([]Row, error) = events.SelectInChunks[Row, Key]
}
func _(x *events.Statement) {
}
func _(x *events.Store) {
	var _ map[events.Store]bool
	var _ func(engine.GameID, []events.Message, ...events.Statement) error = x.Append
	var _ func() error = x.Close
	var _ func(context.Context, engine.GameID) (engine.Created, error) = x.Created
	var _ func(context.Context, engine.Day) (engine.Seed, error) = x.DaySeed
	var _ func(context.Context, func(run func(...events.Statement) error) error) error = x.Exclusively
	var _ func(context.Context, engine.GameID, int) ([]engine.GameID, error) = x.Games
	var _ func(context.Context, engine.GameID, int) ([]events.Record, error) = x.Read
	var _ func() error = x.Ready
	var _ func(context.Context, engine.GameID, engine.Setup) (engine.Seed, error) = x.Seed
	var _ func(context.Context, []engine.GameID) ([]events.Touched, error) = x.Touches
	var _ func(...events.Statement) error = x.Write
}

var _ func(engine.GameID) events.Statement = events.Touch

func _(x *events.Touched) {
	var _ map[events.Touched]bool
	var _ *engine.GameID = &x.Game
	_ = &events.Touched{Game: x.Game}
	var _ *int = &x.Changes
	_ = &events.Touched{Changes: x.Changes}
}

var _ func(string, ...any) events.Statement = events.Unless
var _ func([]events.Record) []engine.Event = events.Unwrap
var _ func(projection.Game, []events.Record, time.Time) []events.Statement = projection.Apply

func _(x *projection.Appointment) {
	var _ map[projection.Appointment]bool
	var _ *engine.GameID = &x.Game
	_ = &projection.Appointment{Game: x.Game}
	var _ *int = &x.Version
	_ = &projection.Appointment{Version: x.Version}
	var _ *int64 = &x.Millis
	_ = &projection.Appointment{Millis: x.Millis}
	var _ func() time.Time = (*new(func() projection.Appointment))().At
	var _ func(time.Time) events.Statement = (*new(func() projection.Appointment))().Postpone
}

var _ func(context.Context, *events.Store, engine.GameID) (projection.Deadline, bool, error) = projection.AppointmentOf
var _ func(context.Context, *events.Store, time.Time, int) ([]projection.Deadline, error) = projection.Appointments

func _(x *projection.Attempt) {
	var _ map[projection.Attempt]bool
	var _ *engine.PlayerID = &x.Player
	_ = &projection.Attempt{Player: x.Player}
	var _ *engine.GameID = &x.Game
	_ = &projection.Attempt{Game: x.Game}
	var _ *int = &x.Rank
	_ = &projection.Attempt{Rank: x.Rank}
	var _ *int = &x.ResultPoints
	_ = &projection.Attempt{ResultPoints: x.ResultPoints}
	var _ *bool = &x.Won
	_ = &projection.Attempt{Won: x.Won}
	var _ *bool = &x.GaveUp
	_ = &projection.Attempt{GaveUp: x.GaveUp}
	var _ *int = &x.Turns
	_ = &projection.Attempt{Turns: x.Turns}
	var _ *int = &x.Score
	_ = &projection.Attempt{Score: x.Score}
	var _ *int = &x.Against
	_ = &projection.Attempt{Against: x.Against}
	var _ *bool = &x.Lapsed
	_ = &projection.Attempt{Lapsed: x.Lapsed}
}

var _ func(context.Context, *events.Store, engine.Day, engine.PlayerID) (projection.Attempt, bool, error) = projection.AttemptOf
var _ func(context.Context, *events.Store, engine.Day, []engine.PlayerID) ([]projection.Attempt, error) = projection.AttemptsOf
var _ func(context.Context, *events.Store, engine.PlayerID) (int, error) = projection.CountGames
var _ func(context.Context, *events.Store, int) (int, error) = projection.CountNotFollowedUp
var _ func(engine.State) bool = projection.Counts
var _ func(context.Context, *events.Store, engine.Day) (engine.Day, error) = projection.DayBefore

func _(x *projection.Days) {
	_ = (*[]projection.PlayedDay)(x)
	var _ func() int = (*new(func() projection.Days))().BestStreak
	var _ func(engine.Day) int = (*new(func() projection.Days))().RunTo
	var _ func(engine.Day) int = (*new(func() projection.Days))().Streak
}

var _ func(context.Context, *events.Store, engine.PlayerID) (projection.Days, error) = projection.DaysOf

func _(x *projection.Deadline) {
	var _ map[projection.Deadline]bool
	var _ *engine.GameID = &x.Game
	_ = &projection.Deadline{Game: x.Game}
	var _ *int = &x.Version
	_ = &projection.Deadline{Version: x.Version}
	var _ *int64 = &x.Millis
	_ = &projection.Deadline{Millis: x.Millis}
	var _ func() time.Time = (*new(func() projection.Deadline))().At
	var _ func(time.Time) events.Statement = (*new(func() projection.Deadline))().Postpone
}

var _ func(context.Context, *events.Store, engine.GameID) (projection.Deadline, bool, error) = projection.DeadlineOf
var _ func(context.Context, *events.Store, time.Time, int) ([]projection.Deadline, error) = projection.DueInPlay
var _ func(context.Context, *events.Store, time.Time, int) ([]projection.Deadline, error) = projection.DueToClose

func _(x *projection.Field) {
	var _ *[]projection.Tally = &x.Spread
	_ = &projection.Field{Spread: x.Spread}
	var _ func(projection.Attempt) int = (*new(func() projection.Field))().Rank
	var _ func() int = (*new(func() projection.Field))().Size
}

var _ func(context.Context, *events.Store, engine.Day) (projection.Field, error) = projection.FieldOf

func _(x *projection.Figures) {
	var _ map[projection.Figures]bool
	var _ *string = &x.Preset
	_ = &projection.Figures{Preset: x.Preset}
	var _ *projection.Opponent = &x.Opponent
	_ = &projection.Figures{Opponent: x.Opponent}
	var _ *int = &x.Games
	_ = &projection.Figures{Games: x.Games}
	var _ *int = &x.Wins
	_ = &projection.Figures{Wins: x.Wins}
	var _ *int = &x.ResultPoints
	_ = &projection.Figures{ResultPoints: x.ResultPoints}
	var _ *int = &x.Turns
	_ = &projection.Figures{Turns: x.Turns}
	var _ *int = &x.Busts
	_ = &projection.Figures{Busts: x.Busts}
	var _ *int = &x.Banked
	_ = &projection.Figures{Banked: x.Banked}
	var _ *int = &x.BestTurn
	_ = &projection.Figures{BestTurn: x.BestTurn}
}

var _ func(context.Context, *events.Store, engine.PlayerID) ([]projection.Figures, error) = projection.FiguresOf
var _ func(context.Context, *events.Store, engine.Day) (engine.Day, error) = projection.FirstDay

func _(x *projection.FollowUp) {
	var _ map[projection.FollowUp]bool
	var _ *engine.GameID = &x.Game
	_ = &projection.FollowUp{Game: x.Game}
	var _ *int = &x.Generation
	_ = &projection.FollowUp{Generation: x.Generation}
}

var _ func(engine.GameID, int) events.Statement = projection.FollowedUp
var _ func() events.Statement = projection.ForgetFollowUps

func _(x *projection.Game) {
	var _ *engine.GameID = &x.ID
	_ = &projection.Game{ID: x.ID}
	var _ *engine.State = &x.State
	_ = &projection.Game{State: x.State}
	var _ *time.Time = &x.CreatedAt
	_ = &projection.Game{CreatedAt: x.CreatedAt}
	var _ *time.Time = &x.UpdatedAt
	_ = &projection.Game{UpdatedAt: x.UpdatedAt}
	var _ *time.Time = &x.Since
	_ = &projection.Game{Since: x.Since}
	var _ func() []engine.Seat = (*new(func() projection.Game))().Active
	var _ func(...events.Record) (projection.Game, error) = (*new(func() projection.Game))().After
	var _ func(int) (bool, []engine.Seat) = (*new(func() projection.Game))().AfterBank
	var _ func() bool = (*new(func() projection.Game))().Begun
	var _ func() bool = (*new(func() projection.Game))().CalledOff
	var _ func(engine.Selection) error = (*new(func() projection.Game))().CheckBank
	var _ func() error = (*new(func() projection.Game))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() projection.Game))().CheckCorrect
	var _ func() error = (*new(func() projection.Game))().CheckPlaying
	var _ func(engine.Selection) error = (*new(func() projection.Game))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() projection.Game))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() projection.Game))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() projection.Game))().Decliner
	var _ func(time.Duration) time.Time = (*new(func() projection.Game))().Due
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() projection.Game))().Entry
	var _ func(engine.Seat) bool = (*new(func() projection.Game))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() projection.Game))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() projection.Game))().Invites
	var _ func(engine.Event) bool = (*new(func() projection.Game))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() projection.Game))().Lead
	var _ func() engine.Seat = (*new(func() projection.Game))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() projection.Game))().Log
	var _ func(engine.PlayerID) bool = (*new(func() projection.Game))().MayDecline
	var _ func() time.Duration = (*new(func() projection.Game))().MoveTime
	var _ func() engine.Player = (*new(func() projection.Game))().Mover
	var _ func() (engine.Offer, bool) = (*new(func() projection.Game))().Offer
	var _ func() []engine.Seat = (*new(func() projection.Game))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() projection.Game))().ReadKeep
	var _ func(engine.GameID, engine.PlayerID) (engine.Setup, error) = (*new(func() projection.Game))().Rematch
	var _ func() []engine.Seat = (*new(func() projection.Game))().RematchOrder
	var _ func() int = (*new(func() projection.Game))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() projection.Game))().RulesFor
	var _ func() []int = (*new(func() projection.Game))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() projection.Game))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() projection.Game))().SeatsOf
	var _ func() bool = (*new(func() projection.Game))().Seeking
	var _ func() []engine.Selection = (*new(func() projection.Game))().Selections
	var _ func() bool = (*new(func() projection.Game))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() projection.Game))().Sheet
	var _ func() []engine.Seat = (*new(func() projection.Game))().Standings
	var _ func() (int, bool) = (*new(func() projection.Game))().ToBeat
	var _ func() engine.Dice = (*new(func() projection.Game))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() projection.Game))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() projection.Game))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() projection.Game))().WouldBeOffered
}

var _ func(engine.State) bool = projection.Gradable
var _ func(context.Context, *events.Store, engine.PlayerID) (bool, error) = projection.HasResult

func _(x *projection.Head) {
	var _ map[projection.Head]bool
	var _ *engine.GameID = &x.ID
	_ = &projection.Head{ID: x.ID}
	var _ *int = &x.Version
	_ = &projection.Head{Version: x.Version}
}

var _ func(context.Context, *events.Store, []engine.GameID) ([]projection.Head, error) = projection.Heads

func _(x *projection.History) {
	var _ map[projection.History]bool
	var _ *engine.PlayerID = &x.Player
	_ = &projection.History{Player: x.Player}
	var _ *projection.Opponent = &x.Opponent
	_ = &projection.History{Opponent: x.Opponent}
	var _ *projection.Outcome = &x.Outcome
	_ = &projection.History{Outcome: x.Outcome}
	var _ *bool = &x.Public
	_ = &projection.History{Public: x.Public}
	var _ *bool = &x.Gradable
	_ = &projection.History{Gradable: x.Gradable}
	var _ *engine.GameID = &x.Before
	_ = &projection.History{Before: x.Before}
	var _ *int = &x.Limit
	_ = &projection.History{Limit: x.Limit}
	var _ *engine.Day = &x.Closed
	_ = &projection.History{Closed: x.Closed}
	var _ func(context.Context, *events.Store) ([]projection.Listing, error) = (*new(func() projection.History))().Games
}

var _ func(context.Context, *events.Store, engine.GameID) (bool, error) = projection.IsListed
var _ func(context.Context, *events.Store, engine.Day, int) ([]projection.Attempt, error) = projection.Leaders

func _(x *projection.Listing) {
	var _ *engine.GameID = &x.ID
	_ = &projection.Listing{ID: x.ID}
	var _ *projection.Summary = &x.Summary
	_ = &projection.Listing{Summary: x.Summary}
	var _ *engine.Status = &x.Status
	_ = &projection.Listing{Status: x.Status}
	var _ *[]int = &x.Scores
	_ = &projection.Listing{Scores: x.Scores}
	var _ *engine.Seat = &x.Mover
	_ = &projection.Listing{Mover: x.Mover}
	var _ *time.Time = &x.CreatedAt
	_ = &projection.Listing{CreatedAt: x.CreatedAt}
	var _ *time.Time = &x.UpdatedAt
	_ = &projection.Listing{UpdatedAt: x.UpdatedAt}
	var _ *time.Time = &x.Deadline
	_ = &projection.Listing{Deadline: x.Deadline}
}

var _ func(context.Context, *events.Store, []engine.GameID) ([]projection.Listing, error) = projection.Listings
var _ func(context.Context, *events.Store, time.Time, int, int) ([]projection.Listing, error) = projection.Live

const _ projection.Outcome = projection.Lost

var _ = map[bool]int{false: 0, projection.Lost == "lost": 0}
var _ func(engine.State) time.Duration = projection.MoveTime
var _ func(context.Context, *events.Store, int, int) ([]projection.FollowUp, error) = projection.NotFollowedUp
var _ func(context.Context, *events.Store, engine.PlayerID) ([]engine.GameID, error) = projection.OpenGames

func _(x *projection.Opponent) {
	var _ map[projection.Opponent]bool
	_ = (*string)(x)
}

var _ func() []projection.Opponent = projection.Opponents

func _(x *projection.Outcome) {
	var _ map[projection.Outcome]bool
	_ = (*string)(x)
}

const _ projection.Opponent = projection.People

var _ = map[bool]int{false: 0, projection.People == "people": 0}

const _ projection.Outcome = projection.Played

var _ = map[bool]int{false: 0, projection.Played == "played": 0}

func _(x *projection.PlayedDay) {
	var _ map[projection.PlayedDay]bool
	var _ *engine.Day = &x.Day
	_ = &projection.PlayedDay{Day: x.Day}
	var _ *bool = &x.Won
	_ = &projection.PlayedDay{Won: x.Won}
}

var _ func(context.Context, *events.Store, engine.GameID) (projection.Game, []events.Record, error) = projection.Read
var _ func(context.Context, *events.Store, func(done float64)) (projection.Rebuilt, error) = projection.Rebuild
var _ func(context.Context, *events.Store, func(projection.Game) time.Time, func(done float64)) (projection.Rebuilt, error) = projection.RebuildWith

func _(x *projection.Rebuilt) {
	var _ *int = &x.Games
	_ = &projection.Rebuilt{Games: x.Games}
	var _ *[]events.DamagedError = &x.Damaged
	_ = &projection.Rebuilt{Damaged: x.Damaged}
}

var _ func(context.Context, *events.Store, int) ([]projection.Listing, error) = projection.Recent
var _ func(context.Context, *events.Store, engine.GameID) (projection.Listing, error) = projection.RematchListing
var _ func(context.Context, *events.Store, engine.GameID) (engine.GameID, error) = projection.RematchOf

func _(x *projection.SeatResult) {
	var _ map[projection.SeatResult]bool
	var _ *int = &x.Slot
	_ = &projection.SeatResult{Slot: x.Slot}
	var _ *engine.PlayerID = &x.Player
	_ = &projection.SeatResult{Player: x.Player}
	var _ *bool = &x.Won
	_ = &projection.SeatResult{Won: x.Won}
	var _ *int = &x.BestTurn
	_ = &projection.SeatResult{BestTurn: x.BestTurn}
}
func _(x *projection.SeatSummary) {
	var _ map[projection.SeatSummary]bool
	var _ *engine.Place = &x.Place
	_ = &projection.SeatSummary{Place: x.Place}
	var _ *int = &x.Slot
	_ = &projection.SeatSummary{Slot: x.Slot}
	var _ func() bool = (*new(func() projection.SeatSummary))().Empty
}

var _ func(context.Context, *events.Store, engine.Day) ([]projection.Tally, error) = projection.Spread
var _ func(context.Context, *events.Store, engine.PlayerID, engine.Day) (int, error) = projection.Streak

func _(x *projection.Summary) {
	var _ *[]projection.SeatSummary = &x.Seats
	_ = &projection.Summary{Seats: x.Seats}
	var _ *engine.Rules = &x.Rules
	_ = &projection.Summary{Rules: x.Rules}
	var _ *engine.DiceKind = &x.Dice
	_ = &projection.Summary{Dice: x.Dice}
	var _ *bool = &x.Coached
	_ = &projection.Summary{Coached: x.Coached}
	var _ *engine.Day = &x.Daily
	_ = &projection.Summary{Daily: x.Daily}
	var _ *engine.Finished = &x.Result
	_ = &projection.Summary{Result: x.Result}
	var _ *int = &x.Clock
	_ = &projection.Summary{Clock: x.Clock}
	var _ *engine.Meeting = &x.Met
	_ = &projection.Summary{Met: x.Met}
	var _ *bool = &x.Rematch
	_ = &projection.Summary{Rematch: x.Rematch}
}
func _(x *projection.Tally) {
	var _ map[projection.Tally]bool
	var _ *int = &x.ResultPoints
	_ = &projection.Tally{ResultPoints: x.ResultPoints}
	var _ *int = &x.Players
	_ = &projection.Tally{Players: x.Players}
}

var _ func(context.Context, *events.Store) (int, error) = projection.Unattended
var _ func(context.Context, *events.Store) ([]engine.GameID, error) = projection.UnattendedGames

const _ projection.Outcome = projection.Unfinished

var _ = map[bool]int{false: 0, projection.Unfinished == "unfinished": 0}
var _ func(projection.Head) events.Statement = projection.UnlessPast
var _ func(engine.GameID) events.Statement = projection.UnlessRematched
var _ func(context.Context, *events.Store, engine.Day, engine.PlayerID) (projection.Attempt, bool, error) = projection.UnrankedAttempt
var _ func(context.Context, *events.Store, engine.PlayerID, int) ([]projection.Listing, error) = projection.WithPeople

const _ projection.Outcome = projection.Won

var _ = map[bool]int{false: 0, projection.Won == "won": 0}
var _ func() bool = storetest.All
var _ func(*testing.T, func(*testing.T, storetest.Location)) = storetest.Each
var _ func(testing.TB) int = storetest.FreePort

func _(x *storetest.Location) {
	var _ map[storetest.Location]bool
	var _ *string = &x.Folder
	_ = &storetest.Location{Folder: x.Folder}
	var _ *string = &x.URL
	_ = &storetest.Location{URL: x.URL}
	var _ func(testing.TB) []byte = (*new(func() storetest.Location))().Dump
	var _ func(testing.TB) *events.Store = (*new(func() storetest.Location))().Open
	var _ func(testing.TB) *sql.DB = (*new(func() storetest.Location))().SQL
	var _ func(testing.TB) (*events.Store, error) = (*new(func() storetest.Location))().TryOpen
}

var _ func(testing.TB) = storetest.Longest
var _ func(*testing.M) = storetest.Main
var _ func(testing.TB) storetest.Location = storetest.MigratedPostgres
var _ func(testing.TB, string) = storetest.Missing
var _ func(testing.TB) *storetest.NATSServer = storetest.NATS

func _(x *storetest.NATSServer) {
	var _ map[storetest.NATSServer]bool
	var _ *string = &x.URL
	_ = &storetest.NATSServer{URL: x.URL}
	var _ *string = &x.Token
	_ = &storetest.NATSServer{Token: x.Token}
	var _ func() int = x.Connections
	var _ func(string) int = x.Listeners
	var _ func() = x.Start
	var _ func() = x.Stop
}

var _ func(testing.TB) *storetest.PostgresServer = storetest.OwnPostgres
var _ func(testing.TB) storetest.Location = storetest.Postgres

func _(x *storetest.PostgresServer) {
	var _ func() error = x.Crash
	var _ func(testing.TB, string) storetest.Location = x.Database
	var _ func() error = x.Start
}

var _ func(testing.TB) storetest.Location = storetest.SQLite
var _ func(testing.TB) = storetest.Slow

func _(x *static.Asset) {
	var _ *string = &x.Path
	_ = &static.Asset{Path: x.Path}
	var _ *string = &x.ContentType
	_ = &static.Asset{ContentType: x.ContentType}
	var _ *[]byte = &x.Body
	_ = &static.Asset{Body: x.Body}
	var _ *[]byte = &x.Gzipped
	_ = &static.Asset{Gzipped: x.Gzipped}
}

var _ func(string) (static.Asset, bool) = static.Find
var _ func(string) string = static.Path

const _ = static.Prefix

var _ = map[bool]int{false: 0, static.Prefix == "/static/": 0}

func _(x *views.Admin) {
	var _ *time.Time = &x.Until
	_ = &views.Admin{Until: x.Until}
	var _ *views.AdminFigures = &x.Today
	_ = &views.Admin{Today: x.Today}
	var _ *string = &x.Query
	_ = &views.Admin{Query: x.Query}
	var _ *bool = &x.Banned
	_ = &views.Admin{Banned: x.Banned}
	var _ *[]views.AdminCase = &x.Cases
	_ = &views.Admin{Cases: x.Cases}
	var _ *bool = &x.More
	_ = &views.Admin{More: x.More}
	var _ *[]views.AdminEntry = &x.Record
	_ = &views.Admin{Record: x.Record}
	var _ **views.AdminEntry = &x.Done
	_ = &views.Admin{Done: x.Done}
	var _ func(views.Page) templ.Component = (*new(func() views.Admin))().Page
}
func _(x *views.AdminCase) {
	var _ *views.Me = &x.Player
	_ = &views.AdminCase{Player: x.Player}
	var _ *bool = &x.Locked
	_ = &views.AdminCase{Locked: x.Locked}
	var _ *bool = &x.Banned
	_ = &views.AdminCase{Banned: x.Banned}
	var _ *int = &x.Games
	_ = &views.AdminCase{Games: x.Games}
	var _ *int = &x.Reports
	_ = &views.AdminCase{Reports: x.Reports}
	var _ *[]string = &x.ReportedAs
	_ = &views.AdminCase{ReportedAs: x.ReportedAs}
	var _ *[]string = &x.Typed
	_ = &views.AdminCase{Typed: x.Typed}
}
func _(x *views.AdminEntry) {
	var _ map[views.AdminEntry]bool
	var _ *views.Me = &x.Player
	_ = &views.AdminEntry{Player: x.Player}
	var _ *bool = &x.Former
	_ = &views.AdminEntry{Former: x.Former}
	var _ *string = &x.Measure
	_ = &views.AdminEntry{Measure: x.Measure}
	var _ *string = &x.Means
	_ = &views.AdminEntry{Means: x.Means}
	var _ *time.Time = &x.At
	_ = &views.AdminEntry{At: x.At}
}
func _(x *views.AdminFigures) {
	var _ map[views.AdminFigures]bool
	var _ *int = &x.Players
	_ = &views.AdminFigures{Players: x.Players}
	var _ *int = &x.Begun
	_ = &views.AdminFigures{Begun: x.Begun}
	var _ *int = &x.Finished
	_ = &views.AdminFigures{Finished: x.Finished}
	var _ *int = &x.Dailies
	_ = &views.AdminFigures{Dailies: x.Dailies}
	var _ *int = &x.Reported
	_ = &views.AdminFigures{Reported: x.Reported}
	var _ *int = &x.Banned
	_ = &views.AdminFigures{Banned: x.Banned}
}
func _(x *views.Advice) {
	var _ *string = &x.Text
	_ = &views.Advice{Text: x.Text}
	var _ *[]int = &x.Keep
	_ = &views.Advice{Keep: x.Keep}
}
func _(x *views.Afterword) {
	var _ map[views.Afterword]bool
	var _ **review.Review = &x.Review
	_ = &views.Afterword{Review: x.Review}
	var _ *bool = &x.Solving
	_ = &views.Afterword{Solving: x.Solving}
	var _ **views.DailyResult = &x.Daily
	_ = &views.Afterword{Daily: x.Daily}
	var _ *string = &x.Origin
	_ = &views.Afterword{Origin: x.Origin}
	var _ **views.NextGame = &x.Next
	_ = &views.Afterword{Next: x.Next}
}
func _(x *views.Alert) {
	var _ *engine.State = &x.State
	_ = &views.Alert{State: x.State}
	var _ *[]string = &x.Names
	_ = &views.Alert{Names: x.Names}
	var _ *time.Duration = &x.Left
	_ = &views.Alert{Left: x.Left}
	var _ func() []engine.Seat = (*new(func() views.Alert))().Active
	var _ func(int) (bool, []engine.Seat) = (*new(func() views.Alert))().AfterBank
	var _ func() bool = (*new(func() views.Alert))().Begun
	var _ func() bool = (*new(func() views.Alert))().CalledOff
	var _ func(engine.Selection) error = (*new(func() views.Alert))().CheckBank
	var _ func() error = (*new(func() views.Alert))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() views.Alert))().CheckCorrect
	var _ func() error = (*new(func() views.Alert))().CheckPlaying
	var _ func(engine.Selection) error = (*new(func() views.Alert))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() views.Alert))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() views.Alert))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() views.Alert))().Decliner
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() views.Alert))().Entry
	var _ func(engine.Seat) bool = (*new(func() views.Alert))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() views.Alert))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() views.Alert))().Invites
	var _ func(engine.Event) bool = (*new(func() views.Alert))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() views.Alert))().Lead
	var _ func() engine.Seat = (*new(func() views.Alert))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() views.Alert))().Log
	var _ func(engine.PlayerID) bool = (*new(func() views.Alert))().MayDecline
	var _ func() time.Duration = (*new(func() views.Alert))().MoveTime
	var _ func() engine.Player = (*new(func() views.Alert))().Mover
	var _ = (*new(func() views.Alert))().OfChallenge
	var _ = (*new(func() views.Alert))().OfFullTable
	var _ = (*new(func() views.Alert))().OfLittleTime
	var _ = (*new(func() views.Alert))().OfTurn
	var _ func() (engine.Offer, bool) = (*new(func() views.Alert))().Offer
	var _ func() []engine.Seat = (*new(func() views.Alert))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() views.Alert))().ReadKeep
	var _ func(engine.GameID, engine.PlayerID) (engine.Setup, error) = (*new(func() views.Alert))().Rematch
	var _ func() []engine.Seat = (*new(func() views.Alert))().RematchOrder
	var _ func() int = (*new(func() views.Alert))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() views.Alert))().RulesFor
	var _ func() []int = (*new(func() views.Alert))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() views.Alert))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() views.Alert))().SeatsOf
	var _ func() bool = (*new(func() views.Alert))().Seeking
	var _ func() []engine.Selection = (*new(func() views.Alert))().Selections
	var _ func() bool = (*new(func() views.Alert))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() views.Alert))().Sheet
	var _ func() []engine.Seat = (*new(func() views.Alert))().Standings
	var _ func() (int, bool) = (*new(func() views.Alert))().ToBeat
	var _ func() engine.Dice = (*new(func() views.Alert))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() views.Alert))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() views.Alert))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() views.Alert))().WouldBeOffered
}

const _ views.Company = views.AtDevice

var _ = map[bool]int{false: 0, views.AtDevice == "device": 0}

func _(x *views.Attempt) {
	var _ map[views.Attempt]bool
	var _ *engine.PlayerID = &x.Player
	_ = &views.Attempt{Player: x.Player}
	var _ *string = &x.Name
	_ = &views.Attempt{Name: x.Name}
	var _ *views.Look = &x.Look
	_ = &views.Attempt{Look: x.Look}
	var _ *engine.GameID = &x.Game
	_ = &views.Attempt{Game: x.Game}
	var _ *int = &x.Rank
	_ = &views.Attempt{Rank: x.Rank}
	var _ *int = &x.ResultPoints
	_ = &views.Attempt{ResultPoints: x.ResultPoints}
	var _ *bool = &x.Won
	_ = &views.Attempt{Won: x.Won}
	var _ *bool = &x.GaveUp
	_ = &views.Attempt{GaveUp: x.GaveUp}
	var _ *int = &x.Turns
	_ = &views.Attempt{Turns: x.Turns}
	var _ *int = &x.Score
	_ = &views.Attempt{Score: x.Score}
	var _ *int = &x.Against
	_ = &views.Attempt{Against: x.Against}
	var _ *bool = &x.Lapsed
	_ = &views.Attempt{Lapsed: x.Lapsed}
	var _ *bool = &x.Unlisted
	_ = &views.Attempt{Unlisted: x.Unlisted}
}

var _ func(review.Decision) string = views.Blunder

func _(x *views.ChangeOfPlayer) {
	var _ *string = &x.Path
	_ = &views.ChangeOfPlayer{Path: x.Path}
	var _ *string = &x.Owner
	_ = &views.ChangeOfPlayer{Owner: x.Owner}
	var _ *string = &x.Current
	_ = &views.ChangeOfPlayer{Current: x.Current}
	var _ *bool = &x.Stored
	_ = &views.ChangeOfPlayer{Stored: x.Stored}
	var _ *int = &x.Games
	_ = &views.ChangeOfPlayer{Games: x.Games}
	var _ *views.Invitation = &x.Kept
	_ = &views.ChangeOfPlayer{Kept: x.Kept}
	var _ func(views.Page) templ.Component = (*new(func() views.ChangeOfPlayer))().Page
}
func _(x *views.Club) {
	var _ map[views.Club]bool
	var _ *string = &x.ID
	_ = &views.Club{ID: x.ID}
	var _ *string = &x.Name
	_ = &views.Club{Name: x.Name}
	var _ *int = &x.Members
	_ = &views.Club{Members: x.Members}
	var _ func() string = (*new(func() views.Club))().Path
}
func _(x *views.ClubForm) {
	var _ *views.Club = &x.Club
	_ = &views.ClubForm{Club: x.Club}
	var _ *string = &x.Typed
	_ = &views.ClubForm{Typed: x.Typed}
	var _ *string = &x.NameProblem
	_ = &views.ClubForm{NameProblem: x.NameProblem}
	var _ *views.NewGame = &x.Rules
	_ = &views.ClubForm{Rules: x.Rules}
	var _ func(views.Page) templ.Component = (*new(func() views.ClubForm))().Page
}
func _(x *views.ClubInvitation) {
	var _ map[views.ClubInvitation]bool
	var _ *views.Club = &x.Club
	_ = &views.ClubInvitation{Club: x.Club}
	var _ *string = &x.Link
	_ = &views.ClubInvitation{Link: x.Link}
	var _ *views.Me = &x.Me
	_ = &views.ClubInvitation{Me: x.Me}
	var _ *string = &x.Typed
	_ = &views.ClubInvitation{Typed: x.Typed}
	var _ *string = &x.Problem
	_ = &views.ClubInvitation{Problem: x.Problem}
	var _ func(views.Page) templ.Component = (*new(func() views.ClubInvitation))().Page
	var _ func() string = (*new(func() views.ClubInvitation))().Path
}
func _(x *views.ClubMember) {
	var _ map[views.ClubMember]bool
	var _ *string = &x.ID
	_ = &views.ClubMember{ID: x.ID}
	var _ *string = &x.Name
	_ = &views.ClubMember{Name: x.Name}
	var _ *views.Look = &x.Look
	_ = &views.ClubMember{Look: x.Look}
	var _ *engine.PlayerID = &x.Player
	_ = &views.ClubMember{Player: x.Player}
	var _ *bool = &x.Me
	_ = &views.ClubMember{Me: x.Me}
	var _ *bool = &x.Owner
	_ = &views.ClubMember{Owner: x.Owner}
	var _ *bool = &x.Here
	_ = &views.ClubMember{Here: x.Here}
	var _ *engine.PlayerID = &x.Claimant
	_ = &views.ClubMember{Claimant: x.Claimant}
	var _ *string = &x.ClaimantName
	_ = &views.ClubMember{ClaimantName: x.ClaimantName}
}
func _(x *views.ClubMembers) {
	var _ *views.Club = &x.Club
	_ = &views.ClubMembers{Club: x.Club}
	var _ *[]views.ClubMember = &x.Members
	_ = &views.ClubMembers{Members: x.Members}
	var _ *views.Invitation = &x.Invitation
	_ = &views.ClubMembers{Invitation: x.Invitation}
	var _ *string = &x.Typed
	_ = &views.ClubMembers{Typed: x.Typed}
	var _ *string = &x.Problem
	_ = &views.ClubMembers{Problem: x.Problem}
	var _ *bool = &x.Renewed
	_ = &views.ClubMembers{Renewed: x.Renewed}
	var _ func(views.Page) templ.Component = (*new(func() views.ClubMembers))().Page
	var _ func() string = (*new(func() views.ClubMembers))().Path
}
func _(x *views.ClubPage) {
	var _ *views.Club = &x.Club
	_ = &views.ClubPage{Club: x.Club}
	var _ *engine.Rules = &x.Rules
	_ = &views.ClubPage{Rules: x.Rules}
	var _ *[]views.ClubMember = &x.Members
	_ = &views.ClubPage{Members: x.Members}
	var _ *int = &x.Claims
	_ = &views.ClubPage{Claims: x.Claims}
	var _ *engine.DiceKind = &x.Dice
	_ = &views.ClubPage{Dice: x.Dice}
	var _ *string = &x.Problem
	_ = &views.ClubPage{Problem: x.Problem}
	var _ *int = &x.Year
	_ = &views.ClubPage{Year: x.Year}
	var _ *bool = &x.AllTime
	_ = &views.ClubPage{AllTime: x.AllTime}
	var _ *[]views.ClubRow = &x.League
	_ = &views.ClubPage{League: x.League}
	var _ *views.ClubMember = &x.Of
	_ = &views.ClubPage{Of: x.Of}
	var _ *[]views.ClubRivalry = &x.Rivals
	_ = &views.ClubPage{Rivals: x.Rivals}
	var _ *views.ClubRecord = &x.BestTurn
	_ = &views.ClubPage{BestTurn: x.BestTurn}
	var _ *views.ClubRecord = &x.LongestRun
	_ = &views.ClubPage{LongestRun: x.LongestRun}
	var _ *[]views.ClubRow = &x.Daily
	_ = &views.ClubPage{Daily: x.Daily}
	var _ *[]views.Listing = &x.Open
	_ = &views.ClubPage{Open: x.Open}
	var _ *[]views.Listing = &x.Games
	_ = &views.ClubPage{Games: x.Games}
	var _ *int = &x.Number
	_ = &views.ClubPage{Number: x.Number}
	var _ *bool = &x.More
	_ = &views.ClubPage{More: x.More}
	var _ *engine.PlayerID = &x.Viewer
	_ = &views.ClubPage{Viewer: x.Viewer}
	var _ func() templ.Component = (*new(func() views.ClubPage))().OpenTables
	var _ func(views.Page) templ.Component = (*new(func() views.ClubPage))().Page
	var _ func() string = (*new(func() views.ClubPage))().Path
}
func _(x *views.ClubRecord) {
	var _ map[views.ClubRecord]bool
	var _ *views.ClubMember = &x.Holder
	_ = &views.ClubRecord{Holder: x.Holder}
	var _ *int = &x.Figure
	_ = &views.ClubRecord{Figure: x.Figure}
	var _ *engine.GameID = &x.Game
	_ = &views.ClubRecord{Game: x.Game}
}
func _(x *views.ClubRivalry) {
	var _ map[views.ClubRivalry]bool
	var _ *views.ClubMember = &x.Rival
	_ = &views.ClubRivalry{Rival: x.Rival}
	var _ *int = &x.Games
	_ = &views.ClubRivalry{Games: x.Games}
	var _ *int = &x.Wins
	_ = &views.ClubRivalry{Wins: x.Wins}
	var _ *int = &x.Losses
	_ = &views.ClubRivalry{Losses: x.Losses}
}
func _(x *views.ClubRow) {
	var _ map[views.ClubRow]bool
	var _ *views.ClubMember = &x.Member
	_ = &views.ClubRow{Member: x.Member}
	var _ *int = &x.Rank
	_ = &views.ClubRow{Rank: x.Rank}
	var _ *int = &x.Played
	_ = &views.ClubRow{Played: x.Played}
	var _ *int = &x.Won
	_ = &views.ClubRow{Won: x.Won}
}
func _(x *views.Code) {
	var _ map[views.Code]bool
	var _ *engine.GameID = &x.Game
	_ = &views.Code{Game: x.Game}
	var _ *string = &x.Letters
	_ = &views.Code{Letters: x.Letters}
	var _ *string = &x.Host
	_ = &views.Code{Host: x.Host}
	var _ = (*new(func() views.Code))().Contents
	var _ func() templ.Component = (*new(func() views.Code))().Fragment
	var _ func() templ.Component = (*new(func() views.Code))().Renewed
}
func _(x *views.CodeForm) {
	var _ map[views.CodeForm]bool
	var _ *bool = &x.Television
	_ = &views.CodeForm{Television: x.Television}
	var _ *string = &x.Typed
	_ = &views.CodeForm{Typed: x.Typed}
	var _ *string = &x.Problem
	_ = &views.CodeForm{Problem: x.Problem}
	var _ func(views.Page) templ.Component = (*new(func() views.CodeForm))().Page
}
func _(x *views.Company) {
	var _ map[views.Company]bool
	_ = (*string)(x)
}
func _(x *views.Correction) {
	var _ **views.Table = &x.Table
	_ = &views.Correction{Table: x.Table}
	var _ *engine.Entry = &x.Entry
	_ = &views.Correction{Entry: x.Entry}
	var _ *string = &x.Typed
	_ = &views.Correction{Typed: x.Typed}
	var _ *string = &x.Problem
	_ = &views.Correction{Problem: x.Problem}
	var _ func(views.Page) templ.Component = (*new(func() views.Correction))().Page
}
func _(x *views.Daily) {
	var _ *engine.Day = &x.Day
	_ = &views.Daily{Day: x.Day}
	var _ *time.Time = &x.Now
	_ = &views.Daily{Now: x.Now}
	var _ *[]views.Attempt = &x.Leaders
	_ = &views.Daily{Leaders: x.Leaders}
	var _ **views.Attempt = &x.Mine
	_ = &views.Daily{Mine: x.Mine}
	var _ *[20]int = &x.Spread
	_ = &views.Daily{Spread: x.Spread}
	var _ *int = &x.Streak
	_ = &views.Daily{Streak: x.Streak}
	var _ *int = &x.BestStreak
	_ = &views.Daily{BestStreak: x.BestStreak}
	var _ *engine.Day = &x.First
	_ = &views.Daily{First: x.First}
	var _ *map[engine.Day]bool = &x.Played
	_ = &views.Daily{Played: x.Played}
	var _ *engine.State = &x.Game
	_ = &views.Daily{Game: x.Game}
	var _ *int = &x.RunToDay
	_ = &views.Daily{RunToDay: x.RunToDay}
	var _ *engine.Day = &x.Earlier
	_ = &views.Daily{Earlier: x.Earlier}
	var _ *engine.GameID = &x.StillOpen
	_ = &views.Daily{StillOpen: x.StillOpen}
	var _ func(views.Page) templ.Component = (*new(func() views.Daily))().Page
	var _ func() string = (*new(func() views.Daily))().Path
	var _ func(int, int) = x.Count
}
func _(x *views.DailyResult) {
	var _ *engine.State = &x.Game
	_ = &views.DailyResult{Game: x.Game}
	var _ *int = &x.Number
	_ = &views.DailyResult{Number: x.Number}
	var _ *int = &x.Rank
	_ = &views.DailyResult{Rank: x.Rank}
	var _ *int = &x.Players
	_ = &views.DailyResult{Players: x.Players}
	var _ *int = &x.Streak
	_ = &views.DailyResult{Streak: x.Streak}
	var _ = (*new(func() views.DailyResult))().ShareText
}

const _ views.Section = views.DailySection

var _ = map[bool]int{false: 0, views.DailySection == "/daily": 0}

func _(x *views.Deletion) {
	var _ *views.Me = &x.Me
	_ = &views.Deletion{Me: x.Me}
	var _ *int = &x.OpenGames
	_ = &views.Deletion{OpenGames: x.OpenGames}
	var _ *[]string = &x.Owned
	_ = &views.Deletion{Owned: x.Owned}
	var _ *string = &x.Problem
	_ = &views.Deletion{Problem: x.Problem}
	var _ func(views.Page) templ.Component = (*new(func() views.Deletion))().Page
}
func _(x *views.Device) {
	var _ map[views.Device]bool
	var _ *string = &x.Browser
	_ = &views.Device{Browser: x.Browser}
	var _ *string = &x.System
	_ = &views.Device{System: x.System}
	var _ *time.Time = &x.Seen
	_ = &views.Device{Seen: x.Seen}
	var _ *bool = &x.This
	_ = &views.Device{This: x.This}
}

var _ func(views.Name) string = views.EnglishName

const _ = views.ExpectsCookie

var _ = map[bool]int{false: 0, views.ExpectsCookie == "Expects-Cookie": 0}

func _(x *views.Fairness) {
	var _ *engine.GameID = &x.ID
	_ = &views.Fairness{ID: x.ID}
	var _ *engine.State = &x.Game
	_ = &views.Fairness{Game: x.Game}
	var _ *[]engine.Event = &x.Events
	_ = &views.Fairness{Events: x.Events}
	var _ *[]string = &x.Names
	_ = &views.Fairness{Names: x.Names}
	var _ *string = &x.Seed
	_ = &views.Fairness{Seed: x.Seed}
	var _ *views.Looks = &x.Looks
	_ = &views.Fairness{Looks: x.Looks}
	var _ *bool = &x.Checked
	_ = &views.Fairness{Checked: x.Checked}
	var _ *int = &x.WrongAt
	_ = &views.Fairness{WrongAt: x.WrongAt}
	var _ func(views.Page) templ.Component = (*new(func() views.Fairness))().Page
}

var _ func(string) (views.Language, bool) = views.FindLanguage
var _ func(views.Page, string, string, string, bool) templ.Component = views.FollowLink

func _(x *views.Game) {
	var _ **views.Table = &x.Table
	_ = &views.Game{Table: x.Table}
	var _ *views.Me = &x.Me
	_ = &views.Game{Me: x.Me}
	var _ *[]string = &x.Typed
	_ = &views.Game{Typed: x.Typed}
	var _ *bool = &x.Teaching
	_ = &views.Game{Teaching: x.Teaching}
	var _ *views.Invitation = &x.Invitation
	_ = &views.Game{Invitation: x.Invitation}
	var _ *string = &x.Seed
	_ = &views.Game{Seed: x.Seed}
	var _ **views.RefusedName = &x.Refused
	_ = &views.Game{Refused: x.Refused}
	var _ *views.Code = &x.Code
	_ = &views.Game{Code: x.Code}
	var _ *views.Club = &x.Club
	_ = &views.Game{Club: x.Club}
	var _ **views.Seek = &x.Seek
	_ = &views.Game{Seek: x.Seek}
	var _ *bool = &x.Reserved
	_ = &views.Game{Reserved: x.Reserved}
	var _ func(views.Page) templ.Component = (*new(func() views.Game))().Page
}

var _ func(engine.GameID) string = views.GamePath
var _ func(views.Page, bool) templ.Component = views.Goodbye
var _ func(engine.Dice, engine.Choice, float64) views.Advice = views.Hint
var _ func(views.Solving) views.Advice = views.HintPending

func _(x *views.Home) {
	var _ *engine.PlayerID = &x.Me
	_ = &views.Home{Me: x.Me}
	var _ *[]views.Listing = &x.Unfinished
	_ = &views.Home{Unfinished: x.Unfinished}
	var _ **views.Attempt = &x.Daily
	_ = &views.Home{Daily: x.Daily}
	var _ *int = &x.Streak
	_ = &views.Home{Streak: x.Streak}
	var _ *engine.Day = &x.Today
	_ = &views.Home{Today: x.Today}
	var _ *int = &x.DayNumber
	_ = &views.Home{DayNumber: x.DayNumber}
	var _ *bool = &x.Returning
	_ = &views.Home{Returning: x.Returning}
	var _ *[]views.Club = &x.Clubs
	_ = &views.Home{Clubs: x.Clubs}
	var _ *int = &x.Waiting
	_ = &views.Home{Waiting: x.Waiting}
	var _ *[]views.Listing = &x.Missed
	_ = &views.Home{Missed: x.Missed}
	var _ *[]views.Listing = &x.Public
	_ = &views.Home{Public: x.Public}
	var _ *[]views.Listing = &x.Live
	_ = &views.Home{Live: x.Live}
	var _ func(views.Page) templ.Component = (*new(func() views.Home))().Page
}

var _ func(context.Context) views.Speaker = views.In

func _(x *views.Invitation) {
	var _ *string = &x.URL
	_ = &views.Invitation{URL: x.URL}
	var _ *views.QR = &x.QR
	_ = &views.Invitation{QR: x.QR}
	var _ *bool = &x.Loopback
	_ = &views.Invitation{Loopback: x.Loopback}
	var _ func() string = (*new(func() views.Invitation))().OpenFlag
}
func _(x *views.Language) {
	var _ map[views.Language]bool
	_ = (*string)(x)
	var _ func() string = (*new(func() views.Language))().OwnName
}

var _ func() []views.Language = views.Languages

func _(x *views.Leader) {
	var _ map[views.Leader]bool
	var _ *views.Me = &x.Player
	_ = &views.Leader{Player: x.Player}
	var _ *int = &x.Rank
	_ = &views.Leader{Rank: x.Rank}
	var _ *int = &x.Figure
	_ = &views.Leader{Figure: x.Figure}
	var _ *bool = &x.Beyond
	_ = &views.Leader{Beyond: x.Beyond}
}
func _(x *views.Leaders) {
	var _ *engine.PlayerID = &x.Me
	_ = &views.Leaders{Me: x.Me}
	var _ *[]views.Leader = &x.Week
	_ = &views.Leaders{Week: x.Week}
	var _ *[]views.Leader = &x.Strongest
	_ = &views.Leaders{Strongest: x.Strongest}
	var _ *time.Time = &x.Ends
	_ = &views.Leaders{Ends: x.Ends}
	var _ *[]views.RatingMark = &x.Marks
	_ = &views.Leaders{Marks: x.Marks}
	var _ func(views.Page) templ.Component = (*new(func() views.Leaders))().Page
}
func _(x *views.Learn) {
	var _ *views.Me = &x.Me
	_ = &views.Learn{Me: x.Me}
	var _ *views.Rating = &x.Rating
	_ = &views.Learn{Rating: x.Rating}
	var _ *views.PuzzleProgress = &x.Progress
	_ = &views.Learn{Progress: x.Progress}
	var _ *int = &x.Due
	_ = &views.Learn{Due: x.Due}
	var _ *[]review.Theme = &x.Themes
	_ = &views.Learn{Themes: x.Themes}
	var _ func(views.Page) templ.Component = (*new(func() views.Learn))().Page
}

const _ views.Section = views.LearnSection

var _ = map[bool]int{false: 0, views.LearnSection == "/learn": 0}

func _(x *views.Listing) {
	var _ *engine.GameID = &x.ID
	_ = &views.Listing{ID: x.ID}
	var _ *engine.Status = &x.Status
	_ = &views.Listing{Status: x.Status}
	var _ *[]string = &x.Names
	_ = &views.Listing{Names: x.Names}
	var _ *views.Looks = &x.Looks
	_ = &views.Listing{Looks: x.Looks}
	var _ *[]int = &x.Scores
	_ = &views.Listing{Scores: x.Scores}
	var _ *[]engine.Occupant = &x.Places
	_ = &views.Listing{Places: x.Places}
	var _ *engine.Seat = &x.Mover
	_ = &views.Listing{Mover: x.Mover}
	var _ *engine.Finished = &x.Result
	_ = &views.Listing{Result: x.Result}
	var _ *engine.Rules = &x.Rules
	_ = &views.Listing{Rules: x.Rules}
	var _ *engine.DiceKind = &x.Dice
	_ = &views.Listing{Dice: x.Dice}
	var _ *engine.Day = &x.Daily
	_ = &views.Listing{Daily: x.Daily}
	var _ *bool = &x.Coached
	_ = &views.Listing{Coached: x.Coached}
	var _ *time.Time = &x.Began
	_ = &views.Listing{Began: x.Began}
	var _ *int = &x.Clock
	_ = &views.Listing{Clock: x.Clock}
	var _ *time.Duration = &x.Left
	_ = &views.Listing{Left: x.Left}
	var _ *engine.Meeting = &x.Met
	_ = &views.Listing{Met: x.Met}
	var _ *bool = &x.Theirs
	_ = &views.Listing{Theirs: x.Theirs}
	var _ *bool = &x.Rematch
	_ = &views.Listing{Rematch: x.Rematch}
	var _ func(engine.PlayerID) bool = (*new(func() views.Listing))().Challenges
	var _ func(engine.PlayerID) bool = (*new(func() views.Listing))().WaitsOn
}
func _(x *views.Look) {
	var _ map[views.Look]bool
	var _ func() string = (*new(func() views.Look))().Class
	var _ func() templ.Component = (*new(func() views.Look))().Face
	var _ func() string = (*new(func() views.Look))().HTML
	var _ func() (int, int) = (*new(func() views.Look))().Numbers
}

var _ func(engine.Kind, int, int) views.Look = views.LookOf

func _(x *views.Looks) {
	_ = (*[]views.Look)(x)
	var _ func(engine.Seat) views.Look = (*new(func() views.Looks))().Of
}

var _ func([]string) string = views.Matchup

func _(x *views.Me) {
	var _ map[views.Me]bool
	var _ *engine.PlayerID = &x.ID
	_ = &views.Me{ID: x.ID}
	var _ *string = &x.Name
	_ = &views.Me{Name: x.Name}
	var _ *bool = &x.Unnamed
	_ = &views.Me{Unnamed: x.Unnamed}
	var _ *views.Look = &x.Look
	_ = &views.Me{Look: x.Look}
	var _ *bool = &x.Quick
	_ = &views.Me{Quick: x.Quick}
	var _ *bool = &x.Unlisted
	_ = &views.Me{Unlisted: x.Unlisted}
	var _ *bool = &x.NoTips
	_ = &views.Me{NoTips: x.NoTips}
	var _ *bool = &x.Muted
	_ = &views.Me{Muted: x.Muted}
}

const _ views.Section = views.MeSection

var _ = map[bool]int{false: 0, views.MeSection == "/me": 0}

func _(x *views.Name) {
	var _ map[views.Name]bool
	var _ *string = &x.Typed
	_ = &views.Name{Typed: x.Typed}
	var _ *engine.Kind = &x.Kind
	_ = &views.Name{Kind: x.Kind}
	var _ *engine.PlayerID = &x.Player
	_ = &views.Name{Player: x.Player}
	var _ *int = &x.Number
	_ = &views.Name{Number: x.Number}
	var _ *engine.PlayerID = &x.Author
	_ = &views.Name{Author: x.Author}
	var _ *bool = &x.Former
	_ = &views.Name{Former: x.Former}
}

var _ func(string) views.Language = views.Negotiate

func _(x *views.NewGame) {
	var _ *views.Me = &x.Me
	_ = &views.NewGame{Me: x.Me}
	var _ *string = &x.Name
	_ = &views.NewGame{Name: x.Name}
	var _ *string = &x.NameProblem
	_ = &views.NewGame{NameProblem: x.NameProblem}
	var _ *views.Company = &x.With
	_ = &views.NewGame{With: x.With}
	var _ *views.Club = &x.Club
	_ = &views.NewGame{Club: x.Club}
	var _ *bool = &x.RulesOpen
	_ = &views.NewGame{RulesOpen: x.RulesOpen}
	var _ *[]views.SeatField = &x.Seats
	_ = &views.NewGame{Seats: x.Seats}
	var _ *string = &x.SeatsProblem
	_ = &views.NewGame{SeatsProblem: x.SeatsProblem}
	var _ *string = &x.Preset
	_ = &views.NewGame{Preset: x.Preset}
	var _ *string = &x.PresetProblem
	_ = &views.NewGame{PresetProblem: x.PresetProblem}
	var _ *[]views.RuleField = &x.Fields
	_ = &views.NewGame{Fields: x.Fields}
	var _ *engine.Rules = &x.Rules
	_ = &views.NewGame{Rules: x.Rules}
	var _ *string = &x.Own
	_ = &views.NewGame{Own: x.Own}
	var _ *string = &x.Dice
	_ = &views.NewGame{Dice: x.Dice}
	var _ *string = &x.DiceProblem
	_ = &views.NewGame{DiceProblem: x.DiceProblem}
	var _ *string = &x.Clock
	_ = &views.NewGame{Clock: x.Clock}
	var _ *string = &x.ClockProblem
	_ = &views.NewGame{ClockProblem: x.ClockProblem}
	var _ *bool = &x.Unlisted
	_ = &views.NewGame{Unlisted: x.Unlisted}
	var _ *bool = &x.Listed
	_ = &views.NewGame{Listed: x.Listed}
	var _ *bool = &x.Coach
	_ = &views.NewGame{Coach: x.Coach}
	var _ *string = &x.CoachProblem
	_ = &views.NewGame{CoachProblem: x.CoachProblem}
	var _ *bool = &x.Public
	_ = &views.NewGame{Public: x.Public}
	var _ *string = &x.PublicProblem
	_ = &views.NewGame{PublicProblem: x.PublicProblem}
	var _ func() views.Company = (*new(func() views.NewGame))().Company
	var _ func(views.Page) templ.Component = (*new(func() views.NewGame))().Page
	var _ func() templ.Component = (*new(func() views.NewGame))().Picker
}

var _ func([]solver.Option, review.Decision, review.Decision) *views.Verdict = views.NewVerdict
var _ func(int, int) templ.Component = views.News

func _(x *views.NextGame) {
	var _ *[]views.Listing = &x.Waiting
	_ = &views.NextGame{Waiting: x.Waiting}
	var _ func() string = (*new(func() views.NextGame))().Path
}

var _ func(string) templ.Component = views.Notice
var _ func(string) templ.Component = views.NoticeBeside

func _(x *views.Odds) {
	var _ map[views.Odds]bool
	var _ *string = &x.Preset
	_ = &views.Odds{Preset: x.Preset}
	var _ *string = &x.Changes
	_ = &views.Odds{Changes: x.Changes}
	var _ *string = &x.Order
	_ = &views.Odds{Order: x.Order}
	var _ *string = &x.Mine
	_ = &views.Odds{Mine: x.Mine}
	var _ *string = &x.Theirs
	_ = &views.Odds{Theirs: x.Theirs}
	var _ *string = &x.Turn
	_ = &views.Odds{Turn: x.Turn}
	var _ *string = &x.Dice
	_ = &views.Odds{Dice: x.Dice}
	var _ *string = &x.Faces
	_ = &views.Odds{Faces: x.Faces}
	var _ *templ.Component = &x.Picker
	_ = &views.Odds{Picker: x.Picker}
	var _ *int = &x.Hand
	_ = &views.Odds{Hand: x.Hand}
	var _ *string = &x.Field
	_ = &views.Odds{Field: x.Field}
	var _ *string = &x.Problem
	_ = &views.Odds{Problem: x.Problem}
	var _ *string = &x.URL
	_ = &views.Odds{URL: x.URL}
	var _ **views.OddsAnswer = &x.Answer
	_ = &views.Odds{Answer: x.Answer}
	var _ **views.OddsOver = &x.Over
	_ = &views.Odds{Over: x.Over}
	var _ *string = &x.Unsolvable
	_ = &views.Odds{Unsolvable: x.Unsolvable}
	var _ *views.Solving = &x.Solving
	_ = &views.Odds{Solving: x.Solving}
	var _ func(views.Page) templ.Component = (*new(func() views.Odds))().Page
}
func _(x *views.OddsAnswer) {
	var _ map[views.OddsAnswer]bool
	var _ *solver.Odds = &x.Odds
	_ = &views.OddsAnswer{Odds: x.Odds}
	var _ *solver.Position = &x.Position
	_ = &views.OddsAnswer{Position: x.Position}
	var _ *[7]int = &x.BankFrom
	_ = &views.OddsAnswer{BankFrom: x.BankFrom}
	var _ *int = &x.ToPass
	_ = &views.OddsAnswer{ToPass: x.ToPass}
	var _ *engine.Rules = &x.Rules
	_ = &views.OddsAnswer{Rules: x.Rules}
	var _ **views.RankedThrow = &x.Ranked
	_ = &views.OddsAnswer{Ranked: x.Ranked}
	var _ func() bool = (*new(func() views.OddsAnswer))().BankIsBest
}
func _(x *views.OddsOver) {
	var _ map[views.OddsOver]bool
	var _ *engine.Rules = &x.Rules
	_ = &views.OddsOver{Rules: x.Rules}
	var _ *int = &x.Theirs
	_ = &views.OddsOver{Theirs: x.Theirs}
}

var _ func() []engine.Rules = views.OfferedRules
var _ func(views.Page) templ.Component = views.Offline
var _ func(views.Page, string, views.QR) templ.Component = views.OwnLink
var _ func(bool, string) templ.Component = views.PaceSwitch

func _(x *views.Page) {
	var _ map[views.Page]bool
	var _ *string = &x.Title
	_ = &views.Page{Title: x.Title}
	var _ *string = &x.Description
	_ = &views.Page{Description: x.Description}
	var _ *views.Section = &x.Section
	_ = &views.Page{Section: x.Section}
	var _ *string = &x.Origin
	_ = &views.Page{Origin: x.Origin}
	var _ *string = &x.Address
	_ = &views.Page{Address: x.Address}
	var _ *string = &x.Notice
	_ = &views.Page{Notice: x.Notice}
	var _ *bool = &x.Private
	_ = &views.Page{Private: x.Private}
	var _ *bool = &x.Known
	_ = &views.Page{Known: x.Known}
	var _ *string = &x.Once
	_ = &views.Page{Once: x.Once}
	var _ **views.PageGame = &x.Game
	_ = &views.Page{Game: x.Game}
	var _ *int = &x.RefreshIn
	_ = &views.Page{RefreshIn: x.RefreshIn}
	var _ *string = &x.RefreshTo
	_ = &views.Page{RefreshTo: x.RefreshTo}
}
func _(x *views.PageGame) {
	var _ *engine.GameID = &x.ID
	_ = &views.PageGame{ID: x.ID}
	var _ *engine.Setup = &x.Setup
	_ = &views.PageGame{Setup: x.Setup}
}

const _ = views.PageLanguage

var _ = map[bool]int{false: 0, views.PageLanguage == "Page-Language": 0}

const _ views.Section = views.PlaySection

var _ = map[bool]int{false: 0, views.PlaySection == "/new": 0}
var _ func(engine.PlayerID) string = views.PlayerPath

func _(x *views.PresetFigures) {
	var _ *string = &x.Preset
	_ = &views.PresetFigures{Preset: x.Preset}
	var _ *int = &x.Games
	_ = &views.PresetFigures{Games: x.Games}
	var _ *int = &x.Wins
	_ = &views.PresetFigures{Wins: x.Wins}
	var _ *int = &x.ResultPoints
	_ = &views.PresetFigures{ResultPoints: x.ResultPoints}
	var _ *int = &x.Turns
	_ = &views.PresetFigures{Turns: x.Turns}
	var _ *int = &x.Busts
	_ = &views.PresetFigures{Busts: x.Busts}
	var _ *int = &x.Banked
	_ = &views.PresetFigures{Banked: x.Banked}
	var _ *int = &x.BestTurn
	_ = &views.PresetFigures{BestTurn: x.BestTurn}
	var _ *[]views.Record = &x.Against
	_ = &views.PresetFigures{Against: x.Against}
}

var _ func(views.Page, string) templ.Component = views.Privacy
var _ func(views.Page, string) templ.Component = views.Problem

func _(x *views.Profile) {
	var _ *views.Me = &x.Player
	_ = &views.Profile{Player: x.Player}
	var _ *bool = &x.Own
	_ = &views.Profile{Own: x.Own}
	var _ *bool = &x.Another
	_ = &views.Profile{Another: x.Another}
	var _ *bool = &x.Blocked
	_ = &views.Profile{Blocked: x.Blocked}
	var _ *[]views.Me = &x.Blocks
	_ = &views.Profile{Blocks: x.Blocks}
	var _ *bool = &x.Reporting
	_ = &views.Profile{Reporting: x.Reporting}
	var _ *bool = &x.Reported
	_ = &views.Profile{Reported: x.Reported}
	var _ *bool = &x.Locked
	_ = &views.Profile{Locked: x.Locked}
	var _ *bool = &x.Banned
	_ = &views.Profile{Banned: x.Banned}
	var _ *[]views.Device = &x.Devices
	_ = &views.Profile{Devices: x.Devices}
	var _ *string = &x.TypedName
	_ = &views.Profile{TypedName: x.TypedName}
	var _ *string = &x.NameProblem
	_ = &views.Profile{NameProblem: x.NameProblem}
	var _ *string = &x.Back
	_ = &views.Profile{Back: x.Back}
	var _ *string = &x.Saved
	_ = &views.Profile{Saved: x.Saved}
	var _ *views.Rating = &x.Rating
	_ = &views.Profile{Rating: x.Rating}
	var _ *[]views.PresetFigures = &x.Figures
	_ = &views.Profile{Figures: x.Figures}
	var _ *int = &x.Streak
	_ = &views.Profile{Streak: x.Streak}
	var _ *int = &x.BestStreak
	_ = &views.Profile{BestStreak: x.BestStreak}
	var _ *[]float64 = &x.Accuracies
	_ = &views.Profile{Accuracies: x.Accuracies}
	var _ *[]views.Listing = &x.Games
	_ = &views.Profile{Games: x.Games}
	var _ *string = &x.Opponent
	_ = &views.Profile{Opponent: x.Opponent}
	var _ *string = &x.Result
	_ = &views.Profile{Result: x.Result}
	var _ *engine.GameID = &x.Older
	_ = &views.Profile{Older: x.Older}
	var _ *bool = &x.Paged
	_ = &views.Profile{Paged: x.Paged}
	var _ func(views.Page) templ.Component = (*new(func() views.Profile))().Page
}
func _(x *views.Puzzle) {
	var _ *engine.State = &x.State
	_ = &views.Puzzle{State: x.State}
	var _ *[7]float64 = &x.Risks
	_ = &views.Puzzle{Risks: x.Risks}
	var _ *engine.Overshoots = &x.Overshoots
	_ = &views.Puzzle{Overshoots: x.Overshoots}
	var _ *views.Me = &x.Me
	_ = &views.Puzzle{Me: x.Me}
	var _ *string = &x.Path
	_ = &views.Puzzle{Path: x.Path}
	var _ *int = &x.Level
	_ = &views.Puzzle{Level: x.Level}
	var _ *[]int = &x.Lifted
	_ = &views.Puzzle{Lifted: x.Lifted}
	var _ **views.Verdict = &x.Verdict
	_ = &views.Puzzle{Verdict: x.Verdict}
	var _ *views.PuzzleProgress = &x.Progress
	_ = &views.Puzzle{Progress: x.Progress}
	var _ *review.Theme = &x.Theme
	_ = &views.Puzzle{Theme: x.Theme}
	var _ *bool = &x.InRun
	_ = &views.Puzzle{InRun: x.InRun}
	var _ *bool = &x.Own
	_ = &views.Puzzle{Own: x.Own}
	var _ *bool = &x.OfTheDay
	_ = &views.Puzzle{OfTheDay: x.OfTheDay}
	var _ *bool = &x.Overtaken
	_ = &views.Puzzle{Overtaken: x.Overtaken}
	var _ **views.TriedAgain = &x.From
	_ = &views.Puzzle{From: x.From}
	var _ func(views.Page) templ.Component = (*new(func() views.Puzzle))().Page
}
func _(x *views.PuzzleProgress) {
	var _ map[views.PuzzleProgress]bool
	var _ *int = &x.Level
	_ = &views.PuzzleProgress{Level: x.Level}
	var _ *int = &x.Levels
	_ = &views.PuzzleProgress{Levels: x.Levels}
	var _ *int = &x.Answered
	_ = &views.PuzzleProgress{Answered: x.Answered}
	var _ *int = &x.Solved
	_ = &views.PuzzleProgress{Solved: x.Solved}
	var _ *bool = &x.Running
	_ = &views.PuzzleProgress{Running: x.Running}
	var _ *int = &x.RunScore
	_ = &views.PuzzleProgress{RunScore: x.RunScore}
	var _ *int = &x.RunMisses
	_ = &views.PuzzleProgress{RunMisses: x.RunMisses}
	var _ *int = &x.MostMisses
	_ = &views.PuzzleProgress{MostMisses: x.MostMisses}
	var _ *int = &x.BestRun
	_ = &views.PuzzleProgress{BestRun: x.BestRun}
}
func _(x *views.QR) {
	_ = (*[][]bool)(x)
}

var _ func(views.Page, views.Me, *views.NewGame) templ.Component = views.Question

func _(x *views.RankedThrow) {
	var _ *engine.Dice = &x.Throw
	_ = &views.RankedThrow{Throw: x.Throw}
	var _ *[]solver.Option = &x.Options
	_ = &views.RankedThrow{Options: x.Options}
}
func _(x *views.Rating) {
	var _ *int = &x.Now
	_ = &views.Rating{Now: x.Now}
	var _ *bool = &x.Provisional
	_ = &views.Rating{Provisional: x.Provisional}
	var _ *float64 = &x.Settled
	_ = &views.Rating{Settled: x.Settled}
	var _ *[]int = &x.Past
	_ = &views.Rating{Past: x.Past}
	var _ *[]views.RatingMark = &x.Marks
	_ = &views.Rating{Marks: x.Marks}
	var _ func(views.Look) templ.Component = (*new(func() views.Rating))().Chart
	var _ = (*new(func() views.Rating))().Headline
}
func _(x *views.RatingMark) {
	var _ map[views.RatingMark]bool
	var _ *engine.Kind = &x.Level
	_ = &views.RatingMark{Level: x.Level}
	var _ *int = &x.Rating
	_ = &views.RatingMark{Rating: x.Rating}
	var _ *float64 = &x.Beaten
	_ = &views.RatingMark{Beaten: x.Beaten}
}

var _ func(bool, string) templ.Component = views.ReactionsSwitch

func _(x *views.Record) {
	var _ map[views.Record]bool
	var _ *string = &x.Opponent
	_ = &views.Record{Opponent: x.Opponent}
	var _ *int = &x.Games
	_ = &views.Record{Games: x.Games}
	var _ *int = &x.Wins
	_ = &views.Record{Wins: x.Wins}
}
func _(x *views.RefusedName) {
	var _ map[views.RefusedName]bool
	var _ **int = &x.Slot
	_ = &views.RefusedName{Slot: x.Slot}
	var _ *bool = &x.InMenu
	_ = &views.RefusedName{InMenu: x.InMenu}
	var _ *string = &x.Typed
	_ = &views.RefusedName{Typed: x.Typed}
	var _ *string = &x.Problem
	_ = &views.RefusedName{Problem: x.Problem}
}
func _(x *views.Replay) {
	var _ *views.Table = &x.Table
	_ = &views.Replay{Table: x.Table}
	var _ *views.Review = &x.Review
	_ = &views.Replay{Review: x.Review}
	var _ *int = &x.Speed
	_ = &views.Replay{Speed: x.Speed}
	var _ **engine.Seat = &x.Undone
	_ = &views.Replay{Undone: x.Undone}
	var _ func() string = (*new(func() views.Replay))().NextURL
	var _ func(views.Page) templ.Component = (*new(func() views.Replay))().Page
	var _ func() bool = (*new(func() views.Replay))().Playing
}
func _(x *views.Review) {
	var _ *engine.GameID = &x.ID
	_ = &views.Review{ID: x.ID}
	var _ *engine.State = &x.Game
	_ = &views.Review{Game: x.Game}
	var _ *[]string = &x.Names
	_ = &views.Review{Names: x.Names}
	var _ *views.Looks = &x.Looks
	_ = &views.Review{Looks: x.Looks}
	var _ *engine.PlayerID = &x.Viewer
	_ = &views.Review{Viewer: x.Viewer}
	var _ *int = &x.Number
	_ = &views.Review{Number: x.Number}
	var _ *int = &x.At
	_ = &views.Review{At: x.At}
	var _ **review.Review = &x.Graded
	_ = &views.Review{Graded: x.Graded}
	var _ *string = &x.Why
	_ = &views.Review{Why: x.Why}
	var _ *views.Solving = &x.Solving
	_ = &views.Review{Solving: x.Solving}
	var _ func(views.Page) templ.Component = (*new(func() views.Review))().Page
}
func _(x *views.RuleField) {
	var _ *engine.Field = &x.Field
	_ = &views.RuleField{Field: x.Field}
	var _ *string = &x.Value
	_ = &views.RuleField{Value: x.Value}
	var _ *string = &x.Problem
	_ = &views.RuleField{Problem: x.Problem}
	var _ func(engine.Rules) bool = (*new(func() views.RuleField))().Applies
	var _ func(engine.Rules) string = (*new(func() views.RuleField))().Get
	var _ func(engine.Rules, string) (engine.Rules, error) = (*new(func() views.RuleField))().Set
	var _ func() []string = (*new(func() views.RuleField))().Values
}
func _(x *views.RuleMode) {
	var _ map[views.RuleMode]bool
	var _ *string = &x.Name
	_ = &views.RuleMode{Name: x.Name}
	var _ *string = &x.Prefix
	_ = &views.RuleMode{Prefix: x.Prefix}
	var _ *int = &x.Step
	_ = &views.RuleMode{Step: x.Step}
	var _ *int = &x.Most
	_ = &views.RuleMode{Most: x.Most}
	var _ *int = &x.Usual
	_ = &views.RuleMode{Usual: x.Usual}
	var _ func(string) string = (*new(func() views.RuleMode))().Input
}

var _ func(string) []views.RuleMode = views.RuleModes
var _ func(views.Page, engine.Rules) templ.Component = views.Rules

const _ views.Section = views.RulesSection

var _ = map[bool]int{false: 0, views.RulesSection == "/rules": 0}
var _ *[]string = &views.SavedForms

func _(x *views.SeatField) {
	var _ map[views.SeatField]bool
	var _ *string = &x.Kind
	_ = &views.SeatField{Kind: x.Kind}
	var _ *string = &x.Name
	_ = &views.SeatField{Name: x.Name}
	var _ *string = &x.Problem
	_ = &views.SeatField{Problem: x.Problem}
}
func _(x *views.SeatRequest) {
	var _ map[views.SeatRequest]bool
	var _ *engine.PlayerID = &x.Player
	_ = &views.SeatRequest{Player: x.Player}
	var _ *string = &x.Name
	_ = &views.SeatRequest{Name: x.Name}
	var _ *bool = &x.Declined
	_ = &views.SeatRequest{Declined: x.Declined}
}
func _(x *views.Section) {
	var _ map[views.Section]bool
	_ = (*string)(x)
}
func _(x *views.Seek) {
	var _ map[views.Seek]bool
	var _ *engine.GameID = &x.Game
	_ = &views.Seek{Game: x.Game}
	var _ *engine.GameID = &x.At
	_ = &views.Seek{At: x.At}
	var _ *time.Duration = &x.Waited
	_ = &views.Seek{Waited: x.Waited}
	var _ *int = &x.Playing
	_ = &views.Seek{Playing: x.Playing}
	var _ func() templ.Component = (*new(func() views.Seek))().Fragment
}
func _(x *views.Sitter) {
	var _ map[views.Sitter]bool
	var _ *bool = &x.Here
	_ = &views.Sitter{Here: x.Here}
	var _ *time.Time = &x.AwaySince
	_ = &views.Sitter{AwaySince: x.AwaySince}
	var _ *engine.Reaction = &x.Reaction
	_ = &views.Sitter{Reaction: x.Reaction}
	var _ *int = &x.Serial
	_ = &views.Sitter{Serial: x.Serial}
	var _ *bool = &x.Fresh
	_ = &views.Sitter{Fresh: x.Fresh}
	var _ *bool = &x.Former
	_ = &views.Sitter{Former: x.Former}
}
func _(x *views.Solving) {
	var _ map[views.Solving]bool
	var _ *bool = &x.Queued
	_ = &views.Solving{Queued: x.Queued}
	var _ *float64 = &x.Done
	_ = &views.Solving{Done: x.Done}
}
func _(x *views.Speaker) {
	var _ map[views.Speaker]bool
	var _ func(views.Alert) (string, string) = (*new(func() views.Speaker))().AlertOfChallenge
	var _ func(views.Alert) (string, string) = (*new(func() views.Speaker))().AlertOfFullTable
	var _ func(views.Alert) (string, string) = (*new(func() views.Speaker))().AlertOfLittleTime
	var _ func(views.Alert) (string, string) = (*new(func() views.Speaker))().AlertOfTurn
	var _ func() (string, string) = (*new(func() views.Speaker))().App
	var _ func(engine.Explanation) string = (*new(func() views.Speaker))().Beside
	var _ func(review.Decision) views.Advice = (*new(func() views.Speaker))().Blunder
	var _ func(string) string = (*new(func() views.Speaker))().ClubName
	var _ func(engine.Code) string = (*new(func() views.Speaker))().Heading
	var _ func(engine.Turn, engine.Choice, float64) views.Advice = (*new(func() views.Speaker))().Hint
	var _ func(views.Solving) views.Advice = (*new(func() views.Speaker))().HintPending
	var _ func() views.Language = (*new(func() views.Speaker))().Language
	var _ func(views.Name) string = (*new(func() views.Speaker))().Name
	var _ func(...[]views.Name) [][]string = (*new(func() views.Speaker))().Names
	var _ func(string) string = (*new(func() views.Speaker))().OddsLabel
	var _ func(string) bool = (*new(func() views.Speaker))().PosesAsComputer
	var _ func(engine.Explanation) string = (*new(func() views.Speaker))().Refusal
}

var _ *[]int = &views.Speeds

func _(x *views.Strategy) {
	var _ map[views.Strategy]bool
	var _ *engine.Rules = &x.Rules
	_ = &views.Strategy{Rules: x.Rules}
	var _ *templ.Component = &x.Picker
	_ = &views.Strategy{Picker: x.Picker}
	var _ *string = &x.URL
	_ = &views.Strategy{URL: x.URL}
	var _ **review.Sheet = &x.Sheet
	_ = &views.Strategy{Sheet: x.Sheet}
	var _ *string = &x.Unsolvable
	_ = &views.Strategy{Unsolvable: x.Unsolvable}
	var _ *views.Solving = &x.Solving
	_ = &views.Strategy{Solving: x.Solving}
	var _ func(views.Page) templ.Component = (*new(func() views.Strategy))().Page
}
func _(x *views.Table) {
	var _ *engine.GameID = &x.ID
	_ = &views.Table{ID: x.ID}
	var _ *engine.State = &x.State
	_ = &views.Table{State: x.State}
	var _ *[]string = &x.Names
	_ = &views.Table{Names: x.Names}
	var _ *views.Looks = &x.Looks
	_ = &views.Table{Looks: x.Looks}
	var _ *engine.PlayerID = &x.Viewer
	_ = &views.Table{Viewer: x.Viewer}
	var _ *[7]float64 = &x.Risks
	_ = &views.Table{Risks: x.Risks}
	var _ *engine.Overshoots = &x.Overshoots
	_ = &views.Table{Overshoots: x.Overshoots}
	var _ *[]int = &x.Intent
	_ = &views.Table{Intent: x.Intent}
	var _ *time.Duration = &x.Pace
	_ = &views.Table{Pace: x.Pace}
	var _ *time.Time = &x.Now
	_ = &views.Table{Now: x.Now}
	var _ *time.Time = &x.Deadline
	_ = &views.Table{Deadline: x.Deadline}
	var _ *time.Time = &x.PassAt
	_ = &views.Table{PassAt: x.PassAt}
	var _ *engine.GameID = &x.Rematch
	_ = &views.Table{Rematch: x.Rematch}
	var _ *engine.Status = &x.RematchStatus
	_ = &views.Table{RematchStatus: x.RematchStatus}
	var _ *[]engine.Occupant = &x.RematchPlaces
	_ = &views.Table{RematchPlaces: x.RematchPlaces}
	var _ *bool = &x.TakesGuests
	_ = &views.Table{TakesGuests: x.TakesGuests}
	var _ *bool = &x.MayAsk
	_ = &views.Table{MayAsk: x.MayAsk}
	var _ *[]views.SeatRequest = &x.Requests
	_ = &views.Table{Requests: x.Requests}
	var _ *[]views.Sitter = &x.Company
	_ = &views.Table{Company: x.Company}
	var _ *bool = &x.Public
	_ = &views.Table{Public: x.Public}
	var _ *bool = &x.MayBePublic
	_ = &views.Table{MayBePublic: x.MayBePublic}
	var _ **views.NextGame = &x.Next
	_ = &views.Table{Next: x.Next}
	var _ **float64 = &x.Chance
	_ = &views.Table{Chance: x.Chance}
	var _ *views.Advice = &x.Advice
	_ = &views.Table{Advice: x.Advice}
	var _ **views.Afterword = &x.Afterword
	_ = &views.Table{Afterword: x.Afterword}
	var _ *[]int = &x.Lifted
	_ = &views.Table{Lifted: x.Lifted}
	var _ *string = &x.Typed
	_ = &views.Table{Typed: x.Typed}
	var _ *uint32 = &x.Stamp
	_ = &views.Table{Stamp: x.Stamp}
	var _ func() []engine.Seat = (*new(func() views.Table))().Active
	var _ func(int) (bool, []engine.Seat) = (*new(func() views.Table))().AfterBank
	var _ func() bool = (*new(func() views.Table))().Begun
	var _ func() bool = (*new(func() views.Table))().CalledOff
	var _ func(engine.Selection) error = (*new(func() views.Table))().CheckBank
	var _ func() error = (*new(func() views.Table))().CheckBankAsKept
	var _ func(engine.PlayerID, engine.Seat) error = (*new(func() views.Table))().CheckCorrect
	var _ func() error = (*new(func() views.Table))().CheckPlaying
	var _ func(engine.Selection) error = (*new(func() views.Table))().CheckRoll
	var _ func(engine.PlayerID) error = (*new(func() views.Table))().CheckStart
	var _ func(engine.PlayerID) error = (*new(func() views.Table))().CheckUndo
	var _ func() (engine.Seat, bool) = (*new(func() views.Table))().Decliner
	var _ func(engine.Seat, int) (engine.Entry, bool) = (*new(func() views.Table))().Entry
	var _ func(engine.Seat) bool = (*new(func() views.Table))().HasMoved
	var _ func(engine.PlayerID, engine.Seat) bool = (*new(func() views.Table))().Holds
	var _ func(engine.PlayerID) bool = (*new(func() views.Table))().Invites
	var _ func(engine.Event) bool = (*new(func() views.Table))().KeepsClock
	var _ func(engine.Seat) int = (*new(func() views.Table))().Lead
	var _ func() engine.Seat = (*new(func() views.Table))().Leader
	var _ func() iter.Seq[engine.PastTurn] = (*new(func() views.Table))().Log
	var _ func(engine.PlayerID) bool = (*new(func() views.Table))().MayDecline
	var _ func() time.Duration = (*new(func() views.Table))().MoveTime
	var _ func() engine.Player = (*new(func() views.Table))().Mover
	var _ func() (engine.Offer, bool) = (*new(func() views.Table))().Offer
	var _ func() []engine.Seat = (*new(func() views.Table))().People
	var _ func([]int) (engine.Reading, error) = (*new(func() views.Table))().ReadKeep
	var _ func() []engine.Seat = (*new(func() views.Table))().RematchOrder
	var _ func() int = (*new(func() views.Table))().Room
	var _ func(engine.Seat) engine.Rules = (*new(func() views.Table))().RulesFor
	var _ func() []int = (*new(func() views.Table))().Scores
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() views.Table))().SeatsFor
	var _ func(engine.PlayerID) []engine.Seat = (*new(func() views.Table))().SeatsOf
	var _ func() bool = (*new(func() views.Table))().Seeking
	var _ func() []engine.Selection = (*new(func() views.Table))().Selections
	var _ func() bool = (*new(func() views.Table))().Shared
	var _ func(engine.Seat) []engine.Entry = (*new(func() views.Table))().Sheet
	var _ func() []engine.Seat = (*new(func() views.Table))().Standings
	var _ func() (int, bool) = (*new(func() views.Table))().ToBeat
	var _ func() engine.Dice = (*new(func() views.Table))().UndoFrees
	var _ func(engine.Seat) bool = (*new(func() views.Table))().Won
	var _ func(engine.Seat, engine.Seat) bool = (*new(func() views.Table))().WouldAnswer
	var _ func(engine.Seat, int) bool = (*new(func() views.Table))().WouldBeOffered
	var _ func() templ.Component = x.AfterwordFragment
	var _ func() templ.Component = x.Fragment
	var _ func() bool = x.MyMove
	var _ func() templ.Component = x.NextFragment
	var _ func() bool = x.OffersNext
	var _ func(views.Page) templ.Component = x.Television
	var _ func() templ.Component = x.TelevisionFragment
	var _ func() string = x.Title
}

var _ func(engine.GameID) string = views.TelevisionPath

func _(x *views.TriedAgain) {
	var _ map[views.TriedAgain]bool
	var _ *engine.GameID = &x.Game
	_ = &views.TriedAgain{Game: x.Game}
	var _ *int = &x.At
	_ = &views.TriedAgain{At: x.At}
	var _ *int = &x.Next
	_ = &views.TriedAgain{Next: x.Next}
	var _ *string = &x.Rival
	_ = &views.TriedAgain{Rival: x.Rival}
	var _ *views.Look = &x.Look
	_ = &views.TriedAgain{Look: x.Look}
}
func _(x *views.Verdict) {
}
func _(x *views.Watch) {
	var _ **views.Table = &x.Featured
	_ = &views.Watch{Featured: x.Featured}
	var _ *[]views.Listing = &x.Live
	_ = &views.Watch{Live: x.Live}
	var _ *[]views.Listing = &x.Recent
	_ = &views.Watch{Recent: x.Recent}
	var _ *[]views.Listing = &x.Public
	_ = &views.Watch{Public: x.Public}
	var _ *int = &x.Number
	_ = &views.Watch{Number: x.Number}
	var _ *bool = &x.More
	_ = &views.Watch{More: x.More}
	var _ func(views.Page) templ.Component = (*new(func() views.Watch))().Page
	var _ func() string = (*new(func() views.Watch))().URL
}

const _ views.Section = views.WatchSection

var _ = map[bool]int{false: 0, views.WatchSection == "/watch": 0}

const _ views.Company = views.WithAnyone

var _ = map[bool]int{false: 0, views.WithAnyone == "anyone": 0}

const _ views.Company = views.WithComputer

var _ = map[bool]int{false: 0, views.WithComputer == "computer": 0}

const _ views.Company = views.WithFriends

var _ = map[bool]int{false: 0, views.WithFriends == "friends": 0}
var _ func(context.Context, views.Language) context.Context = views.WithLanguage

const _ views.Company = views.WithRealDice

var _ = map[bool]int{false: 0, views.WithRealDice == "real": 0}
var _ func(context.Context, string) context.Context = views.WithSiteName
