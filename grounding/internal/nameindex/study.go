package nameindex

import (
	"math"
	"runtime"
	"slices"

	"grounder/ontology"
)

// studied is a name with all that comparing it word by word needs, worked out once.
type studied struct {
	// terms are its words, up to mostWords.
	terms   []*term
	numbers []string
	models  []string
	// sketch is set for a description of the shelf.
	sketch *sketch
	// length is that of its key.
	length int
	// ownLetter is set when a lone letter is among its words.
	ownLetter bool
}

func (st *studied) has(key string) bool {
	return slices.ContainsFunc(st.terms, func(t *term) bool { return t.key == key })
}

// term is a word as a shelf weighs it. What every alignment reads comes first, in one line of the processor's cache.
type term struct {
	hash   uint64
	weight float64
	// letters has a bit for each of its symbols, which shows most words to be unlike at once.
	letters uint32
	// sound is the class of its first symbol.
	sound byte
	link  bool
	// filler is set when people add the word to a name, or leave it off, without meaning another.
	filler bool
	// telling is set when it says which thing is meant, and not just what kind.
	telling bool
	word
	// digits is the number that it stands for, if any, and unclipped the beginning of the word that it is short for.
	digits, unclipped string
	// holders is how many entities have it in a name.
	holders int
}

// The weights of words that are known to tell little. The rarest word weighs 1.
const (
	fillerWeight = 0.1
	asideWeight  = 0.4
	tradeWeight  = 0.4
)

// mostStudied is the number of names up to which a shelf keeps them studied, at some 300 bytes for a long title.
const mostStudied = 30_000

// studyNames lets names share their terms, which keeps the common ones in the processor's cache.
func (s *shelf) studyNames() {
	if s.names > mostStudied {
		return
	}
	shared := map[word]*term{}
	all := make([]*studied, s.texts.len())
	for _, e := range s.entities {
		for at := e.nameText(); at < e.codeText(); at++ {
			all[at] = s.studyText(at, func(w word) *term {
				if shared[w] == nil {
					shared[w] = s.termOf(w)
				}
				return shared[w]
			})
		}
	}
	s.studied = all
}

func (s *shelf) studyText(at uint32, termOf func(word) *term) *studied {
	written := s.texts.at(at)
	st := study(parseName(written, s.kind), s.modelsIn(written), termOf)
	if st.isDescription() {
		st.sketch = sketchOf(written)
	}
	return st
}

func study(n name, models []string, termOf func(word) *term) *studied {
	st := &studied{terms: make([]*term, 0, min(len(n.words), mostWords)), models: models, length: len(n.key)}
	for i := range cap(st.terms) {
		if n.endsOrdinal(i) {
			continue
		}
		t := termOf(n.words[i])
		st.terms, st.ownLetter = append(st.terms, t), st.ownLetter || t.isLetter()
		if t.digits != "" {
			st.numbers = append(st.numbers, t.digits)
		} else if isJamo(t.key[0]) {
			st.numbers = append(st.numbers, t.koreanNumbers()...)
		}
	}
	if st.isDescription() {
		st.lightenFigures()
	}
	return st
}

func (s *shelf) termOf(w word) *term {
	t := &term{word: w, hash: hashOf(w.key), sound: soundOf[w.key[0]], digits: w.number(), unclipped: clippings[w.key], link: linkWords[w.text]}
	t.filler = t.link && len(w.key) > 1 || s.terms[w.text] || legalForms[w.text] != "" || s.kind == ontology.Place && divisionWords[w.text]
	t.telling = !t.filler && !w.aside && len(w.key) > 1 && t.digits == "" && !isGeneric(w.text)
	for i := range len(w.key) {
		t.letters |= 1 << (w.key[i] % 32)
	}
	t.holders = s.words.count(t.hash)
	rarity := s.rarity(t.holders)
	t.weight = max(rarity*math.Sqrt(rarity), fillerWeight)
	switch {
	case t.filler:
		t.weight = fillerWeight
	case s.small() && tradeWords[w.text]:
		t.weight = min(t.weight, tradeWeight)
	}
	return t
}

func (s *shelf) nameOf(e entry) name { return parseName(s.texts.at(e.text), s.kind) }

func (s *shelf) studyOf(e entry) *studied {
	if s.studied != nil && s.studied[e.text] != nil {
		return s.studied[e.text]
	}
	return s.studyText(e.text, s.termOf)
}

// fetch reads the entries' terms once over. The processor then waits for them all at once, and not for each in its turn.
func (s *shelf) fetch(entries []entry) {
	if s.studied == nil {
		return
	}
	var read uint64
	for _, e := range entries {
		for _, t := range s.studied[e.text].terms {
			read += t.hash
		}
	}
	runtime.KeepAlive(read)
}

// typed returns the query as this shelf weighs it.
func (l *lookup) typed() *studied {
	if l.studiedQuery == nil {
		l.studiedQuery = study(l.query.name, l.query.models, l.termOf)
	}
	return l.studiedQuery
}
