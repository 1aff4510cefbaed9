// Package memo makes the caches of authoring. They hold only what is immutable, within a bound in bytes.
package memo

import "github.com/maypok86/otter/v2"

// New makes a cache that keeps about megabytes of values, as size measures them.
func New[K comparable, V any](megabytes uint64, size func(V) int) *otter.Cache[K, V] {
	return otter.Must(&otter.Options[K, V]{
		MaximumWeight: megabytes << 20,
		Weigher:       func(_ K, value V) uint32 { return uint32(size(value)) },
	})
}
