package backups_test

import (
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
)

func keeping(daily int) func(*node.Settings) {
	return func(s *node.Settings) { s.Backups, s.MetricsAddr = daily, "127.0.0.1:0" }
}

func operatorsPage(site *apptest.Site) apptest.Reply {
	operator := site.Visitor()
	operator.Get("/admin/" + path.Base(site.Command("admin-link", "--for=720h"))).Want(303)
	return operator.Get("/admin")
}

func metrics(site *apptest.Site) apptest.Reply {
	return apptest.NewClient(site.T, site.Metrics).Get("")
}

func awaitLog(site *apptest.Site, text string) {
	site.T.Helper()
	apptest.Await(site.T, "the log has "+text, func() bool { return strings.Contains(site.Log(), text) })
}

func TestTheLogTheMetricsAndTheOperatorsPageShowTheAgeOfTheLastGoodCopy(t *testing.T) {
	var clock apptest.Clock
	clock.Set(time.Now().Truncate(time.Second)) // the operator's link goes by the real one
	site := apptest.One(t, keeping(7), func(s *node.Settings) { s.Now = clock.Now })
	site.Clock = &clock
	awaitLog(site, "copied the store")

	site.Restart(5 * time.Hour)
	awaitLog(site, `"last_good_copy":"5 h old"`)
	metrics(site).Want(200, "backup_age_seconds 18000\n", "backups_wanted 7\n", "backup_overdue 0\n", "backup_failing 0\n")
	operatorsPage(site).Want(200, "5 h old", "the last 7 are kept").Lacks("Overdue", "Failing")

	lock := filepath.Join(site.Store.Folder, "backups.lock")
	if err := os.Remove(lock); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(lock, lock); err != nil { // permissions would not stop root
		t.Skip(err)
	}
	site.Clock.Advance(3 * day)
	awaitLog(site, `"last_good_copy":"3 days old"`)
	metrics(site).Want(200, "backup_age_seconds 277200\n", "backup_overdue 1\n", "backup_failing 1\n")
	operatorsPage(site).Want(200, "3 days old", "Overdue", "Failing", "backups.lock")
}

func TestASiteThatMakesNoCopiesSaysSo(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		site.Clock.Set(time.Now())
		if site.Store.URL != "" {
			metrics(site).Lacks("tenthousand_backup")
			operatorsPage(site).Want(200, "no copies of a PostgreSQL store")
			return
		}
		awaitLog(site, `"daily":0,"last_good_copy":"none"`)
		metrics(site).Want(200, "backup_age_seconds +Inf\n", "backups_wanted 0\n", "backup_overdue 0\n")
		operatorsPage(site).Want(200, "<b>none</b>", "Daily copies are off").Lacks("Overdue")
	}, keeping(0))
}

func TestPrivacySaysHowLongADeletedNameLastsInCopies(t *testing.T) {
	t.Parallel()
	for daily, want := range map[int]string{0: "at most 30 days", 7: "at most 30 days", 90: "at most 90 days"} {
		t.Run(want, func(t *testing.T) {
			apptest.One(t, keeping(daily)).Visitor().Get("/privacy").Want(200, want, "3 days after it is back", "backups of their own")
		})
	}
	t.Run("only on SQLite", func(t *testing.T) {
		apptest.Each(t, func(t *testing.T, site *apptest.Site) {
			if page := site.Visitor().Get("/privacy").Want(200, "backups of their own"); page.Shows("makes copies") != (site.Store.URL == "") {
				t.Error(page.Text("main"))
			}
		}, keeping(7))
	})
}
