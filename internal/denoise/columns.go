package denoise

// Followers that are too many for a device go through it some columns at a time.

// columnGroup has room for some of each site's followers.
type columnGroup struct {
	first, width int
	values       []float32
}

// groupColumns divides a layer's columns, and as much spare memory as they take. A layer without any has one empty group.
func groupColumns(layer Layer, spare []float32, most int) (groups []columnGroup) {
	sites := len(layer.Estimates)
	for first := 0; first < layer.width() || groups == nil; first += most {
		width := min(layer.width()-first, most)
		groups = append(groups, columnGroup{first, width, spare[first*sites:][:width*sites]})
	}
	return groups
}

func (g columnGroup) gather(layer Layer, start, end int) {
	for i, stride := start, layer.width(); i < end; i++ {
		copy(g.values[i*g.width:][:g.width], layer.Followers[i*stride+g.first:])
	}
}

func (g columnGroup) scatter(layer Layer, start, end int) {
	stride := layer.width()
	if stride == g.width {
		copy(layer.Followers[start*stride:], g.values[start*stride:end*stride])
		return
	}
	for i := start; i < end; i++ {
		copy(layer.Followers[i*stride+g.first:], g.values[i*g.width:][:g.width])
	}
}
