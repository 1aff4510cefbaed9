package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/internal/backup"
)

func backupCommand(settings *settings) *cobra.Command {
	return siteCommand(settings, "backup FILE", "Copy everything, media too, into one file, while Lectern runs", func(run invocation) error {
		// A job with the wrong settings would otherwise replace a good backup with an empty one.
		if inUse, err := backup.InUse(run.Context(), run.DB); err != nil {
			return err
		} else if !inUse {
			return errors.New("this database has no accounts, so there is nothing to back up: check LECTERN_DATA or LECTERN_DATABASE_URL")
		}
		if err := withBackup(run.args[0], func(*backup.File) error { return nil }); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w; it will not be overwritten, so choose another name", err)
		}
		return replaceFile(run.args[0], func(out io.Writer) error { return backup.Write(run.Context(), run.DB, out) })
	})
}

func restoreCommand(settings *settings) *cobra.Command {
	return &cobra.Command{
		Use: "restore FILE", Short: "Fill an empty database, of either kind, from a backup", Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, arguments []string) error {
			config, err := settings.check()
			if err != nil {
				return err
			}
			return withBackup(arguments[0], func(file *backup.File) error {
				rows, err := file.Restore(command.Context(), config.Database)
				if err == nil {
					fmt.Fprintf(command.OutOrStdout(), "Restored %d rows. Start Lectern with `lectern serve`.\n", rows)
				}
				return err
			})
		},
	}
}

func withBackup(path string, use func(*backup.File) error) error {
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer in.Close()
	file, err := backup.Read(in)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer file.Close()
	return use(file)
}

// replaceFile leaves what is at path alone until the new file is whole and on disk. Only its owner can read it.
func replaceFile(path string, write func(io.Writer) error) error {
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(write(partial), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}
