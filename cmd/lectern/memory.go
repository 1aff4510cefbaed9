package main

// heapFloor is to be kept alive and never written, so it takes no memory. The collector counts it all the same, and so
// lets at least that much garbage gather. A small heap is otherwise collected many times a second, and a higher GOGC
// would let a large one grow several times over.
func heapFloor() []byte { return make([]byte, 24<<20) }
