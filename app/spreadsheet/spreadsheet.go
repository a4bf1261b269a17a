// Package spreadsheet writes CSV that Excel and LibreOffice open as it was meant.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Sheet is a table under a row of headings.
type Sheet struct{ rows [][]string }

// New begins a sheet.
func New(headings ...string) *Sheet { return &Sheet{[][]string{headings}} }

// Add appends a row.
func (s *Sheet) Add(cells ...Cell) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = cell.written
	}
	s.rows = append(s.rows, row)
}

// CSV is the sheet as a file. Without the byte-order mark, Excel would not read it as UTF-8.
func (s *Sheet) CSV(separator rune) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.Comma, w.UseCRLF = separator, true
	err := w.WriteAll(s.rows)
	return file.Bytes(), err
}

// Separator is the one that Excel expects in a locale: a semicolon where the comma is the decimal mark.
func Separator(locale language.Tag) rune {
	if strings.Contains(message.NewPrinter(locale).Sprint(0.5), ",") {
		return ';'
	}
	return ','
}

// Cell is one value of a row.
type Cell struct{ written string }

// Number is a whole number, written alike in every language.
func Number(n int) Cell { return Cell{strconv.Itoa(n)} }

// Date is a moment's day in UTC, as 2006-01-02.
func Date(t time.Time) Cell { return Cell{t.UTC().Format(time.DateOnly)} }

var (
	// formula also looks after each separator, since a program that expects the other one begins a cell there.
	formula = regexp.MustCompile(`(^|[,;])([\s"]*[-=+@＝＋－＠])`)
	figure  = regexp.MustCompile(`^[\d\s.,:/%$€£()-]*\d[\d\s.,:/%$€£()-]*$`)
	// isolates keep a name apart on a page. In a cell they would make two equal names differ.
	isolates = strings.NewReplacer("\u2068", "", "\u2069", "")
)

// Text stays text. What would be taken for a formula, or for a figure such as 007 or 1/2, follows an apostrophe.
func Text(text string) Cell {
	text = isolates.Replace(text)
	if figure.MatchString(text) {
		text = "'" + text
	}
	return Cell{formula.ReplaceAllString(text, "$1'$2")}
}
