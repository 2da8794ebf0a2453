package exr

import (
	"errors"
	"fmt"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// Flags beside the version number.
const (
	tiledFlag     = 1 << 9
	longNamesFlag = 1 << 10
	deepFlag      = 1 << 11
	multiPartFlag = 1 << 12
)

// header is what a file says about the layout of its pixels.
type header struct {
	channels    []channel
	compression compression
	// The data window. Only top matters besides the size: scanline chunks are labelled with their row.
	top, width, height int
	tiled              bool
	// The size of a block, before it is cut off at the edges of the image.
	blockWidth, blockHeight int
}

func unsupported(what, command string) error {
	return fmt.Errorf("EXR with %s is not supported; convert it with `%s`", what, command)
}

// readHeader leaves file at the table of offsets.
func readHeader(file *cursor) (*header, error) {
	if string(file.bytes(len(magic))) != magic {
		return nil, errors.New("not an OpenEXR image")
	}
	version := file.unsigned(4)
	if file.short {
		return nil, errors.New("EXR is cut short before its header")
	}
	if err := checkVersion(version); err != nil {
		return nil, err
	}
	attributes := map[string][]byte{}
	for name := file.name(); name != ""; name = file.name() {
		file.name() // The type of each attribute that is read here follows from its name.
		attributes[name] = file.bytes(file.int32())
	}
	if file.short {
		return nil, fmt.Errorf("EXR is cut short in its header, at byte %d", file.position)
	}
	const cubeFaces = "\x01"
	if string(attributes["envmap"]) == cubeFaces {
		return nil, unsupported("the six faces of a cube map", "exrenvmap -l IN.exr OUT.exr")
	}
	h := &header{tiled: version&tiledFlag != 0}
	return h, h.readAttributes(attributes)
}

func checkVersion(version uint64) error {
	switch {
	case version&^(tiledFlag|longNamesFlag|deepFlag|multiPartFlag) != formatVersion:
		return fmt.Errorf("EXR has the unknown version %#x at byte 4", version)
	case version&deepFlag != 0:
		return unsupported("deep pixels", "oiiotool IN.exr --flatten -o OUT.exr")
	case version&multiPartFlag != 0:
		return unsupported("several parts", "oiiotool IN.exr --subimage 0 -o OUT.exr")
	}
	return nil
}

func (h *header) readAttributes(attributes map[string][]byte) error {
	for _, attribute := range []struct {
		name   string
		needed bool
		read   func(*cursor) error
	}{
		{"compression", true, h.readCompression},
		{"channels", true, h.readChannels},
		{"dataWindow", true, h.readDataWindow},
		{"tiles", h.tiled, h.readTiles},
	} {
		if !attribute.needed {
			continue
		}
		value := cursor{data: attributes[attribute.name]}
		err := attribute.read(&value)
		if value.short {
			return fmt.Errorf("EXR header's attribute %q is missing or incomplete", attribute.name)
		}
		if err != nil {
			return err
		}
	}
	if !h.tiled {
		h.blockWidth, h.blockHeight = h.width, h.compression.rows
	}
	return nil
}

func (h *header) readCompression(value *cursor) (err error) {
	h.compression, err = findCompression(byte(value.unsigned(1)))
	return err
}

func (h *header) readChannels(value *cursor) error {
	for name := value.name(); name != ""; name = value.name() {
		samples, _, stepX, stepY := sampleType(value.int32()), value.int32(), value.int32(), value.int32()
		if samples < uintSamples || samples > floatSamples {
			return fmt.Errorf("EXR channel %q has the unknown sample type %d", name, samples)
		}
		if stepX != 1 || stepY != 1 || name == "RY" || name == "BY" {
			return fmt.Errorf("EXR channel %q is chroma or subsampled, which is not supported; save the image as RGB", name)
		}
		h.channels = append(h.channels, channel{name: name, samples: samples, offset: h.pixelSize()})
	}
	return nil
}

func (h *header) readDataWindow(value *cursor) error {
	left, top, right, bottom := value.int32(), value.int32(), value.int32(), value.int32()
	h.top, h.width, h.height = top, right-left+1, bottom-top+1
	if h.width < 1 || h.height < 1 {
		return fmt.Errorf("EXR data window from %d, %d to %d, %d is empty", left, top, right, bottom)
	}
	if h.width > pixels.MaxPixels/h.height {
		return fmt.Errorf("EXR claims %d x %d pixels, and the limit is %d in all", h.width, h.height, pixels.MaxPixels)
	}
	return nil
}

// readTiles ignores the kind of levels: the tiles of the largest always come first in the table of offsets.
func (h *header) readTiles(value *cursor) error {
	h.blockWidth, h.blockHeight = value.int32(), value.int32()
	if h.blockWidth < 1 || h.blockHeight < 1 {
		return fmt.Errorf("EXR claims tiles of %d x %d pixels", h.blockWidth, h.blockHeight)
	}
	return nil
}

// pixelSize returns the bytes of all channels of one pixel.
func (h *header) pixelSize() int {
	if len(h.channels) == 0 {
		return 0
	}
	last := h.channels[len(h.channels)-1]
	return last.offset + last.samples.size()
}
