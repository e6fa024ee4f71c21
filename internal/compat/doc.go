// Package compat guards the two promises of a release: a store that it wrote
// can be carried on by every later one, and the HTTP and Go APIs only grow.
//
// After adding to an API, or adding a migration, record what is new:
//
//	scripts/test ./internal/compat -record=new
//
// That never removes a promise or rewrites a stored format. -record=all does
// both, so it is only for what has not been released.
package compat
