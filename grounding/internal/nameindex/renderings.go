package nameindex

import (
	"slices"
	"strings"

	"grounder/grounding/internal/crossscript"
	"grounder/internal/text"
	"grounder/ontology"
)

// soundAlike reports whether Hangul is a plain way to spell a Latin word.
func soundAlike(korean, latin string) bool {
	const plain = 100
	_, ok := crossscript.Compare(crossscript.NewKorean(korean), crossscript.NewLatin(latin), crossscript.Foreign, plain)
	return ok
}

// rendering is one way to take a name when it is compared across scripts.
type rendering struct {
	folded string
	// korean is nil for a name with no Hangul.
	korean *crossscript.Korean
	latin  crossscript.Latin
	// cost is for a part that it leaves out.
	cost int
	// translated is set when it says the kind of place in other words.
	translated bool
}

func renderingOf(key string) rendering {
	folded := textOf(key)
	if folded == key {
		return rendering{folded: key, latin: crossscript.NewLatin(key)}
	}
	return rendering{folded: folded, korean: crossscript.NewKorean(folded)}
}

// renderingsOf returns a name as it stands, and as the habits of its kind may have it in the other script.
func renderingsOf(n name, kind ontology.Kind) []rendering {
	if sideOf(n.key) == koreanSide {
		all := []rendering{renderingOf(n.key)}
		if bare, suffix := cutDivision(n.folded()); kind == ontology.Place && suffix != "" && syllableCount(bare) > 1 {
			all = append(all, rendering{folded: n.folded(), korean: crossscript.NewKorean(bare), cost: otherFormCost})
			if short := bare + plainSuffix(suffix); short != n.folded() {
				all = append(all, rendering{folded: short, korean: crossscript.NewKorean(short), translated: true})
			}
		}
		if district := districtOf(n.folded()); kind == ontology.Place && district != "" {
			all = append(all, rendering{folded: district, korean: crossscript.NewKorean(district), cost: otherFormCost})
		}
		return all
	}
	words := n.wordKeys()
	all := []rendering{{latin: crossscript.NewLatin(words...)}}
	last := len(words) - 1
	if of := slices.Index(words, "of"); of > 0 && of < last { // Korean puts the owner first
		all = append(all, rendering{latin: crossscript.NewLatin(slices.Concat(words[of+1:], words[:of])...)})
	}
	if last > 0 && words[last] == "korea" { // and the nation
		all = append(all, rendering{latin: crossscript.NewLatin(slices.Concat(words[last:], words[:last])...)})
	}
	if kind != ontology.Place {
		return all
	}
	if korean := inKoreanOrder(words); korean != nil {
		all = append(all, rendering{latin: crossscript.NewLatin(korean...), translated: true})
	}
	bare, _ := cutEnglishDivision(words)
	if len(bare) > last && last > 0 && (divisionWords[words[last]] || slices.Contains(romanizedDivisions, words[last])) {
		bare = words[:last]
	}
	if len(bare) <= last {
		all = append(all, rendering{latin: crossscript.NewLatin(bare...), cost: formTraits[pieceForm].cost})
	}
	return all
}

// inKoreanOrder returns a place's words as Korean has them, or nil if that changes nothing:
// Jeolla buk do for North Jeolla Province, Halla san for Mount Halla, and a district after its city.
func inKoreanOrder(words []string) []string {
	korean, suffix := cutEnglishDivision(words)
	if suffix != "" {
		korean = append(slices.Clip(korean), suffix)
	}
	switch first, last := korean[0], len(korean)-1; {
	case last == 1 && first == "mount":
		korean = []string{korean[1], translatedDivisions["mountain"]}
	case halves[first] != "" && (last == 1 || last == 2 && korean[last] == "do"):
		korean = []string{korean[1], halves[first], "do"}
	case last > 1 && korean[1] == "gu":
		if korean = slices.Concat(korean[2:], korean[:2]); last == 2 {
			korean = slices.Insert(korean, 1, "si")
		}
	}
	if slices.Equal(korean, words) {
		return nil
	}
	return korean
}

// cutEnglishDivision takes the English for a kind of division from the end of a name, and returns its Korean suffix.
func cutEnglishDivision(words []string) (bare []string, suffix string) {
	for at := 1; at < len(words); at++ {
		if suffix := translatedDivisions[strings.Join(words[at:], "")]; suffix != "" {
			return words[:at], suffix
		}
	}
	return words, ""
}

// textOf is the inverse of keyOf, for a key of Hangul, Latin letters and digits.
func textOf(key string) string {
	if sideOf(key) != koreanSide {
		return key
	}
	var folded strings.Builder
	pressed := make([]byte, 0, len(key))
	for at := range len(key) + 1 {
		if at < len(key) && isJamo(key[at]) {
			pressed = append(pressed, keyOfJamo[key[at]])
			continue
		}
		folded.WriteString(text.Syllables(string(pressed)))
		folded.WriteString(key[at:min(at+1, len(key))])
		pressed = pressed[:0]
	}
	return folded.String()
}
