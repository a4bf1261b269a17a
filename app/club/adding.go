package club

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenthousand/app/limit"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// memberBytes is about what a member's row takes, which is many times its line in a list.
const memberBytes = 128

// AddNames adds people who have no device, all or none, and counts them. The names are different ones. A name that
// is there already is left as it is, so a second tap adds nobody. One that was removed comes back with its record.
func (c *Clubs) AddNames(ctx context.Context, club Club, by engine.PlayerID, names ...string) (int, error) {
	added, err := c.addNames(ctx, club, by, names)
	if !errors.Is(err, ErrChanged) {
		return added, err
	}
	if club, err = c.Get(ctx, club.ID, by); err != nil {
		return 0, err
	}
	return c.addNames(ctx, club, by, names)
}

// CheckRoom refuses more members than a club can have.
func CheckRoom(present, more int) error {
	switch {
	case present+more <= MostMembers:
		return nil
	case present >= MostMembers:
		return errFull
	}
	return refusal.Error{Code: "list_too_long", Most: MostMembers, Count: present + more}
}

func (c *Clubs) addNames(ctx context.Context, club Club, by engine.PlayerID, names []string) (int, error) {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, there := club.Named(name)
		return there
	})
	if err := CheckRoom(len(club.Members), len(names)); err != nil || len(names) == 0 {
		return 0, err
	}
	removed, err := store.Select[Member](ctx, c.db,
		`SELECT id, name FROM club_members WHERE club = $1 AND gone AND player IS NULL ORDER BY joined_at DESC, id`, club.ID)
	if err != nil {
		return 0, err
	}
	statements, now := slices.Concat(player.Naming(by), hasRoom(club.ID, len(names))), c.now().UnixMilli()
	for i, name := range names {
		before, _ := Club{Members: removed}.Named(name)
		joined := now + 1 + int64(i) // which keeps the list's order, after a founder of the same moment
		statements = append(statements, unlessNamed(club.ID, name),
			store.SQL(`INSERT INTO club_members AS m (id, club, name, joined_at, author) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (id) DO UPDATE SET gone = FALSE, name = $3, author = $5 WHERE m.gone AND m.player IS NULL`,
				cmp.Or(string(before.ID), randomText(idLength)), string(club.ID), name, joined, string(by)))
	}
	if err := c.explainNaming(ctx, by, c.change(club, by, statements...)); err != nil {
		return 0, err
	}
	limit.PayerOf(ctx).Charge(len(names) * memberBytes)
	return len(names), nil
}
