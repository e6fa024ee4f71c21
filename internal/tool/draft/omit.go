package draft

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// proseBytes is the length from which a value is a document, not something to ask about.
	proseBytes = 300
	// secretShare of a column's values is enough to leave all of it out.
	secretShare = 0.2
)

// Two of the reasons for leaving a column out.
const (
	secretLooking = "looks secret"
	unfilled      = "empty"
)

var (
	secretShapes = []*regexp.Regexp{
		regexp.MustCompile(`^\$(2[aby]|argon2\w*|[156])\$|^pbkdf2`),             // password hashes
		regexp.MustCompile(`^eyJ[\w-]+\.[\w-]+\.|^-----BEGIN |^[sr]k[-_]\w{4}`), // tokens and keys
		regexp.MustCompile(`^\d\d[01]\d[0-3]\d-[1-8]\d{6}$|^\d{3}-\d\d-\d{4}$`), // resident and social security numbers
		regexp.MustCompile(`^[3-6]\d{3}([- ]\d{4}){3}$`),                        // card numbers
	}
	// digestShape is also the shape of some keys, so it counts only under another heading.
	digestShape = regexp.MustCompile(`^([0-9a-fA-F]{32,128}|[3-6]\d{15})$`)
	blobShape   = regexp.MustCompile(`^(0x|\\x)[0-9a-fA-F]{16}|^data:\w+/`)
)

// omitUnfit marks the columns that no part of the draft may use.
func (t *table) omitUnfit() {
	for _, c := range t.columns {
		switch {
		case c.filled == 0:
			c.omitted = unfilled
		case c.looksSecret():
			c.omitted = secretLooking
		case c.share(blobShape.MatchString) > 0.5 || c.heading.unnumbered().ends(binaryWords...):
			c.omitted = "binary data or a picture"
		case c.share(func(value string) bool { return len(value) > proseBytes }) > 0.5:
			c.omitted = "long text"
		}
	}
}

func (c *column) looksSecret() bool {
	isKey := c.identifies() || strings.HasSuffix(c.heading.joined(), "id")
	return c.heading.has(secretWords...) || c.share(func(value string) bool {
		const shortest = len("123-45-6789")
		return len(value) >= shortest && (!isKey && digestShape.MatchString(value) ||
			slices.ContainsFunc(secretShapes, func(shape *regexp.Regexp) bool { return shape.MatchString(value) }))
	}) >= secretShare
}
