// Package words is every word that a player reads: one file of messages for each
// language, and that language's way with numbers, dates and lists.
package words

//go:generate go run ./generate

import (
	"html"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"tenthousand/engine"
	"tenthousand/views/words/pattern"
)

// Catalogue is the words of one language. Its methods in messages.go are generated from en.toml.
type Catalogue struct {
	language  Language
	localizer *i18n.Localizer
	messages  map[string]*message // by id
	byKey     index
	computers map[string]Resemblance
	madeUp    []string // the names of players who have chosen none
	numbers
}

type message struct {
	plain     string // the whole of a message that has no arguments
	key       pattern.Key
	id        string
	arguments []pattern.Piece
	// ready is the wording for each small count, or the only one. A table has
	// dozens of messages, and asking the library for each would double its cost.
	ready  [][]piece
	plural bool
}

// piece is a [pattern.Piece] with the place of its argument among the message's.
type piece struct {
	pattern.Piece
	argument int
	html     string // of a literal
}

// newCatalogue reads a language's file. A message that it lacks stays English.
func newCatalogue(files fs.FS, own, file Language) *Catalogue {
	english, translated := read(files, English), read(files, file)
	c := &Catalogue{language: own, localizer: localizer(english, translated), numbers: newNumbers(translated.Tag)}
	c.prepare(slices.Concat(translated.Messages, english.Messages))
	c.computers, c.madeUp = c.computersNames(), c.madeUpNames()

	// Only plurals are looked up from now on. The rest would only give every collection more to scan.
	for _, f := range []*i18n.MessageFile{english, translated} {
		f.Messages = slices.DeleteFunc(f.Messages, func(m *i18n.Message) bool { return !c.messages[m.ID].plural })
	}
	c.localizer = localizer(english, translated)
	return c
}

// read panics on a broken file, which no build that passes its tests has.
func read(files fs.FS, language Language) *i18n.MessageFile {
	name := string(language) + ".toml"
	text, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	file, err := i18n.ParseMessageFileBytes(text, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		panic(err)
	}
	return file
}

func localizer(english, translated *i18n.MessageFile) *i18n.Localizer {
	bundle := i18n.NewBundle(english.Tag)
	bundle.MustAddMessages(english.Tag, english.Messages...)
	bundle.MustAddMessages(translated.Tag, translated.Messages...)
	return i18n.NewLocalizer(bundle, translated.Tag.String())
}

// prepare goes by the last of an id's messages for its arguments.
func (c *Catalogue) prepare(all []*i18n.Message) {
	c.messages = map[string]*message{}
	for _, m := range all {
		plural := m.One != ""
		c.messages[m.ID] = &message{key: pattern.KeyOf(m.ID), id: m.ID, arguments: pattern.Arguments(plural, m.One, m.Other), plural: plural}
	}
	for id, m := range c.messages {
		if others, ok := c.messages[strings.TrimSuffix(id, "_you")]; ok {
			m.arguments = others.arguments
		}
		for count := 0; count == 0 || m.plural && count <= engine.MaxSeats; count++ {
			m.ready = append(m.ready, c.localise(m, count))
		}
		if len(m.arguments) == 0 {
			m.plain = Text{pieces: m.ready[0]}.String()
		}
		c.byKey.add(m)
	}
}

func (c *Catalogue) localise(m *message, count int) (pieces []piece) {
	request := i18n.LocalizeConfig{MessageID: m.id, TemplateParser: template.IdentityParser{}}
	if m.plural {
		request.PluralCount = count
	}
	text, _ := c.localizer.Localize(&request) // an error comes with the English
	for _, p := range pattern.Parse(text) {
		if p.Kind == pattern.Literal && c.language == Pseudo {
			p.Text = accent(p.Text)
		}
		argument := slices.Index(m.arguments, p)
		if p.IsArgument() && argument < 0 { // a slip in a translation shows, and breaks no page
			p = pattern.Piece{Kind: pattern.Literal, Text: "{" + p.Text + "}"}
		}
		pieces = append(pieces, piece{p, argument, html.EscapeString(p.Text)})
	}
	return pieces
}

// Language is the catalogue's own.
func (c *Catalogue) Language() Language { return c.language }

// text takes its arguments in the order of [pattern.Arguments].
func (c *Catalogue) text(key pattern.Key, count int, arguments ...string) Text {
	switch m := c.byKey.find(key); {
	case !m.plural:
		return Text{pieces: m.ready[0], arguments: arguments}
	case 0 <= count && count < len(m.ready):
		return Text{pieces: m.ready[count], arguments: arguments}
	default:
		return Text{pieces: c.localise(m, count), arguments: arguments}
	}
}

func (c *Catalogue) say(key pattern.Key, count int, arguments ...string) string {
	if len(arguments) == 0 {
		return c.byKey.find(key).plain
	}
	return c.text(key, count, arguments...).String()
}

// lookUp is a message without arguments from one of the tables named "by_…", or "" if it has none for this value.
func (c *Catalogue) lookUp(table, value string) string {
	if m, ok := c.messages[table+"."+value]; ok {
		return m.plain
	}
	return ""
}
