package reading

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// token is a word, or a piece of Korean that was written without spaces.
type token struct {
	text.Word
	role lang.Role
	// match or term, if either is set, is what explains the token.
	match *match
	term  *term
}

// longestUnspaced bounds, in bytes, a word that is tried as several.
const longestUnspaced = 90

func (s *sentence) tokenise() {
	var texts []string
	for _, word := range text.Words(s.text) {
		start := word.Start
		for _, piece := range s.split(word.Text) {
			s.tokens = append(s.tokens, token{Word: text.Word{Text: piece, Start: start, End: start + len(piece)}})
			texts = append(texts, piece)
			start += len(piece)
		}
	}
	for at, role := range lang.Roles(texts) {
		if role != lang.RoleContent && s.onlyLooksLikeFiller(texts[at]) {
			role = lang.RoleContent
		}
		s.tokens[at].role = role
	}
}

// onlyLooksLikeFiller reports whether a Korean word that parses as a small word
// with particles, as many names do, is the name of something that a contender has.
func (s *sentence) onlyLooksLikeFiller(word string) bool {
	return text.HasHangul(word) && slices.ContainsFunc(lang.Stems(word), func(stem string) bool {
		senses := slices.Clone(s.senses[text.Fold(stem)])
		for _, hit := range s.Names.Exact(stem, s.namedTypes()) {
			senses = append(senses, s.sensesOf(hit, customary)...)
		}
		return utf8.RuneCountInString(stem) > 1 && slices.ContainsFunc(senses, func(s sense) bool { return s.grade >= customary && s.held() })
	})
}

// split cuts a Korean word into pieces if it means nothing whole and every piece means something.
func (s *sentence) split(word string) []string {
	if !text.HasHangul(word) || len(word) > longestUnspaced || s.spellsValue(word) || s.namesEntity(word) {
		return []string{word}
	}
	if at := lang.DenialAt(word); at > 0 {
		return append(s.split(word[:at]), s.splitKnown(word[at:], true)...)
	}
	return s.splitKnown(word, false)
}

// splitKnown returns the fewest meaningful pieces that make up a word, else the word.
// A denial is known by its head alone, so what follows one is always tried as more pieces.
func (s *sentence) splitKnown(word string, denial bool) []string {
	fewest := map[int][]string{0: {}}
	for start := range word {
		before, reached := fewest[start]
		for end := len(word); reached && end > start; end-- {
			piece := word[start:end]
			if !utf8.ValidString(piece) || denial && piece == word || !s.meaningful(piece) {
				continue
			}
			if known, ok := fewest[end]; !ok || len(before)+1 < len(known) {
				fewest[end] = append(slices.Clone(before), piece)
			}
		}
	}
	pieces := fewest[len(word)]
	if !slices.ContainsFunc(pieces, func(piece string) bool { return s.spellsValue(piece) || s.spellsTerm(piece) }) {
		return []string{word}
	}
	return pieces
}

func (s *sentence) meaningful(piece string) bool {
	return s.spellsValue(piece) || s.spellsTerm(piece) || lang.RoleOf(piece) != lang.RoleContent
}

func (s *sentence) spellsValue(word string) bool {
	return slices.ContainsFunc(lang.Stems(word), func(stem string) bool { return len(s.senses[text.Fold(stem)]) > 0 })
}

func (s *sentence) spellsTerm(word string) bool {
	return slices.ContainsFunc(lang.Stems(word), func(stem string) bool { return len(s.hints[text.Fold(stem)]) > 0 })
}

func (s *sentence) namesEntity(word string) bool {
	return slices.ContainsFunc(lang.Stems(word), func(stem string) bool { return len(s.Names.Exact(stem, s.namedTypes())) > 0 })
}

// span is the tokens from one position up to, and not including, another.
type span struct{ from, to int }

func (a span) overlaps(b span) bool { return a.from < b.to && b.from < a.to }

// form is a span's text with some of the last word's endings taken off.
type form struct {
	text, folded, ending string
}

// forms returns the ways to read a span, longest first.
func (s *sentence) forms(at span) []form {
	last := s.tokens[at.to-1]
	head := s.text[s.tokens[at.from].Start:last.Start]
	var forms []form
	for _, stem := range lang.Stems(last.Text) {
		f := form{text: head + stem, folded: text.Fold(head + stem)}
		if text.HasHangul(last.Text) {
			f.ending = strings.TrimPrefix(last.Text, stem)
		}
		forms = append(forms, f)
	}
	return forms
}

// gapBefore returns the spaces and punctuation before a token, or after the last.
func (s *sentence) gapBefore(at int) string {
	start, end := 0, len(s.text)
	if at > 0 {
		start = s.tokens[at-1].End
	}
	if at < len(s.tokens) {
		end = s.tokens[at].Start
	}
	return s.text[start:end]
}

// unexplained returns the words that carry meaning and are in no match.
func (s *sentence) unexplained() []string {
	var words []string
	for _, t := range s.tokens {
		if t.unexplained() {
			words = append(words, t.Text)
		}
	}
	return words
}

func (t token) unexplained() bool {
	explained := t.match != nil || t.term != nil && !t.term.stray
	return !explained && (t.role == lang.RoleContent || t.role == lang.RoleVague)
}

// amidUnexplained reports whether a match shares its stretch between commas with
// a word that could not be placed. Other stretches may answer other questions.
func (s *sentence) amidUnexplained(m *match) bool {
	from, to := m.from, m.to
	for from > 0 && !strings.ContainsAny(s.gapBefore(from), ",;") {
		from--
	}
	for to < len(s.tokens) && !strings.ContainsAny(s.gapBefore(to), ",;") {
		to++
	}
	return slices.ContainsFunc(s.tokens[from:to], token.unexplained)
}

// governed reports whether a word that could not be placed says something of a
// match, and so might turn it round: "avoid Seoul", "Seoul is closed", 서울은 별로.
func (s *sentence) governed(m *match) bool {
	joined := func(at int) bool { return at > 0 && at < len(s.tokens) && strings.Trim(s.gapBefore(at), " -") == "" }
	after := m.to
	if joined(after) && s.tokens[after].role == lang.RoleAsks {
		after++
	}
	predicated := after > m.to || lang.EndingRole(m.ending) == lang.RoleTopic
	if predicated && joined(after) && s.tokens[after].unexplained() && s.tokens[after].role == lang.RoleContent {
		return true
	}
	wordBefore := func(at int) int {
		for joined(at) && s.tokens[at-1].role == lang.RoleFiller {
			at--
		}
		if !joined(at) {
			return -1
		}
		return at - 1
	}
	at := wordBefore(m.from)
	if at < 0 || !s.tokens[at].unexplained() || s.tokens[at].role != lang.RoleContent || text.HasHangul(s.tokens[at].Text) {
		return false
	}
	// After a preposition the word is a noun: "in the port Busan".
	opener := wordBefore(at)
	return opener < 0 || s.tokens[opener].role != lang.RolePointer || at == opener+1
}

func capitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

func onlyDigits(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsDigit(r) })
}
