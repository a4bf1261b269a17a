package clubs

import (
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/events/projection"
	clubsview "tenthousand/views/clubs"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// ForMember adapts a handler of one club. To anyone but a member, every club is alike forbidden.
func (h *Handlers) ForMember(handler func(*site.Request, club.Club) error) func(*site.Request) error {
	return func(r *site.Request) error {
		c, err := h.Clubs.Get(r.Context, site.CleanID[club.ID](r.Params("id")), r.Me.ID)
		if err != nil {
			return err
		}
		return handler(r, c)
	}
}

func path(c club.Club) string { return parts.Club{ID: string(c.ID)}.Path() }

func heading(r *site.Request, c club.Club) parts.Club {
	return parts.Club{ID: string(c.ID), Name: r.Words.ClubName(c.Name), Members: len(c.Members)}
}

func page(r *site.Request) parts.Page {
	p := r.Page("")
	p.Private = true
	return p
}

// JSON is a club and its league of all time.
func (h *Handlers) JSON(r *site.Request, c club.Club) error {
	type member struct {
		Name   string `json:"name"`
		Played int    `json:"played"`
		Won    int    `json:"won"`
	}
	r.Speak(words.English)
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	league, err := h.Clubs.League(r.Context, c, club.AllTime, "")
	if err != nil {
		return err
	}
	var members []member
	for _, s := range league.Table {
		members = append(members, member{people.Of(s.Member).Name, s.Played, s.Won})
	}
	return site.SendJSON(r, struct {
		ID         club.ID  `json:"id"`
		Name       string   `json:"name"`
		Rules      string   `json:"rules"`
		Invitation string   `json:"invitation"`
		Members    []member `json:"members"`
	}{c.ID, r.Words.ClubName(c.Name), c.Rules.String(), invitationPath(c), members})
}

// Show is a club's page or, for its refreshes, the open tables alone.
func (h *Handlers) Show(r *site.Request, c club.Club) error {
	v := clubsview.Club{Club: heading(r, c), Rules: c.Rules, Viewer: r.Me.ID}
	if err := h.fillGames(r, c, &v); err != nil {
		return err
	}
	if r.FromHtmx() && r.Form.Get("only") == "open" {
		return r.Render(v.OpenTables())
	}
	return h.show(r, c, v)
}

func (h *Handlers) show(r *site.Request, c club.Club, v clubsview.Club) error {
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	league, err := h.fillLeague(r, people, &v)
	if err != nil {
		return err
	}
	fillTonight(r, people, league.Latest, &v)
	attempts, err := projection.AttemptsOf(r.Context, h.Store, engine.DayOf(r.Now()), c.Players())
	if err != nil {
		return err
	}
	for _, a := range attempts {
		m, _ := c.MemberFor(a.Player)
		v.Daily = append(v.Daily, clubsview.Row{Member: people.View(m), Rank: a.Rank, Won: a.ResultPoints})
	}
	return r.Render(v.Page(page(r)))
}

func (h *Handlers) fillGames(r *site.Request, c club.Club, v *clubsview.Club) error {
	v.Number, _ = r.Form.Integer("page")
	v.Number = min(max(v.Number, 1), club.MostGames/site.GamesPerPage)
	games, err := h.Clubs.Games(r.Context, c.ID, (v.Number-1)*site.GamesPerPage, site.GamesPerPage+1)
	if err != nil {
		return err
	}
	v.More, v.Dice = len(games) > site.GamesPerPage, engine.PadDice
	if len(games) > 0 {
		v.Dice = games[0].Dice
	}
	listings, err := site.Listings(r, games[:min(len(games), site.GamesPerPage)])
	for _, g := range listings {
		// Tables that were walked away from must not push tonight's off the screen.
		if g.Status != engine.Over && v.Number == 1 && len(v.Open) < 2 {
			v.Open = append(v.Open, g)
		} else {
			v.Games = append(v.Games, g)
		}
	}
	return err
}

// fillTonight ticks those of a refused form, or else of the last game, or else all of a club that fits one table.
func fillTonight(r *site.Request, people site.Members, latest []club.Seat, v *clubsview.Club) {
	v.Members = people.All()
	for i, m := range v.Members {
		switch {
		case v.Problem != "":
			v.Members[i].Here = slices.Contains(r.Form.All("member"), m.ID)
		case latest != nil:
			v.Members[i].Here = slices.ContainsFunc(latest, func(s club.Seat) bool { return string(s.Member) == m.ID })
		default:
			v.Members[i].Here = m.Me || len(v.Members) <= engine.MaxSeats
		}
		if m.Claimant != "" && people.Owner == r.Me.ID {
			v.Claims++
		}
	}
}

func (h *Handlers) fillLeague(r *site.Request, people site.Members, v *clubsview.Club) (club.League, error) {
	v.Year, v.AllTime = r.Now().UTC().Year(), r.Form.Get("period") == "all"
	year := v.Year
	if v.AllTime {
		year = club.AllTime
	}
	of, found := people.Member(club.MemberID(r.Form.Get("of")))
	if !found {
		of, _ = people.MemberFor(r.Me.ID)
	}
	league, err := h.Clubs.League(r.Context, people.Club, year, of.ID)
	for _, s := range league.Table {
		v.League = append(v.League, clubsview.Row{Member: people.Of(s.Member), Rank: s.Rank, Played: s.Played, Won: s.Won})
	}
	for _, rivalry := range league.Rivals {
		v.Rivals = append(v.Rivals, clubsview.Rivalry{Rivalry: rivalry, Against: people.Of(rivalry.Rival)})
	}
	record := func(r club.Record) clubsview.Record {
		return clubsview.Record{Record: r, Holder: people.Of(r.Member)}
	}
	v.Of, v.BestTurn, v.LongestRun = people.View(of), record(league.BestTurn), record(league.LongestRun)
	return league, err
}
