// Package packaging tests what surrounds the program: the commit that a build
// names, the licences that travel with it, its containers and its systemd unit.
package packaging
