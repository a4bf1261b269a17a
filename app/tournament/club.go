package tournament

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/namelist"
	"tenthousand/engine"
	"tenthousand/views/words"
)

// inLeague adds to a change what it means for the league of the tournament's club: some new games, by their
// seats, and an entrant who is about to be someone else, or nil. Earlier rounds follow who the entrants now are.
// With no organiser left in the club, or no club left, the tournament goes on outside it.
func (ts *Tournaments) inLeague(
	ctx context.Context, t *Tournament, c change, fresh map[engine.GameID][]*Entrant, becoming *Entrant,
) (change, error) {
	if t.Club == "" {
		return c, nil
	}
	host, hosts, err := ts.clubs.Hosting(ctx, t.Club, t.organiserIDs())
	if err != nil || !hosts {
		return c, err
	}
	counted, err := ts.clubs.Counted(ctx, t.Club, t.ID)
	if err != nil {
		return c, err
	}
	byName, err := ts.membersByName(ctx, host)
	if err != nil {
		return c, err
	}
	sitting, before := map[club.Slot]*Entrant{}, make([]club.MemberID, len(t.Entrants))
	for _, round := range t.Rounds {
		for _, table := range round.Tables {
			for slot, seat := range table.Seats {
				at := club.Slot{Game: table.Game, Slot: slot}
				sitting[at], before[seat.Index] = seat.Entrant, cmp.Or(counted.Seats[at], before[seat.Index])
			}
		}
	}
	var games []engine.GameID
	for game, seats := range fresh {
		games = append(games, game)
		for slot, e := range seats {
			sitting[club.Slot{Game: game, Slot: slot}] = e
		}
	}
	entrants := slices.Clone(t.Entrants)
	if becoming != nil {
		if becoming.Listed != entrants[becoming.Index].Listed {
			before[becoming.Index] = ""
		}
		entrants[becoming.Index] = becoming
	}
	members, seats := membersAmong(entrants, host, before, byName), make(map[club.Slot]club.MemberID, len(sitting))
	for at, e := range sitting {
		seats[at] = members[e.Index]
	}
	// The club is locked before the tournament, as it is when a game ends.
	c.guards, c.statements = append(c.guards, club.Lock(t.Club)), append(c.statements, ts.clubs.Count(counted, games, seats)...)
	return c, nil
}

// membersAmong says which member each entrant is, if any: the one that their player is, or else the one that they have counted for, who
// may have been renamed since, or else the only one with their listed name. Of namesakes on the list, none is taken for that member.
func membersAmong(entrants []*Entrant, host club.Club, before []club.MemberID, byName club.ByName) []club.MemberID {
	members, taken := make([]club.MemberID, len(entrants)), map[club.MemberID]bool{}
	for i, e := range entrants {
		if m, found := host.MemberFor(e.Player.ID); found {
			members[i], taken[m.ID] = m.ID, true
		}
	}
	namesakes := map[string]int{}
	for i, e := range entrants {
		if members[i] == "" && before[i] != "" && !taken[before[i]] {
			members[i], taken[before[i]] = before[i], true
		} else if members[i] == "" {
			namesakes[namelist.Key(e.Listed)]++
		}
	}
	for i, e := range entrants {
		if id := byName.Only(e.Listed); members[i] == "" && !taken[id] && namesakes[namelist.Key(e.Listed)] == 1 {
			members[i], taken[id] = id, true
		}
	}
	return members
}

// membersByName goes by every language, since a round can begin with nobody's request.
func (ts *Tournaments) membersByName(ctx context.Context, host club.Club) (club.ByName, error) {
	profiles, err := ts.players.Profiles(ctx, host.Players())
	var languages []*words.Catalogue
	for _, language := range words.Offered() {
		languages = append(languages, words.In(language))
	}
	return host.ByName(profiles, languages...), err
}

func (t *Tournament) organiserIDs() []engine.PlayerID {
	ids := make([]engine.PlayerID, len(t.Organisers))
	for i, p := range t.Organisers {
		ids[i] = p.ID
	}
	return ids
}
