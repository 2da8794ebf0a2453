package main

import (
	"fmt"
	"math"
)

// scene is a flat list of nodes.
type scene struct {
	nodes []*node
	uses  map[string]int
}

// node places a mesh, a light or a camera.
type node struct {
	name     string
	position vector
	// yaw turns about the vertical, after pitch has tipped the node's -z axis upwards. Both are radians.
	yaw, pitch float64
	scale      float64

	mesh        *mesh
	light       *light
	fieldOfView float64 // vertical, in radians; only a camera has one
}

// light is a sun in lux or a lamp in candela.
type light struct {
	kind      string
	colour    colour
	intensity float64
}

// add numbers the second and later nodes of a name.
func (s *scene) add(n *node) *node {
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

// place adds an instance of a mesh.
func (s *scene) place(m *mesh, x, y, z float64) *node {
	return s.add(&node{name: m.name, mesh: m, position: vector{x, y, z}})
}

func (s *scene) addLight(name, kind string, c colour, intensity float64) *node {
	return s.add(&node{name: name, light: &light{kind, c, intensity}})
}

func (s *scene) addCamera(name string, degrees float64) *node {
	return s.add(&node{name: name, fieldOfView: degrees * math.Pi / 180})
}

func (n *node) turn(degrees float64) *node {
	n.yaw = degrees * math.Pi / 180
	return n
}

func (n *node) resize(scale float64) {
	n.scale = scale
}

func (n *node) aim(from, at vector) {
	forward := at.minus(from).unit()
	n.position, n.yaw, n.pitch = from, math.Atan2(-forward[0], -forward[2]), math.Asin(forward[1])
}

// rotation returns the node's quaternion.
func (n *node) rotation() []float64 {
	sinYaw, cosYaw := math.Sincos(n.yaw / 2)
	sinPitch, cosPitch := math.Sincos(n.pitch / 2)
	return []float64{cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch}
}
