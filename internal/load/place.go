package load

import (
	"cmp"
	"fmt"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// pose tells apart the shapes that one mesh of the document takes. Nodes with the same pose share a scene.Mesh.
type pose struct {
	mesh, skin int
	mirrored   bool // for a skin only
	weights    string
}

// placeNodes adds the instances and lights of the default scene.
func (l *loader) placeNodes() error {
	h, err := newHierarchy(l.doc.Nodes)
	if err != nil {
		return err
	}
	if err := l.loadProfiles(); err != nil {
		return err
	}
	roots := h.roots
	if l.doc.Scene != gltf.None {
		roots = l.doc.Scenes[l.doc.Scene]
	}
	anyCamera := l.doc.Root.Get("cameras") != ""
	parents := make([]*scene.Ancestor, len(l.doc.Nodes))
	for _, index := range h.descend(roots) {
		node := &l.doc.Nodes[index]
		handDown(parents, index, node)
		if !inRange(&h.worldFromNode[index]) {
			return fmt.Errorf("node %d has a transform too large for single precision", index)
		}
		l.addLights(index, &h.worldFromNode[index])
		if anyCamera && node.JSON.Get("camera") != "" {
			l.Cameras = append(l.Cameras, h.worldFromNode[index].Point([3]float32{}))
		}
		if node.Mesh != gltf.None {
			if err := l.addInstance(h, index, parents[index]); err != nil {
				return err
			}
		}
	}
	return nil
}

// handDown tells a node's children their nearest ancestor with a name.
func handDown(parents []*scene.Ancestor, index int, node *gltf.Node) {
	nearest := parents[index]
	if node.Name != "" && len(node.Children) > 0 {
		nearest = &scene.Ancestor{Name: node.Name, Parent: nearest}
	}
	for _, child := range node.Children {
		parents[child] = nearest
	}
}

func (l *loader) addInstance(h *hierarchy, index int, parent *scene.Ancestor) (err error) {
	node := &l.doc.Nodes[index]
	if node.Instanced {
		return fmt.Errorf("node %d: %w", index, unsupported("EXT_mesh_gpu_instancing"))
	}
	worldFromObject := h.worldFromNode[index]
	shape := deformation{weights: node.Weights}
	if shape.weights == nil {
		shape.weights = l.doc.Meshes[node.Mesh].Weights
	}
	key := pose{mesh: node.Mesh, skin: gltf.None, weights: shape.weightsKey()}
	if node.Skin != gltf.None {
		key.skin, key.mirrored = node.Skin, worldFromObject.Mirrors()
		if shape.objectFromBind, worldFromObject, err = l.bindSkin(h, node.Skin, key.mirrored); err != nil {
			return fmt.Errorf("skin %d: %w", node.Skin, err)
		}
	}
	mesh, known := l.meshes[key]
	if !known {
		if mesh, err = l.addMesh(node.Mesh, shape); err != nil {
			return err
		}
		l.meshes[key] = mesh
	}
	if mesh != gltf.None {
		name := nameOr(cmp.Or(node.Name, l.doc.Meshes[node.Mesh].Name), "node", index)
		l.Scene.Instances = append(l.Scene.Instances, scene.Instance{Name: name, Mesh: mesh, WorldFromObject: worldFromObject, Parent: parent})
		l.Nodes = append(l.Nodes, index)
	}
	return nil
}
