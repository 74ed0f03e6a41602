package harness

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func (s *scenario) json(neg bool, args []string) error {
	document, args, err := s.document(args)
	if err != nil {
		return err
	}
	if len(args) < 2 {
		return errUsage
	}
	value, err := lookUp(document, args[0])
	if err != nil {
		return err
	}
	return check(neg, args[0], value, args[1:], document)
}

func (s *scenario) capture(_ bool, args []string) error {
	document, args, err := s.document(args)
	if err != nil {
		return err
	}
	if len(args) != 2 {
		return errUsage
	}
	value, err := lookUp(document, args[1])
	if err == nil {
		err = check(false, args[1], value, []string{"exists"}, document)
	}
	if err == nil {
		s.setenv(args[0], plain(value))
	}
	return err
}

// document returns stdout, or the file that a -file flag names.
func (s *scenario) document(args []string) (document string, rest []string, err error) {
	name := "stdout"
	if rest, err = parseFlags(args, func(f *flag.FlagSet) { f.StringVar(&name, "file", name, "") }); err == nil {
		document, err = s.read(name)
	}
	return document, rest, err
}

// lookUp finds path in a JSON document, or in JSON lines if path begins with "..".
func lookUp(document, path string) (gjson.Result, error) {
	if !strings.HasPrefix(path, "..") && !gjson.Valid(document) {
		return gjson.Result{}, &mismatch{message: "the text to look in is not JSON", expected: "JSON", actual: cmp.Or(document, "(empty)")}
	}
	return gjson.Get(document, path), nil
}

// check applies "OP [VALUE]" to the value found at path in document.
// A missing value fails, with or without "!", unless absence is what is asserted.
func check(neg bool, path string, value gjson.Result, test []string, document string) error {
	op, expected := test[0], strings.Join(test, " ")
	if neg {
		expected = "not " + expected
	}
	var holds bool
	switch {
	case (op == "exists" || op == "absent") && len(test) == 1:
		holds = value.Exists() == (op == "exists")
	case len(test) != 2:
		return fmt.Errorf("give an operator and one value, in single quotes if it has spaces; %w", errUsage)
	case !value.Exists():
		holds = neg
	default:
		var err error
		if holds, err = compare(value, op, test[1]); err != nil {
			return err
		}
	}
	switch {
	case holds != neg:
		return nil
	case !value.Exists():
		return &mismatch{message: path + " is missing", expected: path + " " + expected, actual: document}
	}
	return &mismatch{message: path + " has the wrong value", expected: strings.TrimPrefix(expected, "== "), actual: value.Raw}
}

func compare(value gjson.Result, op, operand string) (bool, error) {
	switch op {
	case "==", "!=":
		return equal(value, operand) == (op == "=="), nil
	case "contains":
		return anyText(value, func(text string) bool { return strings.Contains(text, operand) }), nil
	case "matches":
		pattern, err := regexp.Compile(operand)
		return err == nil && anyText(value, pattern.MatchString), err
	case "<", "<=", ">", ">=":
		left, right := number(value.Raw), number(operand)
		if left == nil || right == nil {
			return false, &mismatch{message: op + " compares numbers", expected: op + " " + operand, actual: value.Raw}
		}
		order := left.Cmp(right)
		return order == 0 && len(op) == 2 || order < 0 && op[0] == '<' || order > 0 && op[0] == '>', nil
	}
	return false, fmt.Errorf("unknown operator %q; use ==, !=, <, <=, >, >=, contains, matches, exists or absent", op)
}

func equal(value gjson.Result, operand string) bool {
	switch value.Type {
	case gjson.String:
		return value.Str == operand || value.Raw == operand
	case gjson.Number:
		left, right := number(value.Raw), number(operand)
		return left != nil && right != nil && left.Cmp(right) == 0
	}
	var expected any
	return json.Unmarshal([]byte(operand), &expected) == nil && reflect.DeepEqual(value.Value(), expected)
}

var jsonNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d{1,3})?$`)

// number reads a JSON number exactly. It returns nil for anything else.
func number(text string) *big.Rat {
	if !jsonNumber.MatchString(text) {
		return nil
	}
	exact, _ := new(big.Rat).SetString(text)
	return exact
}

// anyText applies test to a value's text, or to that of each element of an array.
func anyText(value gjson.Result, test func(string) bool) bool {
	if value.IsArray() {
		return slices.ContainsFunc(value.Array(), func(element gjson.Result) bool { return anyText(element, test) })
	}
	return test(plain(value))
}

// plain returns a string's content, and any other value's JSON.
func plain(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}

// object builds a JSON object from arguments of the forms k=text, k=@file, k:=json and k:=@file.
func (s *scenario) object(args []string) (json.RawMessage, error) {
	var members []string
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok || name == "" {
			return nil, fmt.Errorf("argument %q is not name=text, name:=json or name=@file; put text with spaces in single quotes", arg)
		}
		value, err := s.text(value)
		if err != nil {
			return nil, err
		}
		name, isJSON := strings.CutSuffix(name, ":")
		if !isJSON {
			value = quote(value)
		} else if !json.Valid([]byte(value)) {
			return nil, fmt.Errorf("the value of %s:= is not JSON: %s", name, value)
		}
		members = append(members, quote(name)+":"+strings.TrimSpace(value))
	}
	return json.RawMessage("{" + strings.Join(members, ",") + "}"), nil
}

func quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSuffix(quoted.String(), "\n")
}
