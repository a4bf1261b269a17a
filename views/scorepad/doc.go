// Package scorepad is a table at which only each turn's total is entered.
package scorepad
