package main

import (
	"os"
	"runtime/debug"
)

// paceCollector lets about 30 MB of garbage gather, plus 30% of what is in use. By default a small heap is collected
// many times a second, and a large one doubles. It returns a floor that is to be kept alive and never written: that
// takes no memory, but the collector counts it.
func paceCollector() (floor []byte) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(30)
	return make([]byte, 100<<20)
}
