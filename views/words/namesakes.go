package words

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tenthousand/engine"
)

const shortestTag, longestTag = 4, 12

// Tag is the number that tells a player from their namesakes.
func Tag(id engine.PlayerID) string { return digitsOf(id)[:shortestTag] }

func digitsOf(id engine.PlayerID) string {
	sum := sha256.Sum256([]byte("tag:" + id))
	return fmt.Sprintf("%0*d", longestTag, binary.BigEndian.Uint64(sum[:])%1e12)
}

// typedTag is what someone would add to their name to pass for a namesake.
var typedTag = regexp.MustCompile(`\P{N}\p{N}{4,}\P{L}*$`)

// Names words the names of some tables or lists that are shown together, so that nobody can be taken for
// another. Namesakes get their tags, and a person with a name like a computer's is said to be a person.
func (c *Catalogue) Names(tables ...[]engine.Name) [][]string {
	people := make([]namesake, 0, engine.MaxSeats)
	worded := make([][]string, len(tables))
	for t, table := range tables {
		worded[t] = make([]string, len(table))
		for i, n := range table {
			worded[t][i] = c.Name(n)
			if n.Former {
				n.Player = ""
			}
			if n.Kind == engine.Person || n.Kind == engine.Local {
				people = append(people, namesake{&worded[t][i], n.Typed != "", n.Player, t, cmp.Or(n.Number, i+1)})
			}
		}
	}
	alike := map[string][]namesake{}
	for _, p := range people {
		if len(people) > 1 {
			key := likeness(withoutTag(*p.shown))
			alike[key] = append(alike[key], p)
		}
		if p.typed && c.Resemblance(*p.shown) > Unlike {
			*p.shown = c.NameOfAPerson(*p.shown)
		}
	}
	for _, group := range alike {
		for _, p := range group {
			if tag := p.tagAmong(group); tag != "" {
				*p.shown = c.NameTagged(*p.shown, tag)
			}
		}
	}
	return worded
}

func withoutTag(name string) string {
	if strings.ContainsAny(name, "#＃♯⌗") {
		return typedTag.ReplaceAllString(name, "")
	}
	return name
}

type namesake struct {
	shown         *string
	typed         bool
	player        engine.PlayerID // empty for someone who is known only at their table
	table, number int
}

// tagAmong is empty where nobody in the group needs telling from p. A player's is as long as that takes.
func (p namesake) tagAmong(group []namesake) (tag string) {
	for _, other := range group {
		known := p.player != "" && other.player != ""
		switch {
		case other == p, known && other.player == p.player, !known && other.table != p.table:
		case p.player == "":
			return strconv.Itoa(p.number)
		default:
			own, theirs, length := digitsOf(p.player), digitsOf(other.player), shortestTag
			for length < longestTag && own[:length] == theirs[:length] {
				length++
			}
			tag = own[:max(length, len(tag))]
		}
	}
	return tag
}
