package projector

import "time"

// The least time for which a page stays.
const (
	glance  = 5 * time.Second // to find one name in an alphabet, or one number
	reading = 7 * time.Second
)

// reel is some pages that are shown in turn, for ever.
type reel struct {
	pages int
	pace  time.Duration
}

// paging is where a reel has got to.
type paging struct {
	page, pages int       // page is from 0
	Until       time.Time // when the frame gives way, if the tournament has not changed by then
}

// cycle is how long all the pages take. It is whole minutes or divides one, so that a long list keeps its place when it gains a page.
func (r reel) cycle() time.Duration {
	const few, leisurely = 3, 10 * time.Second
	if r.pages <= few {
		return time.Duration(r.pages) * leisurely
	}
	return (time.Duration(r.pages)*r.pace + time.Minute - 1).Truncate(time.Minute)
}

// at is the page of a reel that began at some moment.
func (r reel) at(now, from time.Time) paging {
	cycle, pages := r.cycle(), time.Duration(r.pages)
	began := lastBeat(now, from, cycle)
	page := now.Sub(began) * pages / cycle
	return paging{int(page), r.pages, began.Add(((page+1)*cycle + pages - 1) / pages)}
}

// lastBeat is the latest moment, up to now, that is a whole number of periods from another.
// That may lie ahead, as when another node's clock is a little fast, and then the first beat is taken to be now.
func lastBeat(now, from time.Time, period time.Duration) time.Time {
	return now.Add(-(max(now.Sub(from), 0) % period))
}
