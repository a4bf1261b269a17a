package spreadsheet

import (
	"testing"
	"time"

	"golang.org/x/text/language"
)

func TestASheetIsMarkedAsUTF8AndQuotesWhatItMust(t *testing.T) {
	s := New("date", "name", "score")
	s.Add(Date(time.Date(2027, 3, 4, 23, 0, 0, 0, time.FixedZone("", -3*60*60))), Text(`Zoë "Z", Jr`), Number(-12_500))
	for separator, want := range map[rune]string{
		',': "\ufeffdate,name,score\r\n2027-03-05,\"Zoë \"\"Z\"\", Jr\",-12500\r\n",
		';': "\ufeffdate;name;score\r\n2027-03-05;\"Zoë \"\"Z\"\", Jr\";-12500\r\n",
	} {
		if got, err := s.CSV(separator); string(got) != want || err != nil {
			t.Errorf("got %q (%v)", got, err)
		}
	}
}

func TestTextIsNeverTakenForAFormulaOrAFigure(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "\u2068=1\u2069 #2": "'=1 #2",
		"a;=1+1": "a;'=1+1", "a, =1+1": "a,' =1+1", "007": "'007", "1/2": "'1/2",
		"Jean-Luc": "Jean-Luc", "Smith, Ann": "Smith, Ann", "50 Cent": "50 Cent", "E=mc2": "E=mc2",
	} {
		if got := Text(text).written; got != want {
			t.Errorf("%q is written %q, want %q", text, got, want)
		}
	}
}

func TestTheSeparatorIsNeverTheDecimalMark(t *testing.T) {
	for locale, want := range map[string]rune{
		"und": ',', "en-GB": ',', "es-MX": ',', "es": ';', "de": ';', "fr-CA": ';', "ro": ';', "nl": ';',
	} {
		if got := Separator(language.MustParse(locale)); got != want {
			t.Errorf("%s has %q", locale, got)
		}
	}
}
