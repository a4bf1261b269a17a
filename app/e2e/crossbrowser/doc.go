// Package crossbrowser plays the real program in Firefox and in WebKit, the
// engine of every browser on an iPhone, by the W3C's WebDriver protocol.
//
// TENTHOUSAND_TEST_SCREENSHOTS names a folder in which to save what they show.
package crossbrowser
