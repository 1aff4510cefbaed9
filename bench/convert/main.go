//go:build linux

// Command convert measures Markdown to block JSON beside prosemirror-markdown, on one thread and in CPU time,
// and then how the other operations on blocks grow with a lesson's size.
//
//	npm ci --prefix bench/convert && go run ./bench/convert FOLDER_OF_LESSONS
//	go run ./bench/convert -hostile
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/lectern/lectern/blocks"
)

const warmUps, rounds = 5, 21

func main() {
	node := flag.String("node", "node", "the Node.js program that runs the peer")
	script := flag.String("peer", "bench/convert/peer.js", "the peer's script")
	hostile := flag.Bool("hostile", false, "instead, time inputs that are shaped to be slow")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	if *hostile {
		reportHostile()
		return
	}
	lessons, err := readLessons(flag.Arg(0))
	if err == nil {
		err = race(lessons, exec.Command(*node, "--single-threaded-gc", *script))
	}
	if err == nil {
		err = reportGrowth(lessons)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readLessons(folder string) (lessons []string, err error) {
	root := os.DirFS(folder)
	err = fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(filepath.Ext(path), ".md") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		lessons = append(lessons, string(source))
		return err
	})
	if len(lessons) == 0 {
		return nil, errors.Join(errors.New("name a folder that holds Markdown lessons"), err)
	}
	return lessons, err
}

// race has the two take turns, so that both meet the same load on the machine.
func race(lessons []string, peer *exec.Cmd) error {
	peer.Stderr = os.Stderr
	requests, inErr := peer.StdinPipe()
	replies, outErr := peer.StdoutPipe()
	if err := errors.Join(inErr, outErr, peer.Start()); err != nil {
		return err
	}
	if err := json.NewEncoder(requests).Encode(lessons); err != nil {
		return err
	}
	var ours, theirs []float64
	answers := bufio.NewReader(replies)
	for range warmUps + rounds {
		var seconds float64
		fmt.Fprintln(requests)
		if _, err := fmt.Fscanln(answers, &seconds); err != nil {
			return fmt.Errorf("the peer failed (has `npm ci` run in its folder?): %w", err)
		}
		start := cpuSeconds()
		if err := convertAll(lessons); err != nil {
			return err
		}
		ours, theirs = append(ours, cpuSeconds()-start), append(theirs, seconds)
	}
	version, _ := exec.Command(peer.Path, "--version").Output()
	megabytes, our, their := float64(len(strings.Join(lessons, "")))/1e6, median(ours[warmUps:]), median(theirs[warmUps:])
	fmt.Printf("Markdown to JSON: %d lessons, %.1f MB, median of %d passes\n", len(lessons), megabytes, rounds)
	fmt.Printf("  Lectern               %6.1f MB/s\n", megabytes/our)
	fmt.Printf("  prosemirror-markdown  %6.1f MB/s on Node %s", megabytes/their, version)
	fmt.Printf("  ratio                 %6.2f\n", their/our)
	return errors.Join(requests.Close(), peer.Wait())
}

func convertAll(lessons []string) error {
	var output []byte
	for _, lesson := range lessons {
		result, err := blocks.FromMarkdown(lesson, blocks.Options{})
		if err != nil {
			return err
		}
		output = result.Blocks.AppendJSON(output[:0])
	}
	return nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func ownUsage() (usage syscall.Rusage) {
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return usage
}

func cpuSeconds() float64 {
	usage := ownUsage()
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}
