package site

import (
	"strings"

	"tenthousand/app/namelist"
	"tenthousand/app/player"
	"tenthousand/engine/refusal"
)

// mostFaultsNamed keeps the answer to a wholly wrong paste short.
const mostFaultsNamed = 3

// NameList reads a list of people's names that the visitor has typed or pasted, repeats and all.
// Problem names its first bad lines, if it has any.
func NameList(r *Request, list string) (names []string, problem string, err error) {
	author, err := r.Profile()
	if err != nil {
		return nil, "", err
	}
	names, faults := namelist.Read(list, func(typed string) (string, error) { return CleanNameBy(r.Words, author, typed) })
	if len(faults) > 0 && !author.MayName() {
		return nil, r.Say(player.ErrNamesLocked), nil
	}
	var problems []string
	for _, f := range faults[:min(len(faults), mostFaultsNamed)] {
		quoted := strings.ReplaceAll(strings.ToValidUTF8(f.Text, "\ufffd"), "\t", " | ") // a page would show a space
		problems = append(problems, r.Words.FormBadLine(f.Line, r.Say(f.Why), refusal.Clip(quoted)).String())
	}
	return names, strings.Join(problems, "\n"), nil
}
