package kiln

// The reference page of the options.

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
)

const referenceOpening = `# Options

<!-- go generate writes this page from the tags of kiln.Job. -->

Each option is a key of a [job file](jobs.md) and, unless it says otherwise, a flag of the same name: ` + "`size = 512` is `--size 512`" + `.
The last column lists the commands that take it besides ` + "`bake`" + `, and where it may be set.
`

// WriteJobReference writes a Markdown page that lists every option.
func WriteJobReference(w io.Writer) error {
	page := &strings.Builder{}
	page.WriteString(referenceOpening)
	var groups []string
	byGroup := map[string][]option{}
	var tables []option
	for _, o := range jobOptions() {
		switch group := cmp.Or(o.Tag.Get("group"), "General"); {
		case o.table() != nil:
			tables = append(tables, o)
		case o.scope() != "layer":
			if byGroup[group] = append(byGroup[group], o); !slices.Contains(groups, group) {
				groups = append(groups, group)
			}
		}
	}
	for i, group := range groups {
		fmt.Fprintf(page, "\n## %s\n\n| key | value | meaning | for |\n| --- | --- | --- | --- |\n", group)
		if i == 0 {
			fmt.Fprintf(page, "| `version`, no flag | %d | %s | not in a layer |\n", JobVersion, versionHelp)
		}
		for _, o := range byGroup[group] {
			fmt.Fprintf(page, "| %s | %s | %s | %s |\n", o.describeNames(), o.describeValues(), o.describeMeaning(), o.describeUses())
		}
	}
	for _, o := range tables {
		describeTable(page, o, o.key)
	}
	_, err := io.WriteString(w, page.String())
	return err
}

func describeTable(page *strings.Builder, table option, path string) {
	if table.Type.Kind() == reflect.Slice {
		path = itemPath(path, 0)
	}
	fmt.Fprintf(page, "\n## `%s`\n\n%s\n\n| key | value | meaning |\n| --- | --- | --- |\n", header(path), table.describeMeaning())
	options := slices.DeleteFunc(slices.Clone(optionsOf(table.table())), func(o option) bool {
		return o.key == "-" || table.isLayers() && o.scope() != "layer"
	})
	for _, o := range options {
		if o.table() == nil {
			fmt.Fprintf(page, "| `%s` | %s | %s |\n", o.key, o.describeValues(), o.describeMeaning())
		}
	}
	for _, o := range options {
		if o.table() != nil {
			describeTable(page, o, path+"."+o.key)
		}
	}
}

func (o option) describeNames() string {
	switch {
	case o.key == "-":
		return "`--" + o.flag + "`, no key"
	case o.flag == "scene":
		return "`scene`, the argument"
	case o.Tag.Get("kong") == "-":
		return "`" + o.key + "`, no flag"
	case o.key != o.flag:
		return fmt.Sprintf("`%s`, `--%s`", o.key, o.flag)
	}
	return "`" + o.key + "`"
}

func (o option) describeValues() string {
	text := describeType(o.Type)
	least, most := o.Tag.Get("least"), o.Tag.Get("most")
	switch placeholder := o.Tag.Get("placeholder"); {
	case len(o.choices()) > 0:
		return "`" + strings.Join(o.choices(), "`, `") + "`"
	case least != "" && most != "":
		return fmt.Sprintf("%s, %s to %s", text, least, most)
	case text == "a list" && placeholder != "":
		return "a list of `" + placeholder + "`"
	case text == "text" && placeholder != "":
		return "`" + strings.ReplaceAll(placeholder, "|", "`, `") + "`"
	}
	return text
}

var markdownSigns = strings.NewReplacer("|", `\|`, "*", `\*`, "_", `\_`, "<", `\<`)

func (o option) describeMeaning() string {
	text := markdownSigns.Replace(o.help())
	if preset := o.Tag.Get("default"); preset != "" {
		text += " Default: `" + preset + "`."
	}
	return text
}

func (o option) describeUses() string {
	var uses []string
	for _, command := range []string{"probes", "unwrap", "check"} {
		if Takes(command, o.Tag) {
			uses = append(uses, "`"+command+"`")
		}
	}
	if !Takes("bake", o.Tag) {
		return strings.Join(uses, ", ") + " only"
	}
	if o.scope() == "job" {
		uses = append(uses, "not in a layer")
	}
	if sites := o.Tag.Get("at"); sites != "" {
		uses = append(uses, "at "+strings.ReplaceAll(sites, ",", " or ")+" only")
	}
	return strings.Join(uses, ", ")
}

// help is the option's help as it reads in a job file.
func (o option) help() string {
	return withKeys(strings.ReplaceAll(o.Tag.Get("help"), " Repeat it for others.", ""))
}
