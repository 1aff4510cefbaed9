package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange"
)

func exportCommand(settings *settings) *cobra.Command {
	var format, out string
	var request exchange.Export
	command := &cobra.Command{
		Use:   "export COURSE --format FORMAT --out PATH",
		Short: "Write a course for git or for an LMS",
		Long: "Write a course's published release, or with --draft its draft, for git or for an LMS.\n" +
			"Only an earlier export is ever replaced. What was left out or changed is reported on standard error.",
		Example: "  lectern export biology-101 --format markdown --out ./biology\n  lectern export biology-101 --format cartridge --out biology.imscc --draft",
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) (err error) {
			if format == "" || out == "" {
				return errors.New("give both --format and --out: see `lectern export --help`")
			}
			request.Format, err = exchange.FormatNamed(format)
			return err
		},
	}
	command.Flags().StringVar(&format, "format", "", "markdown, cartridge (for Moodle), canvas, scorm, gift or moodle-xml")
	command.Flags().StringVar(&out, "out", "", "the file to write; for markdown a folder, unless it ends in .zip")
	command.Flags().BoolVar(&request.Draft, "draft", false, "export the draft instead of what is published")
	return transferCommand(command, settings, func(t transfer, course string) error {
		request.Course, request.Progress = course, t.bar.show
		report, err := t.Save(t.ctx, t.actor, request, out)
		if errors.Is(err, authoring.ErrNotPublished) {
			return errors.New(course + " is not published: publish it in the panel, or add --draft")
		} else if err == nil {
			t.finish(report, "Exported to "+out)
		}
		return err
	})
}
