package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/exchange/course"
)

// briefReportLines is how many cases of each kind a report lists, unless it is asked for in full.
const briefReportLines = 5

// softMemoryLimit has garbage collected sooner, so that the whole process stays under 200 MB.
const softMemoryLimit = 150 << 20

// transfer is one run of import or export.
type transfer struct {
	*exchange.Service
	ctx        context.Context
	actor      accounts.Actor
	siteURL    string
	bar        *progressBar
	messages   io.Writer
	fullReport bool
}

// transferCommand gives a command what import and export share. An interrupt lets it clear up before it ends.
func transferCommand(command *cobra.Command, settings *settings, run func(t transfer, argument string) error) *cobra.Command {
	var email string
	var t transfer
	actAsFlag(command, &email)
	command.Flags().BoolVar(&t.fullReport, "full-report", false, "list up to 500 cases of each kind in the report, not 5")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // a second interrupt ends it at once
		if os.Getenv("GOMEMLIMIT") == "" {
			defer debug.SetMemoryLimit(debug.SetMemoryLimit(softMemoryLimit))
		}
		installation, err := settings.open(ctx)
		if err != nil {
			return err
		}
		defer installation.Close()
		if t.actor, err = installation.Accounts.LocalActor(ctx, email, accounts.Command, "Command line"); err != nil {
			return err
		}
		t.Service, t.ctx, t.siteURL = exchange.New(installation.Drafts, installation.URL), ctx, installation.URL
		t.messages, t.bar = command.ErrOrStderr(), newProgressBar(command.ErrOrStderr())
		defer t.bar.clear()
		if err = run(t, arguments[0]); err != nil && ctx.Err() != nil {
			return errors.New("the " + command.Name() + " was interrupted")
		}
		return err
	}
	return command
}

func (t transfer) finish(report *course.Report, outcome string) {
	t.bar.clear()
	text := report.Text(briefReportLines)
	if full := report.String(); t.fullReport {
		text = full
	} else if full != text {
		text += "Add --full-report to list them all.\n"
	}
	fmt.Fprintln(t.messages, text+outcome)
}
