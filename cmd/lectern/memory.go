package main

// heapFloor is never written, so it takes no memory. The collector counts it all the same, and so lets at least this
// much garbage gather. A small heap is otherwise collected many times a second, and a higher GOGC would let a large one
// grow several times over.
var heapFloor []byte

func collectLessOften() { heapFloor = make([]byte, 16<<20) }
