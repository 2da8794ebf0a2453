package export

import (
	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// meshoptExtensions point into buffers by offset. A file that loads has plain copies of all that they hold.
var meshoptExtensions = []string{"EXT_meshopt_compression", "KHR_meshopt_compression"}

func (d *draft) addView(piece gltf.Piece, stride, target int) int {
	index := d.views.add(object("byteLength", gltf.Int(piece.Size), "byteStride", optional(stride, 0), "target", optional(target, 0)))
	d.pieces[index] = piece
	return index
}

// packViews lays all views out in one buffer.
func (d *draft) packViews() *gltf.Chunk {
	chunk := &gltf.Chunk{}
	for i, json := range d.views.values {
		if d.views.vacant(i) {
			continue
		}
		piece, added := d.pieces[i]
		if !added {
			piece = gltf.InMemory(d.doc.ViewData(i)).Piece()
		}
		view := json.Object()
		view.Set("buffer", "0")
		view.Set("byteOffset", gltf.Int(chunk.Add(piece)))
		d.views.values[i] = withoutMeshopt(view)
	}
	d.root.Set("bufferViews", d.views.close(`{"buffer":0,"byteLength":1}`))

	var buffer gltf.Object
	if len(d.doc.Buffers) > 0 {
		buffer = d.doc.Buffers[0].JSON.Object()
	}
	buffer.Set("uri", "")
	buffer.Set("byteLength", gltf.Int(chunk.Size()))
	d.root.Set("buffers", gltf.Array(withoutMeshopt(buffer)))
	if chunk.Size() == 0 {
		d.root.Set("buffers", "")
	}
	for _, name := range meshoptExtensions {
		d.declare(name, false)
	}
	return chunk
}

func withoutMeshopt(members gltf.Object) gltf.Value {
	json := members.Value()
	if members.Get("extensions") != "" {
		for _, name := range meshoptExtensions {
			json = json.With("", "extensions", name)
		}
	}
	return json
}
