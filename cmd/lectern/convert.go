package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
)

func convertCommand() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "convert [FILE...]",
		Short: "Convert Markdown as a lesson would be, without a database",
		Long: "Convert Markdown files, or standard input, as a lesson would be.\n" +
			"What the converter alters is listed on standard error. JSON has one line for each file.",
		Example: "  lectern convert lesson.md\n  lectern convert --to html < lesson.md",
		RunE: func(command *cobra.Command, paths []string) error {
			write, known := convertFormats[format]
			if !known {
				return fmt.Errorf("--to is json, markdown or html, not %q", format)
			}
			if len(paths) == 0 {
				paths = []string{"-"}
			}
			return convertFiles(command, paths, format == "markdown", write)
		},
	}
	command.Flags().StringVar(&format, "to", "json", "what to write: json, markdown or html")
	return command
}

type convertFormat func(dst []byte, result blocks.Result) []byte

var convertFormats = map[string]convertFormat{
	"json": func(dst []byte, result blocks.Result) []byte {
		notes, _ := json.Marshal(append([]blocks.Note{}, result.Notes...)) // strings and numbers always encode
		dst = result.Blocks.AppendJSON(append(dst, `{"blocks":`...))
		return fmt.Appendf(dst, `,"notes":%s,"version":%d}`+"\n", notes, blocks.FormatVersion)
	},
	"markdown": func(dst []byte, result blocks.Result) []byte { return append(dst, blocks.ToMarkdown(result.Blocks)...) },
	"html": func(dst []byte, result blocks.Result) []byte {
		return append(dst, render.HTML(result.Blocks, render.Options{})...)
	},
}

// convertFiles stops at the first file that fails, so that each line of JSON belongs to the file in the same place.
func convertFiles(command *cobra.Command, paths []string, blankLineBetween bool, write convertFormat) error {
	var output, notes []byte
	for i, path := range paths {
		result, err := convertFile(command.InOrStdin(), path)
		if path == "-" {
			path = "stdin"
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if output, notes = output[:0], notes[:0]; i > 0 && blankLineBetween {
			output = append(output, '\n')
		}
		output = write(output, result)
		if _, err := command.OutOrStdout().Write(output); err != nil {
			return err
		}
		for _, note := range result.Notes {
			notes = fmt.Appendf(notes, "%s:%d: %s: %s\n", path, note.Line, note.Code, note.Message)
		}
		if _, err := command.ErrOrStderr().Write(notes); err != nil {
			return err
		}
	}
	return nil
}

func convertFile(input io.Reader, path string) (blocks.Result, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return blocks.Result{}, fmt.Errorf("%w: give the path of a Markdown file", errors.Unwrap(err))
		}
		defer file.Close()
		input = file
	}
	// Line ends of two bytes can double a lesson's size. Anything longer than this is refused without being read.
	var source strings.Builder
	if _, err := io.Copy(&source, io.LimitReader(input, 3*blocks.MaxMarkdownBytes)); err != nil {
		return blocks.Result{}, fmt.Errorf("%w: give the path of a Markdown file", err)
	}
	return blocks.FromMarkdown(source.String(), blocks.Options{})
}
