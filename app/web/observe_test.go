package web_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

func monitoredSite(t *testing.T) (site *apptest.Site, operator *apptest.Client) {
	t.Parallel()
	site = apptest.Start(t, storetest.MigratedSQLite(t), func(s *node.Settings) { s.MetricsAddr = "127.0.0.1:0" })
	return site, apptest.NewClient(t, strings.TrimSuffix(site.Metrics, "/metrics"))
}

func TestLogsAreStructuredAndNeitherTheyNorMetricsHoldASecret(t *testing.T) {
	site, operator := monitoredSite(t)
	me, cookie := site.Visitor(), string(player.NewToken())
	game := me.Post("/games", "seat=me&seat=local&target=1000", "Cookie", "tenthousand="+cookie).Location()
	seed := *apptest.PlayOut(game, me).Seed
	link := me.Post("/me/link", "").Location()
	site.Visitor().Get(link).Want(http.StatusOK)
	site.Visitor().Post(link, "", "Origin", "null").Want(http.StatusForbidden)
	site.Visitor().Get(link + "/more").Want(http.StatusNotFound)
	site.Visitor().Post(link, strings.Repeat("x", 17<<10)).Want(http.StatusRequestEntityTooLarge)
	site.Exec(`ALTER TABLE players RENAME TO gone`)
	site.Visitor().Get(link).Want(http.StatusServiceUnavailable)

	secrets := []string{cookie, seed, path.Base(link), path.Base(game)}
	operator.Get("/metrics").Want(http.StatusOK, `route="/link/:token"`).Lacks(secrets...)
	log := site.Log()
	for _, secret := range secrets {
		if strings.Contains(log, secret) {
			t.Errorf("%s is in the log:\n%s", secret, log)
		}
	}
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	if !strings.Contains(log, `"msg":"a request failed","method":"GET","route":"/link/:token"`) {
		t.Errorf("the failure is not in the log:\n%s", log)
	}
}

func TestMetricsAndProfilesAreOnTheirOwnAddress(t *testing.T) {
	site, operator := monitoredSite(t)
	me := site.Visitor()
	me.Stream(me.Create("seat=me&seat=open"))

	operator.Get("/metrics").Want(http.StatusOK, "tenthousand_streams 1", "tenthousand_watched_games 1", "tenthousand_nats_connected 1",
		`tenthousand_request_seconds_count{method="POST",route="/games",status="303"} 1`)
	operator.Get("/debug/pprof/heap").Want(http.StatusOK)
	operator.Get("/debug/pprof/cmdline").Want(http.StatusNotFound)
	me.Get("/metrics").Want(http.StatusNotFound)
	me.Get("/debug/pprof/").Want(http.StatusNotFound)
}

func TestAVisitorsMishapIsNeitherAServerErrorNorAVisitToHome(t *testing.T) {
	site, operator := monitoredSite(t)
	phone, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(phone, "POST /games HTTP/1.1\r\nHost: phone\r\nContent-Length: 100\r\nExpect: 100-continue\r\n\r\n")
	if _, err := phone.Read(make([]byte, 100)); err != nil { // the server now waits for the body
		t.Fatal(err)
	}
	if err := errors.Join(phone.(*net.TCPConn).SetLinger(0), phone.Close()); err != nil {
		t.Fatal(err)
	}
	site.Visitor().Get("/nowhere").Want(http.StatusNotFound)
	operator.Get("/metrics").Want(http.StatusOK, `route="none",status="404"`).Lacks(`route="/"`)
	site.Stop() // which waits for the phone's connection
	if log := site.Log(); strings.Contains(log, `"ERROR"`) {
		t.Errorf("the log reads %s", log)
	}
}

func TestMetricsCountGamesByKindAndPlayersAndTheQueue(t *testing.T) {
	site, operator := monitoredSite(t)
	game, ann, bob := site.Friends("")
	bob.Post(game+"/resign", "").Want(303)
	ann.Post(ann.Create("seat=me&seat=open")+"/resign", "").Want(303) // which never began
	ann.BeginDaily()
	ann.Create("seat=me&seat=easy")
	ann.Table(ann.Create("seat=me&seat=local&dice=pad&rules=classic,target=1000")).Score(1000)
	site.AwaitJobs()
	late := site.Clock.Now().Add(-90 * time.Second).UnixMilli()
	site.Exec(`INSERT INTO jobs (kind, game, run_at) VALUES ('of_next_year', 'a', $1), ('of_next_year', 'b', $1)`, late)

	operator.Get("/metrics").Want(http.StatusOK, "tenthousand_active_players 2\n",
		`started_total{kind="friends"} 1`, `finished_total{kind="friends"} 1`, `started_total{kind="daily"} 1`,
		`finished_total{kind="daily"} 0`,
		`started_total{kind="computer"} 1`, `finished_total{kind="scorepad"} 1`, `started_total{kind="pairing"} 0`,
		`tenthousand_jobs_waiting{kind="of_next_year"} 2`, `tenthousand_oldest_job_seconds{kind="of_next_year"} 90`,
		`tenthousand_jobs_waiting{kind="study-1"} 0`)
	site.Clock.Advance(25 * time.Hour)
	ann.Get("/").Want(200)
	operator.Get("/metrics").Want(http.StatusOK, "tenthousand_active_players 1\n")
}
