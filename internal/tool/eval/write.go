package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// caseLine is a look-up or a simulated user as a file holds it.
type caseLine struct {
	Kind     string            `json:"kind,omitempty"`
	Text     string            `json:"text"`
	Type     string            `json:"type"`
	Want     *string           `json:"want"`
	Withheld string            `json:"withheld,omitempty"`
	Knows    map[string]string `json:"knows,omitzero"`
}

// WriteFiles saves generated suites in a folder, and sets their File. It writes
// nothing if a file of other cases is in the way, since those may have been edited.
func WriteFiles(folder string, suites []Suite) error {
	contents := make([][]byte, len(suites))
	for i, suite := range suites {
		suites[i].File, contents[i] = filepath.Join(folder, suite.Name+".jsonl"), encode(suite.Cases)
		old, err := os.ReadFile(suites[i].File)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err == nil && !bytes.Equal(old, contents[i]) {
			return fmt.Errorf("%s already holds other cases; remove it or choose another folder", suites[i].File)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for i, suite := range suites {
		if err := os.WriteFile(suite.File, contents[i], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func encode(cases []Case) []byte {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, c := range cases {
		line := caseLine{Kind: c.Kind, Text: c.Text, Type: c.Type, Withheld: c.Withheld, Knows: c.Knows}
		if c.Want != "" {
			line.Want = &c.Want
		}
		_ = encoder.Encode(line) // Text always encodes, and a buffer always takes it.
	}
	return lines.Bytes()
}
