package editor_test

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

// realLessons reads the public lessons that lie beside the repository.
func realLessons(t testing.TB) map[string]string {
	folder, lessons := os.DirFS("../../../shared/data/lessons"), map[string]string{}
	if _, err := fs.Stat(folder, "."); err != nil {
		t.Skip("the public lessons are not here")
	}
	sitetest.Must(t, fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if extension := path.Ext(name); err != nil || extension != ".md" && extension != ".mdx" {
			return err
		}
		markdown, err := fs.ReadFile(folder, name)
		lessons[name] = string(markdown)
		return err
	}))
	return lessons
}

// survives adds a divider to a lesson, which has the editor send all of it as the schema holds it.
func (d *desk) survives(name, markdown string) {
	d.t.Helper()
	d.open(markdown)
	before := d.head()
	browsertest.Eval[bool](d.Browser, `(({commands, state}) => commands.insertContentAt(state.doc.content.size, {type: "divider"}))(`+tiptap+`)`)
	d.save()
	d.waitState("saved")
	after := d.head()
	if before.Number != 1 || after.Number != 2 || len(after.Blocks) != len(before.Blocks)+1 {
		d.t.Fatalf("%s went from revision %d with %d blocks to %d with %d", name, before.Number, len(before.Blocks), after.Number, len(after.Blocks))
	}
	for i := range before.Blocks {
		if was, now := &before.Blocks[i], &after.Blocks[i]; was.ID != now.ID || !was.Equal(now) {
			d.t.Errorf("%s: %s\nbecame %s", name, was.AppendJSON(nil), now.AppendJSON(nil))
		}
	}
}

func TestSavingALessonAsItWasOpenedChangesNothing(t *testing.T) {
	d := newDesk(t)
	d.survives("every block", everyBlock)
	d.survives("rare shapes", "# ***~~:kbd[:sub[:sup[`all`]]]~~***\n\n[**a\nb** $x$\\\nc](u \"t\") *[^n]*\n\n0. > q\n1. ## h\n2.\n3. - [x] n\n   - m\n\n"+
		"- [ ] a\n\n- b\n\n+ | t |\n  |:-:|\n\n>\n\n:::aside A *title*\n:::\n\n:::details\n***\n:::\n\n``` {.py .input}\n\n\tx\n\n```\n\n```\n```\n\n######\n\n[^n]: a\n\n    - b")
	t.Run("real lessons", func(t *testing.T) {
		d.t, d.Browser = t, d.For(t)
		lessons := realLessons(t)
		// Many go on one page, since opening a page takes longer than all that is checked on it.
		var first, page string
		for _, name := range slices.Sorted(maps.Keys(lessons)) {
			parsed, err := blocks.FromMarkdown(lessons[name], blocks.Options{})
			sitetest.Must(t, err)
			markdown := blocks.ToMarkdown(parsed.Blocks) + "\n***\n\n"
			if len(page)+len(markdown) > 240<<10 {
				d.survives("from "+first, page)
				first, page = "", ""
			}
			first, page = cmp.Or(first, name), page+markdown
		}
		d.survives("from "+first, page)
		t.Log(len(lessons), "lessons")
	})
}
