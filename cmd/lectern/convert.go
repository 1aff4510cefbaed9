package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"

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
func convertFiles(command *cobra.Command, paths []string, blankLineBetween bool, write convertFormat) (err error) {
	// Nearly nothing outlives a file, so by default the collector would run every few files.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(128 << 20))
	output, notes := bufio.NewWriterSize(command.OutOrStdout(), 256<<10), bufio.NewWriter(command.ErrOrStderr())
	defer func() { err = cmp.Or(err, output.Flush(), notes.Flush()) }()
	var source bytes.Buffer
	for i, path := range paths {
		if err := readLesson(&source, command.InOrStdin(), path); err != nil {
			return fmt.Errorf("%w: give the path of a Markdown file", err)
		}
		if path == "-" {
			path = "stdin"
		}
		result, err := blocks.FromMarkdown(source.String(), blocks.Options{})
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		converted := output.AvailableBuffer()
		if i > 0 && blankLineBetween {
			converted = append(converted, '\n')
		}
		if _, err := output.Write(write(converted, result)); err != nil {
			return err
		}
		for _, note := range result.Notes {
			fmt.Fprintf(notes, "%s:%d: %s: %s\n", path, note.Line, note.Code, note.Message)
		}
	}
	return nil
}

// readLesson reads only enough of a long file to have it refused. Line ends of two bytes can double a lesson's size.
func readLesson(source *bytes.Buffer, input io.Reader, path string) error {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	}
	source.Reset()
	_, err := source.ReadFrom(io.LimitReader(input, 3*blocks.MaxMarkdownBytes))
	return err
}
