package store

import (
	"bytes"
	"encoding/binary"
)

// page is one page of a SQLite file, laid out as https://sqlite.org/fileformat2.html says.
type page []byte

// unused lists the parts of a b-tree page that hold nothing: the gap between the pointers
// to its cells and the cells, and its free blocks. It is empty for a page that does not read as one.
func (p page) unused() [][]byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	const freeBlockHeader = 4
	var header int
	switch p[0] {
	case leafIndex, leafTable:
		header = 8
	case interiorIndex, interiorTable:
		header = 12
	default:
		return nil
	}
	firstFree, cells, content := p.number(1), p.number(3), p.number(5)
	if content == 0 {
		content = 1 << 16
	}
	if header+2*cells > content || content > len(p) {
		return nil
	}
	parts := [][]byte{p[header+2*cells : content]}
	for start, end := firstFree, content; start != 0; start = p.number(start) {
		if start < end || start+freeBlockHeader > len(p) {
			return nil
		}
		end = start + p.number(start+2)
		if end < start+freeBlockHeader || end > len(p) {
			return nil
		}
		parts = append(parts, p[start+freeBlockHeader:end])
	}
	return parts
}

// unusedAfter is [page.unused] for an overflow page, which does not itself say how much it holds.
func (p page) unusedAfter(payload int) [][]byte {
	const nextPage = 4
	return [][]byte{p[min(nextPage+payload, len(p)):]}
}

// mayBeLinked reports whether a page begins with what could be another's number, as
// overflow pages and the list of free pages do. No b-tree page does, in a file under 128 GB.
func (p page) mayBeLinked(pages int64) bool { return int64(binary.BigEndian.Uint32(p)) <= pages }

func (p page) number(at int) int { return int(binary.BigEndian.Uint16(p[at:])) }

// wipe zeroes parts of a page, and reports whether there was anything in them.
func wipe(parts [][]byte) (changed bool) {
	for _, part := range parts {
		changed = changed || bytes.Count(part, []byte{0}) < len(part)
		clear(part)
	}
	return changed
}
