package tournament

import (
	"cmp"
	"context"
	"fmt"

	"tenthousand/app/lobby"
	"tenthousand/app/namelist"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// AddNames enters people by name, from the next round, and says how many it has added. Key, if set, belongs to a form that may be sent twice.
func (ts *Tournaments) AddNames(ctx context.Context, id ID, by engine.PlayerID, names []string, key string) (added int, err error) {
	list := lobby.KeyedID(fmt.Sprintf("entrants %s %s %q", id, cmp.Or(key, newSecret()), names)) // a list that is changed is no second tap
	idOf := func(i int) engine.EntrantID { return engine.EntrantID(lobby.KeyedID(fmt.Sprint(list, " ", i))) }
	err = ts.naming(ctx, id, by, func(t *Tournament) (change, error) {
		added = 0
		for i := range names {
			if t.Entrant(idOf(i)) != nil {
				added++
			}
		}
		if added > 0 { // by the first tap
			return change{}, nil
		}
		fresh := t.unlisted(names)
		if len(t.Entrants)+len(fresh) > MostEntrants {
			return change{}, ErrFull
		}
		c := decision()
		for _, i := range fresh {
			c.statements = append(c.statements, ts.enter(id, idOf(i), names[i], by, ""))
		}
		if added = len(fresh); added > 0 {
			c.statements = append(c.statements, unlessOverfull(id))
		}
		return c, nil
	})
	return added, err
}

// unlisted picks out, by their places, those of some names that are new people. One name that is here already is a namesake.
// Several show that the list has been pasted before, and then only what it has gained is new.
func (t *Tournament) unlisted(names []string) (fresh []int) {
	here, known := map[string]int{}, map[string]bool{}
	for _, e := range t.Entrants {
		here[namelist.Key(e.Called().Typed)]++
	}
	for _, name := range names {
		if key := namelist.Key(name); here[key] > 0 {
			known[key] = true
		}
	}
	for i, name := range names {
		if key := namelist.Key(name); len(known) > 1 && here[key] > 0 {
			here[key]--
		} else {
			fresh = append(fresh, i)
		}
	}
	return fresh
}

// RenameEntrant says what someone is called in this tournament, whether or not they have a name of their own.
func (ts *Tournaments) RenameEntrant(ctx context.Context, id ID, by engine.PlayerID, entrant engine.EntrantID, name string) error {
	return ts.naming(ctx, id, by, func(t *Tournament) (c change, err error) {
		e := t.Entrant(entrant)
		if e == nil {
			return c, ErrNoSuchEntrant
		}
		if name == e.Called().Typed {
			return c, nil
		}
		c = decision(store.SQL(`UPDATE entrants SET name = $2, author = $3 WHERE id = $1`, string(entrant), name, string(by)))
		c.touched = t.latestGameOf(e)
		renamed := *e
		renamed.Listed = name
		return ts.inLeague(ctx, t, c, nil, &renamed)
	})
}

// latestGameOf is none, or the one that an entrant may be looking at.
func (t *Tournament) latestGameOf(e *Entrant) []engine.GameID {
	if table, _, seated := t.Latest().SeatOf(e); seated {
		return []engine.GameID{table.Game}
	}
	return nil
}
