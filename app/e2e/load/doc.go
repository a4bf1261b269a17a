// Package load holds the benchmarks that docs/performance.md reports. They play
// real games against the real program, in a process of its own, over loopback.
// They read /proc, and so run on Linux alone.
package load
