package people

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

func (h *Handlers) holdings(r *site.Request, id engine.PlayerID) (peopleview.Holdings, error) {
	games, gamesErr := projection.CountGames(r.Context, h.Store, id)
	days, daysErr := projection.DaysOf(r.Context, h.Store, id)
	clubs, clubsErr := h.Clubs.Of(r.Context, id)
	puzzles, puzzlesErr := h.Puzzles.Of(r.Context, id)
	return peopleview.Holdings{Games: games, Streak: days.Streak(engine.DayOf(r.Now())), Clubs: len(clubs), Puzzles: puzzles.Answered},
		cmp.Or(gamesErr, daysErr, clubsErr, puzzlesErr)
}

// hasPlayed reports whether this browser has anything that is worth bringing along.
func (h *Handlers) hasPlayed(r *site.Request) (bool, error) {
	if r.Me.New {
		return false, nil
	}
	has, err := h.holdings(r, r.Me.ID)
	sets, setsErr := h.Players.StoredRuleSets(r.Context, r.Me.ID)
	return has.Games+has.Clubs+has.Puzzles+len(sets) > 0, cmp.Or(err, setsErr)
}

// askToMerge shows both players. Refused is why the last answer could not be carried out, or nil.
func (h *Handlers) askToMerge(r *site.Request, pass player.Pass, refused error) error {
	both := []engine.PlayerID{r.Me.ID, pass.Owner}
	current, currentErr := h.holdings(r, r.Me.ID)
	heir, heirErr := h.holdings(r, pass.Owner)
	shown, shownErr := site.Players(r, both...)
	profiles, profilesErr := h.Players.Profiles(r.Context, both)
	overlap, overlapErr := projection.OverlapOf(r.Context, h.Store, r.Me.ID, pass.Owner)
	onlyIn, waysErr := h.WaysBack.OnlyIn(r.Context, r.Me.ID)
	if err := cmp.Or(currentErr, heirErr, shownErr, profilesErr, overlapErr, waysErr); err != nil {
		return err
	}
	current.Me, heir.Me = shown[0], shown[1]
	merged := profiles.Of(pass.Owner).Absorbing(profiles.Of(r.Me.ID))
	m := peopleview.Merging{
		Path: linkPath(pass.Token), Back: backOf(r), Apart: parts.WithBack(linkPath(pass.Token)+"?merge=off", backOf(r)),
		Current: current, Heir: heir, Called: r.Player(merged).Name,
		Between: len(overlap.Finished), SameDice: len(overlap.Later) > 0, OtherWays: onlyIn != 1, Restrained: !merged.MayName(),
	}
	if len(overlap.Unfinished) > 0 {
		m.Together, refused = overlap.Unfinished[0], projection.ErrPlayingEachOther
	}
	if refused != nil {
		m.Problem = r.Say(refused)
	}
	return r.Render(m.Page(ownPage(r)))
}

// merge follows a link, and brings this browser's player along.
func (h *Handlers) merge(r *site.Request, pass player.Pass) error {
	if err := cmp.Or(h.checkAsked(r, pass), r.Spend(r.Rates.Merges)); err != nil {
		return err
	}
	me, err := h.mergeAndPay(r, pass)
	if refusal.Is(err, refusal.Invalid) {
		r.Status(fiber.StatusUnprocessableEntity)
		return h.askToMerge(r, pass, err)
	} else if err != nil {
		return askAgain(r, tokenInPath(r), err)
	}
	if err := become(r, me); err != nil {
		return err
	}
	return r.SeeOther(cmp.Or(backOf(r), "/me?merged"))
}

// checkAsked refuses an answer that was given about another player than this browser's. The form
// cannot say so in shown_to, which would also refuse a second tap: the first has ended the cookie.
func (h *Handlers) checkAsked(r *site.Request, pass player.Pass) error {
	asked := site.CleanID[engine.PlayerID](cmp.Or(r.Form.Get("player"), string(r.Me.ID)))
	switch heir, err := h.Players.Heir(r.Context, asked); {
	case err != nil, heir == r.Me.ID, heir == pass.Owner && r.Me.New:
		return err
	case r.Me.New:
		return site.ErrSignedOut
	}
	return site.ErrAnotherPlayer
}

// mergeAndPay counts the rows of this browser's games as stored again. Otherwise one
// long history, passed from player to player, could keep the store's writer to itself.
func (h *Handlers) mergeAndPay(r *site.Request, pass player.Pass) (player.Visitor, error) {
	games, countErr := projection.CountGames(r.Context, h.Store, r.Me.ID)
	payer, err := r.Payer()
	if err := cmp.Or(countErr, err); err != nil {
		return r.Me, err
	}
	me, err := h.Accounts.Merge(r.Context, pass)
	if _, refused := refusal.Of(err); !refused {
		payer.Charge(games * play.GameOverhead)
	}
	return me, err
}
