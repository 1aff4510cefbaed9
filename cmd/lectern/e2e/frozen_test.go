package e2e

import (
	"database/sql"
	"encoding/json"
	"flag"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/proctest"
	"github.com/lectern/lectern/internal/sitetest"
)

var freeze = flag.String("freeze", "", "write testdata/NAME: a database of each kind and a backup, as this version stores them")

// The folders in testdata were written by the versions that they are named for. They are never rewritten.
func TestWhatEarlierVersionsStoredOpensWhole(t *testing.T) {
	if *freeze != "" {
		freezeInto(t, filepath.Join("testdata", *freeze))
	}
	folders, err := os.ReadDir("testdata")
	if err != nil || len(folders) == 0 {
		t.Fatalf("there is no stored version: %v", err)
	}
	for _, entry := range folders {
		folder, _ := filepath.Abs(filepath.Join("testdata", entry.Name()))
		var what stored
		sitetest.Must(t, json.Unmarshal(decompress(t, filepath.Join(folder, "contents.json.zst")), &what))
		t.Run(entry.Name()+"/sqlite", func(t *testing.T) {
			source := dbtest.Source(t, "sqlite")
			sitetest.Must(t, os.WriteFile(source, decompress(t, filepath.Join(folder, "sqlite.db.zst")), 0o600))
			what.check(t, sitetest.Start(t, source))
		})
		t.Run(entry.Name()+"/postgres", func(t *testing.T) {
			source := dbtest.Source(t, "postgres")
			connection, err := sql.Open("pgx", source)
			sitetest.Must(t, err)
			defer connection.Close()
			_, err = connection.ExecContext(t.Context(), string(decompress(t, filepath.Join(folder, "postgres.sql.zst"))))
			sitetest.Must(t, err)
			what.check(t, sitetest.Start(t, source))
		})
		t.Run(entry.Name()+"/backup", func(t *testing.T) {
			source := dbtest.Source(t, "sqlite")
			proctest.New(t, source).Run("restore", filepath.Join(folder, "site.backup"))
			what.check(t, sitetest.Start(t, source))
		})
	}
}

func freezeInto(t *testing.T, folder string) {
	sitetest.Must(t, os.MkdirAll(folder, 0o755))
	save := func(name string, content []byte, err error) {
		sitetest.Must(t, err)
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
		sitetest.Must(t, err)
		sitetest.Must(t, os.WriteFile(filepath.Join(folder, name+".zst"), encoder.EncodeAll(content, nil), 0o644))
	}
	file, postgres := dbtest.Source(t, "sqlite"), dbtest.Source(t, "postgres")
	site := sitetest.Start(t, file)
	contents, err := json.Marshal(fill(t, site, 1000))
	save("contents.json", contents, err)
	sitetest.Must(t, site.Close())
	backup, _ := filepath.Abs(filepath.Join(folder, "site.backup"))
	proctest.New(t, file).Run("backup", backup)
	database, err := os.ReadFile(file)
	save("sqlite.db", database, err)

	proctest.New(t, postgres).Run("restore", backup)
	location, _ := url.Parse(postgres)
	schema := location.Query().Get("search_path")
	dump, err := exec.Command("pg_dump", "--inserts", "--no-owner", "--schema", schema, os.Getenv("LECTERN_TEST_POSTGRES")).Output()
	// What is left names no schema and sets nothing, so it loads into any.
	var statements strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(string(dump), schema+".", "")) {
		if !strings.Contains(line, schema) && !strings.Contains(line, "set_config") && !strings.HasPrefix(line, "SET ") && !strings.HasPrefix(line, `\`) {
			statements.WriteString(line)
		}
	}
	save("postgres.sql", []byte(statements.String()), err)
}
