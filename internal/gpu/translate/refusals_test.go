package translate_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/translate"
)

// A refusal's statements are on line 4 of this file, and its declarations on line 6.
func sourceOf(statements, declarations string) string {
	return "package kernel\n//kiln:program\nfunc Run(id uint32, in, out []uint32, pair *Pair, x float32, i int32) {\n" + statements + "\n}\n" +
		declarations + "\ntype Pair struct{ P, Q uint32 }; func (p *Pair) set(n *uint32) { p.P = *n }"
}

var refusals = map[string]struct {
	statements, declarations string
	line                     int
	words                    string
}{
	"float64":             {"y := 0.5; _ = y", "", 4, "no float64"},
	"uint64":              {"out[0] = uint32(uint64(id) * 3 >> 32)", "", 4, "no uint64"},
	"byte":                {"_ = byte(id)", "", 4, "no byte"},
	"string":              {`_ = "abc"[id]`, "", 4, "string"},
	"float to unsigned":   {"out[0] = uint32(x)", "", 4, "int32 first"},
	"denormal":            {"x *= 1e-40", "", 4, "cannot hold"},
	"signed divisor":      {"i = 7 / i", "", 4, "positive constant"},
	"negative divisor":    {"i %= 1 - 2", "", 4, "positive constant"},
	"product of ints":     {"_ = len(in) * 4", "", 4, "outgrow"},
	"long shift":          {"id <<= 32", "", 4, "below 32"},
	"shifted int":         {"_ = in[1<<id]", "", 4, "outgrow"},
	"untyped shift count": {"id >>= 1 << id", "", 4, "a GPU"},
	"widening to int":     {"_ = int(i)-1 < 0", "", 4, "no wider than int32"},
	"unsigned to int":     {"_ = int(id)", "", 4, "no wider than uint32"},
	"large int":           {"_ = len(in) + (1<<31 - 1)", "", 4, "too large for a GPU's int"},
	"large index":         {"_ = in[1<<32]", "", 4, "use uint32"},
	"equal structs":       {"_ = *pair == Pair{}", "", 4, "only numbers and booleans"},
	"equal pointers":      {"_ = &in[0] == &out[0]", "", 4, "only numbers and booleans"},
	"switch on a struct":  {"switch *pair { case Pair{}: }", "", 4, "only numbers and booleans"},
	"nil":                 {"_ = in == nil", "", 4, "nil is neither"},
	"nil argument":        {"pair.set(nil)", "", 4, "nil is neither"},
	"package variable":    {"total++", "var total uint32", 4, "total is neither"},
	"function value":      {"g := f; g()", "func f() {}", 4, "f is neither"},
	"method value":        {"_ = pair.set", "", 4, "set is not a field"},
	"method expression":   {"(*Pair).set(pair, &id)", "", 4, "own functions"},
	"closure":             {"func() { id++ }()", "", 4, "own functions"},
	"interface":           {"var v any = id; _ = v", "", 4, "cannot hold"},
	"interface parameter": {"f(id)", "func f(any) {}", 6, "cannot hold"},
	"map":                 {"_ = map[uint32]uint32{id: 2}", "", 4, "cannot hold"},
	"slice literal":       {"_ = []uint32{1}", "", 4, "cannot hold"},
	"append":              {"_ = append(out, 1)", "", 4, "append"},
	"copy":                {"copy(out, in)", "", 4, "copy"},
	"cap":                 {"_ = cap(in)", "", 4, "cap"},
	"new":                 {"_ = new(Pair)", "", 4, "new"},
	"panic":               {"panic(1)", "", 4, "panic"},
	"goto":                {"goto end; end:", "", 4, "only a loop"},
	"label":               {"outer: for { for { break outer } }", "", 4, "no such statement"},
	"break in a switch":   {"for { switch { case id > 0: break } }", "", 4, "only a loop"},
	"fallthrough":         {"switch id { case 0: fallthrough; default: }", "", 4, "only a loop"},
	"defer":               {"defer pair.set(&id)", "", 4, "no such statement"},
	"go":                  {"go pair.set(&id)", "", 4, "no such statement"},
	"range of a function": {"for range f {}", "func f(func() bool) {}", 4, "a range must"},
	"recursion":           {"f()", "func f() { g() }; func g() { f() }", 6, "f calls itself"},
	"variadic":            {"f(1, 2)", "func f(...uint32) {}", 4, "variadic"},
	"generic":             {"f(id)", "func f[T any](T) {}", 4, "generic"},
	"no return":           {"*f() = 1", "func f() *uint32 { for {} }", 6, "never returns"},
	"moved pointer":       {"p := &in[0]; p = &in[1]; _ = p", "", 4, "keep its first value"},
	"moved slice":         {"in = in[1:]", "", 4, "keep its first value"},
	"pointer to a slice":  {"l := list(in); l.drop()", "type list []uint32; func (*list) drop() {}", 4, "cannot hold"},
	"slice as a receiver": {"var l list = in; l.drop()", "type list []uint32; func (*list) drop() {}", 4, "keep its first value"},
	"unset pointer":       {"var p *Pair; _ = p", "", 4, "cannot hold"},
	"pointer in a struct": {"_ = struct{ p *Pair }{pair}", "", 4, "cannot hold"},
	"slice of an array":   {"var a [2]uint32; _ = a[:]", "", 4, "only a slice"},
	"array from a slice":  {"_ = [2]uint32(in)", "", 4, "cannot hold"},
	"overlap":             {"var p Pair; p.set(&p.Q)", "", 4, "two pointers into one variable"},
	"overlap by a name":   {"var p Pair; q := &p; q.set(&p.P)", "", 4, "two pointers into one variable"},
	"overlap by an index": {"var a [2]Pair; a[id].set(&a[0].P)", "", 4, "two pointers into one variable"},
	"overlap passed on":   {"var p Pair; f(&p, &p)", "func f(a, b *Pair) { a.set(&b.Q) }", 4, "two pointers into one variable"},
	"overlap within":      {"f(&Pair{})", "func f(a *Pair) { a.set(&a.Q) }", 6, "two pointers into one variable"},
	"escaping local":      {"_ = f()", "func f() *Pair { return &Pair{} }", 6, "into one buffer"},
	"either buffer":       {"_ = f(in, out)", "func f(a, b []uint32) []uint32 { if a[0] > 0 { return a }; return b }", 6, "into one buffer"},
	"pointer among two":   {"f(pair)", "func f(p *Pair) (*Pair, bool) { return p, true }", 6, "cannot hold"},
	"empty struct":        {"_ = struct{}{}", "", 4, "empty or too large"},
	"large variable":      {"var a [1 << 30]Pair; _ = a", "", 4, "too large for a variable"},
	"bool in a buffer":    {"", "//kiln:program\nfunc P(id uint32, b []bool) { b[0] = true }", 7, "cannot hold bool"},
	"int in a buffer":     {"", "//kiln:program\nfunc P(id uint32, b *struct{ n int }) { _ = *b }", 7, "cannot hold int"},
	"pointer in a buffer": {"", "//kiln:program\nfunc P(id uint32, b *struct{ *Pair }) { _ = b.P }", 7, "cannot be a pointer"},
	"map in a buffer":     {"", "//kiln:program\nfunc P(id uint32, b *struct{ m map[uint32]uint32 }) { _ = b.m[0] }", 7, "has elements"},
	"huge element":        {"", "//kiln:program\nfunc P(id uint32, b [][1 << 32]uint32) { b[1][0]++ }", 7, "too large for a buffer"},
	"written slice":       {"", "//kiln:program\nfunc P(id uint32, b [][]uint32) { b[0] = b[1] }", 7, "cannot hold"},
	"written feature":     {"", "//kiln:program\nfunc P(id uint32, b *struct{ n uint32 `feature:\"f\"` }) { b.n++ }", 7, "only read"},
	"bool parameter":      {"", "//kiln:program\nfunc P(id uint32, b bool) {}", 7, "cannot hold bool"},
	"program's result":    {"", "//kiln:program\nfunc P(id uint32) uint32 { return id }", 7, "no results"},
	"program's number":    {"", "//kiln:program\nfunc P(id int32) {}", 7, "function of a uint32"},
	"many numbers":        {"", "//kiln:program\nfunc P(id uint32, a [31]uint32) {}", 7, "too many"},
	"written banks":       {"", "//kiln:program b\nfunc P(id uint32, b []uint32) { b[0]++ }", 7, "only read"},
	"unknown banks":       {"", "//kiln:program c\nfunc P(id uint32, b []uint32) {}", 7, "c is not"},
	"not Go":              {"id = x", "", 4, "cannot use x"},
	"not even syntax":     {"id = = 1", "", 4, "expected"},
}

func write(t *testing.T, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "specimen.go")
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectRefusal(t *testing.T, source string, line int, words string, others ...string) {
	t.Helper()
	path := write(t, source)
	programs, err := translate.Files(append(others, path)...)
	if err == nil || programs != nil {
		t.Fatal("it is translated")
	}
	if message, placed := strings.CutPrefix(err.Error(), path+":"+strconv.Itoa(line)+":"); !placed || !strings.Contains(message, words) {
		t.Errorf("got %q, want line %d and %q", err, line, words)
	}
}

func TestWhatAGPUWouldReadOtherwiseIsRefusedWithItsLine(t *testing.T) {
	for name, r := range refusals {
		t.Run(name, func(t *testing.T) { expectRefusal(t, sourceOf(r.statements, r.declarations), r.line, r.words) })
	}
}

func TestALocalCounterIsRefused(t *testing.T) {
	expectRefusal(t, sourceOf("addTo(&id, 1)", ""), 4, "pointer into a buffer", "../../kernel/builtin.go")
}

func FuzzFiles(f *testing.F) {
	for _, r := range refusals {
		f.Add(r.statements, r.declarations)
	}
	f.Add("for j, n := range in[1:] { if a := [2]Pair{1: {Q: n}}; x < 1 && j > 0 { a[i&1].set(&out[j]); continue } }", "")
	f.Add("switch a, b := f(*pair); a { case 1, b: out[a], id = id<<b, -a; default: x = min(x, float32(i%3)) }", "func f(p Pair) (a, b uint32) { return }")
	f.Fuzz(func(t *testing.T, statements, declarations string) {
		programs, err := translate.Files(write(t, sourceOf(statements, declarations)))
		if (err == nil) == (len(programs) == 0) {
			t.Errorf("%d programs, and the error %v", len(programs), err)
		}
	})
}
