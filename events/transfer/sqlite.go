package transfer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"tenthousand/events/store"
)

func backUpSQLite(ctx context.Context, from Place, partial string) (Report, error) {
	if _, err := os.Stat(from.file()); errors.Is(err, fs.ErrNotExist) {
		return Report{}, errors.New("there is no store to back up: name its folder with --data, or give --database-url")
	} else if err != nil {
		return Report{}, err
	}
	db, err := store.ConnectSQLite(from.file(), "mode=ro")
	if err != nil {
		return Report{}, err
	}
	defer db.Close()
	c, err := readSource(ctx, db)
	if err != nil && !errors.Is(err, errNewer) { // a copy from file to file needs no knowledge of the schema
		return Report{}, orDamaged(err)
	}
	counts, err := store.CopySQLite(ctx, db, partial)
	delete(counts, goose.DefaultTablename)
	return Report{Counts: counts, Schema: c.schema()}, orDamaged(err)
}

func restoreSQLite(ctx context.Context, b backup, to Place) (report Report, err error) {
	if filepath.Base(to.Folder) == store.SQLiteFile {
		return report, fmt.Errorf("--data names the folder, not the file in it: give %s", filepath.Dir(to.Folder))
	}
	if err := vacate(ctx, to); err != nil {
		return report, err
	}
	if err := b.refuseDamage(ctx); err != nil {
		return report, err
	}
	if err := os.MkdirAll(to.Folder, 0o700); err != nil {
		return report, err
	}
	report.Schema = b.schema()
	err = store.WriteWhole(ctx, to.file(), func(partial string) error {
		report.Counts, err = store.CopySQLite(ctx, b.db, partial)
		if err != nil {
			return err
		}
		return vacate(ctx, to) // a server may have been started meanwhile
	})
	delete(report.Counts, goose.DefaultTablename)
	return report, err
}

// vacate makes sure that another file can take a store's name, with nothing lost and no log left to be mistaken for its own.
func vacate(ctx context.Context, at Place) error {
	path := at.file()
	if at.IsVacant(ctx) {
		return refuseStrayLog(path)
	}
	if err := refuseUnlessEmpty(ctx, path); err != nil {
		return err
	}
	// Every connection to a store holds a shared lock on it. The last to close removes the log.
	db, err := store.ConnectSQLite(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `BEGIN EXCLUSIVE; ROLLBACK`)
	if err := errors.Join(err, db.Close()); failedWith(err, sqlite3.SQLITE_BUSY) {
		return errInUse
	} else if err != nil {
		return err
	}
	if err := refuseStrayLog(path); err != nil {
		return err
	}
	return refuseUnlessEmpty(ctx, path) // the lock may have waited for a server's last writes
}

func refuseUnlessEmpty(ctx context.Context, path string) error {
	db, err := readOnly(path)
	if err != nil {
		return err
	}
	defer db.Close()
	c, err := readCatalogue(ctx, db)
	if errors.Is(err, errNoStore) && len(c.foreign) == 0 {
		return nil
	}
	if err == nil {
		err = c.refuseUnlessEmpty(ctx, db)
	}
	if err == nil {
		return nil
	}
	if !errors.Is(err, errNotEmpty) {
		err = fmt.Errorf("the file that is there may not be empty (%w)", err)
	}
	return fmt.Errorf("%w. Name another folder, or stop the server and move %s* out of this one", err, store.SQLiteFile)
}
