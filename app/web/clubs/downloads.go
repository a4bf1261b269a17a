package clubs

import (
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/spreadsheet"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views/words"
)

// JSON is a club and its league of all time.
func (h *Handlers) JSON(r *site.Request, c club.Club) error {
	type member struct {
		Name   string `json:"name"`
		Played int    `json:"played"`
		Won    int    `json:"won"`
		Score  int    `json:"score"`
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
		members = append(members, member{people.Of(s.Member).Name, s.Played, s.Won, s.Score})
	}
	return site.SendJSON(r, struct {
		ID         club.ID  `json:"id"`
		Name       string   `json:"name"`
		Rules      string   `json:"rules"`
		Invitation string   `json:"invitation"`
		Members    []member `json:"members"`
	}{c.ID, r.Words.ClubName(c.Name), c.Rules.String(), invitationPath(c), members})
}

// CSV has a row for each seat of each game that counts. A member is called what the league calls them.
func (h *Handlers) CSV(r *site.Request, c club.Club) error {
	if err := r.Spend(r.Rates.Sheets); err != nil {
		return err
	}
	people, err := site.ReadMembers(r, c)
	if err != nil {
		return err
	}
	outcomes, err := h.Clubs.Outcomes(r.Context, c)
	if err != nil {
		return err
	}
	atTables, err := h.namesWithOutsiders(r, outcomes)
	if err != nil {
		return err
	}
	members := map[club.MemberID]spreadsheet.Cell{}
	for _, m := range people.All() {
		members[club.MemberID(m.ID)] = spreadsheet.Text(m.Name)
	}
	sheet := spreadsheet.NewResults()
	for _, o := range outcomes {
		add := sheet.Game(o.Began, o.Game)
		for _, p := range o.Places {
			name, member := members[p.Member]
			if names := atTables[o.Game]; !member && int(p.Seat) < len(names) {
				name = spreadsheet.Text(names[p.Seat])
			}
			add(name, p.Score, p.Rank)
		}
	}
	return site.SendSpreadsheet(r, r.Words.ClubName(c.Name), sheet.Sheet)
}

// namesWithOutsiders reads the seats' names for the games in which someone is not a member.
func (h *Handlers) namesWithOutsiders(r *site.Request, outcomes []club.Outcome) (map[engine.GameID][]string, error) {
	const atOnce = 100
	var ids []engine.GameID
	for _, o := range outcomes {
		if slices.ContainsFunc(o.Places, func(p club.Place) bool { return p.Member == "" }) {
			ids = append(ids, o.Game)
		}
	}
	names := map[engine.GameID][]string{}
	for some := range slices.Chunk(ids, atOnce) {
		games, err := projection.Listings(r.Context, h.Store, some)
		if err != nil {
			return nil, err
		}
		named, err := site.Listings(r, games)
		if err != nil {
			return nil, err
		}
		for _, g := range named {
			names[g.ID] = g.Names
		}
	}
	return names, nil
}
