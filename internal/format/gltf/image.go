package gltf

import (
	"errors"
	"strings"
)

// Image is a picture in a buffer view or behind a URI.
type Image struct {
	JSON      Value
	Name, URI string
	View      int
}

func decodeImage(f fields) Image {
	return Image{f.json, f.text("name"), f.text("uri"), f.index("bufferView", "buffer view")}
}

// ImageLabel returns what a message calls an image.
func (doc *Document) ImageLabel(index int) string {
	return label("image", index, doc.Images[index].URI, doc.Images[index].Name)
}

// OpenImage finds an image's bytes and tells their MIME type from their content. A relative URI starts from folder.
// When the bytes exist but are not an image, the Blob is returned along with the error.
func (doc *Document) OpenImage(index int, folder string) (blob Blob, mimeType string, err error) {
	switch image := doc.Images[index]; {
	case image.View != None:
		blob = InMemory(doc.ViewData(image.View))
	case image.URI == "":
		return Blob{}, "", errors.New("it has neither a URI nor a buffer view")
	default:
		if blob, err = resolve(image.URI, folder); err != nil {
			return Blob{}, "", err
		}
	}
	head, err := blob.Head(SignatureSize)
	if err != nil {
		return blob, "", err
	}
	if mimeType = ImageType(head); mimeType == "" {
		return blob, "", errors.New("not an image in a format that glTF allows")
	}
	return blob, mimeType, nil
}

// SignatureSize is how many of a file's first bytes ImageType needs.
const SignatureSize = 16

// ImageType returns the MIME type of an image that glTF or one of its extensions allows, or "".
func ImageType(head []byte) string {
	text := string(head[:min(len(head), SignatureSize)])
	has := func(at int, signature string) bool { return len(text) > at && strings.HasPrefix(text[at:], signature) }
	switch {
	case has(0, "\x89PNG\r\n\x1a\n"):
		return "image/png"
	case has(0, "\xff\xd8\xff"):
		return "image/jpeg"
	case has(0, "RIFF") && has(8, "WEBP"):
		return "image/webp"
	case has(0, "\xabKTX 20\xbb"):
		return "image/ktx2"
	case has(4, "ftypavif"):
		return "image/avif"
	case has(0, "DDS |\x00\x00\x00"):
		return "image/vnd-ms.dds"
	}
	return ""
}
