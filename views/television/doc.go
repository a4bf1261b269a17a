// Package television is a table as it is seen from a sofa, and the page that asks for a table's code.
package television
