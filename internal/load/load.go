// Package load turns a scene file into a scene.Scene, and remembers where each piece came from.
package load

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Source is a scene along with the file it came from. Nothing changes it once it is loaded.
type Source struct {
	Scene    *scene.Scene
	Warnings []string
	Files    []string // every file that was read or that an export will read, the scene's own first

	Document *gltf.Document
	Folder   string // where relative URIs start
	// Nodes holds the document's node for each of Scene.Instances.
	Nodes []int
	// Primitives holds, by mesh and then part of Scene, the number of the primitive in the document's mesh.
	Primitives [][]int
	// Cameras holds the position of each in the world.
	Cameras [][3]float64
	// Lost lists the images that the bake goes without.
	Lost []LostImage
}

// LostImage is an image that is missing, or in a format that cannot be decoded.
type LostImage struct {
	Name, Reason string
	Warning      string // the one of Source.Warnings that tells of it
	Materials    []int  // those of the scene whose bake would have read it
	Users        []int  // the materials that have it as any map
}

// File loads a glTF or GLB file. An error is one line that starts with the path, and so is each warning.
func File(path string) (*Source, error) {
	source, err := read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return source, nil
}

func read(path string) (*Source, error) {
	const headSize = 256
	file, err := gltf.OnDisk(path)
	if err != nil {
		return nil, err
	}
	head, err := file.Head(headSize)
	if err != nil {
		return nil, err
	}
	if err := gltf.Recognise(head); errors.Is(err, gltf.ErrNotGLTF) {
		return nil, explainForeign(path, head)
	} else if err != nil {
		return nil, err
	}
	data, err := file.Head(file.Size)
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// explainForeign says what a file that is not glTF seems to be, and what to do about it.
func explainForeign(path string, head []byte) error {
	if kind := gltf.ImageType(head); kind != "" {
		return fmt.Errorf("this is an image (%s), not a glTF scene", kind)
	}
	if strings.HasPrefix(string(head), "version https://git-lfs") {
		return errors.New("this is a Git LFS pointer, not the scene itself; run git lfs pull")
	}
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".blend":
		return errors.New("a .blend file cannot be read; in Blender, choose File > Export > glTF 2.0 and include punctual lights")
	case ".fbx", ".obj", ".ply", ".stl", ".dae", ".3ds", ".max", ".ma", ".mb", ".usd", ".usda", ".usdc", ".usdz":
		return fmt.Errorf("%s files cannot be read; export the scene as glTF 2.0 (.glb or .gltf)", extension)
	}
	return gltf.ErrNotGLTF
}

// loader is the state of one load.
type loader struct {
	*Source
	doc      *gltf.Document
	path     string
	arrays   arrays
	later    *laterArrays
	meshes   map[pose]int     // the scene's mesh for each pose met so far, or gltf.None if it has no triangles
	profiles []*scene.Profile // by the document's IES profile
	pictures []picture        // by the document's image
	textured []bool           // by material: its textures have been loaded
}

func parse(path string, data []byte) (*Source, error) {
	doc, err := gltf.Parse(data)
	if err != nil {
		return nil, err
	}
	source := &Source{Scene: &scene.Scene{}, Files: []string{path}, Document: doc, Folder: filepath.Dir(path)}
	l := &loader{Source: source, doc: doc, path: path, meshes: map[pose]int{}}
	if err := l.checkExtensions(); err != nil {
		return nil, err
	}
	if err := doc.LoadBuffers(l.Folder); err != nil {
		return nil, err
	}
	for _, buffer := range doc.Buffers {
		l.noteFile(buffer.Path)
	}
	l.arrays = newArrays(doc, l.warn)
	l.later = &laterArrays{arrays: newArrays(doc, func(string, ...any) {})}
	l.findPictures()
	l.convertMaterials()
	if err := l.placeNodes(); err != nil {
		return nil, err
	}
	l.findUsersOfLost()
	slices.Sort(l.Files[1:])
	l.Files = slices.Compact(l.Files)
	return source, nil
}

func (l *loader) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, l.path+": "+fmt.Sprintf(format, args...))
}

func (l *loader) noteFile(path string) {
	if path != "" {
		l.Files = append(l.Files, path)
	}
}

// checkExtensions refuses a file whose geometry might be misread. An extension that only shades can do no worse
// than tint the bounce light, so it gets a warning.
func (l *loader) checkExtensions() error {
	for _, name := range l.doc.ExtensionsRequired {
		switch name {
		case gltf.PunctualExtension, gltf.AreaExtension, gltf.IESExtension, "KHR_materials_emissive_strength", "KHR_materials_transmission",
			"KHR_materials_specular", "KHR_materials_ior", "KHR_materials_volume",
			"KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp", gltf.LightmapExtension:
		default:
			if !gltf.AffectsOnlyShading(name) {
				return unsupported(name)
			}
			l.warn("the bake ignores the required extension %.80q", name)
		}
	}
	return nil
}

func unsupported(extension string) error {
	return fmt.Errorf("the extension %.80q is needed but not supported; export the scene without it", extension)
}
