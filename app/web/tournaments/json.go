package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

type document struct {
	Name      string            `json:"name"`
	Status    tournament.Stage  `json:"status"`
	Revision  int64             `json:"revision"`
	Code      string            `json:"code,omitempty"`
	Rounds    [][]tableDocument `json:"rounds"`
	Standings []standing        `json:"standings"`
}

type tableDocument struct {
	Game     engine.GameID          `json:"game"`
	Entrants []string               `json:"entrants"`
	Status   tournament.TableStatus `json:"status"`
}

type standing struct {
	Rank    int              `json:"rank"`
	Name    string           `json:"name"`
	Score   int              `json:"score"`
	Wins    int              `json:"wins"`
	Played  int              `json:"played"`
	Entrant engine.EntrantID `json:"entrant"`
}

// JSON is a tournament, for scripts.
func (h *Handlers) JSON(r *site.Request, t *tournament.Tournament) error {
	names := h.names(r, t)
	d := document{Name: t.Name, Status: t.Stage(), Revision: t.Revision, Rounds: make([][]tableDocument, len(t.Rounds)), Standings: []standing{}}
	if t.Organises(r.Me.ID) {
		d.Code = t.Code
	}
	for i, round := range t.Rounds {
		for _, table := range round.Tables {
			shown := tableDocument{Game: table.Game, Status: table.Status}
			for _, seat := range table.Seats {
				shown.Entrants = append(shown.Entrants, names[seat.Index])
			}
			d.Rounds[i] = append(d.Rounds[i], shown)
		}
	}
	for _, s := range t.Standings {
		d.Standings = append(d.Standings, standing{s.Rank, names[s.Index], s.Score, s.Wins, s.Played, s.ID})
	}
	return site.SendJSON(r, d)
}
