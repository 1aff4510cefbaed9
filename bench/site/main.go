// Command site times Lectern's tools and pages on a small and a large site, beside the baselines, in one run.
//
//	npm ci --prefix bench/site
//	go run ./bench/site -lessons FOLDER -postgres URL
//
// It builds the binary, and sends load only to servers that it starts itself, on loopback. It reads /proc, so it needs Linux.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	lessonsFolder = flag.String("lessons", "docs", "a folder of Markdown files, whose blocks are mixed into the lessons")
	postgresURL   = flag.String("postgres", "", "a PostgreSQL server to measure too; the run uses schemas of its own")
	withSQLite    = flag.Bool("sqlite", true, "measure SQLite")
	courseCount   = flag.Int("courses", 500, "courses on the large site, of 40 lessons each")
	only          = flag.String("only", "load,tools,pages,search", "the parts to run")
	matching      = flag.String("match", "", "a regular expression for the pages and tools to time")
	keep          = flag.String("keep", "", "a folder in which to keep the sites for the next run")
	baselineOf    = flag.String("baseline", "", "internal: serve the bare mcp-go baseline on this database")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if *baselineOf != "" {
		serveBaseline(*baselineOf)
		return
	}
	run := &run{folder: *keep}
	defer run.clean()
	if run.folder == "" {
		run.folder = must(os.MkdirTemp("", "lectern-bench"))
		run.later(func() { _ = os.RemoveAll(run.folder) })
	}
	run.binary = filepath.Join(run.folder, "lectern")
	if output, err := exec.Command("go", "build", "-o", run.binary, "./cmd/lectern").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	run.corpus = readCorpus(*lessonsFolder)
	if *withSQLite {
		run.measure("SQLite")
	}
	if *postgresURL != "" {
		run.measure("PostgreSQL")
	}
}

// run is one benchmark run, with what it has to stop and remove at the end.
type run struct {
	folder, binary string
	corpus         *corpus
	cleanUps       []func()
}

func (r *run) later(step func()) { r.cleanUps = append(r.cleanUps, step) }

func (r *run) clean() {
	for _, step := range slices.Backward(r.cleanUps) {
		step()
	}
}

func (r *run) measure(kind string) {
	wanted := func(part string) bool { return slices.Contains(strings.Split(*only, ","), part) }
	large := r.buildSite(kind, "large", *courseCount)
	fmt.Printf("\n# %s\n", kind)
	if wanted("load") {
		r.compareWithBaselines(kind, large)
	}
	if wanted("search") {
		r.timeSearch(large)
	}
	if wanted("pages") || wanted("tools") {
		sites := [2]*benchSite{r.buildSite(kind, "small", 1), large}
		if wanted("pages") {
			r.timePages(sites)
		}
		if wanted("tools") {
			r.timeTools(sites)
		}
	}
}

// must panics, which still runs the clean-up.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
