package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/words"
)

// document is for anyone with the link, so it names no club and no player.
type document struct {
	ID        tournament.ID     `json:"id"`
	Name      string            `json:"name"`
	Status    tournament.Stage  `json:"status"`
	Revision  int64             `json:"revision"`
	Rules     string            `json:"rules"`
	Dice      engine.DiceKind   `json:"dice"`
	TableSize int               `json:"table_size"`
	Planned   int               `json:"rounds_planned"`
	Minutes   int               `json:"minutes"`
	RankBy    tournament.RankBy `json:"rank_by"`
	EntryOpen bool              `json:"entry_open"`
	Code      string            `json:"code,omitempty"` // for organisers
	Rounds    [][]tableDocument `json:"rounds"`
	Standings []standing        `json:"standings"`
}

type tableDocument struct {
	Game     engine.GameID          `json:"game"`
	Entrants []string               `json:"entrants"`
	Status   tournament.TableStatus `json:"status"`
	Scores   []int                  `json:"scores,omitempty"` // once it has a result
}

type standing struct {
	Rank      int              `json:"rank"`
	Name      string           `json:"name"`
	Score     int              `json:"score"`
	Wins      int              `json:"wins"`
	Played    int              `json:"played"`
	Best      int              `json:"best"`
	Withdrawn bool             `json:"withdrawn"`
	Entrant   engine.EntrantID `json:"entrant"`
}

// JSON is a tournament, for scripts.
func (h *Handlers) JSON(r *site.Request, t *tournament.Tournament) error {
	r.Speak(words.English)
	names, p := h.names(r, t), t.Plan
	d := document{
		ID: t.ID, Name: r.Words.TournamentName(t.Name), Status: t.Stage(), Revision: t.Revision, EntryOpen: t.EntryOpen,
		Rules: p.Rules.String(), Dice: p.Dice, TableSize: p.TableSize, Planned: p.Rounds, Minutes: p.Minutes, RankBy: p.RankBy,
		Rounds: make([][]tableDocument, len(t.Rounds)), Standings: make([]standing, len(t.Standings)),
	}
	if t.CheckOrganiser(r.Me.ID) == nil {
		d.Code = t.Code
	}
	for i, round := range t.Rounds {
		for _, table := range round.Tables {
			shown := tableDocument{Game: table.Game, Status: table.Status}
			for _, seat := range table.Seats {
				shown.Entrants = append(shown.Entrants, names[seat.Index])
				if table.Status == tournament.Finished {
					shown.Scores = append(shown.Scores, seat.Score)
				}
			}
			d.Rounds[i] = append(d.Rounds[i], shown)
		}
	}
	for i, s := range t.Standings {
		d.Standings[i] = standing{s.Rank, names[s.Index], s.Score, s.Wins, s.Played, s.Best, s.Withdrawn, s.ID}
	}
	return site.SendJSON(r, d)
}
