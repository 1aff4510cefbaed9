package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	barDelay    = 300 * time.Millisecond // a quick run shows nothing
	logInterval = 2 * time.Second
)

// progressBar shows a long run's steps: as a bar on a terminal, and elsewhere as a line now and then.
type progressBar struct {
	out      io.Writer
	terminal bool
	quietTo  time.Time
	step     string
	bar      *progressbar.ProgressBar
}

func newProgressBar(out io.Writer) *progressBar {
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return &progressBar{out: out, terminal: true, quietTo: time.Now().Add(barDelay)}
	}
	return &progressBar{out: out, quietTo: time.Now().Add(logInterval)}
}

// show takes a total of 0 as unknown.
func (p *progressBar) show(step string, done, total int) {
	switch {
	case time.Now().Before(p.quietTo):
	case !p.terminal && total == 0:
		p.log("%s: %d\n", step, done)
	case !p.terminal:
		p.log("%s: %d of %d\n", step, done, total)
	default:
		if step != p.step {
			p.clear()
			if total == 0 {
				total = -1
			}
			p.step, p.bar = step, progressbar.NewOptions(total, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(step),
				progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish(),
				progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetSpinnerChangeInterval(0))
		}
		_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
	}
}

func (p *progressBar) log(format string, arguments ...any) {
	fmt.Fprintf(p.out, format, arguments...)
	p.quietTo = time.Now().Add(logInterval)
}

func (p *progressBar) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.step, p.bar = "", nil
	}
}
