package club

import (
	"slices"

	"tenthousand/app/account"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// mergeMembers hands on a player's clubs. Where both were members, the heir's row stays, with the games of both.
func mergeMembers(m account.Merger) []store.Statement {
	const twice = `club_members a JOIN club_members h ON h.club = a.club WHERE a.player = $1 AND h.player = $2`
	return slices.Concat(
		m.SQL(`UPDATE clubs SET name = name WHERE id IN (SELECT club FROM club_members WHERE player IN ($1, $2))`), // see Lock
		revise(`SELECT game FROM `+projection.Histories+` h WHERE h.player = $1
			UNION SELECT s.game FROM club_members m JOIN club_seats s ON s.member = m.id WHERE m.player = $1`, string(m.Absorbed)),
		m.SQL(
			`UPDATE clubs SET owner = $2 WHERE owner = $1 AND id IN (SELECT club FROM club_members WHERE player = $1)`,
			`UPDATE clubs SET author = $2 WHERE author = $1`,
			`UPDATE club_members SET author = $2 WHERE author = $1`,
			// A player claims one name in a club at a time.
			`UPDATE club_members SET claimant = CASE WHEN club IN (
					SELECT o.club FROM club_members h JOIN club_members o ON o.club = h.club WHERE h.player = $2 AND o.claimant = $2) THEN '' ELSE $2 END
				WHERE claimant = $1 AND club IN (SELECT club FROM club_members WHERE player = $1)`,
			`UPDATE club_members AS h SET gone = h.gone AND a.gone,
				joined_at = CASE WHEN h.joined_at < a.joined_at THEN h.joined_at ELSE a.joined_at END,
				name = CASE WHEN h.name = '' THEN a.name ELSE h.name END, author = CASE WHEN h.name = '' THEN a.author ELSE h.author END
				FROM club_members a WHERE a.club = h.club AND a.player = $1 AND h.player = $2`,
			`UPDATE club_seats SET member = (SELECT h.id FROM `+twice+` AND a.id = club_seats.member) WHERE member IN (SELECT a.id FROM `+twice+`)`,
			`DELETE FROM club_members WHERE id IN (SELECT a.id FROM `+twice+`)`,
			`UPDATE club_members SET player = $2 WHERE player = $1`))
}
