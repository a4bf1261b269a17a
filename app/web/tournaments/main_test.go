package tournaments_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }
