package model

import (
	"fmt"
	"math"
)

// Scene is a flat list of nodes.
type Scene struct {
	Name  string
	nodes []*Node
	uses  map[string]int
}

// Node places a mesh, a light or a camera.
type Node struct {
	name     string
	Position Vector
	// yaw turns about the vertical, after pitch has tipped the node's -z axis upwards. Both are radians.
	yaw, pitch float64
	scale      float64

	mesh        *Mesh
	light       *light
	fieldOfView float64 // vertical, in radians; only a camera has one
}

// light is a sun in lux or a lamp in candela.
type light struct {
	kind      string
	colour    Colour
	intensity float64
}

// add numbers the second and later nodes of a name.
func (s *Scene) add(n *Node) *Node {
	if s.uses == nil {
		s.uses = map[string]int{}
	}
	s.uses[n.name]++
	if count := s.uses[n.name]; count > 1 {
		n.name = fmt.Sprint(n.name, " ", count)
	}
	n.scale = 1
	s.nodes = append(s.nodes, n)
	return n
}

// Place adds an instance of a mesh.
func (s *Scene) Place(m *Mesh, x, y, z float64) *Node {
	return s.add(&Node{name: m.Name, mesh: m, Position: Vector{x, y, z}})
}

// AddLight takes one of glTF's kinds: directional, point or spot.
func (s *Scene) AddLight(name, kind string, c Colour, intensity float64) *Node {
	return s.add(&Node{name: name, light: &light{kind, c, intensity}})
}

// AddCamera takes the vertical field of view.
func (s *Scene) AddCamera(name string, degrees float64) *Node {
	return s.add(&Node{name: name, fieldOfView: degrees * math.Pi / 180})
}

// Turn sets the node's angle about the vertical.
func (n *Node) Turn(degrees float64) *Node {
	n.yaw = degrees * math.Pi / 180
	return n
}

// Resize sets the node's scale.
func (n *Node) Resize(scale float64) {
	n.scale = scale
}

// Aim puts the node at one point, with its -z axis toward another.
func (n *Node) Aim(from, at Vector) {
	forward := at.Minus(from).Unit()
	n.Position, n.yaw, n.pitch = from, math.Atan2(-forward[0], -forward[2]), math.Asin(forward[1])
}

// rotation returns the node's quaternion.
func (n *Node) rotation() []float64 {
	sinYaw, cosYaw := math.Sincos(n.yaw / 2)
	sinPitch, cosPitch := math.Sincos(n.pitch / 2)
	return []float64{cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch}
}
