package store

import (
	"reflect"
	"slices"
)

// MergedAs gives a statement a second form, for PostgreSQL, in which each placeholder
// is an array and every element a row. Starting a statement there costs more than its row does.
// Statements with such a form must give the same result in any order.
func (s Statement) MergedAs(query string) Statement {
	s.merged = query
	return s
}

// merge lays out a group of writes with one statement for all that share a merged form.
// Only a write that has nothing else takes part, so each is still whole at one place in the order.
// Any order of whole writes is right, since none of them was answered before another was asked.
func merge(writes [][]Statement) []Statement {
	var asWritten []Statement
	var alike [][]Statement
	for _, write := range writes {
		if slices.ContainsFunc(write, func(s Statement) bool { return s.merged == "" }) {
			asWritten = append(asWritten, write...)
			continue
		}
		for _, s := range write {
			i := slices.IndexFunc(alike, func(rows []Statement) bool { return rows[0].merged == s.merged })
			if i < 0 {
				i, alike = len(alike), append(alike, make([]Statement, 0, len(writes)))
			}
			alike[i] = append(alike[i], s)
		}
	}
	for _, rows := range alike {
		asWritten = append(asWritten, asOne(rows)...)
	}
	return asWritten
}

// fewestMerged is the number of rows from which their arrays are worth making.
const fewestMerged = 4

func asOne(rows []Statement) []Statement {
	if len(rows) < fewestMerged {
		return rows
	}
	columns := make([]any, len(rows[0].args))
	for i := range columns {
		// Without a prepared statement, as behind PgBouncer, the driver has only the slice's type to go by.
		column := reflect.MakeSlice(reflect.SliceOf(reflect.TypeOf(rows[0].args[i])), len(rows), len(rows))
		for j, row := range rows {
			column.Index(j).Set(reflect.ValueOf(row.args[i]))
		}
		columns[i] = column.Interface()
	}
	return []Statement{SQL(rows[0].merged, columns...)}
}
