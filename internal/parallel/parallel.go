// Package parallel spreads numbered jobs over a fixed number of threads.
package parallel

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// For runs job for each index below count on at most threads goroutines, and stops early on an error or
// when ctx ends. The worker number, below threads, lets a job reuse scratch memory; results must not depend on it.
func For(ctx context.Context, threads, count int, job func(worker, index int) error) error {
	group, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for worker := range min(max(threads, 1), count) {
		group.Go(func() error {
			for index := int(next.Add(1)) - 1; index < count; index = int(next.Add(1)) - 1 {
				if err := running.Err(); err != nil {
					return err
				}
				if err := job(worker, index); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// Spans is For over consecutive runs of at most size indices, for jobs too small to hand out one by one.
func Spans(ctx context.Context, threads, count, size int, job func(worker, start, end int)) error {
	return For(ctx, threads, (count+size-1)/size, func(worker, index int) error {
		job(worker, index*size, min((index+1)*size, count))
		return nil
	})
}
