package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"slices"

	"github.com/jmoiron/sqlx"
)

// The b-trees to search for leftovers. Whatever a player types is in a table with a column called name.
const (
	everyTree = `SELECT name FROM sqlite_schema WHERE rootpage > 0`
	nameTrees = everyTree + ` AND 'name' IN (SELECT c.name FROM pragma_table_info(tbl_name) c)
		AND (type = 'table' OR EXISTS (SELECT 1 FROM pragma_index_xinfo(sqlite_schema.name) c WHERE c.key AND COALESCE(c.name, 'name') = 'name'))`
)

// pagesAtOnce keeps short the wait of a move that comes while pages are being wiped.
const pagesAtOnce = 16

// mostSearches keeps a tree that is always being written from holding up the rest of a scrub.
const mostSearches = 4

// leftover is a page that had old bytes in its unused parts.
type leftover struct {
	number   int64
	overflow bool
	payload  int
	digest   [sha256.Size]byte
}

func (l leftover) unusedIn(p page) [][]byte {
	if l.overflow {
		return p.unusedAfter(l.payload)
	}
	return p.unused()
}

// wipeLeftovers searches without holding up any write, and then rewrites only the pages that need it.
//
// SQLite renumbers pages as it rebalances them, so the old bytes of a page that has changed since the search
// may now be in one that was found clean. Its tree is then searched again. The result is
// sure unless some tree was disturbed in that way at every one of its searches.
func (s *scrubber) wipeLeftovers(ctx context.Context, treesQuery string) (sure bool, err error) {
	var trees []string
	if err := s.reads.SelectContext(ctx, &trees, treesQuery); err != nil {
		return false, err
	}
	for range mostSearches {
		var again []string
		for _, tree := range trees {
			disturbed, err := s.wipeTree(ctx, tree)
			if err != nil {
				return false, err
			}
			if disturbed {
				again = append(again, tree)
			}
		}
		trees = again
	}
	return len(trees) == 0, nil
}

func (s *scrubber) wipeTree(ctx context.Context, tree string) (disturbed bool, err error) {
	found, err := s.findLeftovers(ctx, tree)
	if err != nil {
		return false, err
	}
	for some := range slices.Chunk(found, pagesAtOnce) {
		err := s.write(ctx, func(tx *sqlx.Tx) error {
			changed, err := wipePages(tx, some)
			disturbed = disturbed || changed
			return err
		})
		if err != nil {
			return false, err
		}
	}
	return disturbed, nil
}

func (s *scrubber) findLeftovers(ctx context.Context, tree string) (found []leftover, err error) {
	rows, err := s.reads.QueryContext(ctx, `SELECT s.pageno, s.pagetype = 'overflow', s.payload, p.data
		FROM dbstat s CROSS JOIN sqlite_dbpage p ON p.pgno = s.pageno WHERE s.name = $1 AND s.unused > 0`, tree)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var wiped page
	for rows.Next() {
		var l leftover
		var data sql.RawBytes
		if err := rows.Scan(&l.number, &l.overflow, &l.payload, &data); err != nil {
			return nil, err
		}
		wiped = append(wiped[:0], data...)
		hadBytes := wipe(l.unusedIn(wiped))
		if hadBytes {
			l.digest = sha256.Sum256(data)
			found = append(found, l)
		}
	}
	return found, rows.Err()
}

// wipePages reads each page again, and reports whether any has changed. Such a page may have been put to
// another use, so it is wiped only if it can be nothing but a b-tree page: one that was freed was zeroed then.
func wipePages(tx *sqlx.Tx, found []leftover) (anyChanged bool, err error) {
	var pages int64
	if err := tx.Get(&pages, `PRAGMA page_count`); err != nil {
		return false, err
	}
	for _, l := range found {
		var data []byte
		if err := tx.Get(&data, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, l.number); errors.Is(err, sql.ErrNoRows) {
			continue // the file has been vacuumed
		} else if err != nil {
			return false, err
		}
		changed := sha256.Sum256(data) != l.digest
		anyChanged = anyChanged || changed
		mayBeReused := changed && (l.overflow || page(data).mayBeLinked(pages))
		if mayBeReused {
			continue
		}
		hadBytes := wipe(l.unusedIn(data))
		if !hadBytes {
			continue
		}
		if _, err := tx.Exec(`UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2`, data, l.number); err != nil {
			return false, err
		}
	}
	return anyChanged, nil
}

// wipeFreePages takes every free page into a table and frees it again, which secure_delete answers by zeroing it.
func wipeFreePages(tx *sqlx.Tx) error {
	_, err := tx.Exec(`CREATE TABLE filler AS
		WITH RECURSIVE free (pages) AS (SELECT freelist_count FROM pragma_freelist_count UNION ALL SELECT pages - 1 FROM free WHERE pages > 0)
		SELECT zeroblob((SELECT page_size FROM pragma_page_size)) FROM free WHERE pages > 0;
		DROP TABLE filler`)
	return err
}
