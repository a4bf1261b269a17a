// Package views holds a package of templ components for each area of the product. They turn
// typed data into HTML, in the language of the context that they are rendered in, and do no I/O.
package views

//go:generate go tool templ generate -include-version=false
