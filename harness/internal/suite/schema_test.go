package suite

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"gopkg.in/yaml.v3"
)

func TestTheSchemaDescribesEachSettingAndNoOther(t *testing.T) {
	var compare func(settings reflect.Type, schema gjson.Result)
	compare = func(settings reflect.Type, schema gjson.Result) {
		switch settings.Kind() {
		case reflect.Pointer:
			compare(settings.Elem(), schema)
		case reflect.Slice:
			compare(settings.Elem(), schema.Get("items"))
		case reflect.Map:
			compare(settings.Elem(), schema.Get("additionalProperties"))
		case reflect.Struct:
			described := schema.Get("properties").Map()
			for field := range settings.Fields() {
				if key := field.Tag.Get("yaml"); key != "" {
					assert.NotEmpty(t, described[key].Get("description").Str, key)
					compare(field.Type, described[key])
					delete(described, key)
				}
			}
			assert.Empty(t, described)
		}
	}
	compare(reflect.TypeFor[Settings](), gjson.Parse(Schema))
}

func validate(t *testing.T, settings string) error {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(Schema))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource(SchemaFile, document))
	var value any
	require.NoError(t, yaml.Unmarshal([]byte(settings), &value))
	return compiler.MustCompile(SchemaFile).Validate(value)
}

func TestTheSchemaAcceptsOurOwnSuites(t *testing.T) {
	found := 0
	require.NoError(t, filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != File {
			return err
		}
		found++
		settings, err := os.ReadFile(path)
		assert.NoError(t, validate(t, string(settings)), path)
		return err
	}))
	assert.Greater(t, found, 2)
}

func TestTheSchemaRefusesWhatLoadRefuses(t *testing.T) {
	for _, settings := range []string{
		"Timeout: 5s", "timeout: soon", "upstreams: {api: {env: URL}}", "upstreams: {api: {url: example.com}}",
		"ignore: nonce", "secrets: {hide: [A]}", "coverage: [{items: [a]}]",
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, File), []byte(settings), 0o644))
		_, err := Load(dir, Overrides{})
		require.Error(t, err, settings)
		assert.Error(t, validate(t, settings), settings)
	}
}
