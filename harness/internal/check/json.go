package check

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/go-faster/jx"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/script"
)

// A Value is a JSON value to check, which may be missing.
type Value struct {
	gjson.Result
	Name     string // its path, or what else it is
	Document string // shown if the value is missing from it
}

// A Finder validates a document only once for all the checks of it that follow one another. Its zero value is ready.
type Finder struct{ valid string }

// LookUp finds path in a JSON document, or in JSON lines if path begins with "..".
func (f *Finder) LookUp(document, path string) (Value, error) {
	switch {
	case strings.HasPrefix(path, ".."):
		if !areValues(document) {
			return Value{}, &Mismatch{Message: "a line of the text to look in is not JSON", Expected: "JSON lines", Actual: document}
		}
	case document != "" && document == f.valid || jx.Valid([]byte(document)):
		f.valid = document
	default:
		return Value{}, &Mismatch{
			Message: "the text to look in is not JSON", Expected: "JSON", Actual: cmp.Or(document, "(empty)"),
		}
	}
	return Value{gjson.Get(document, path), path, document}, nil
}

// areValues reports whether text is JSON values, one after another. gjson would stop at anything else, and not say so.
func areValues(text string) bool {
	for values := json.NewDecoder(strings.NewReader(text)); ; {
		if err := values.Decode(new(json.RawMessage)); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}

// isMistyped reports whether the path asks each element of an array for a member that none of them has.
func (v Value) isMistyped() bool {
	array, _, asksEach := strings.Cut(v.Name, "#.")
	return asksEach && v.Raw == "[]" && gjson.Get(v.Document, array+"#").Num > 0
}

// isThere is Exists, but for a query or a path into each element, which gives an empty array if it finds nothing.
func (v Value) isThere() bool {
	findsMany := strings.Contains(v.Name, "#.") || strings.Contains(v.Name, ")#")
	return v.Exists() && (!findsMany || v.Raw != "[]")
}

var (
	jsonPath      = regexp.MustCompile(`^\$\.|\w\[[\d*]*\]`)
	quotedOperand = regexp.MustCompile(`\\.|"(\\.|[^"\\])*"`)
)

// notAPath reports whether a path could never find anything, being JSONPath or having a query that is not closed.
func notAPath(path string) bool {
	path = quotedOperand.ReplaceAllString(path, "")
	return jsonPath.MatchString(path) || strings.Contains(path, "#(") && strings.Count(path, "(") != strings.Count(path, ")")
}

// Plain returns a string's content, and any other value's JSON.
func (v Value) Plain() string { return plain(v.Result) }

// Test applies the words "OP [OPERAND]" to the value, and returns a [*Mismatch] unless they hold or, after neg, do not.
func (v Value) Test(neg bool, test ...string) error {
	op := test[0]
	var passes bool
	switch {
	case len(test) == 1 && (op == "exists" || op == "absent"):
		if !v.Exists() && notAPath(v.Name) {
			return fmt.Errorf("%s is no gjson path; write it as users.0.name, or users.#(name==\"ada\").role", v.Name)
		}
		holds := v.isThere() == (op == "exists")
		passes = holds != neg
	case len(test) != 2:
		return fmt.Errorf("give an operator and one value, in single quotes if it has spaces; %w", script.ErrUsage)
	case neg && op != "==" && v.isMistyped():
		return &Mismatch{Message: "no element has " + v.Name, Expected: "at least one that does", Actual: v.Document}
	case !v.Exists():
		passes = false // with or without neg, since a mistyped path must not pass
	default:
		holds, err := compare(v.Result, op, test[1])
		if err != nil {
			return err
		}
		passes = holds != neg
	}
	if passes {
		return nil
	}
	expected := strings.Join(test, " ")
	if neg {
		expected = "not " + expected
	}
	if !v.Exists() {
		return &Mismatch{Message: v.Name + " is missing", Expected: v.Name + " " + expected, Actual: v.Document}
	}
	expected = strings.TrimPrefix(expected, "== ")
	return &Mismatch{
		Message: v.Name + " has the wrong value", Expected: expected, Actual: v.Raw, Unequal: op == "==" && !neg,
	}
}

func compare(value gjson.Result, op, operand string) (bool, error) {
	switch op {
	case "==":
		return equal(value, operand), nil
	case "!=":
		if value.Type != gjson.String && slices.Contains([]string{"True", "False", "None"}, operand) {
			return false, fmt.Errorf("%s is not JSON; write true, false or null", operand)
		}
		return !equal(value, operand), nil
	case "is":
		if !slices.Contains(types, operand) {
			return false, fmt.Errorf("unknown type %q; use one of %s", operand, strings.Join(types, ", "))
		}
		return TypeOf(value) == operand, nil
	case "contains":
		return anyText(value, func(text string) bool { return strings.Contains(text, operand) }), nil
	case "matches":
		pattern, err := regexp.Compile(operand)
		if err != nil {
			return false, err
		}
		return anyText(value, pattern.MatchString), nil
	case "<", "<=", ">", ">=":
		return ordered(value, op, operand)
	}
	return false, fmt.Errorf(
		"unknown operator %q; use ==, !=, <, <=, >, >=, contains, matches, is, exists or absent", op)
}

var types = []string{"string", "number", "boolean", "array", "object", "null"}

// TypeOf returns the name by which the operator "is" knows a value's type.
func TypeOf(value gjson.Result) string {
	switch {
	case value.IsBool():
		return "boolean"
	case value.IsArray():
		return "array"
	case value.IsObject():
		return "object"
	}
	return strings.ToLower(value.Type.String())
}

func ordered(value gjson.Result, op, operand string) (bool, error) {
	left, right := number(value.Raw), number(operand)
	if left == nil || right == nil {
		return false, &Mismatch{Message: op + " compares numbers", Expected: op + " " + operand, Actual: value.Raw}
	}
	switch left.Cmp(right) {
	case -1:
		return op == "<" || op == "<=", nil
	case 1:
		return op == ">" || op == ">=", nil
	}
	return op == "<=" || op == ">=", nil
}

// equal takes a string with or without its quotes, and compares numbers exactly.
func equal(value gjson.Result, operand string) bool {
	switch value.Type {
	case gjson.String:
		return value.Str == operand || value.Raw == operand
	case gjson.Number:
		left, right := number(value.Raw), number(operand)
		return left != nil && right != nil && left.Cmp(right) == 0
	}
	return gjson.Valid(operand) && same(value, gjson.Parse(operand))
}

// same compares two values, whatever their spacing and the order of their members.
func same(a, b gjson.Result) bool {
	switch kind := TypeOf(a); {
	case kind != TypeOf(b):
		return false
	case kind == "array":
		return slices.EqualFunc(a.Array(), b.Array(), same)
	case kind == "object":
		return maps.EqualFunc(a.Map(), b.Map(), same)
	case kind == "number":
		return equal(a, b.Raw)
	}
	return a.String() == b.String()
}

// jsonNumber bounds the exponent, whose digits [big.Rat] would spell out.
var jsonNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d{1,3})?$`)

// number reads a JSON number exactly. It returns nil for anything else.
func number(text string) *big.Rat {
	if !jsonNumber.MatchString(text) {
		return nil
	}
	exact, _ := new(big.Rat).SetString(text)
	return exact
}

// anyText applies test to a value's text, or to that of each element of an array. In an object, whose text is its
// JSON, it also tries the strings, which may be escaped there.
func anyText(value gjson.Result, test func(string) bool) bool {
	if value.IsArray() {
		return slices.ContainsFunc(value.Array(), func(element gjson.Result) bool { return anyText(element, test) })
	}
	return test(plain(value)) || value.IsObject() && anyEscaped(value, test)
}

func anyEscaped(value gjson.Result, test func(string) bool) bool {
	if !strings.Contains(value.Raw, `\`) {
		return false
	}
	if value.Type == gjson.String {
		return test(value.Str)
	}
	for _, inner := range value.ForEach {
		if anyEscaped(inner, test) {
			return true
		}
	}
	return false
}

func plain(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}
