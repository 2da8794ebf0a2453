package kiln

// From the text of a job file to a tree of values that know their places.

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// entry is a value in a job file.
type entry struct {
	kind      unstable.Kind // any table is a Table, and any list an Array
	key, text string
	keyAt, at int // offsets in the file
	items     []*entry
	byKey     map[string]*entry
}

// mostKeys is far more than any table has. The TOML library takes time with the square of their number.
const mostKeys = 4096

func (f *jobFile) parse() (*entry, error) {
	data := []byte(f.text)
	var parser unstable.Parser
	parser.Reset(data)
	root := &entry{kind: unstable.Table}
	for table, keys := root, 0; parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			table.assign(node, &keys)
		case unstable.Table:
			table = root.reach(node.Key(), &keys)
		case unstable.ArrayTable:
			list := root.reach(node.Key(), &keys)
			if len(list.items) > 0 {
				keys = 0
			}
			table = &entry{kind: unstable.Table, at: int(node.Child().Raw.Offset)}
			list.kind, list.items = unstable.Array, append(list.items, table)
		}
		if keys > mostKeys {
			return nil, f.mistake(table.at, "", fmt.Sprintf("there are more than %d different keys here; a long list goes in [ and ]", mostKeys))
		}
	}
	// The parser alone lets a key be set twice.
	err := toml.Unmarshal(data, new(map[string]any))
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := wrong.Position()
		return nil, f.syntaxError(line, column, strings.TrimPrefix(wrong.Error(), "toml: "))
	} else if err != nil {
		return nil, f.mistake(0, "", strings.TrimPrefix(err.Error(), "toml: "))
	}
	return root, nil
}

// reach follows a dotted key from a table, makes what is missing, and counts that.
func (e *entry) reach(key unstable.Iterator, made *int) *entry {
	for key.Next() && *made <= mostKeys {
		if e.kind == unstable.Array && len(e.items) > 0 {
			e = e.items[len(e.items)-1]
		}
		name, at := string(key.Node().Data), int(key.Node().Raw.Offset)
		if e.byKey == nil {
			e.byKey = map[string]*entry{}
		}
		if e.byKey[name] == nil {
			e.byKey[name] = &entry{kind: unstable.Table, key: name, keyAt: at, at: at}
			e.items = append(e.items, e.byKey[name])
			*made++
		}
		e = e.byKey[name]
	}
	return e
}

func (e *entry) assign(pair *unstable.Node, made *int) {
	e.reach(pair.Key(), made).take(pair.Value(), made)
}

func (e *entry) take(value *unstable.Node, made *int) {
	if e.kind, e.text = value.Kind, string(value.Data); value.Raw.Length > 0 {
		e.at = int(value.Raw.Offset)
	}
	before := *made
	for child := value.Children(); child.Next() && *made <= mostKeys; {
		if value.Kind == unstable.InlineTable {
			e.assign(child.Node(), made)
			continue
		}
		item := &entry{at: e.at}
		*made = before
		item.take(child.Node(), made)
		e.items = append(e.items, item)
	}
	if value.Kind == unstable.InlineTable {
		e.kind = unstable.Table
	}
}

func (e *entry) isNumber() bool { return e.kind == unstable.Integer || e.kind == unstable.Float }

// number also reads one that is in quotes.
func (e *entry) number() (float64, bool) {
	if e.kind == unstable.Integer {
		whole, err := strconv.ParseInt(e.text, 0, 64)
		return float64(whole), err == nil
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(e.text), 64)
	return number, err == nil
}

// String is how a message names the value.
func (e *entry) String() string {
	switch e.kind {
	case unstable.Table:
		return "a table"
	case unstable.Array:
		return fmt.Sprintf("a list of %d", len(e.items))
	case unstable.String:
		return fmt.Sprintf("%.80q", e.text)
	}
	return e.text
}

var (
	quotedValue  = regexp.MustCompile(`(?m)(?:^|[{,])[ \t]*([\w-]+)[ \t]*=[ \t]*"([^"\n]*\\[^"\n]*)"[ \t]*(?:[#}\r]|$|\B,)`)
	meantEscapes = regexp.MustCompile(`^(?:[^\\]|\\\\|\\u[[:xdigit:]]{4})*$`)
)

// forwardSlashes mends Windows paths in double quotes, where TOML would refuse \s and take \n for a new line.
func forwardSlashes(text string) string {
	paths := pathOptions(jobOptions())
	return quotedValue.ReplaceAllStringFunc(text, func(pair string) string {
		parts := quotedValue.FindStringSubmatch(pair)
		if _, isPath := optionNamed(paths, parts[1]); isPath && !meantEscapes.MatchString(parts[2]) {
			return strings.ReplaceAll(pair, `\`, "/")
		}
		return pair
	})
}

func pathOptions(options []option) (paths []option) {
	for _, o := range options {
		if o.isPath() {
			paths = append(paths, o)
		} else if o.table() != nil && !o.isLayers() {
			paths = append(paths, pathOptions(optionsOf(o.table()))...)
		}
	}
	return paths
}

const noUnit = "write a number with no unit; lengths are in metres and angles in degrees"

// syntaxCures are tried in order on the library's message, a new line, and the line of the file. $1 and $2 are filled in.
var syntaxCures = [][2]string{
	{`\n.*\x00`, "this is not UTF-8 text; save the file as UTF-8"},
	{`\n.*\r.`, "end the lines with LF or CRLF, not with CR alone"},
	{`already exists.*\n\s*\[+\s*([\w.-]+)`, "write [[$1]], with two brackets, above each of several"},
	{`already`, "keep one of the two"},
	{`escape`, `put text that has backslashes in single quotes, as in 'C:\scenes'`},
	{`\n[^#]*[“”‘’„]`, `use plain quotes, " or '`},
	{`\n[^#"']*[\x{A0}\x{2000}-\x{2015}\x{202F}\x{2212}\x{3000}\x{FEFF}]`, "retype the line: it has a space or a dash that is not the plain one"},
	{`\n\s*(?://|;|/\*)`, "start a comment with #"},
	{`\n\s*[{<]`, `a job file is TOML, with lines such as scene = "level.glb"; kiln init writes one`},
	{`\n\s*"?([\w-]+)"?\s*:`, "write $1 = and the value, with no colon"},
	{`\n\s*([\w-]+)\s*=\s*(?:#|$)`, "give $1 a value, or delete the line"},
	{`\n\s*([\w-]+)\s*=\s*(?i:true|yes)\s*(?:#|$)`, "write $1 = true"},
	{`\n\s*([\w-]+)\s*=\s*(?i:false|no)\s*(?:#|$)`, "write $1 = false"},
	{`\n\s*([\w-]+)\s*=\s*(-?\d+),(\d+)\s*(?:#|$)`, "write $1 = $2.$3 for a fraction, and no comma between thousands"},
	{`\n\s*([\w-]+)\s*=\s*(-?)(\.\d+)\s*(?:#|$)`, "write $1 = ${2}0$3"},
	{`\n(?:[^#"']*[=\[,\s])?(-?)(\.\d+)`, "put a zero before the point, as in ${1}0$2"},
	{`\n\s*([\w-]+)\s*=\s*\(?((?:[-\d.]+|"[^"]*")(?:\s*,\s*(?:[-\d.]+|"[^"]*"))+)\)?\s*(?:#|$)`, "write $1 = [$2]"},
	{`\n\s*([\w-]+)\s*=\s*(-?[\d.]*\d)\s*(?:[a-z°%]{1,7})\s*(?:#|$)`, noUnit},
	{`\n\s*([\w-]+)\s*=\s*([^-\d\s"'\[{#][^"'#]{0,79}?)\s*(?:#|$)`, "write $1 = '$2', in quotes"},
	{`string.*new lines|unterminated`, "close the quotes on this line"},
	{`array table name|table name`, "close the brackets"},
	{`array|\n.*=\s*\[`, `a list is written ["a", "b"] or [1, 2, 3]`},
	{``, `a line is key = value, with text in quotes, or the name of a table, such as [[layer]]`},
}

func (f *jobFile) syntaxError(line, column int, message string) error {
	start := 0
	for range line - 1 {
		start += strings.IndexByte(f.text[start:], '\n') + 1
	}
	text, _, _ := strings.Cut(f.text[start:], "\n")
	const mostSeen = 200
	evidence := message + "\n" + strings.TrimSuffix(text[:min(len(text), mostSeen)], "\r")
	var cure []byte
	for i := 0; cure == nil; i++ {
		sign := regexp.MustCompile(syntaxCures[i][0])
		if match := sign.FindStringSubmatchIndex(evidence); match != nil {
			cure = sign.ExpandString(nil, syntaxCures[i][1], evidence, match)
		}
	}
	// The library names the first byte of a character.
	at := min(start+column-1, len(f.text))
	if letter, size := utf8.DecodeRuneInString(f.text[at:]); size > 1 {
		message = strings.Replace(message, fmt.Sprintf("%#U", f.text[at]), fmt.Sprintf("%#U", letter), 1)
	}
	return f.mistake(at, "", strings.Join(strings.Fields(fmt.Sprintf("%.200s; %s", message, cure)), " "))
}
