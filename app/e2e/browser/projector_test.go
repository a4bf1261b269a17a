package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// hall is so many names, a few of them as long as a name can be.
func hall(count int) (names []string) {
	first := strings.Fields("Zoë Ann Émile Bob Christopher Wilhelmina Jo Margaret Ștefan Mohammed Li Oscar Priya Ana-Maria Tom Ursula Kai")
	last := strings.Fields("Ng Smith Featherstone Okafor Müller García Popescu Lee Dubois Kowalski " +
		"Rossi O’Brien Jones Tanaka Ali Berg Novak Diaz")
	for i := range count {
		names = append(names, first[i%len(first)]+" "+last[i%len(last)])
	}
	if count > 10 {
		copy(names, []string{"Wolfeschlegelsteinhausen", "Anna Maria Magdalena Sr", "Людмила Шишкова"})
	}
	return names
}

// throughAnEvening takes a tournament through each of a projector's scenes.
func throughAnEvening(site *apptest.Site, cup apptest.Tournament, look func(scene string)) {
	handIn := func(round int, tables []apptest.TournamentTable) {
		for i, table := range tables {
			scores := make([]int, len(table.Entrants))
			for seat := range scores {
				scores[seat] = 12950 - 100*i - 1850*seat/round/50*50
			}
			cup.HandIn(round, i+1, scores...)
		}
	}
	look("entering")
	tables := cup.Begin(1)
	look("seating")
	cup.Table(tables[0].Path()).Score(300)
	site.Clock.Advance(16*time.Minute + 10*time.Second)
	look("playing")
	cup.Do("bell", "")
	look("bell")
	handIn(1, tables)
	look("standings")
	handIn(2, cup.Begin(2))
	look("podium")
}

// projectorScenes come last of all scenes, since the clock must not move after them.
func projectorScenes(me *apptest.Client) (scenes []scene) {
	steps := []struct {
		scene string
		reach func(apptest.Tournament)
	}{
		{"entering", func(apptest.Tournament) {}},
		{"seating", func(cup apptest.Tournament) { cup.Begin(1) }},
		{"playing", func(cup apptest.Tournament) { cup.Table(cup.JSON().Rounds[0][0].Path()).Score(300) }},
		{"bell", func(cup apptest.Tournament) { cup.Do("bell", "") }},
		{"standings", func(cup apptest.Tournament) { cup.HandIn(1, 1, 9000, 10_500, 9000, 0) }},
		{"podium", func(cup apptest.Tournament) { cup.Do("finish", "round=1") }},
	}
	for i, step := range steps {
		cup := me.Organise("minutes=240", family[:4]...)
		for _, earlier := range steps[:i+1] {
			earlier.reach(cup)
		}
		scenes = append(scenes, scene{name: "the projector: " + step.scene, path: cup.Path + "/tv", awaits: "#show." + step.scene})
	}
	return scenes
}

// outOfPlace lists what has spilt from a projector's list, or from the screen.
const outOfPlace = `[...document.querySelectorAll("#show > *, #show h1, #show li, #way-in > *")].filter(e => {
	const box = e.getBoundingClientRect(), room = e.parentElement.closest("header, .people, .beside, .steps, #show").getBoundingClientRect();
	return box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.left < room.left - 1 || box.right > room.right + 1;
}).map(e => e.textContent.slice(0, 40) + " is out of place")`

func TestEverySceneOfAProjectorFitsAndEveryNameIsReadFromTheBack(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	wall := judge(open(), c)
	halls, sizes := [][]string{hall(22), widest()}, [][2]int64{{1920, 1080}, {1024, 768}}
	if storetest.All() {
		halls, sizes = append(halls, hall(2), hall(5), hall(300)), append(sizes, [2]int64{1280, 720})
	}
	for i, names := range halls {
		plan := []string{"name=Autumn+Cup&minutes=25", "rank_by=wins&name=" + strings.Repeat("W", 60)}[i%2]
		cup := apptest.Tournament{Path: c.Post("/tournaments", "rounds=2&"+plan).Location(), Client: c}
		cup.Do("entrants", "names="+url.QueryEscape(strings.Join(names, "\n")))
		throughAnEvening(site, cup, func(scene string) {
			wall.open(cup.Path + "/tv?lang=" + []string{"en", "de", "fr", "es", "ro"}[i]).await(element("#show." + scene))
			for _, size := range sizes {
				wall.resize(size[0], size[1])
				const read = "#show li, #code, #countdown, #page"
				// At a quarter of the size, a fiftieth of the width is letters of ten pixels.
				for _, text := range eval[[]string](wall, fmt.Sprintf("(\n%s)(%q, %d)", legible, read, size[0]/50)) {
					if strings.Contains(text, "…") {
						t.Errorf("%s of %d at %v reads %q", scene, len(names), size, text)
					}
				}
				for _, fault := range append(eval[[]string](wall, misfits), eval[[]string](wall, outOfPlace)...) {
					t.Errorf("%s of %d at %v: %s", scene, len(names), size, fault)
				}
			}
		})
	}
	wall.wantNoComplaints()
}

func TestAProjectorTurnsItsPagesWithOrWithoutTheScript(t *testing.T) {
	site, open := start(t)
	cup := site.Visitor().Organise("", hall(100)...)
	cup.Begin(1)
	site.Clock.Advance(9500 * time.Millisecond)
	walls := []*window{open().open(cup.Path + "/tv"), open().withoutScripts().open(cup.Path + "/tv")}
	for _, page := range []string{"Page 1 of 3", "Page 2 of 3"} {
		for _, wall := range walls {
			wall.see("#page", page)
		}
		site.Clock.Advance(time.Second)
	}
}

// wrongClockAndEars is a device that thinks it is 1999, lets a page make sound, and counts the tones.
const wrongClockAndEars = `Date.now = () => 915148800000; window.tones = 0;
	AudioContext.prototype.resume = async () => {}; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {};`

func TestAProjectorRingsOnTimeAndCarriesOnThroughARefusalACutAndARestart(t *testing.T) {
	site, open := start(t)
	cup := site.Visitor().Organise("minutes=10", "Ann", "Bob")
	target, _ := url.Parse(site.URL)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorHandler = func(w http.ResponseWriter, r *http.Request, _ error) { cut(w, r) }
	var refusing atomic.Bool
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if refusing.Load() {
			answer(http.StatusTooManyRequests)(w, r)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { proxy.CloseClientConnections(); proxy.Close() })
	wall := open().runFirst(wrongClockAndEars)
	wall.do(chromedp.Navigate(proxy.URL + cup.Path + "/tv"))

	refusing.Store(true)
	cup.Do("entrants", "names=Cat")
	wall.see("#offline", "Connection lost")
	wall.see("h1", "Autumn Cup")
	cup.Begin(1)
	site.Clock.Advance(10*time.Minute - 3*time.Second)
	refusing.Store(false)
	wall.await(element(".playing #countdown"))
	site.Stop()
	wall.see("#offline", "Connection lost")
	wall.see(".ringing h1", "Time!")
	tones := awaitValue[int](wall, "tones")

	site.Clock.Advance(4 * time.Second)
	site.Resume()
	wall.see("#owing", "1")
	if again := eval[int](wall, "tones") - tones; again > 0 || !wall.has("#offline[hidden]") {
		t.Errorf("it has rung %d more tones, and says %q", again, eval[string](wall, "document.body.innerText"))
	}
}
