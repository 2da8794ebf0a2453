package maps

import (
	"strconv"
	"strings"
	"unicode"
)

// plainName makes a name from the scene safe for a file or an attribute, and unlike those that are taken in any case.
func plainName(name string, taken map[string]bool) string {
	const longest = 48
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name))
	name = string(letters[:min(len(letters), longest)])
	unique := name
	for count := 2; taken[strings.ToLower(unique)]; count++ {
		unique = name + "-" + strconv.Itoa(count)
	}
	taken[strings.ToLower(unique)] = true
	return unique
}

// numbered returns some outputs that are alike.
func numbered(count int, like Output) []Output {
	outputs := make([]Output, count)
	for i := range outputs {
		outputs[i] = like
		outputs[i].Name += strconv.Itoa(i)
	}
	return outputs
}
