package parallel

import (
	"context"
	"io"
)

// piecesPerThread bounds the pieces that wait to be written.
const piecesPerThread = 16

// Write makes count pieces of a file on several threads, and writes them in order. A piece is appended to out, which
// is empty but may have room.
func Write(w io.Writer, threads, count int, piece func(out []byte, worker, index int) ([]byte, error)) error {
	waiting := make([][]byte, min(count, max(threads, 1)*piecesPerThread))
	for first := 0; first < count; first += len(waiting) {
		waiting = waiting[:min(len(waiting), count-first)]
		err := For(context.Background(), threads, len(waiting), func(worker, index int) (err error) {
			waiting[index], err = piece(waiting[index][:0], worker, first+index)
			return err
		})
		if err != nil {
			return err
		}
		for _, made := range waiting {
			if _, err := w.Write(made); err != nil {
				return err
			}
		}
	}
	return nil
}
