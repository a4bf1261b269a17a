package limit

import (
	"context"
	"errors"
	"net/netip"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func from(host byte) context.Context {
	return From(context.Background(), netip.AddrFrom4([4]byte{192, 0, 2, host}))
}

// crowd has some visitors at one address ask for work that takes a while, and counts how it goes.
type crowd struct{ running, done, refused atomic.Int64 }

func (c *crowd) ask(w *Work, host byte, cookie string, takes time.Duration) {
	go func() {
		done, err := w.Begin(from(host), cookie)
		if err != nil {
			c.refused.Add(1)
			return
		}
		c.running.Add(1)
		<-time.After(takes)
		c.running.Add(-1)
		c.done.Add(1)
		done()
	}()
	synctest.Wait()
}

func after(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func TestAnAddressThatKeepsTheNodeBusyGetsOneTurnAtATimeAndOthersWaitForNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := NewWork(Turns{Hurried: 4, Otherwise: 1, Visitor: 2})
		var flood, bystander crowd
		for i := range 100 {
			flood.ask(w, 1, strconv.Itoa(i), 100*time.Millisecond)
		}
		if n := flood.running.Load(); n != 4 {
			t.Errorf("%d are running at first", n)
		}
		after(3 * time.Second)
		bystander.ask(w, 2, "", time.Second)
		if flood.running.Load() != 1 || bystander.running.Load() != 1 {
			t.Errorf("%d are running later, and %d of the bystander's", flood.running.Load(), bystander.running.Load())
		}
		after(10 * time.Second)
		if flood.done.Load() != 100 || len(w.addresses) > 0 {
			t.Errorf("%d were done, and %d addresses are remembered", flood.done.Load(), len(w.addresses))
		}
	})
}

func TestOneVisitorsFloodHoldsUpTheirHouseholdByLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := NewWork(Turns{Hurried: 1, Otherwise: 1, Visitor: 2})
		var flood, sister crowd
		for range 50 {
			flood.ask(w, 1, "flood", 100*time.Millisecond)
		}
		sister.ask(w, 1, "sister", time.Millisecond)
		after(250 * time.Millisecond)
		if sister.done.Load() != 1 {
			t.Error("she is still waiting")
		}
		after(time.Minute)
	})
}

func TestWhatAnAddressHasWaitingIsBoundedInNumberAndTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := NewWork(Turns{Hurried: 1, Otherwise: 1, Visitor: 1})
		var flood crowd
		for range mostWaiting + 5 {
			flood.ask(w, 1, "", time.Minute)
		}
		atOnce := flood.refused.Load()
		after(2 * time.Minute)
		if atOnce != 5 || flood.done.Load() != 1 || len(w.addresses) > 0 {
			t.Errorf("%d were refused at once, and %d done", atOnce, flood.done.Load())
		}
	})
}

func TestAnAddressThatDoesNotReadItsAnswersGetsNoMoreLargeOnes(t *testing.T) {
	w := NewWork(Turns{Hurried: 1, Otherwise: 1, Visitor: 1})
	sent, _ := w.Send(from(1), mostUnsent)
	_, own := w.Send(from(1), 1)
	_, others := w.Send(from(2), 1)
	sent()
	if _, later := w.Send(from(1), 1); !errors.Is(own, errTooMuchAtOnce) || others != nil || later != nil {
		t.Errorf("its own: %v; another's: %v; once read: %v", own, others, later)
	}
}

func TestAHallWhosePhonesAllAskAtOnceIsServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := NewWork(Turns{Hurried: 4, Otherwise: 1, Visitor: 2})
		var hall crowd
		for i := range 3 * 300 {
			hall.ask(w, 1, strconv.Itoa(i/3), 4*time.Millisecond)
		}
		after(time.Second)
		if hall.done.Load() != 900 {
			t.Errorf("%d were served, and %d refused", hall.done.Load(), hall.refused.Load())
		}
		after(time.Minute)
	})
}
