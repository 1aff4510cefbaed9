package cartridge_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/cartridge"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
)

const psychologyKeys = `true_false: false
single: using a representative sample
short_answer: Skinner Box
single: conscious experience
multiple: Behaviorism, Functionalism, Structuralism
true_false: true
short_answer: Hierarchy of Needs
single: eclectic
single: clinical`

var realCartridges = map[string]struct {
	outline string
	texts   map[string]string // a part of each lesson
	keys    map[string]string
	report  []string
}{
	"all-question-types": {
		outline: "XavierSchool > ALL QUESTION TYPES QUIZ [7]", // and three that are text
		texts:   map[string]string{"all-question-types-quiz": "Write an Essay. Any Essay\n\nprofile.jpg\n\nWell, this is nothing but text\n\nUpload a File, Any File"},
		keys: map[string]string{"all-question-types-quiz": "single: 3\ntrue_false: false\nmultiple: A, B, C\ncloze: RED, BLUE\n" +
			"matching: Honda=Civic, Mitsubishi=Lancer, Toyota=Corolla\nnumeric: 33.33±0.01\nnumeric: 15"},
		report: []string{"question 4: Roses", "question 7: What is 5 plus 10?", "question 8: Write an Essay", "question 9: Well", "question 10: Upload", "could not see"},
	},
	"canvas_cc_gem_course.imscc": {
		outline: "Canvas CC Gem Course > Course with Known Submission Type | Course with Unknown Submission Type | Course with Missing Submission Type",
		texts:   map[string]string{"course-with-known-submission-type": "This is assignment content."},
		report:  []string{"syllabus.html", "Grading schemes", "Assignments became lessons"},
	},
	"canvas_small_1.1.imscc": {
		outline: `Your Mom, Research, & You > Learning Objectives
Your Mom, Research, & You: Study Guide > Pretest [10]
Your Mom, Research, & You (continued) > Wikipedia - Your Mom | Psychology of Faces
Attachment module > Super exciting!
Attachment module: Sub-Folder > Assignment 1
Attachment module: Sub-Folder: Sub-Folder 2 > Assignment 2
Misc Module > Wikipedia - Sigmund Freud | Talk about the issues
Question banks > Question bank [10]`,
		texts: map[string]string{
			"psychology-of-faces":     "::media[]{image smiling_dog.jpg}\n\n::media[angry_person.jpg]{image angry_person.jpg}",
			"talk-about-the-issues":   "{image angry_person.jpg}\n\n::media[smiling_dog.jpg]{image smiling_dog.jpg}",
			"assignment-2":            "{image f5.jpg}",
			"wikipedia-sigmund-freud": "(http://en.wikipedia.org/wiki/Sigmund_Freud)",
		},
		keys: map[string]string{
			"pretest":       "single: the scientific study of behavior and mental processes\n\n::media[]{id=m2}\n" + psychologyKeys,
			"question-bank": "single: the scientific study of behavior and mental processes\n" + psychologyKeys,
		},
		report: []string{"line 72: Non-existent reference", "BLTI Test", "BLTI Assignment Test", "Learning outcomes", "only had to contain"},
	},
	"course-1": {
		outline: `First Module > First Module Assignment 1 | First Module Quiz 1 [1] | First Module Wiki Page 1 | First Module Discussion 1
First Module: First Module Text Header 1 > First Module External URL 1 | Sample Document | photo.jpg | Assignment with internal links | The First Measured Century: 1930-1960 (60:00)`,
		texts: map[string]string{
			"first-module-quiz-1":            "**This is RCE content for Quiz 1**",
			"first-module-discussion-1":      "**This is RCE content for a Discussion**",
			"assignment-with-internal-links": "document: sample-document.pdf\n\n::media[sample-document.pdf]{file sample-document.pdf}",
		},
		keys:   map[string]string{"first-module-quiz-1": "single: D"},
		report: []string{"AnalyTics Beta External Tool", "Unfiled Questions", "wiki sample ("},
	},
	"latex.imscc": {
		outline: "Example Module > Page 1 | Page 2",
		texts:   map[string]string{"page-1": "- $f(10) - 1$", "page-2": `$x = {-b \pm \sqrt{b^2-4ac} \over 2a}.$`},
	},
	"modules_1.1.imscc": {
		outline: `Module 1 > Assignment 1 | Quiz 1 | file 1.txt | Page 1 | Discussion 1
Module 1: Text Header 1 > External URL 1
Module 2 > Assignment 2 | Quiz 2 | file 2.txt | Page 2 | Discussion 2
Module 2: Text Header 2 > External URL 2
Not in a module > Assignment 11 | Assignment 21`,
		texts:  map[string]string{"page-2": "This is the content of Page 2.", "file-1-txt": "{file file 1.txt}"},
		report: []string{"External Tool 1", "External Tool 2", "GeoGebra", "Vimeo"},
	},
	"multiple-pages": {
		outline: "Cartridge With Multiple Pages > First Page | Second Page | Third Page",
		texts:   map[string]string{"second-page": "Link to [First Page](first-page).\n\nLink to [Third Page](third-page)."},
	},
	"single-page.imscc": {outline: "The Life of Paul > Our Purpose"},
}

func openReal(t *testing.T, name string) fs.FS {
	t.Helper()
	path := sharedData(t, "cartridges/"+name)
	if !strings.HasSuffix(name, ".imscc") {
		return os.DirFS(path)
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = archive.Close() })
	return archive
}

func TestRealCartridgesImportWholeAndInOrder(t *testing.T) {
	for name, want := range realCartridges {
		t.Run(name, func(t *testing.T) {
			files := openReal(t, name)
			if in, _ := coursetest.Input(files); !cartridge.Detect(in) {
				t.Error("it is not detected")
			}
			got := read(t, files)
			same(t, got.outline(), want.outline)
			for slug, part := range want.texts {
				holds(t, got.markdown(slug), part)
			}
			for slug, keys := range want.keys {
				same(t, got.keys(slug), keys)
			}
			holds(t, got.report, want.report...)
		})
	}
}

// Pages gain words, such as a callout's name or a footnote's number, but lose none.
func TestRealLessonsKeepTheirWordsThroughAnExport(t *testing.T) {
	lessons, seen := os.DirFS(sharedData(t, "lessons")), 0
	err := fs.WalkDir(lessons, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".md") {
			return err
		}
		if seen++; seen%2 != 0 {
			return nil
		}
		source, err := fs.ReadFile(lessons, name)
		if err != nil {
			return err
		}
		lesson, err := blocks.FromMarkdown(string(source), blocks.Options{})
		for flavour := range flavours {
			c := single(t, "", "")
			c.Sections[0].Lessons[0].Load = coursetest.Loaded(course.Content{Blocks: lesson.Blocks})
			files, _ := export(t, flavour, c)
			rest := strings.Join(strings.Fields(read(t, files).contents["lesson"].Blocks.Plain()), "")
			for word := range strings.FieldsSeq(strings.ReplaceAll(lesson.Blocks.Plain(), ".", " ")) { // a footnote may stand before a full stop
				var kept bool
				if _, rest, kept = strings.Cut(rest, word); !kept {
					t.Errorf("%s, %s: %q is lost", name, flavour, word)
					break
				}
			}
		}
		return err
	})
	if err != nil || seen == 0 {
		t.Fatalf("%d lessons: %v", seen, err)
	}
}
