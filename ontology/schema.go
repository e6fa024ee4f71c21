package ontology

import _ "embed" // For the schema.

//go:embed schema.json
var schema string

// Schema returns the JSON Schema of ontology.yaml, for editors. It checks keys
// and shapes; only [Parse] checks that names refer to something.
func Schema() []byte { return []byte(schema) }
