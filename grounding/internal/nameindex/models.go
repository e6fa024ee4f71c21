package nameindex

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// A model number is a code, not a word: KV-18e is no slip for KV-18.

// modelAloneCost is for a title that is asked for by its model number alone.
const modelAloneCost = 60

// longestSeries is the most letters before a number that are a code, and no word.
const longestSeries = 3

// chunksOf returns what stands between a name's spaces, less what comes after "for", which describes something else.
func chunksOf(written string) (chunks []string) {
	own := true
	for chunk := range strings.FieldsFuncSeq(text.Normalize(written).Text, func(r rune) bool { return r == ' ' || strings.ContainsRune(",;()[]", r) }) {
		if own = chunk == "-" || own && !strings.EqualFold(chunk, "for"); own {
			chunks = append(chunks, chunk)
		}
	}
	return chunks
}

// modelsIn returns the model numbers of a name of the shelf. Firms, people and places have none.
func (s *shelf) modelsIn(written string) []string {
	if s.kind != "" {
		return nil
	}
	return modelsOf(written)
}

// modelsOf returns the keys of a name's model numbers.
func modelsOf(written string) (models []string) {
	if !hasDigit(written) && !strings.Contains(written, " - ") {
		return nil
	}
	chunks := chunksOf(written)
	for i, chunk := range chunks {
		appended := i == len(chunks)-1 && i > 0 && chunks[i-1] == "-" && isLetterCode(chunk) && written != strings.ToUpper(written)
		if !appended && (!hasDigit(chunk) || text.HasHangul(chunk)) {
			continue
		}
		key := joinKeys(splitWords(chunk))
		if !appended && !isModel(chunk, key) {
			continue
		}
		key += editionOf(chunks[i+1:])
		if !slices.Contains(models, key) {
			models = append(models, key)
		}
	}
	return models
}

// editionOf returns the key of the edition words that the chunks start with.
func editionOf(chunks []string) (key string) {
	for _, chunk := range chunks {
		if chunk = strings.ToLower(chunk); !editionWords[chunk] {
			break
		}
		key += chunk
	}
	return key
}

// seriesModels returns the model numbers that a name of the shelf writes with a space after their capitals: GSR 12V-15.
func (s *shelf) seriesModels(written string) (models []string) {
	if s.kind != "" || !hasDigit(written) {
		return nil
	}
	chunks := chunksOf(written)
	for i := 1; i < len(chunks); i++ {
		series, number := chunks[i-1], chunks[i]
		if len(series) > 1 && len(series) <= longestSeries && every(series, isCapital) && len(number) > 1 && isDigit(number[0]) {
			if words := splitWords(number); !isYear(words[0].key) && !strings.Contains(number, ".") && !text.HasHangul(number) {
				models = append(models, strings.ToLower(series)+joinKeys(words)+editionOf(chunks[i+1:]))
			}
		}
	}
	return models
}

// spacedModels returns the model numbers that a name may have with a space in them: RS 130.
func spacedModels(written string) (models []string) {
	if !hasDigit(written) {
		return nil
	}
	chunks := chunksOf(written)
	for i := 1; i < len(chunks); i++ {
		pair := chunks[i-1] + chunks[i]
		spaced := len(chunks[i-1]) <= longestSeries && isDigit(chunks[i][0]) || hasDigit(pair) && pair == strings.ToUpper(pair)
		if spaced && chunks[i-1] != "-" && chunks[i] != "-" {
			models = append(models, joinKeys(splitWords(pair)))
		}
	}
	return models
}

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// isModel tells X200, 32LG30 and 426001 from a quantity (16GB, 1080p, 6-Disc, 5.8GHz), a year and a span of years.
func isModel(chunk, key string) bool {
	const shortest, shortestNumber = 3, 4
	if len(key) < shortest {
		return len(key) == 2 && isLatin(key[0]) && isDigit(key[1])
	}
	if !isDigit(key[0]) {
		return !strings.ContainsFunc(chunk, unicode.IsLower) || !isWordAndNumber(chunk) && !strings.Contains(chunk, ".")
	}
	unit := strings.TrimLeft(key, "0123456789")
	if unit == "" {
		return len(key) >= shortestNumber && !isYear(splitWords(chunk)[0].key) && !strings.ContainsAny(chunk, `.:/'"`)
	}
	return strings.ContainsFunc(unit, unicode.IsDigit) || !units[unit] && chunk == strings.ToUpper(chunk)
}

// isLetterCode reports whether a chunk is capitals that are too many for an acronym, and no word.
func isLetterCode(chunk string) bool {
	const shortest = 5
	return len(chunk) >= shortest && every(chunk, isCapital) && !lang.Common(strings.ToLower(chunk))
}

// isWordAndNumber reports whether a chunk is a word of some length with a number after it, as Apollo-11 is.
func isWordAndNumber(chunk string) bool {
	return strings.IndexFunc(chunk, func(r rune) bool { return !unicode.IsLetter(r) }) > longestSeries
}

func isYear(digits string) bool { return len(digits) == 4 && "1000" <= digits && digits <= "2099" }

// findModel finds the titles that have the query as their model number.
func (l *lookup) findModel() {
	if !l.modelled {
		return
	}
	for _, e := range l.entriesAt(l.query.key) {
		if e.form == modelForm {
			l.matches = append(l.matches, match{entry: e, way: Stem, costs: costs{modelNumber: modelAloneCost}})
		}
	}
}

// sharingModels returns the titles that have one of the query's model numbers, if few do.
func (l *lookup) sharingModels() (entries []entry) {
	const most = 8
	for _, model := range slices.Concat(l.query.models, l.query.spacedModels) {
		if holders := l.entriesAt(model); len(holders) <= most {
			entries = append(entries, holders...)
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.form != modelForm })
}

// kinship is how the model numbers of two names bear on their being one thing.
type kinship uint8

const (
	noModels kinship = iota
	sameModel
	// nextModel is set when one model number begins with the other, as those of a series or of its colours do.
	nextModel
	otherModel
)

func (l *lookup) kinshipOf(e entry) kinship {
	if len(l.query.models)+len(l.query.spacedModels) == 0 {
		return noModels
	}
	found := noModels
	for _, known := range l.studyOf(e).models {
		switch {
		case slices.Contains(l.query.models, known), slices.Contains(l.query.spacedModels, known):
			return sameModel
		case slices.ContainsFunc(l.query.models, func(typed string) bool { return beginAlike(typed, known) }), l.query.beginsModel(known),
			slices.ContainsFunc(l.query.spacedModels, func(typed string) bool { return strings.HasPrefix(typed, known) }):
			found = nextModel
		case found == noModels && len(l.query.models) > 0:
			found = otherModel
		}
	}
	return found
}

// beginAlike reports whether two model numbers differ only by what comes after all the digits of one of them.
func beginAlike(a, b string) bool {
	const shortest = 3
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	return shared >= shortest && hasDigit(a[:shared]) && (!hasDigit(a[shared:]) || !hasDigit(b[shared:]))
}

// beginsModel reports whether a model number goes on from one of the query's.
func (q *query) beginsModel(known string) bool {
	const shortest = 4
	begins := func(typed string) bool {
		return len(typed) >= shortest && strings.HasPrefix(known, typed) && !hasDigit(known[len(typed):])
	}
	return slices.ContainsFunc(q.models, begins) || slices.ContainsFunc(q.spacedModels, begins)
}
