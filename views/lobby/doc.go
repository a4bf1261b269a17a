// Package lobby is a table that waits for its players.
package lobby
