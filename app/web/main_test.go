package web_test

import (
	"flag"
	"log"
	"runtime"
	"strconv"
	"testing"

	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) {
	// These tests spend half their time waiting for the disk or a node, so two at once leave a small machine idle.
	if err := flag.Set("test.parallel", strconv.Itoa(max(runtime.GOMAXPROCS(0), 5))); err != nil {
		log.Fatal(err)
	}
	storetest.Main(m)
}
