package web_test

import (
	"testing"

	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }
