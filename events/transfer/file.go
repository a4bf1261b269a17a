package transfer

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tenthousand/events/store"
)

// backup is a file that is to be restored, and is a store of this release or an earlier one.
type backup struct {
	db *sqlx.DB
	catalogue
}

func openBackup(ctx context.Context, path string) (b backup, err error) {
	if err := refuseByHeader(path); err != nil {
		return b, err
	}
	b.db, err = readOnly(path)
	if err != nil {
		return b, err
	}
	b.catalogue, err = readSource(ctx, b.db)
	if errors.Is(err, errNoStore) && len(b.foreign) > 0 {
		err = errors.New("it is another program's database")
	}
	if err != nil {
		b.db.Close()
	}
	return b, orDamaged(err)
}

// refuseDamage reads the whole file.
func (b backup) refuseDamage(ctx context.Context) error {
	var verdict string
	if err := b.db.GetContext(ctx, &verdict, `PRAGMA integrity_check(1)`); err != nil {
		return orDamaged(err)
	}
	if verdict != "ok" {
		return fmt.Errorf("the file is damaged: %s", strings.TrimPrefix(verdict, "*** in database main ***\n"))
	}
	return nil
}

func orDamaged(err error) error {
	if failedWith(err, sqlite3.SQLITE_CORRUPT) || failedWith(err, sqlite3.SQLITE_NOTADB) {
		return fmt.Errorf("the file is damaged: %w", err)
	}
	return err
}

func failedWith(err error, kind int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == kind
}

// readOnly reads a SQLite file with the moves in its write-ahead log, and neither writes nor makes a file beside it.
func readOnly(path string) (*sqlx.DB, error) {
	path, err := filepath.EvalSymlinks(path) // the log is beside the file itself
	if err != nil {
		return nil, err
	}
	_, noLog := os.Stat(path + "-wal")
	_, noIndex := os.Stat(path + "-shm")
	switch {
	case noLog == nil && noIndex == nil: // a server may be using it
		return store.ConnectSQLite(path, "mode=ro&readonly_shm=1")
	case hasLog(path):
		// SQLite keeps the log's index in memory only under an exclusive lock, which it cannot take on a file that it only reads.
		withoutLocks := "unix-none"
		if runtime.GOOS == "windows" {
			withoutLocks = "win32-none"
		}
		return store.ConnectSQLite(path, "mode=ro&_pragma=locking_mode(EXCLUSIVE)&vfs="+withoutLocks)
	}
	return store.ConnectSQLite(path, "mode=ro&immutable=1")
}

func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}

// refuseStrayLog is for a name that a file is about to take: SQLite would read another file's log into it.
func refuseStrayLog(path string) error {
	if hasLog(path) {
		return fmt.Errorf("%s-wal holds the last moves of a store that was there: "+
			"put it beside that store's file, under the file's name with -wal added, or delete it", path)
	}
	return nil
}

// refuseByHeader names what SQLite would call "not a database" or "malformed", or would take for an empty one.
func refuseByHeader(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("there is no such file")
	case err != nil:
		return err
	case info.IsDir():
		if files := FilesIn(path, ""); len(files) > 0 {
			return fmt.Errorf("it is a folder: name a file, such as %s", files[len(files)-1])
		}
		return errors.New("it is a folder: name a file")
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file: save the backup as one first")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, 512))
	if err != nil {
		return err
	}
	begins := func(prefix string) bool { return bytes.HasPrefix(header, []byte(prefix)) }
	switch {
	case len(header) == 0:
		return errors.New("the file is empty")
	case begins("PGDMP"), begins("toc.dat"), bytes.Contains(header, []byte("-- PostgreSQL database")):
		return errors.New("it is from pg_dump: load it with psql or pg_restore. This command takes a file from tenthousand backup")
	case begins("\x1f\x8b"), begins("PK\x03\x04"), begins("\x28\xb5\x2f\xfd"), begins("\xfd7zXZ"), begins("BZh"):
		return errors.New("it is compressed: unpack it first")
	case !begins("SQLite format 3\x00"):
		return errors.New("it is not a SQLite file, as a backup is")
	case len(header) < 512:
		return fmt.Errorf("the file is cut short: it has only %d bytes", len(header))
	case info.Size() < statedSize(header) && !hasLog(path): // a log may hold the rest
		return fmt.Errorf("the file is cut short: it has %d of its %d bytes", info.Size(), statedSize(header))
	}
	return nil
}

// statedSize reads a header as https://sqlite.org/fileformat2.html lays it out.
func statedSize(header []byte) int64 {
	pageSize, pages := int64(binary.BigEndian.Uint16(header[16:])), int64(binary.BigEndian.Uint32(header[28:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	return pageSize * pages
}
