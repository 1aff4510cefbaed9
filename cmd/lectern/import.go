package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/panel/page"
)

func importCommand(settings *settings) *cobra.Command {
	var title, lesson string
	command := &cobra.Command{
		Use:   "import PATH",
		Short: "Make a draft course of a Markdown folder, a .zip, an .imscc or one .md file",
		Long: "Make a draft course of a Markdown folder, a .zip, an .imscc or one .md file, and print its address.\n" +
			"With --lesson, add a GIFT, Aiken or Moodle XML file to that lesson's quiz instead.\n" +
			"What was left out or changed is reported on standard error.",
		Example: "  lectern import ./my-book\n  lectern import canvas-export.imscc --title \"Biology 101\"\n  lectern import week1.gift --lesson biology-101/cells",
		Args:    cobra.ExactArgs(1),
	}
	command.Flags().StringVar(&title, "title", "", "the course's title (default: from the files)")
	command.Flags().StringVar(&lesson, "lesson", "", "the lesson, as COURSE/LESSON, that gets the questions in PATH")
	command.MarkFlagsMutuallyExclusive("title", "lesson")
	return transferCommand(command, settings, func(t transfer, path string) error {
		if lesson != "" {
			return importQuestions(t, path, lesson)
		}
		imported, err := t.ImportPath(t.ctx, t.actor, path, exchange.ImportOptions{Title: title, Progress: t.bar.show})
		if err != nil {
			return err
		}
		t.finish(imported.Report, fmt.Sprintf("Imported %s and %s in %s, as a draft: %s", page.Count(imported.Lessons, "lesson"),
			page.Count(imported.Questions, "question"), page.Count(imported.Sections, "section"), t.siteURL+authoring.CoursePath(imported.Course.Slug)))
		_, err = fmt.Fprintln(command.OutOrStdout(), imported.Course.Slug)
		return err
	})
}

func importQuestions(t transfer, path, lesson string) error {
	bank, err := os.Open(path)
	if err != nil {
		return err
	}
	defer bank.Close()
	imported, err := t.ImportQuestions(t.ctx, t.actor, lesson, filepath.Base(path), bank)
	if err == nil {
		t.finish(imported.Report, fmt.Sprintf("Added %s from %s to the draft of %s.", page.Count(imported.Added, "question"), imported.Format, lesson))
	}
	return err
}
