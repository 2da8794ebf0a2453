package bury

// The open part of a crossed site.

import (
	"math/bits"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

func (b *Burials) lookAtCrossed(d *Digger, index int, tile *site.Tile, spots []site.Spot) {
	d.points = d.points[:0]
	for _, i := range d.crossed {
		d.points = tile.Spread(d.points, i, b.points)
	}
	d.lookouts = append(d.lookouts[:0], make([]trace.Lookout, len(d.points))...)
	for i, point := range d.points {
		d.SurfaceOn(d.planeOf(point.Face), point.Face, point.At, &d.lookouts[i].Surface)
		d.lookouts[i].Gap = Gap * spots[d.crossed[i/int(b.points)]].Size
	}
	d.LookAround(d.lookouts)
	finder := b.roll.Finder()
	d.rays, d.owners = d.rays[:0], d.owners[:0]
	for nth, i := range d.crossed {
		lookouts := d.lookouts[nth*int(b.points):][:b.points]
		open := settle(lookouts, &spots[i])
		if open == 0 {
			tile.Sites[i].Sight = site.Hidden
			continue
		}
		tile.Sites[i].Sight = site.Crossed
		b.tiles[index] = append(b.tiles[index], partlyOpen{uint16(i), reachOf(lookouts, &finder) & tile.Sites[i].Reach, open})
		d.addSightLines(i, &spots[i], lookouts)
	}
	d.Blocked(d.rays, func(ray int) { tile.Sites[d.owners[ray]].Sight = site.Divided })
}

// addSightLines aims from just above a site's spot at each of its other open points.
func (d *Digger) addSightLines(owner int, spot *site.Spot, lookouts []trace.Lookout) {
	from := spot.Above(Gap / 2)
	for i := range lookouts {
		if l := &lookouts[i]; l.Burial == trace.Open && l.Origin != spot.Position {
			d.rays = append(d.rays, kernel.Ray{Origin: from, Direction: l.Origin.AddScaled(l.Plane, l.Gap/2).Sub(from), Far: 1, From: kernel.None})
			d.owners = append(d.owners, owner)
		}
	}
}

// settle returns a bit for each open point, and moves the spot to the one nearest their middle.
func settle(lookouts []trace.Lookout, spot *site.Spot) (open uint32) {
	var middle kernel.Vec3
	for i := range lookouts {
		if lookouts[i].Burial == trace.Open {
			open |= 1 << i
			middle = middle.AddScaled(lookouts[i].Origin.Sub(middle), 1/float32(bits.OnesCount32(open)))
		}
	}
	nearest := float32(kernel.Unbounded)
	for i := range lookouts {
		l := &lookouts[i]
		if apart := l.Origin.Sub(middle); l.Burial == trace.Open && apart.Dot(apart) < nearest {
			nearest, spot.Position, spot.Normal, spot.Face = apart.Dot(apart), l.Origin, l.Normal, 2*l.Triangle
		}
	}
	return open
}

// reachOf finds the neighbours that filtering reads from the open points of a site, or from between them.
func reachOf(lookouts []trace.Lookout, finder *site.Finder) (reach uint8) {
	const between = 0.15
	var footprint site.Footprint
	for i := range lookouts {
		if l := &lookouts[i]; l.Burial == trace.Open && finder.Footprint(l.Triangle, &footprint) {
			at := footprint.At(l.At)
			x, y := at.X-float32(int(at.X))-0.5, at.Y-float32(int(at.Y))-0.5
			for bit, step := range site.Neighbours {
				if x*float32(step[0]) > -between && y*float32(step[1]) > -between {
					reach |= 1 << bit
				}
			}
		}
	}
	return reach
}

// Narrow leaves each site of a tile that has been examined only its open part.
func (b *Burials) Narrow(d *Digger, index int, tile *site.Tile) {
	for _, partly := range b.tiles[index] {
		d.points = tile.Spread(d.points[:0], int(partly.site), b.points)
		open := d.points[:0]
		for i, point := range d.points {
			if partly.open>>i&1 != 0 {
				open = append(open, point)
			}
		}
		tile.Narrow(int(partly.site), open)
	}
}
