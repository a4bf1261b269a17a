package moderation

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tenthousand/app/club"
	"tenthousand/app/player"
	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// match is a player whom a search may have found. A lower place comes first.
type match struct {
	ID    engine.PlayerID
	Name  string
	Place int
}

// Search finds up to limit players: by id, by the link to their page,
// to one of their games or to a tournament that they have typed names for, or by part of a name that they have typed.
func (m *Moderator) Search(ctx context.Context, text string, limit int) ([]engine.PlayerID, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	id := IDIn(text)
	for _, place := range []string{"/games/", "/tournaments/"} {
		if _, rest, found := strings.Cut(text, place); found {
			id = IDIn(strings.Split(rest, "/")[0])
		}
	}
	matches, err := store.Select[match](ctx, m.db, `SELECT id FROM `+player.Current+` p
		WHERE id IN (SELECT `+projection.Heir("$1")+` UNION SELECT player FROM `+projection.Histories+` h WHERE h.game = $1
			UNION SELECT author FROM `+tournament.TypedNames+` t WHERE t.tournament = $1)`, storable(string(id)))
	if err != nil {
		return nil, err
	}
	named, err := m.named(ctx, plain(storable(text)), limit)
	if err != nil {
		return nil, err
	}
	matches = append(matches, named...)
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.ID, b.ID)) })
	var found []engine.PlayerID
	for _, each := range matches {
		if len(found) < limit && !slices.Contains(found, each.ID) {
			found = append(found, each.ID)
		}
	}
	return found, nil
}

// typedNames has a row for each name that a present player has typed. Their own come first, the shortest of them first.
const typedNames = `(
	SELECT id AS author, name, LENGTH(name) AS place FROM ` + player.Current + ` own
	UNION ALL SELECT author, name, 1000 FROM ` + player.SeatNames + ` n
	UNION ALL SELECT author, name, 1000 FROM ` + club.TypedNames + ` c
	UNION ALL SELECT author, name, 1000 FROM ` + tournament.TypedNames + ` t
) AS typed CROSS JOIN ` + player.Current + ` p WHERE p.id = typed.author`

// named finds at least the first few players with a name whose [plain] form has a part.
// The two stores agree only about ASCII, so names that hold anything else are compared here.
func (m *Moderator) named(ctx context.Context, part string, few int) ([]match, error) {
	if part == "" {
		return nil, nil
	}
	// A PostgreSQL database in SQL_ASCII counts only bytes, and so cannot tell.
	const beyondASCII = `(OCTET_LENGTH(typed.name) > LENGTH(typed.name) OR LENGTH('é') > 1)`
	others, err := store.Select[match](ctx, m.db, `SELECT p.id, typed.name, place FROM `+typedNames+` AND `+beyondASCII)
	if err != nil {
		return nil, err
	}
	others = slices.DeleteFunc(others, func(found match) bool { return !strings.Contains(plain(found.Name), part) })
	matches, err := store.Select[match](ctx, m.db, `SELECT p.id, MIN(place) AS place FROM `+typedNames+`
		AND LOWER(typed.name) LIKE $1 ESCAPE '\' GROUP BY p.id ORDER BY MIN(place), p.id LIMIT $2`,
		"%"+strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`).Replace(part)+"%", few)
	return append(matches, others...), err
}

// plain drops case, accents and what is invisible, and reads a letter as the Latin one that it looks like, if any.
// To ASCII it does no more than SQL's LOWER.
func plain(text string) string {
	var letters strings.Builder
	for _, r := range cases.Fold().String(norm.NFKD.String(text)) {
		switch {
		case r < utf8.RuneSelf:
			letters.WriteRune(r)
		case !isUnsaid(r):
			letters.WriteString(confusables.Skeleton(string(r))) // which also parts ø and ł from their strokes
		}
	}
	return strings.Map(func(r rune) rune {
		if isUnsaid(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, letters.String())
}

func isUnsaid(r rune) bool { return unicode.In(r, unicode.Inherited, unicode.Cf) }

// storable drops what PostgreSQL would refuse as text, and no name has.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, ""), "\x00", "")
}
