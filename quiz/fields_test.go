package quiz_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

const withReferences = `[
{"type":"single","prompt":"::media[A map]{id=m1}\n\nWhere?","options":[{"text":"[here](one)","correct":true},{"text":"https://example.com/x"},{"text":"::media[A flag]{id=m2}"}]},
{"type":"cloze","prompt":"[[1]](no) [two](two) \\[[2]]","blanks":[{"accepted":["[a](plain)"]}],"explanation":"::media[A map]{id=m1}\n\n[again](one)"}]`

func TestLinksAndMedia(t *testing.T) {
	q := mustQuiz(t, withReferences)
	moved, err := q.RewriteBlocks(func(doc blocks.Document) blocks.Document {
		for block := range doc.All() {
			block.MediaID = strings.ReplaceAll(block.MediaID, "m1", "m2")
		}
		return doc
	})
	if err != nil {
		t.Fatal(err)
	}
	if want := mustQuiz(t, strings.ReplaceAll(withReferences, "m1", "m2")); !moved.Equal(want) {
		t.Errorf("got %s", asJSON(moved))
	}
	if got := slices.Concat(q.MediaIDs(), q.Links()); !slices.Equal(got, []string{"m1", "m2", "one", "https://example.com/x", "two"}) {
		t.Errorf("got %q", got)
	}
}

func TestRewriteReachesEveryMarkdownField(t *testing.T) {
	q := mustQuiz(t, everyType)
	var plain []string
	for path, text := range q.Rewrite(func(path, _ string) string { return path }).Texts() {
		if path != text {
			plain = append(plain, text)
		}
	}
	if !slices.Equal(plain, []string{"Co", "°C", "hydrogen", "H", "oxygen"}) || !q.Equal(mustQuiz(t, everyType)) {
		t.Errorf("left %q, and the original is now %s", plain, asJSON(q))
	}
}

func TestNoQuiz(t *testing.T) {
	var none *quiz.Quiz
	for path := range none.Texts() {
		t.Error(path)
	}
	if !none.Equal(mustQuiz(t, "[]")) || none.Equal(sketch("a")) || none.Links() != nil || none.Rewrite(nil) != nil ||
		quiz.Advise(none) != nil || quiz.Markdown(none) != "" || quiz.Grade(none, 1, nil).Passed || quiz.Diff(none, none) != nil {
		t.Error("no quiz is not treated as empty")
	}
}
