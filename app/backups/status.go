package backups

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

// overdueAfter leaves a daily copy the time to be made.
const overdueAfter = day + time.Hour

// Status is how the copies stand, for the log, the metrics and the operator's page.
type Status struct {
	Policy
	Folder    string
	File      string        // the last good copy of this store, or "" if it has none
	Age       time.Duration // of that copy
	Copies    int           // of this store
	Strangers int           // copies of other stores
	Waiting   bool          // for a restore: the store has no games, so it is not copied beside those
	Overdue   bool
	Failure   error // why this node could not make or remove a copy at its last try
}

// Status reads the folder, so it knows of copies from before a restart, and of any that were taken away.
func (k *Keeper) Status(ctx context.Context) Status {
	sh, _, err := k.look()
	s := Status{
		Policy: k.policy, Folder: k.folder.path(""), Copies: len(sh.copies) - sh.strangers(), Strangers: sh.strangers(),
		Waiting: k.policy.due(sh) && k.awaitsRestore(ctx, sh), Failure: cmp.Or(k.copying.lastFailure(), k.pruning.lastFailure(), err),
	}
	late := sh.now.Sub(k.started) > overdueAfter-day
	if last, ok := sh.last(); ok {
		s.File, s.Age = last.name(), max(sh.now.Sub(last.made), 0)
		late = s.Age > overdueAfter
	}
	s.Overdue = late && s.Daily > 0 && !s.Waiting
	return s
}

// Last is the age of the last good copy, in words.
func (s Status) Last() string {
	switch {
	case s.File == "":
		return "none"
	case s.Age < time.Minute:
		return "under a minute old"
	case s.Age < time.Hour:
		return fmt.Sprintf("%d min old", s.Age/time.Minute)
	case s.Age < 2*day:
		return fmt.Sprintf("%d h old", s.Age/time.Hour)
	}
	return fmt.Sprintf("%d days old", s.Age/day)
}
