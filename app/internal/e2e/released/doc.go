// Package released proves that a program written against a release still
// compiles. Each generated test file names every export of one release with its
// type, and `make released` writes them again from the releases' commits.
package released
