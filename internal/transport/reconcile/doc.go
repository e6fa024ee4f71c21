// Package reconcile answers the Reconciliation Service API 0.2, which OpenRefine
// speaks, from a dialog.Service. The policy decides every match. Its errors are
// of the kinds that dialog defines.
//
// A property's pid is an attribute, a relation or a neighbour's type, and its value a stored value, a term, a
// name, a key or an id. A list fits if any of its values does, and a blank is no evidence. A candidate that
// the properties rule out is scored just below the match, since OpenRefine sorts by score. A query that is an
// id matches that entity. Suggestions seek beginnings among the first 50,000 entities of a type, and like
// names among all.
package reconcile
