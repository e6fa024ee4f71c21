// Package e2e tests a release as it is run: real processes, on real databases,
// which are killed, stopped and raced while callers talk to them.
package e2e
