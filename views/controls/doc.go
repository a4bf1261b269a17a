// Package controls is the buttons under the felt, and all that they can say of the dice that are lifted.
package controls
