package maps

// Sites that lie on no page are kept as rows of floats: each family's lead and then its sums, in the plan's order.

import "slices"

const leadFloats = 3

// RowOf returns where a family's lead and sums lie in a row.
func (p *Plan) RowOf(family *Family) (start, end int) {
	for _, f := range p.Families[:slices.Index(p.Families, family)+1] {
		start, end = end, end+leadFloats+f.Sums
	}
	return start, end
}

// RowWidth is the length of a row.
func (p *Plan) RowWidth() int {
	_, end := p.RowOf(p.Families[len(p.Families)-1])
	return end
}

// Channels counts those of all its outputs.
func (m *Map) Channels() (channels int) {
	for i := range m.Outputs {
		channels += m.Outputs[i].Channels
	}
	return channels
}

// Values holds one output at each of some sites.
type Values struct {
	Map string
	Output
	Values []float32
}

// ResolveRows returns the outputs of the maps that are not hidden. There is a frame for each row.
func (p *Plan) ResolveRows(rows []float32, frames []Frame) (outputs []Values) {
	width, resolved := p.RowWidth(), map[string][]float32{}
	for i := range p.Maps {
		m := &p.Maps[i]
		channels := m.Channels()
		values, from := make([]float32, len(frames)*channels), make([][]float32, len(m.From))
		resolved[m.Name] = values
		start, end, measured := 0, 0, Site{}
		if m.Family != nil {
			start, end = p.RowOf(m.Family)
		}
		for site := range frames {
			row, into := rows[site*width:][start:end], values[site*channels:][:channels]
			if m.Compose == nil {
				measured = Site{&frames[site], vec(row), row[leadFloats:]}
				m.ResolveInto(&measured, into)
				continue
			}
			for k, name := range m.From {
				each := len(resolved[name]) / len(frames)
				from[k] = resolved[name][site*each:][:each]
			}
			m.Compose(from, into)
		}
		if !m.Hidden {
			outputs = append(outputs, m.split(values, len(frames))...)
		}
	}
	for _, output := range outputs {
		p.Limit(output.Output, output.Values)
	}
	return outputs
}

func (m *Map) split(values []float32, sites int) (outputs []Values) {
	first, channels := 0, m.Channels()
	for _, output := range m.Outputs {
		own := make([]float32, 0, sites*output.Channels)
		for site := range sites {
			own = append(own, values[site*channels+first:][:output.Channels]...)
		}
		outputs, first = append(outputs, Values{m.Name, output, own}), first+output.Channels
	}
	return outputs
}
