package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"tenthousand/app/node"
	"tenthousand/views/words"
)

// chooseStore speaks up where --data is typed although a database URL is set, which wins.
// TENTHOUSAND_DATA is passed over, because the image always sets it.
func chooseStore(command *kong.Context, console Console) error {
	isSet := func(flag *kong.Flag, name string) bool {
		return flag != nil && flag.Name == name && !flag.Target.IsZero()
	}
	typedFolder := slices.ContainsFunc(command.Path, func(typed *kong.Path) bool { return isSet(typed.Flag, "data") })
	hasURL := slices.ContainsFunc(command.Flags(), func(flag *kong.Flag) bool { return isSet(flag, "database-url") })
	if !typedFolder || !hasURL {
		return nil
	}
	switch command.Selected().Name {
	case "backup", "restore":
		return errors.New("--data and a database URL name two stores: give one (--database-url= sets TENTHOUSAND_DATABASE_URL aside)")
	case "serve": // it says so once it is up
	default:
		fmt.Fprintln(console.Err, "--data is not used, because a database URL is set.")
	}
	return nil
}

// printStore says which store a node has opened, and where an operator may have expected another.
func printStore(out io.Writer, s node.Survey) {
	switch {
	case s.New:
		fmt.Fprintf(out, "Its store is new: %s\n", s.Place)
	case s.Counted:
		fmt.Fprintf(out, "Its store has %s: %s\n", counted(s.Games, "game"), s.Place)
	default:
		fmt.Fprintf(out, "Its store is %s, whose games cannot be counted just now\n", s.Place)
	}
	if s.UnusedFolder != "" {
		fmt.Fprintf(out, "The data folder %s is not used, because a database URL is set.\n", s.UnusedFolder)
	}
	if len(s.Others) > 0 {
		const most = 3
		names := strings.Join(s.Others[:min(most, len(s.Others))], ", ")
		if len(s.Others) > most {
			names += fmt.Sprintf(" and %d more", len(s.Others)-most)
		}
		fmt.Fprintf(out, "If you expected the games of %s: stop this server before anyone plays, "+
			"and run `tenthousand restore FILE` with this store's --data or --database-url alone.\n", names)
	}
}

func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return words.In(words.English).Number(int(n)) + " " + noun
}
