// Package lpe compiles light path expressions, in Iray's grammar, into one automaton for the kernel.
//
// A text is parsed into a tree, and turned to read from the site outward. Its handles sort the scene's objects and
// lights into a few classes. The states are then the derivatives of all the expressions by those classes.
package lpe

import (
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// MostExpressions is how many one split can have, those of groups included.
const MostExpressions = 64

// mostChannels is how many classes of light a cache keeps apart: a group for each expression, and the rest.
const mostChannels = MostExpressions + 1

// Split is some expressions, compiled for one flattened scene.
type Split struct {
	kernel.Split
	// Barren numbers the expressions that no path of the scene can match.
	Barren     []int
	needsPaths bool
}

// NeedsPaths reports whether some expression looks past a path's first reflection, which a cache forgets.
func (s *Split) NeedsPaths() bool { return s.needsPaths }

// ByGroup reports whether a cache must be built with this split, to keep its classes of light apart. That cache also
// serves the splits with the same Channels, and those that are not ByGroup.
func (s *Split) ByGroup() bool { return s.Channels != 0 }

// ByClass returns the split that has one part for each of this one's classes of light.
func (s *Split) ByClass() *Split {
	by := &Split{Split: s.Split}
	by.Expressions, by.Next, by.Verdicts, by.Takers = s.Lights, make([]uint32, s.Objects*s.Scatters), nil, nil
	for class := range s.Lights {
		by.Verdicts, by.Takers = append(by.Verdicts, 2*class), append(by.Takers, class, kernel.None)
	}
	return by
}

// Check finds the mistakes in an expression that do not depend on the scene.
func Check(text string) error {
	_, err := parse(text)
	return quoting(text, err)
}

func quoting(text string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the expression %.80q, %w", text, err)
}

// Compile needs the flattened scene's lights and sky.
func Compile(texts []string, flat *scene.Flat, s *scene.Scene) (*Split, error) {
	if flat.Glossy() {
		return compile(texts, flat, s, kernel.SpecularTransmission)
	}
	return compile(texts, flat, s, kernel.DiffuseReflection)
}

// NeedsGloss reports whether an expression that is barren among matte materials would not be among glossy ones.
func NeedsGloss(text string, flat *scene.Flat, s *scene.Scene) bool {
	split, err := compile([]string{text}, flat, s, kernel.SpecularTransmission)
	return err == nil && split.Barren == nil
}

// compile is for materials that scatter in the ways up to the last.
func compile(texts []string, flat *scene.Flat, s *scene.Scene, last kernel.Scatter) (*Split, error) {
	if len(texts) > MostExpressions {
		return nil, fmt.Errorf("%d light groups and expressions are more than the limit of %d a layer; "+
			"give several lights one group, or spread the expressions over layers", len(texts), MostExpressions)
	}
	cast, trees := newCast(s, flat), make([]*node, len(texts))
	for i, text := range texts {
		var err error
		if trees[i], err = parse(text); err == nil {
			err = cast.bind(trees[i], false)
		}
		if err != nil {
			return nil, quoting(text, err)
		}
	}
	classes := cast.classify()
	machine, err := newAutomaton(trees, classes, last)
	if err != nil {
		return nil, err
	}
	split := &Split{Barren: machine.barren(len(texts))}
	split.Expressions, split.Objects, split.Scatters, split.Next = uint32(len(texts)), uint32(len(classes.objects)), uint32(last)+1, machine.next
	merged := machine.mergeLights()
	split.setVerdicts(machine.verdicts)
	classes.publish(&split.Split, merged, flat)
	byLight, byHistory := machine.pastFirstReflection()
	if split.needsPaths = byHistory || byLight && split.Lights > mostChannels; byLight && !split.needsPaths {
		split.Channels = classes.fingerprint(merged)
	}
	return split, nil
}

func (s *Split) setVerdicts(rows [][]verdict) {
	s.Lights = uint32(len(rows[0]))
	runs := map[verdict]uint32{}
	for _, v := range slices.Concat(rows...) {
		if _, known := runs[v]; !known {
			runs[v] = uint32(len(s.Takers))
			for expression := range s.Expressions {
				if v>>expression&1 != 0 {
					s.Takers = append(s.Takers, expression)
				}
			}
			s.Takers = append(s.Takers, kernel.None)
		}
		s.Verdicts = append(s.Verdicts, runs[v])
	}
}
