package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

const (
	glbMagic        = "glTF"
	jsonChunkType   = "JSON"
	binaryChunkType = "BIN\x00"
	glbHeaderSize   = 12
	chunkHeaderSize = 8
	byteOrderMark   = "\xef\xbb\xbf"
	jsonSpace       = " \t\r\n"
)

// ErrNotGLTF is the error for data that is neither a GLB nor a JSON object.
var ErrNotGLTF = errors.New("not a glTF or GLB file")

// Recognise checks whether the first bytes of a file could be glTF, which spares reading a large file that is not.
func Recognise(head []byte) error {
	text := bytes.TrimLeft(bytes.TrimPrefix(head, []byte(byteOrderMark)), jsonSpace)
	switch {
	case len(head) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(head, []byte(glbMagic)), len(text) == 0, text[0] == '{':
		return nil
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")):
		return errors.New("the text is UTF-16; glTF must be saved as UTF-8")
	}
	return ErrNotGLTF
}

// unpack returns a file's JSON, checked, and its binary chunk if it has one.
func unpack(data []byte) (text Value, binaryChunk []byte, err error) {
	if err := Recognise(data); err != nil {
		return "", nil, err
	}
	if bytes.HasPrefix(data, []byte(glbMagic)) {
		if data, binaryChunk, err = splitGLB(data); err != nil {
			return "", nil, err
		}
	}
	// Some writers pad the JSON chunk with zeros instead of spaces.
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte(byteOrderMark)), jsonSpace+"\x00")
	if !json.Valid(data) {
		return "", nil, syntaxError(data)
	}
	return Value(bytes.TrimLeft(data, jsonSpace)), binaryChunk, nil
}

func splitGLB(data []byte) (text, binaryChunk []byte, err error) {
	if len(data) < glbHeaderSize {
		return nil, nil, errors.New("the file is cut short inside its GLB header")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("GLB version %d is not supported; export the scene as glTF 2.0", version)
	}
	length := int(binary.LittleEndian.Uint32(data[8:]))
	if length > len(data) {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(data), length)
	}
	for at := glbHeaderSize; at+chunkHeaderSize <= length; {
		start := at + chunkHeaderSize
		end := start + int(binary.LittleEndian.Uint32(data[at:]))
		if end > length {
			return nil, nil, fmt.Errorf("the GLB chunk at byte %d runs past the end of the file", at)
		}
		switch kind := string(data[at+4 : start]); {
		case kind == jsonChunkType && text == nil:
			text = data[start:end]
		case kind == binaryChunkType && binaryChunk == nil:
			binaryChunk = data[start:end]
		}
		at = end
	}
	if text == nil {
		return nil, nil, errors.New("the GLB has no JSON chunk")
	}
	return text, binaryChunk, nil
}

// syntaxError says where and why text is not JSON.
func syntaxError(text []byte) error {
	err := json.Unmarshal(text, new(struct{}))
	var syntax *json.SyntaxError
	if !errors.As(err, &syntax) {
		return err
	}
	before := text[:min(int(syntax.Offset), len(text))]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: %w", line, max(column, 1), err)
}
