package backups

import (
	"slices"
	"time"
)

const day = 24 * time.Hour

const (
	// MostDaily is the most daily copies that may be asked for.
	MostDaily = 3650
	// GraceDays is how long a copy whose time ran out while the site was off is spared, if nothing has replaced it.
	GraceDays = 3
	// upgradeDays is how long an upgrade can be undone.
	upgradeDays = 30
)

// Policy says which copies are kept.
type Policy struct {
	Daily int // how many daily copies; with 0, none is made
}

// Days is the longest that any copy is kept, and so how long a deleted name lasts in one.
func (p Policy) Days() int { return max(upgradeDays, p.Daily) }

func (p Policy) expiry(s snapshot) time.Time {
	if !s.until.IsZero() {
		return s.until
	}
	days := p.Days()
	if !s.daily() {
		days = upgradeDays
	}
	return s.made.Add(time.Duration(days) * day)
}

// shelf is the copies on disk, as a node sees them at one moment.
type shelf struct {
	copies       []snapshot // newest first
	store        string     // the tag of the store that it serves
	started, now time.Time
}

// postdated copies were made by a clock that has since been put back. They must not pass for the newest until their day comes.
func (sh shelf) postdated(s snapshot) bool { return s.made.After(sh.now.Add(time.Hour)) }

// last is the newest copy of the store that is being served, of either kind.
func (sh shelf) last() (snapshot, bool) {
	for _, s := range sh.copies {
		if s.store == sh.store && !sh.postdated(s) {
			return s, true
		}
	}
	return snapshot{}, false
}

// strangers counts the copies of other stores.
func (sh shelf) strangers() (n int) {
	for _, s := range sh.copies {
		if s.store != sh.store {
			n++
		}
	}
	return n
}

func (p Policy) due(sh shelf) bool {
	last, ok := sh.last()
	return p.Daily > 0 && (!ok || sh.now.Sub(last.made) >= day)
}

// sort finds the copies that are to go, and those to be spared for [GraceDays].
//
// A daily copy is pushed out only by newer ones of the same store. Every copy goes at its expiry, even the last
// one. But a site that comes back from a long rest may find its store lost or damaged, with only expired copies to mend it.
func (p Policy) sort(sh shelf) (going, spared []snapshot) {
	var dailies, postdated []snapshot
	for _, s := range sh.copies {
		expiry, wasSpared := p.expiry(s), !s.until.IsZero()
		expired := !expiry.After(sh.now)
		switch {
		case expired && !wasSpared && !expiry.After(sh.started) && p.awaitsReplacement(sh, s):
			spared = append(spared, s)
		case expired, wasSpared && !p.awaitsReplacement(sh, s):
			going = append(going, s)
		case !s.daily() || s.store != sh.store: // only its expiry ends it
		case sh.postdated(s):
			postdated = append(postdated, s)
		default:
			dailies = append(dailies, s)
		}
	}
	if dailies = append(dailies, postdated...); p.Daily > 0 && len(dailies) > p.Daily {
		going = append(going, dailies[p.Daily:]...)
	}
	return going, spared
}

func (p Policy) awaitsReplacement(sh shelf, s snapshot) bool {
	if p.Daily == 0 && s.store == sh.store {
		return false
	}
	return !slices.ContainsFunc(sh.copies, func(other snapshot) bool {
		return other.store == s.store && other.until.IsZero() && p.expiry(other).After(sh.now)
	})
}
