package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/proctest"
	"github.com/lectern/lectern/internal/sitetest"
)

func decompress(t *testing.T, path string) []byte {
	file, err := os.Open(path)
	sitetest.Must(t, err)
	defer file.Close()
	reader, err := zstd.NewReader(file)
	sitetest.Must(t, err)
	defer reader.Close()
	content, err := io.ReadAll(reader)
	sitetest.Must(t, err)
	return content
}

func TestABackupTravelsFromSQLiteToPostgresAndBack(t *testing.T) {
	t.Parallel()
	sources := []string{dbtest.Source(t, "sqlite"), dbtest.Source(t, "postgres"), dbtest.Source(t, "sqlite")}
	what := fill(t, sitetest.Start(t, sources[0]), 700<<10)
	file := filepath.Join(t.TempDir(), "site.backup")
	var first []string
	for i, source := range sources {
		installation := proctest.New(t, source)
		if i > 0 {
			// Starting a server before restoring is a likely slip, and harmless.
			installation.Serve().Kill()
			installation.Run("restore", file)
		}
		installation.Run("backup", file)
		if rows := slices.Sorted(strings.Lines(string(decompress(t, file)))); i == 0 {
			first = rows
		} else if !slices.Equal(rows, first) {
			t.Fatalf("after move %d the database has other rows", i)
		}
	}
	what.check(t, sitetest.Start(t, sources[1]))
	what.check(t, sitetest.Start(t, sources[2]))
}

func TestABackupIsConsistentWhileWritesGoOn(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, source string) {
		agent := sitetest.Start(t, source).Person(accounts.Admin).Agent()
		lesson, file := agent.Draft("Busy", "Moving", ""), filepath.Join(t.TempDir(), "site.backup")
		installation := proctest.New(t, source)
		var stop atomic.Bool
		var writer sync.WaitGroup
		writer.Go(func() {
			for n := 0; !stop.Load(); n++ {
				if result, err := agent.Try("append_lesson_markdown", args{"lesson": lesson, "markdown": fmt.Sprint("Line ", n)}); err != nil || result.IsError {
					t.Errorf("a write during the backup: %v %s", err, result.Text)
					return
				}
			}
		})
		installation.Run("backup", file)
		stop.Store(true)
		writer.Wait()

		restored := dbtest.Source(t, "sqlite")
		proctest.New(t, restored).Run("restore", file)
		var counts struct{ Head, Revisions, Entries int }
		sitetest.Must(t, dbtest.Open(t, restored).Get(t.Context(), &counts, `
			SELECT revision AS head, (SELECT count(*) FROM revisions) AS revisions,
				(SELECT count(*) FROM audit_entries WHERE subject_id = l.id) AS entries FROM lessons l`))
		if counts.Head < 2 || counts.Revisions != counts.Head || counts.Entries != counts.Head {
			t.Fatalf("%+v", counts)
		}
	})
}

func TestBackupAndRestoreNeverDestroyAnything(t *testing.T) {
	t.Parallel()
	source, folder := dbtest.Source(t, "sqlite"), t.TempDir()
	fill(t, sitetest.Start(t, source), 700<<10)
	used, empty := proctest.New(t, source), proctest.New(t, dbtest.Source(t, "sqlite"))
	good := filepath.Join(folder, "good")
	used.Run("backup", good)
	used.Fail("not be overwritten", "backup", source)
	used.Fail("not empty", "restore", good)
	empty.Fail("nothing to back up", "backup", good)
	empty.Fail("not a Lectern backup", "restore", source)

	whole, err := os.ReadFile(good)
	sitetest.Must(t, err)
	flipped := slices.Clone(whole)
	flipped[len(flipped)/2] ^= 1
	for name, content := range map[string][]byte{"cut": whole[:len(whole)-2], "halved": whole[:len(whole)/2], "flipped": flipped} {
		sitetest.Must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
		empty.Fail("nothing was restored", "restore", filepath.Join(folder, name))
	}
	empty.Run("restore", good)
}
