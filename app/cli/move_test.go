package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/app/node"
	"tenthousand/app/passkey/passkeytest"
	"tenthousand/app/push/pushtest"
	"tenthousand/events/storetest"
)

func TestASiteMovesToPostgreSQLAndBackWithItsCookiesPasskeysAlertsAndGamesInPlay(t *testing.T) {
	t.Parallel()
	stops := []storetest.Location{storetest.OwnedPostgres(t), storetest.SQLite(t)}
	service := pushtest.Start(t)
	settings := func(s *node.Settings) { s.PushTransport, s.PublicURL = service.Reach, passkeytest.Origin }
	site := apptest.Start(t, storetest.MigratedSQLite(t), settings)
	ann, bob := site.Named("Ann"), site.Named("Bob")
	id, key := ann.ID(), ann.Get("/me/alerts/key").Want(200).Body
	passkey := passkeytest.Save(ann)
	ann.Post("/me/alerts", service.Subscription("/Ann").Encode()).Want(204)
	game := ann.Challenge(bob, "rules=standard,first=host")
	bob.Post(game+"/join", "").Want(303)
	apptest.TakeTurn(game, ann, bob)

	for _, to := range stops {
		// A server has been started there, and has made keys of its own.
		next := apptest.Start(t, to, settings)
		if next.Visitor().Get("/me/alerts/key").Want(200).Body == key {
			t.Fatal("two sites have one key")
		}
		next.Stop()
		file := filepath.Join(t.TempDir(), "site.db")
		said := site.Command("backup", file) + next.Command("restore", file)
		if strings.Count(said, "Copied 1 game, 2 players and ") != 2 || strings.Contains(said, storetest.Password) {
			t.Errorf("they say %s", said)
		}
		site.Stop()
		next.Clock.Set(site.Clock.Now().Add(time.Hour))
		next.Resume()
		site, ann, bob = next, ann.At(next.URL), bob.At(next.URL)

		if ann.ID() != id || ann.Get("/me/alerts/key").Body != key {
			t.Fatal("the player or the site's key has changed")
		}
		phone := site.Visitor()
		passkey.SignIn(phone).Want(200)
		if phone.ID() != id {
			t.Error("the passkey brings back another player")
		}
		before := len(service.Arrived())
		apptest.TakeTurn(game, ann, bob)
		apptest.Await(t, "Ann is alerted under the site's key", func() bool {
			arrived := service.Arrived()
			return len(arrived) > before && strings.HasSuffix(arrived[len(arrived)-1].Header.Get("Authorization"), "k="+key)
		})
		apptest.TakeTurn(game, ann, bob)
	}
	bob.Post(game+"/resign", "").Want(303)
	ann.Verify(game) // every throw, on all three stores, follows from the seed that it began with
}

func TestACommandThatIsGivenTwoStoresSaysSo(t *testing.T) {
	storetest.Slow(t)
	folder, database := storetest.MigratedSQLite(t).Folder, storetest.MigratedPostgres(t).URL
	file := func() string { return filepath.Join(t.TempDir(), "site.db") }
	// As in the image, with a URL added.
	t.Setenv("TENTHOUSAND_DATA", folder)
	t.Setenv("TENTHOUSAND_DATABASE_URL", database)
	for _, c := range []struct {
		args []string
		code int
		says string
	}{
		{[]string{"backup", file()}, 0, "from the PostgreSQL database test"},
		{[]string{"backup", file(), "--data", folder, "--database-url="}, 0, "from " + folder},
		{[]string{"backup", file(), "--data", folder}, 2, "two stores"},
		{[]string{"restore", file(), "--data", folder, "--database-url", database}, 2, "two stores"},
		{[]string{"rebuild", "--data", folder}, 0, "--data is not used"},
	} {
		var said strings.Builder
		code := cli.Run(t.Context(), c.args, cli.Console{Out: &said, Err: &said})
		if code != c.code || !strings.Contains(said.String(), c.says) {
			t.Errorf("%s: exit %d: %s", c.args, code, &said)
		}
	}
}
