package points

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kiln-bake/kiln/internal/outside"
)

const plyStart = "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\n"

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func bigEndian(values ...float32) string {
	data, _ := binary.Append(nil, binary.BigEndian, values)
	return string(data)
}

// The keys are names, for their extensions.
var withoutNormals = map[string]string{
	"bare.csv":        "1.5,-2,3\n4,5.25,6",
	"header.CSV":      "\ufeffX,Y,Z\r\n1.5,-2,3\r\n4,5.25,6\r\n",
	"old-mac.csv":     "x,y,z\r1.5,-2,3\r4,5.25,6\r",
	"shuffled.csv":    "id,Pos Z,note,pos_x,y (m)\n7,3,\"a, \"\"b\"\"\nc\",1.5,-2\n8,6,,4,5.25\n",
	"title.csv":       "Probes of 2024 01 02,,\n,,\n# by hand\nx,y,z\n\n1.5,-2,3 # door\n  // none\n,,\n4,5.25,6\n",
	"title-only.csv":  "Level 2 probes, rev 3\n1.5, -2, 3\n4, 5.25, 6,\n",
	"german.csv":      "sep=;\nx;y;z\n1,5;\u22122;3\n4;5,25;6\n",
	"german-bare.csv": "1,5;-2;3\n4;5,25;6\n",
	"quoted.csv":      "\"x\",\"y\",\"z\"\n\"1,5\",\"-2\",\"3\"\n\"4\",\"5,25\",\"6\"\n",
	"excel.txt":       utf16("name\tx\ty\tz\r\n\t1.5\t-2\t3\r\nb c\t4\t5.25\t6\r\n"),
	"spaces.xyz":      "  1.5 \t-2   3 \n4\t5.25 6 # door\n",
	"count.pts":       "2\n1,5 -2 3\n4 5,25 6\n",
	"depth.csv":       "x,y,z,dz\n1.5,-2,3,1\n4,5.25,6,1\n",
	"named.csv":       "door,1.5,-2,3\nhall,4,5.25,6\n",
	"numpy.txt":       "# z x y\n3e+00 1.5e+00 -2e+00\n6 4 5.25\n",
	"cloud.asc":       "//X,Y,Z,R,G,B\n1.5,-2,3,255,0,0\n4,5.25,6,0,9,0\n",
	"paraview.csv":    "\"Points:0\",\"Points:1\",\"Points:2\"\n1.5,-2,3\n4,5.25,6\n",
	"units.csv":       "x,y,z\nm,m,m\n1.5,-2,3\n  # a 6\" step\n4,5.25,6\n",
	"numbered.csv":    "id,x,y,z\n#1,1.5,-2,3\n# 9,0,0,0\n#note\n#2,4,5.25,6\n",
	"switched.csv":    "#0,0,0\n1.5,-2,3\n#7,8,9\n4,5.25,6\n",
	"metres.csv":      "Units: m\nUnit in hall, 500 mm apart\nx,y,z,unit\n1.5,-2,3,m\n4,5.25,6,lux\n",
	"letters.txt":     "f 1.5 -2 3\nv 4 5.25 6\n",
	"joined.csv":      "x,y,z\n1.5,-2,3\nx,y,z\n4,5.25,6\n",
	"arrays.JSON":     utf16("[[1.5, -2, 3],\r\n[4, 5.25, 6]]"),
	"objects.json":    `{"name": "hall", "Points": [{"id": 1, "X": 1.5, "Y": -2, "Z": "3"}, {"location": {"x": 4, "y": 5.25, "z": 6}, "normal": null}]}`,
	"lines.jsonl":     "{\"x\": 1.5, \"y\": -2, \"z\": 3}\n[4, 5.25, 6]\n",
	"text.PLY":        "\ufeff" + strings.ReplaceAll(plyStart+"end_header\n1.5 -2 3\n\n4 5.25 6\n", "\n", "\r\n"),
	"big.ply":         strings.Replace(plyStart, "ascii", "binary_big_endian", 1) + "end_header\n" + bigEndian(1.5, -2, 3, 4, 5.25, 6),
}

// Only the second point has one.
var withNormals = map[string]string{
	"bare.csv":     "1.5,-2,3\n4,5.25,6,0,1,0\n",
	"zero.txt":     "1.5 -2 3 0 0 0\n4 5.25 6 0 1 0\n",
	"blank.csv":    "normal_x,normal_y,normal_z,x,y,z\n,,,1.5,-2,3\n0,7,0,4,5.25,6\n",
	"sensors.csv":  "x,y,z,dx,dy,dz\n1.5,-2,3,0,0,0\n4,5.25,6,0,1,0\n",
	"rtrace.pts":   "# x y z xdir ydir zdir\n1.5 -2 3 0 0 0\n4 5.25 6 0 1 0\n",
	"both.csv":     "x,y,z,dx,dy,dz,nx,ny,nz\n1.5,-2,3,1,1,1,0,0,0\n4,5.25,6,1,1,1,0,1,0\n",
	"sensors.json": `[{"pos": [1.5, -2, 3]}, {"position": [4, 5.25, 6], "direction": [0, 1, 0]}]`,
	"both.json":    `[{"pos": [1.5, -2, 3], "dir": "north"}, {"pos": [4, 5.25, 6], "normal": [0, 1, 0], "direction": [1, 0, 0], "dx": 1, "dy": 0, "dz": 0}]`,
	"aims.json":    `{"positions": [[1.5, -2, 3], [4, 5.25, 6]], "directions": [null, [0, 1, 0]]}`,
	"arrays.json":  `[[1.5, -2, 3], [4, 5.25, 6, 0, 1, 0]]`,
	"pairs.json":   `[[1.5, -2, 3], [[4, 5.25, 6], [0, 2, 0]]]`,
	"flat.json":    `[{"x": 1.5, "y": -2, "z": 3, "nx": null, "ny": null, "nz": null}, {"position": [4, 5.25, 6], "nx": 0, "ny": 1, "nz": 0}]`,
	"beside.json":  `{"normals": [null, [0, 1, 0]], "positions": [[1.5, -2, 3], [4, 5.25, 6]]}`,
	"probes.json": `{"version":1,"outputs":{"sh":["sh0"]},"probes":[{"position":[1.5,-2,3],"valid":true,"sh":[[1,2,3]],"normal-map":[1,0,0]},
		{"position":[4,5.25,6],"normal":[0,1,0],"valid":false,"measuredAt":[0,0,0],"position-map":[0,0,0]}]}`,
	"mesh.ply": plyStart + "property uchar red\nproperty float nx\nproperty float ny\nproperty float nz\nelement face 1\n" +
		"property list uchar int vertex_indices\nend_header\n1.5 -2 3 9 0 0 0\n4 5.25 6 9 0 1 0\n3 0 1 1\n",
}

func TestListsAsPeopleSaveThemGiveTheSamePoints(t *testing.T) {
	for normal, files := range map[[3]float64]map[string]string{{}: withoutNormals, {0, 1, 0}: withNormals} {
		want := []Point{{Position: [3]float64{1.5, -2, 3}}, {Position: [3]float64{4, 5.25, 6}, Normal: normal}}
		for name, text := range files {
			got, err := Read(strings.NewReader(text), name, 2)
			if !slices.EqualFunc(got, want, func(a, b Point) bool { return a.Position == b.Position && a.Normal == b.Normal }) {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
}

func TestADoubtfulListIsRefusedWithItsLineAndTheCure(t *testing.T) {
	for _, c := range [][3]string{
		{".csv", "", "it holds no points"},
		{".csv", "x,y,z\n", "it holds no points"},
		{".csv", "\n1,2,3,4\n", "line 2: it has 4 numbers"},
		{".csv", "1,2,oops\n4,5,6\n", `line 1: "oops" is not a number`},
		{".csv", "1,2,3\n#DIV/0!,2,3\n", `line 2: x is "#DIV/0!"`},
		{".csv", "id,x,y,z\na,1,2,3\nTotal,1,2,3\n", `line 3: "Total" looks like a summary`},
		{".csv", "1,2,3,255,128,0\n", "line 1: [255 128 0] is not of length 1"},
		{".csv", "x,y,z\n1,5,2,5,3,5\n", "line 2: it has 6 fields"},
		{".csv", "x,z,height\n1,2,3\n", "line 1: nothing is named y"},
		{".csv", "x,y,z,nx\n1,2,3,1\n", "line 1: nothing is named ny"},
		{".csv", "x,y,z,pos_x\n1,2,3,1\n", `line 1: both "x" and "pos_x"`},
		{".csv", "x (mm),y (mm),z (mm)\n1,2,3\n", "is not in metres"},
		{".csv", "x,y,z,nx,ny,nz\n1,2,3,0,,1\n", "line 2: a part of the normal is missing"},
		{".csv", "title\r\n# note\r\nx,y,z\r\n1,2,3\r\n1,,3\r\n", "line 5: y is missing"},
		{".csv", "1,2,3\n1,NaN,3\n", `line 2: y is "NaN", which is not a number`},
		{".csv", "1,2,3\n1,2,1e30\n", "line 2: z is 1e+30"},
		{".csv", "1,5;2;3\n1.234;2;3\n", `line 2: x is "1.234", but line 1 has "1,5"`},
		{".csv", "1\t2\t3\n1,234\t2\t3\n", `line 2: the comma in "1,234" could mark decimals or thousands`},
		{".csv", "x,y,z,note\n1,2,3,\"open\n4,5,6,\n", "line 2: its quotes do not pair up"},
		{".csv", "1,2,3\n1,2,3\n1,2,3\n", "line 3: there are more than 2 points"},
		{".csv", "id,x,y,z\n#1,1,1,1\n3,1,1,2\n", `line 2: "#1" could be a name or start a comment`},
		{".csv", "#1,1,1,1\nb,1,1,2\n", `line 1: "#1" could be a name`},
		{".csv", "a,1,1,1\n#2,1,1,2\nc,1,1,1\n", `line 2: "#2" could be a name`},
		{".obj", "# Blender\no P\nv 1 1 2\nvn 0 1 0\nf 1 1 1\n", "line 3: this is an OBJ mesh"},
		{".txt", "OFF\n1 0 0\n1 1 2\n", "line 1: this is an OFF mesh"},
		{".off", "COFF 1 0 0\n1 1 2\n", "line 1: this is an OFF mesh"},
		{".csv", "Units: mm\nx,y,z\n1,2,3\n", `line 1: it gives the unit as "mm"`},
		{".csv", "Hall\nUnit;in;\n1;2;3\n", `line 2: it gives the unit as "in"`},
		{".csv", "# all in Feet\n1,2,3\n", `line 1: it gives the unit as "Feet"`},
		{".csv", "x,y,z\n# units=cm\n1,2,3\n", `line 2: it gives the unit as "cm"`},
		{".csv", "x,y,z,Unit\n1,2,3,mm\n", `line 2: it gives the unit as "mm"`},
		{".csv", "x (millimetres),y,z\n1,2,3\n", "is not in metres"},
		{".json", `{"points": [[1, 2, 3]], "units": "mm"}`, `the unit as "mm"`},
		{".json", `{"about": {"lengthUnit": "inches"}, "points": [[1, 2, 3]]}`, `the unit as "inches"`},
		{".json", `[{"x": 1, "y": 2, "z": 3, "unit": "cm"}]`, `point 1: it gives the unit as "cm"`},
		{".ply", plyStart + "comment units mm\nend_header\n1 2 3\n1 2 3\n", `the unit as "mm"`},
		{".json", "[1, 2, 3, 4, 5, 6]", "line 1: a flat list"},
		{".json", "[\n[1, 2, 3],\n[1, 2]\n]", "line 3: point 2: it has 2 values"},
		{".json", "[\n[1, 2, 3],\n[1, 2, 3}]", "line 3: invalid character"},
		{".json", "[[1, 2, 3],", "the file ends before"},
		{".json", `[{"x": 1, "y": 2, "z": null}]`, `point 1: z is "null"`},
		{".json", `{"lamps": [[1, 2, 3]]}`, `no list is named "points"`},
		{".json", `{"points": [[1, 2, 3]], "normals": []}`, "0 normals for 1 points"},
		{".ply", strings.Replace(plyStart, "2", "9000000000", 1) + "end_header\n", "more than 2 points"},
		{".ply", plyStart + "end_header\n1 2 3\n", "ends at vertex 2 of 2"},
		{".ply", plyStart + "end_header\n1 2 3\n1 nan 3\n", "line 9: y is NaN"},
	} {
		if _, err := Read(strings.NewReader(c[1]), c[0], 2); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestRoundingIsHalfOfTheCoarsestLastDigit(t *testing.T) {
	got, err := Read(strings.NewReader("0.1234,1.234,0.12345\n1.25e-3,1.2345e1,0.0001\n"), "", 2)
	if err != nil || got[0].Rounding != 0.0005 || got[1].Rounding != 0.0005 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAssimpsCubesHaveTheSameCornersInTextAndBinary(t *testing.T) {
	var cubes [][]Point
	for _, name := range []string{"cube.ply", "cube_binary.ply", "cube_binary_header_with_RN_newline.ply"} {
		file, err := os.Open(outside.Shared(t, filepath.Join("data/meshes/assimp-ply", name)))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		cube, err := Read(file, name, 8)
		if cubes = append(cubes, cube); len(cube) != 8 || !slices.EqualFunc(cube, cubes[0], func(a, b Point) bool { return a.Position == b.Position }) {
			t.Errorf("%s: got %v, %v", name, cube, err)
		}
	}
}

func fuzz(f *testing.F, extension string) {
	for _, files := range []map[string]string{withoutNormals, withNormals} {
		for name, text := range files {
			if own := strings.ToLower(filepath.Ext(name)); own == extension {
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		points, err := Read(strings.NewReader(text), extension, 100)
		if (err == nil) == (len(points) == 0) || err != nil && strings.Contains(err.Error(), "\n") {
			t.Fatalf("got %d points and %q", len(points), err)
		}
		for _, p := range points {
			length := math.Hypot(math.Hypot(p.Normal[0], p.Normal[1]), p.Normal[2])
			if length != 0 && !(math.Abs(length-1) < 1e-6) || !(math.Abs(p.Position[0]+p.Position[1]+p.Position[2]) <= 3*Farthest) || !(p.Rounding >= 0) {
				t.Fatalf("got %v", p)
			}
		}
	})
}

func FuzzTable(f *testing.F) { fuzz(f, ".csv") }
func FuzzJSON(f *testing.F)  { fuzz(f, ".json") }
func FuzzPLY(f *testing.F)   { fuzz(f, ".ply") }
