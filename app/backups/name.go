package backups

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strconv"
	"time"

	"tenthousand/events/store"
)

// snapshot is one copy, as its name describes it.
type snapshot struct {
	made   time.Time // when it was begun
	schema int64     // that was about to be migrated, or 0 for a daily copy
	store  string    // see [tagOf]
	until  time.Time // zero unless it has been spared: see [Policy.sort]
}

// stamp sorts by time, and has no colon, which Windows refuses.
const stamp = "2006-01-02T150405Z"

var namePattern = regexp.MustCompile(`^(.{18})-(?:daily|before-upgrade-from-(\d+))-([0-9a-f]{6})(?:-until-(.{18}))?\.db$`)

func (s snapshot) name() string {
	kind, spared := "daily", ""
	if !s.daily() {
		kind = "before-upgrade-from-" + strconv.FormatInt(s.schema, 10)
	}
	if !s.until.IsZero() {
		spared = "-until-" + s.until.UTC().Format(stamp)
	}
	return s.made.UTC().Format(stamp) + "-" + kind + "-" + s.store + spared + ".db"
}

// parseName takes only the very names that [snapshot.name] gives.
func parseName(name string) (s snapshot, ours bool) {
	parts := namePattern.FindStringSubmatch(name)
	if parts == nil {
		return s, false
	}
	s.made, _ = time.Parse(stamp, parts[1])
	s.schema, _ = strconv.ParseInt(parts[2], 10, 64)
	s.store = parts[3]
	s.until, _ = time.Parse(stamp, parts[4])
	return s, s.name() == name
}

func (s snapshot) daily() bool { return s.schema == 0 }

// tagOf tells the copies of a store from those of one that was lost, and whose place it has taken.
func tagOf(d store.Description) string {
	sum := sha256.Sum256([]byte(d.Born))
	return hex.EncodeToString(sum[:3])
}
