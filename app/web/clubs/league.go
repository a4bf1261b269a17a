package clubs

import (
	"tenthousand/app/club"
	"tenthousand/app/web/site"
	clubsview "tenthousand/views/clubs"
)

func (h *Handlers) fillLeague(r *site.Request, people site.Members, v *clubsview.Club) (club.League, error) {
	v.Year, v.Period = r.Now().UTC().Year(), clubsview.Period(r.Form.Get("period"))
	var period club.Period
	switch v.Period {
	case clubsview.Tonight:
		period = club.Tonight(r.Now())
	case clubsview.AllTime:
		period = club.AllTime
	default:
		v.Period, period = clubsview.ThisYear, club.Year(v.Year)
	}
	of, found := people.Member(club.MemberID(r.Form.Get("of")))
	if !found {
		of, _ = people.MemberFor(r.Me.ID)
	}
	league, err := h.Clubs.League(r.Context, people.Club, period, of.ID)
	for _, s := range league.Table {
		v.League = append(v.League, clubsview.Row{Member: people.Of(s.Member), Rank: s.Rank, Played: s.Played, Won: s.Won, Score: s.Score})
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
