// Package console serves the page on which people hold a conversation, see why
// it went as it did, and approve actions. The page calls the public API and
// holds no data of its own, so its files need no key.
//
// The page is plain ES modules with JSDoc types and no build step. Its words are in english.js and korean.js.
// The content security policy forbids inline scripts, inline styles and markup made from strings, so build
// elements with dom.js. The tests drive Chromium, found on the PATH or at GROUNDER_TEST_CHROMIUM. These
// commands check the types, and take the screenshots of which docs/console.png is one:
//
//	npx -p typescript@5.9.3 tsc --project internal/transport/console
//	go test ./internal/transport/console -run Fits -args -pictures /tmp
package console
