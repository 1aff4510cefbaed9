package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runConvert(input string, arguments ...string) (stdout, stderr string, err error) {
	var out, notes strings.Builder
	root := rootCommand()
	root.SetArgs(append([]string{"convert"}, arguments...))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&notes)
	err = root.Execute()
	return out.String(), notes.String(), err
}

func TestConvertWritesEachFormat(t *testing.T) {
	for format, want := range map[string]string{
		"json":     `{"blocks":[{"type":"paragraph","text":[{"text":"hi","marks":["bold"]}]}],"notes":[{"code":"html_stripped","line":2,`,
		"markdown": "**hi**\n",
		"html":     "<p><strong>hi</strong></p>",
	} {
		stdout, stderr, err := runConvert("\n<b>hi</b>\n", "--to", format)
		if err != nil || !strings.HasPrefix(stdout, want) || !strings.HasPrefix(stderr, "stdin:2: html_stripped: ") {
			t.Errorf("--to %s gave %q, notes %q and error %v", format, stdout, stderr, err)
		}
	}
}

func TestConvertGivesALineForEachFile(t *testing.T) {
	empty, divider := filepath.Join(t.TempDir(), "empty.md"), filepath.Join(t.TempDir(), "divider.md")
	for path, source := range map[string]string{empty: "", divider: "***"} {
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want := `{"blocks":[],"notes":[],"version":1}` + "\n" + `{"blocks":[{"type":"divider"}],"notes":[],"version":1}` + "\n"
	if stdout, _, err := runConvert("", empty, divider); stdout != want || err != nil {
		t.Errorf("got %q and error %v", stdout, err)
	}
}

func TestConvertNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ input, argument, want string }{
		{"", "--to=pdf", "json, markdown or html"},
		{"", "missing.md", "missing.md: "},
		{"ok\ncaf\xe9", "-", "line 2 is not valid UTF-8"},
		{strings.Repeat("word\n\n", 1<<20), "-", "256 KB"},
	} {
		if _, _, err := runConvert(c.input, c.argument); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %q", c.argument, err, c.want)
		}
	}
}
