package suite

import _ "embed" // for the schema

// Schema is the JSON Schema of [Settings].
//
//go:embed retake.schema.json
var Schema string

const (
	// SchemaFile is the name of [Schema] beside a retake.yaml.
	SchemaFile = "retake.schema.json"
	// SchemaLine is the comment by which editors find it.
	SchemaLine = "# yaml-language-server: $schema=" + SchemaFile + "\n"
)
