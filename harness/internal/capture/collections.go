package capture

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

func (c *checks) object(path string, objects []gjson.Result) {
	at := func(step string) []gjson.Result {
		return transform(objects, func(object gjson.Result) gjson.Result { return object.Get(step) })
	}
	keys := transform(at("@keys"), func(own gjson.Result) string { return own.Raw })
	if allEqual(keys) {
		c.shape(jsonAt(join(path, "@keys")), "==", scaffold.Word(keys[0]))
	} else {
		c.shape(jsonAt(path), "is object")
	}
	sharesAKey := false
	for _, key := range gjson.Parse(keys[0]).Array() {
		step := gjson.Escape(key.Str)
		sharesAKey = sharesAKey || all(at(step), gjson.Result.Exists)
		if scaffold.FitsALine(step) {
			c.json(join(path, step), at(step))
		}
	}
	if !sharesAKey && all(keys, func(own string) bool { return own != "[]" }) { // its keys are ids
		c.json(join(path, "@values"), at("@values"))
	}
}

func (c *checks) array(path string, arrays [][]gjson.Result) {
	if !allEqual(transform(arrays, func(array []gjson.Result) int { return len(array) })) {
		c.shape(jsonAt(path), "is array")
		return
	}
	c.shape(jsonAt(join(path, "#")), "==", fmt.Sprint(len(arrays[0])))
	shuffled := haveTheSame(transform(arrays, func(array []gjson.Result) []string { return transform(array, gjson.Result.String) }))
	key := keyOfShuffledRows(arrays)
	for i, element := range arrays[0] {
		switch text := element.String(); {
		case key != "":
			query := fmt.Sprintf("#(%s==%s)", key, element.Get(key).Raw)
			c.json(join(path, query), transform(arrays, func(rows []gjson.Result) gjson.Result {
				return rows[slices.IndexFunc(rows, func(row gjson.Result) bool { return row.Get(key).Raw == element.Get(key).Raw })]
			}))
		case !shuffled:
			c.json(join(path, fmt.Sprint(i)), column(arrays, i))
		case element.Type != gjson.JSON:
			c.value(jsonAt(path), "matches", c.ids.word(`\A`+quote(text)+`\z`))
		case scaffold.FitsALine(text):
			c.value(jsonAt(path), "contains", c.ids.word(text))
		}
	}
}

func haveTheSame(lists [][]string) bool {
	return allEqual(transform(lists, func(list []string) string {
		return strings.Join(slices.Sorted(slices.Values(list)), "\x00")
	}))
}

// These need no escape in a query.
var (
	plainKey   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	plainValue = regexp.MustCompile(`^("[\pL\d_ ./-]+"|\d{1,15})$`)
)

// keyOfShuffledRows returns a member by which objects are told apart in each run, if their order varies, or else "".
func keyOfShuffledRows(arrays [][]gjson.Result) string {
	if len(arrays[0]) == 0 || !arrays[0][0].IsObject() {
		return ""
	}
	for _, key := range arrays[0][0].Get("@keys").Array() {
		if !plainKey.MatchString(key.Str) {
			continue
		}
		values := transform(arrays, func(rows []gjson.Result) []string {
			return transform(rows, func(row gjson.Result) string { return row.Get(key.Str).Raw })
		})
		identifies := all(values[0], plainValue.MatchString) && len(setOf(values[0])) == len(values[0]) && haveTheSame(values)
		if identifies && !all(values, func(own []string) bool { return slices.Equal(own, values[0]) }) {
			return key.Str
		}
	}
	return ""
}
