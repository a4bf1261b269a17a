package node

import (
	"context"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tenthousand/events/bus"
)

// monitor serves metrics and profiles on an address of their own, if it has one.
type monitor struct {
	registry *prometheus.Registry
	listener net.Listener
}

func openMonitor(address string) (m *monitor, err error) {
	m = &monitor{registry: prometheus.NewRegistry()}
	if address != "" {
		m.listener, err = listen(address, "--metrics-addr")
	}
	return m, err
}

// watch registers what belongs to the whole process, and returns the registry for more.
func (m *monitor) watch(bus *bus.Bus) prometheus.Registerer {
	connected := func() float64 { return oneIf(bus.Connected()) }
	m.registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "tenthousand_nats_connected", Help: "1 while NATS is connected."}, connected),
	)
	return m.registry
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (m *monitor) serve(ctx context.Context) {
	if m.listener == nil {
		return
	}
	routes := http.NewServeMux()
	routes.Handle("/metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	// There is no /cmdline, which would show a password given as a flag.
	routes.HandleFunc("/debug/pprof/", pprof.Index)
	routes.HandleFunc("/debug/pprof/profile", pprof.Profile)
	routes.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	routes.HandleFunc("/debug/pprof/trace", pprof.Trace)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	_ = server.Serve(m.listener) // returns when it is closed
}

func (m *monitor) close() {
	if m.listener != nil {
		m.listener.Close()
	}
}
