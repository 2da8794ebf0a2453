package kiln

// The JSON schema of job files.

import (
	"encoding/json"
	"io"
	"math"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
)

//go:generate go run ./internal/gendocs docs

const versionHelp = "The version of the job file's format."

// WriteJobSchema writes the JSON schema of job files, with which an editor can complete and check them.
func WriteJobSchema(w io.Writer) error {
	tables := map[string]*jsonschema.Schema{}
	schema := tableSchema(jobOptions(), "layer", tables)
	schema.Schema, schema.Title, schema.Definitions = "http://json-schema.org/draft-07/schema#", "Kiln job", tables
	schema.Required = []string{"scene"}
	schema.Properties["version"] = &jsonschema.Schema{Type: "integer", Description: versionHelp, Minimum: new(1.0), Maximum: new(float64(JobVersion))}
	schema.PropertyOrder = slices.Insert(schema.PropertyOrder, 0, "version")
	return writeJSON(w, schema)
}

// tableSchema leaves out the options of one scope. It adds the tables that it refers to, by their keys.
func tableSchema(options []option, without string, tables map[string]*jsonschema.Schema) *jsonschema.Schema {
	nothing := &jsonschema.Schema{Not: &jsonschema.Schema{}}
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: nothing}
	for _, o := range options {
		if o.key == "-" || o.scope() == without {
			continue
		}
		property := o.schema(o.Type, tables)
		property.Description = o.help()
		if o.Tag.Get("default") != "" {
			property.Default, _ = json.Marshal(o.preset().Interface())
		}
		schema.Properties[o.key], schema.PropertyOrder = property, append(schema.PropertyOrder, o.key)
	}
	return schema
}

func (o option) schema(t reflect.Type, tables map[string]*jsonschema.Schema) *jsonschema.Schema {
	switch t.Kind() {
	case reflect.Pointer:
		return o.schema(t.Elem(), tables)
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: o.schema(t.Elem(), tables)}
	case reflect.Array:
		return &jsonschema.Schema{Type: "array", Items: o.schema(t.Elem(), tables), MinItems: new(t.Len()), MaxItems: new(t.Len())}
	case reflect.Struct:
		tables[o.key] = tableSchema(optionsOf(t), "job", tables)
		return &jsonschema.Schema{AllOf: []*jsonschema.Schema{{Ref: "#/definitions/" + o.key}}}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.String:
		return o.textSchema()
	}
	schema := &jsonschema.Schema{Type: "integer"}
	if zero := reflect.Zero(t); zero.CanFloat() {
		schema.Type = "number"
	} else if zero.CanUint() {
		schema.Minimum, schema.Maximum = new(0.0), new(math.Exp2(float64(t.Bits()))-1)
	}
	if least, ok := o.limit("least"); ok {
		schema.Minimum = &least
	}
	if most, ok := o.limit("most"); ok {
		schema.Maximum = &most
	}
	return schema
}

func (o option) textSchema() *jsonschema.Schema {
	if o.takesNumbers() {
		return &jsonschema.Schema{Types: []string{"string", "number", "array"}, Items: &jsonschema.Schema{Type: "number"}}
	}
	choices := o.choices()
	if o.flag == "maps" {
		choices = MapNames()
	}
	schema := &jsonschema.Schema{Type: "string"}
	for _, choice := range choices {
		schema.Enum = append(schema.Enum, choice)
	}
	if slices.Contains(choices, "off") {
		schema.Type, schema.Enum = "", append(schema.Enum, true, false)
	}
	return schema
}
