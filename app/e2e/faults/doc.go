// Package faults holds the tests that break real processes, stores and buses
// while people are playing, and then account for every move.
package faults
