package cartridge_test

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	nethtml "golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
)

// Each test here stands for one thing that Moodle's importer demands or gets wrong.

// sampleItem gives the XML of one of the sample's questions.
func sampleItem(t *testing.T, number int) string {
	t.Helper()
	files, _ := export(t, "standard", sample(t))
	_, rest, _ := strings.Cut(fileWith(t, files, "assessment_qti.xml", "metals"), fmt.Sprintf(`title="Question %d"`, number))
	item, _, _ := strings.Cut(rest, "</item>")
	return item
}

func TestMoodleFindsTheNamespaceEarly(t *testing.T) {
	files, _ := export(t, "standard", sample(t))
	holds(t, string(files["imsmanifest.xml"].Data[:500]), `<manifest xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"`)
}

func TestMoodleGetsDistinctIDsThatStartWithALetter(t *testing.T) {
	files, _ := export(t, "standard", sample(t))
	manifest := string(files["imsmanifest.xml"].Data)
	ids := found(` identifier="([a-zA-Z]\w*)"`, manifest)
	slices.Sort(ids)
	if got, want := len(slices.Compact(ids)), strings.Count(manifest, ` identifier="`); got != want || got == 0 {
		t.Errorf("%d of %d ids are sound", got, want)
	}
}

func TestMoodleGetsTrueAndFalseAsIDs(t *testing.T) {
	same(t, strings.Join(found(`response_label ident="(\w+)"`, sampleItem(t, 3)), " "), "true false")
}

func TestMoodleFindsTheKeyOfAMultipleResponse(t *testing.T) {
	key := found(`(?s)<and>(.*)</and>`, sampleItem(t, 2))[0]
	if strings.Count(key, `case="Yes"`) != 3 || strings.Count(key, "<not>") != 1 {
		t.Errorf("got %s", key)
	}
	_, report := export(t, "standard", sample(t))
	holds(t, report, "The Moodle XML export scores these properly.\n  Forces, question 2")
}

func TestMoodleFindsTheScoreInTheLastCondition(t *testing.T) {
	for number := 1; number <= 2; number++ {
		conditions := strings.Split(sampleItem(t, number), "<respcondition")[1:]
		last := len(conditions) - 1
		holds(t, conditions[last], ">100</setvar>")
		holds(t, conditions[last-1], "displayfeedback")
		lacks(t, strings.Join(conditions[:last], ""), "setvar")
	}
}

func TestMoodleShowsOnlyTheExplanationToEveryone(t *testing.T) {
	same(t, strings.Join(found(`(?s)continue="Yes".*?linkrefid="(\w+)"`, sampleItem(t, 1)), " "), "general_fb")
}

func TestMoodleGetsOptionsShuffled(t *testing.T) {
	places := map[string]map[int]bool{"false": {}, "true": {}}
	for keep := range places {
		var questions []string
		for i := range 30 {
			questions = append(questions, fmt.Sprintf(`{"id": "q%d", "type": "single", "prompt": "?", "keep_order": %s,
"options": [{"text": "right", "correct": true}, {"text": "b"}, {"text": "c"}]}`, i, keep))
		}
		files, _ := export(t, "standard", single(t, "", "["+strings.Join(questions, ",")+"]"))
		for _, q := range read(t, files).contents["lesson"].Quiz.Questions {
			for place, option := range q.Options {
				if option.Correct {
					places[keep][place] = true
				}
			}
		}
	}
	same(t, fmt.Sprint(places), "map[false:map[0:true 1:true 2:true] true:map[0:true]]")
}

func TestMoodleKeepsAZero(t *testing.T) {
	holds(t, sampleItem(t, 1), ">&lt;p&gt;0&lt;/p&gt;</mattext>")
	holds(t, sampleItem(t, 4), ">0</varequal>", ">&amp;#48;</varequal>")
}

func TestMoodleFindsMediaByItsPlainPath(t *testing.T) {
	files, _ := export(t, "standard", sample(t))
	holds(t, string(files["pages/forces.html"].Data), `src="../web_resources/image.png"`, `href="../web_resources/my-notes.pdf"`)
	holds(t, sampleItem(t, 1), "$IMS-CC-FILEBASE$../web_resources/image.png")
}

// inMoodle decodes a page twice, as the importer does, and gives its words and its tags with their attributes' names.
func inMoodle(page string) (words, tags string) {
	_, body, _ := strings.Cut(page, "<body>\n")
	body, _, _ = strings.Cut(body, "\n</body>")
	tokens := nethtml.NewTokenizer(strings.NewReader(html.UnescapeString(body)))
	for kind := tokens.Next(); kind != nethtml.ErrorToken; kind = tokens.Next() {
		switch token := tokens.Token(); {
		case kind == nethtml.TextToken:
			words += token.Data
		case kind != nethtml.EndTagToken && token.Data != "span":
			tags += " " + token.Data
			for _, attribute := range token.Attr {
				tags += "." + attribute.Key
			}
		}
	}
	return words, strings.TrimSpace(tags)
}

func TestMoodleShowsTextAsText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"<", ">", "&", `"`, "'", "/", "!--", "b", "lt", "amp", "quot", "#34", "copy", ";", " x=", `\(`, `\)`})
	rapid.Check(t, func(r *rapid.T) {
		typed := strings.Join(rapid.SliceOfN(pieces, 1, 12).Draw(r, "pieces"), "")
		c := single(t, "", "")
		c.Sections[0].Lessons[0].Load = coursetest.Loaded(course.Content{Blocks: blocks.Document{
			{Type: blocks.Code, Source: typed},
			{Type: blocks.Media, Kind: "image", MediaID: "m1", Alt: typed},
			{Type: blocks.Paragraph, Text: blocks.Text{{Text: typed, Link: &blocks.Link{Href: "https://example.com/?" + typed}}}},
			{Type: blocks.Math, Source: typed},
		}})
		files, _ := export(t, "standard", c)
		words, tags := inMoodle(string(files["pages/lesson.html"].Data))
		if !strings.HasPrefix(words, typed+"\n") || tags != "div pre code div img.src.alt.loading p a.href div" {
			r.Fatalf("%q shows as %q, with the tags %s", typed, words, tags)
		}
	})
}

func TestMoodleTypesetsAFormulaWithLessThan(t *testing.T) {
	c := single(t, "$a<b$ but a \\<b\n", "")
	c.Sections[0].Title = "List<T>"
	files, report := export(t, "standard", c)
	holds(t, string(files["pages/lesson.html"].Data), `\(a&lt; b\) but a <span>&lt;</span>b`)
	holds(t, string(files["imsmanifest.xml"].Data), "List&lt; T&gt;")
	holds(t, report, "List<T>")
}
