package player

import (
	"hash/crc32"
	"strings"

	"tenthousand/engine"
)

// Changing either list renames everyone who has not chosen a name.
var (
	tempers = strings.Fields(`Bold Brave Breezy Bright Calm Canny Cheery Clever Cosy Dapper Daring Deft Eager Fancy Gentle Grand
		Happy Hardy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Quick Snappy Steady Sunny Witty`)
	animals = strings.Fields(`Alpaca Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala Lemur Lynx
		Magpie Marmot Moose Newt Orca Otter Owl Panda Puffin Raven Robin Seal Tiger Toucan Walrus Wombat`)
)

func generatedName(id engine.PlayerID) string {
	n := int(crc32.ChecksumIEEE([]byte(id)) >> 1)
	return tempers[n%len(tempers)] + " " + animals[n/len(tempers)%len(animals)]
}
