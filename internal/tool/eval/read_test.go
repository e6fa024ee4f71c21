package eval

import (
	"fmt"
	"strings"
	"testing"

	"grounder/internal/lists"

	"golang.org/x/text/encoding/unicode"
)

func TestFilesReadAsPeopleSaveThem(t *testing.T) {
	for name, content := range map[string]string{
		"a.jsonl":     "\n" + `{"turns": [{"say": "가람 007"}, {"say": 1.10}]}` + "\n \n",
		"a.talk.yaml": "# A comment.\n- turns:\n\n    - {say: 가람 007}\n    - say: 1.10\n",
	} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
		for _, saved := range []string{content, "\ufeff" + content, strings.ReplaceAll(content, "\n", "\r\n"), wide} {
			suite, err := parseFile(name, []byte(saved))
			must(t, err)
			c := suite.Cases[0]
			equal(t, "a 1 2 [가람 007 1.10]", fmt.Sprint(suite.Name, " ", len(suite.Cases), c.Line, lists.Map(c.Turns, func(t Turn) string { return t.request.Text })))
		}
	}
}

func TestYAMLMayRepeatATurnByAlias(t *testing.T) {
	suite, err := parseFile("a.yaml", []byte("- turns: [&first {say: 007, only: [a:1, b:007, c:x y:z]}]\n- turns: [*first]\n"))
	must(t, err)
	equal(t, "007", suite.Cases[1].Turns[0].request.Text)
	equal(t, `["a:1","b:007","c:x y:z"]`, suite.Cases[1].Turns[0].expectations[0].want)
}

func TestABadCaseIsNamedByFileAndLine(t *testing.T) {
	const good = `{"text": "a", "type": "b", "note": 1, "want": null}` + "\n\n"
	for _, bad := range [][2]string{
		{good + `{"text": "a", "type": "b", "note": 1, "want": `, "a.jsonl:3: not one case of valid JSON"},
		{good + `[1]`, "a.jsonl:3: a case must be keys"},
		{good + `{"text": "a", "type": "b"}`, "a.jsonl:3: want is missing"},
		{good + `{"txet": "a", "want": null}`, "a.jsonl:3: text is missing"},
		{good + `{"text": "a", "type": "b", "want": "b:1", "know": {}}`, `a.jsonl:3: unknown key "know"`},
		{good + `{"text": "a", "type": "b", "note": 1, "want": "7"}`, "a.jsonl:3: want must be an id"},
		{good + `{"text": "a", "type": "b", "note": 1, "want": null, "knows": {}}`, "a.jsonl:3: a simulated user must want"},
		{good + `{"turns": []}`, "a.jsonl:3: turns is empty"},
		{good + `{"turns": [{"has": []}]}`, "a.jsonl:3: a turn needs either say or mention"},
		{"1\n2\n", "a.jsonl:2: a case must be keys"},
		{"\n", "a.jsonl: it holds no cases"},
		{"- turns:\n  - say: a\n  - say: b\n    valeus: [1]\n", `a.yaml:4: unknown expectation "valeus"`},
		{"- turns: [{say: a}]\n  status: handoff\n", "a.yaml:2: status is an expectation, and belongs in a turn"},
		{"- turns:\n  - {say: a, not_asks: confrim}\n", "a.yaml:2: not_asks must be one of entity"},
		{"- turns:\n  - {say: a, only: null}\n", "a.yaml:2: only must be a list of ids"},
		{"- turns:\n  - {say: a, picks: 0}\n", "a.yaml:2: picks must be"},
		{"- turns:\n  - {say: a, now: Monday}\n", "a.yaml:2: now must be a time"},
		{"- turns:\n  - {say: a, has: [], has: []}\n", `a.yaml:2: the key "has" is given twice`},
		{"- turns:\n  - say: a\n  - say: b: c\n", "a.yaml:3: not valid YAML"},
		{"- &self {turns: [*self]}\n", "a.yaml:1: over the nesting limit"},
		{"- " + strings.Repeat("[", 100_000), "a.yaml:1: over the nesting limit"},
		{"- turns: [*none]\n", "a.yaml:1: not valid YAML"},
		{"turns: []\n", "a.yaml:1: the file must be a list"},
		{good, "a.csv: a case file's name must end in"},
	} {
		name, _, _ := strings.Cut(bad[1], ":")
		if _, err := parseFile(name, []byte(bad[0])); err == nil || !strings.Contains(err.Error(), bad[1]) {
			t.Errorf("%q: got %v, want %s", bad[0], err, bad[1])
		}
	}
}
