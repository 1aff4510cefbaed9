package markdown_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/markdown"
)

// folder takes names and contents in turn.
func folder(namesAndContents ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1])}
	}
	return files
}

type imported struct {
	*course.Course
	contents map[string]course.Content
	library  coursetest.Library
	report   string
}

func tryRead(files fstest.MapFS) (result imported, err error) {
	in, library := coursetest.Input(files)
	result = imported{contents: map[string]course.Content{}, library: library}
	if result.Course, err = markdown.Read(in); err != nil {
		return result, err
	}
	for _, lesson := range result.Lessons() {
		if result.contents[lesson.Slug], err = lesson.Load(); err != nil {
			return result, err
		}
	}
	result.report = in.Report.String()
	return result, nil
}

func read(t *testing.T, files fstest.MapFS) imported {
	t.Helper()
	result, err := tryRead(files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (i imported) outline() string {
	text := i.Title + ":"
	for _, section := range i.Sections {
		var titles []string
		for _, lesson := range section.Lessons {
			titles = append(titles, lesson.Title)
		}
		text += " " + section.Title + "(" + strings.Join(titles, ", ") + ")"
	}
	return text
}

func wantAll(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestOutlines(t *testing.T) {
	for name, test := range map[string]struct {
		files           fstest.MapFS
		outline, report string
	}{
		"numbered folders": {folder(
			"README.md", "# Bread\n", "10-oven/1-heat.md", "Text", "2-dough/10-proof.md", "# Proving", "2-dough/2-mix.md", "Mixing\n===\n",
			"2-dough/index.md", "# Dough", "LICENSE.md", "MIT"),
			"Bread: Introduction(Bread) Dough(Dough, Mixing, Proving) Oven(Heat)", "LICENSE.md"},
		"front matter": {folder(
			"a.md", "---\ntitle: Why: a question\nweight: 2\ntags: x\n---\n", "b.md", "+++\ntitle = \"First\"\nweight = 1\n+++\n"),
			"Upload: Lessons(First, Why: a question)", "a.md: tags"},
		"mdBook": {folder(
			"book.toml", "[book]\ntitle =\u00a0\"Knots\"\n", "src/SUMMARY.md",
			"\ufeff# Summary\r\n\r\n[Preface](p.md)\r\n- [The `bend`](z.md)\r\n\t- [Deep](my%20a.md)\r\n\t\t- [Deeper](b.md)\r\n- [Soon]()\r\n- [Gone](gone.md)\r\n<!-- - [Old](old.md) -->\r\n",
			"src/p.md", "", "src/z.md", "", "src/my a.md", "", "src/b.md", "", "src/old.md", ""),
			"Knots: Introduction(Preface) The bend(The bend, Deep, Deeper)", "src/SUMMARY.md, line 8: gone.md"},
		"GitBook": {folder(
			"SUMMARY.md", "# Table of contents\n* [Hello](README.md)\n## Basics <a href=\"#b\" id=\"b\"></a>\n* [B](b/README.md)\n  * [A](b/a.md)\n",
			"README.md", "", "b/README.md", "", "b/a.md", "", "stray.md", ""),
			"Upload: Introduction(Hello) Basics(B, A)", "stray.md"},
		"a lesson called summary": {folder("1-a.md", "", "2-b.md", "", "summary.md", "We saw:\n\nMuch.\n- [A](1-a.md)\n"),
			"Upload: Lessons(A, B, Summary)", ""},
		"MkDocs": {folder(
			"mkdocs.yml", "site_name: Tides\nx: !!python/name:a.b\nnav:\n- Home: index.md\n- Moon:\n  - z.md\n  - Phases: a.md\n- Web: https://example.com\n",
			"docs/index.md", "", "docs/z.md", "# Pull", "docs/a.md", ""),
			"Tides: Introduction(Home) Moon(Pull, Phases)", "line 8: https://example.com"},
		"Jupyter Book": {folder(
			"_config.yml", "title: Stats", "_toc.yml", "format: jb-book\nroot: intro\nparts:\n- caption: Data\n  chapters:\n  - file: z\n    sections:\n    - glob: more/*\n",
			"intro.md", "# Hi", "z.ipynb", `{"cells": [{"cell_type": "markdown", "source": ["# Means\n"]}]}`, "more/10.md", "# Ten", "more/9.md", "# Nine"),
			"Stats: Introduction(Hi) Data(Means, Nine, Ten)", "Notebooks became lessons"},
		"Hugging Face": {folder(
			"chapters/en/_toctree.yml", "- title: 1. Models\n  sections:\n  - local: c/2\n    title: Two\n  - local: c/1\n    title: One\n",
			"chapters/en/c/1.mdx", "", "chapters/en/c/2.mdx", "", "chapters/fr/c/1.mdx", ""),
			"Upload: 1. Models(Two, One)", "chapters/fr"},
		"Docusaurus": {folder(
			"docusaurus.config.js", "const config = {\n  title: 'Maps',\n};", "sidebars.js", "export default {a: ['start', {items: ['g/b', 'g/a']}]}",
			"docs/start.md", "", "docs/g/01-a.md", "", "docs/g/02-b.md", "", "docs/g/_category_.json", `{"label": "Guides"}`, "blog/post.md", ""),
			"Maps: Introduction(Start) Guides(B, A)", "blog/post.md"},
		"Carpentries": {folder(
			"config.yaml", "title: Shell\nepisodes:\n- z.md\n- a.Rmd\nlearners:\n", "index.md", "", "episodes/a.Rmd", "", "episodes/z.md", "",
			"learners/setup.md", "", "learners/reference.md", "", "instructors/notes.md", ""),
			"Shell: Getting started(Summary, Setup) Episodes(Z, A) Reference(Reference)", "instructors/notes.md"},
		"a README for each lesson": {folder(
			"README.md", "# ML", "README.es.md", "", "translations/es/README.md", "", "1-Intro/README.md", "# Start", "1-Intro/1-what/README.md", "# What",
			"1-Intro/1-what/assignment.md", "# Task", "1-Intro/1-what/solution/R/README.md", "", "1-Intro/2-why/README.md", "# Why", "1-Intro/2-why/n.ipynb", "{}"),
			"ML: Introduction(ML) Start(Start, What, Task, Why)", "translations"},
		"only lesson folders": {folder("lessons/2-b/docs/en.md", "", "lessons/1-ml-basics/README.md", "", "lessons/2-b/docs/zh.md", ""),
			"Upload: Lessons(ML basics, B)", "zh.md"},
	} {
		t.Run(name, func(t *testing.T) {
			got := read(t, test.files)
			if got.outline() != test.outline {
				t.Errorf("got  %s\nwant %s", got.outline(), test.outline)
			}
			wantAll(t, got.report, test.report)
		})
	}
}

func TestLessonsAreMended(t *testing.T) {
	for name, test := range map[string]struct{ source, want, report string }{
		"links": {"[a](2-other.md#part) [b](2-other.html#other) [c](/docs/other/) [d](nowhere.md) [e](https://example.com/x.md)",
			"[a](other#part) [b](other) [c](other) d [e](https://example.com/x.md)", "1-page.md, line 1: nowhere.md"},
		"pictures":          {"![A](img/a%20b.png)\n\n![B](/img/a%20b.png)\n\n![C](https://example.com/c.png)", "::media[A]{id=m1}\n\n::media[B]{id=m1}\n\nC", ""},
		"inline pictures":   {"![A][i]\n\n[i]: <data:image/png;base64," + strings.Repeat("AAAA", 70_000) + ">", "::media[A]{id=m1}", ""},
		"hidden files":      {"![A](.env) [b](.env) ![C](../outside.png)", "A b C", ".env"},
		"downloads":         {"Get [the data](code.rs).", "Get the data.\n\n::media[code.rs]{id=m1}", "code.rs"},
		"a video":           {"<iframe title=\"Talk\"\n src=\"https://www.youtube.com/embed/abcdefghijk\"></iframe>", "::media[Talk]{id=m1}", ""},
		"a heading's label": {"Text\n\n## Part[[the-part]]", "Text\n\n## Part", "line 3: [[the-part]]"},
		"a lower title":     {"## Page\n\n### Part", "## Part", ""},
		"includes":          {"```\n{{#include code.rs:b}}\n{{#include code.rs:1}}\n{{#include .env}}\n```", "```\ntwo\none\n{{#include .env}}\n```", "line 4: .env"},
		"templates":         {"---\ntitle: Page\n---\n\n{% include a.html %} `{{ x }}`", "{% include a.html %} `{{ x }}`", "line 5: {% include a.html %}"},
		"code is spared":    {"````\n```\n:end_tab:\n# Not [[a]]\n````", "````\n```\n:end_tab:\n# Not [[a]]\n````", ""},
		"references":        {"See :numref:`sec_o`.", "See [Other](other).", ""},
		"two versions":      {"{#if a}\nOne\n{:else}\nTwo\n{/if}\nEnd", "One\n\n:::details Another version\nTwo\n:::\n\nEnd", "line 1"},
	} {
		t.Run(name, func(t *testing.T) {
			got := read(t, folder("1-page.md", test.source, "2-other.md", "# Other\n:label:`sec_o`\n", "img/a b.png", "png", ".env", "SECRET",
				"code.rs", "one\n// ANCHOR: b\ntwo\n// ANCHOR_END: b\n"))
			if text := strings.TrimSpace(blocks.ToMarkdown(got.contents["page"].Blocks)); text != test.want {
				t.Errorf("got:\n%s\nwant:\n%s", text, test.want)
			}
			wantAll(t, got.report, test.report)
		})
	}
}

func TestQuestionComponentsBecomeAQuiz(t *testing.T) {
	content := read(t, folder("a.mdx", "# A\n\nIntro\n\n### 1. Which?\n\n<Question\n\tchoices={[\n\t\t{\n\t\t\ttext: \"<code>x</code>\",\n\t\t\tcorrect: true\n\t\t},\n"+
		"\t\t{ text: \"y\", explain: \"No\" }\n\t]}\n/>\n\n![Wanted](gone.png)\n")).contents["a"]
	question := content.Quiz.Questions[0]
	if question.Prompt != "Which?\n" || question.Options[0].Text != "`x`" || !question.Options[0].Correct || question.Options[1].Feedback != "No" {
		t.Errorf("got %+v", question)
	}
	if len(content.Blocks) != 2 || len(content.Pictures) != 1 || content.Pictures[0].Block != 1 {
		t.Errorf("got %v with the pictures %v", content.Blocks, content.Pictures)
	}
}

func TestDamagedFilesAreNamed(t *testing.T) {
	const native = "lectern: 1\ntitle: T\nsections:\n- title: S\n  lessons:\n  - a.md\n"
	for want, files := range map[string]fstest.MapFS{
		"a.md, line 2: This is not UTF-8":            folder("a.md", "ok\ncaf\xe9"),
		"a.md, line 5: This passes the limit":        folder("a.md", "---\ntitle: A\n---\n\n"+strings.Repeat("> ", 40)+"deep"),
		"course.yaml, line 6: There is no lesson":    folder("course.yaml", native),
		"course.yaml, line 2: This is not valid":     folder("course.yaml", "lectern: 1\ntitle: a: b\n"),
		"course.yaml, line 1: This folder is in a":   folder("course.yaml", "lectern: 2\n"),
		"a.quiz.yaml, line 3: YAML aliases":          folder("a.md", "", "a.quiz.yaml", "questions:\n- &q {type: single}\n- *q\n"),
		"a.quiz.yaml, line 1: pass_percent":          folder("a.md", "", "a.quiz.yaml", "pass_percent: 150\nquestions: []\n"),
		`a.quiz.yaml, line 3: "type" is given twice`: folder("a.md", "", "a.quiz.yaml", "questions:\n- type: single\n  type: cloze\n"),
		"a.ipynb, line 2: This notebook is damaged":  folder("a.ipynb", "{\n,"),
		"course.yaml: This file is empty":            folder("course.yaml", "\n", "a.md", ""),
		"course.yaml, line 1: This is not valid":     folder("course.yaml", "```yaml\n"),
		"a.quiz.yaml, line 2: This is not valid":     folder("a.md", "", "a.quiz.yaml", "questions:\n- {type: single]\n"),
		"holds no Markdown lessons":                  folder("a.docx", ""),
	} {
		if _, err := tryRead(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	names := []string{"a.md", "SUMMARY.md", "course.yaml", "a.quiz.yaml", "_toc.yml", "mkdocs.yml", "config.yaml", "index.md", "b.ipynb", "myst.yml"}
	for i, seed := range []string{
		"# A [[a]]\n{#if a}\n<Youtube id=\"abcdefghijk\"/>\n{:else}\n{{#include a.md:1:2}}\n{/if}\n{doc}`x <a>` :ref:`b`\n### Q\n<Question\nchoices={[{text: a}]}\n/>",
		"# T\n[P](a.md)\n# Part\n- [A](a.md)\n  - B\n",
		"lectern: 1\nsections:\n- title: S\n  lessons: [a.md]\nmedia_names: {a: b}\n",
		"pass_percent: 5\nquestions:\n- {type: single, prompt: '![a](p.png)', options: [{text: '[a](a.md)', correct: true}, {text: b}]}\n",
		"root: a\nchapters:\n- file: a\n- glob: '*'\n", "docs_dir: .\nnav:\n- A: a.md\n- B: [a.md]\n", "episodes: [e.md]\n",
		"T\n==\n```toc\nx <a>\n```\n[a](a.md)", `{"cells": [{"cell_type": "code", "source": "x"}]}`, "project:\n  toc:\n  - file: a.md\n",
	} {
		f.Add(uint8(i), seed)
	}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		got, err := tryRead(folder("a.md", "# A", "episodes/e.md", "", "p.png", "png", names[int(which)%len(names)], content))
		if err != nil {
			return
		}
		for slug, lesson := range got.contents {
			for _, id := range lesson.Blocks.MediaIDs() {
				if _, stored := got.library[id]; !stored {
					t.Errorf("%s shows %q, which was not stored", slug, id)
				}
			}
		}
	})
}
